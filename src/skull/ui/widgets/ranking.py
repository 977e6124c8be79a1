"""Players in order of merit: as a list, or with the first three on a podium."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from htpy import Node, div, li, ol, small, span, strong

from ...games.tally import places
from ...people.looks import Look
from ..text import say_n
from .icons import crest, icon, tint

LAST_STEP = 3
MOST_ABREAST = 4
SHORT_NAME = 9


class Standing(NamedTuple):
    name: str
    look: Look
    merit: tuple[int, ...]
    """More is better, and equal merit shares a place. Nobody has any in a game with no winner."""
    result: str
    detail: str = ""
    out: bool = False
    total: int | None = None
    """For the `data-total` hook."""


class Placed(NamedTuple):
    place: int
    """0 in a game with no winner."""
    seat: int
    standing: Standing


def in_order(by_seat: Sequence[Standing]) -> list[Placed]:
    ranks = places([each.merit for each in by_seat])
    if not any(each.merit for each in by_seat):
        ranks = [0] * len(by_seat)
    return sorted(map(Placed, ranks, range(len(by_seat)), by_seat))


def word_climb(climbed: int) -> str:
    if climbed > 0:
        return say_n("up {n} place", "up {n} places", climbed)
    return say_n("down {n} place", "down {n} places", -climbed)


def ranking(rows: Iterable[Placed]) -> Node:
    return ol(".ranking")[
        (
            li(class_=["placed", tint(each.standing.look), {"is-out": each.standing.out}])[
                span(".place")[each.place or None],
                crest(each.standing.look),
                span(".who")[each.standing.name],
                result(each),
            ]
            for each in rows
        )
    ]


def result(placed: Placed) -> Node:
    standing = placed.standing
    hook = None if standing.total is None else f"{placed.seat}:{standing.total}"
    return span(".result")[
        strong(data_total=hook)[standing.result], standing.detail and small[standing.detail]
    ]


def podium(by_seat: Sequence[Standing]) -> Node:
    raised, others = raised_and_others(by_seat)
    long_names = any(len(each.standing.name) > SHORT_NAME for each in others)
    return (
        ol(class_=["podium", {"crowded": is_level(raised)}])[map(_step, raised)],
        bool(others) and div(class_=["also-ran", {"long-names": long_names}])[ranking(others)],
    )


def raised_and_others(by_seat: Sequence[Standing]) -> tuple[list[Placed], list[Placed]]:
    everyone = in_order(by_seat)
    raised = [each for each in everyone if _has_a_step(each.place, everyone)]
    return raised, everyone[len(raised) :]


def is_level(raised: Sequence[Placed]) -> bool:
    """Whether all stand on low steps of one height."""
    return len(raised) > MOST_ABREAST or not raised[0].place


def _has_a_step(place: int, everyone: Sequence[Placed]) -> bool:
    """Those who share a place all stand on the podium, or none of them does."""
    abreast = sum(each.place <= place for each in everyone)
    return place <= 1 or (place <= LAST_STEP and abreast <= MOST_ABREAST)


def _step(placed: Placed) -> Node:
    place, _, standing = placed
    letters = max(map(len, standing.name.replace("-", "- ").split()), default=1)
    return li(class_=[f"placed place-{place}", tint(standing.look), {"is-out": standing.out}])[
        place > 0 and span(".place")[place],
        div(".bust")[place == 1 and icon("crown"), crest(standing.look)],
        span(".who", style=f"--longest-word:{letters}")[standing.name],
        div(".plinth")[result(placed)],
    ]
