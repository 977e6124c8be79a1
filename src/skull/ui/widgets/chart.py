"""Each player's total, drawn over the rounds."""

from collections.abc import Sequence

from htpy import Element, Node, svg

from ..text import number, say

WIDTH, HEIGHT = 420, 230
LEFT, RIGHT, TOP, BOTTOM = 40, 76, 12, 24
LABEL_HEIGHT = 13
LONGEST_LABEL = 9
MOST_TICKS = 12

line, polyline, text = Element("line"), Element("polyline"), Element("text")


def chart(names: Sequence[str], totals: Sequence[Sequence[int]]) -> Node:
    """For each seat, the total before the first round and after each."""
    rounds = len(totals[0]) - 1
    low, high = min(map(min, totals)), max(10, *map(max, totals))

    def x(at: int) -> int:
        return LEFT + (WIDTH - LEFT - RIGHT) * at // rounds

    def y(points: int) -> int:
        return TOP + (HEIGHT - TOP - BOTTOM) * (high - points) // (high - low)

    levels = [0, *(level for level in (low, high) if abs(y(level) - y(0)) > LABEL_HEIGHT)]
    labels = _spread([y(each[-1]) + 4 for each in totals])
    return svg(
        ".chart",
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=say("Each player’s total over the rounds. The table has the same figures."),
    )[
        (
            (
                line(x1=LEFT, x2=x(rounds), y1=y(level), y2=y(level)),
                text(x=LEFT - 6, y=y(level) + 4, text_anchor="end")[number(level)],
            )
            for level in levels
        ),
        (
            text(x=x(at), y=HEIGHT - 4, text_anchor="middle")[at]
            for at in range(1, rounds + 1, 1 + rounds // MOST_TICKS)
        ),
        (
            (
                polyline(
                    class_=f"seat-{seat}",
                    points=" ".join(f"{x(at)},{y(total)}" for at, total in enumerate(each)),
                ),
                text(class_=f"end seat-{seat}", x=x(rounds) + 5, y=labels[seat])[
                    _short(names[seat])
                ],
            )
            for seat, each in enumerate(totals)
        ),
    ]


def _short(name: str) -> str:
    return name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 1]}…"


def _spread(wanted: list[int]) -> list[int]:
    """Moves labels apart, keeping their order and keeping them in the picture."""
    placed, floor = list(wanted), 0
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    for rank, at in enumerate(order):
        room = HEIGHT - BOTTOM - (len(order) - rank - 1) * LABEL_HEIGHT
        floor = placed[at] = max(min(wanted[at], room), floor + LABEL_HEIGHT)
    return placed
