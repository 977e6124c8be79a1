"""What both games' reviews are drawn with: a row for each open hand, and bars to compare."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from htpy import Node, div, li, span, strong, ul
from markupsafe import Markup

from ...people.looks import Look
from ...ui.widgets.crest import crest, tint

MOST_IN_A_COLUMN = 5


def open_hands(rows: Sequence[Markup]) -> Node:
    crowded = len(rows) > MOST_IN_A_COLUMN
    return ul(class_=["open-hands", {"crowded": crowded}], style=f"--hands:{len(rows)}")[rows]


@lru_cache(maxsize=64)
def open_hand(seat: int, look: Look, name: str, facts: str, held: Markup, *, acts: bool) -> Markup:
    """The name has a plaque's id, which is where the table's cards and discs fly from."""
    return Markup(
        li(id=f"open-{seat}", class_=[tint(look), {"acts": acts}])[
            div(".holder", id=f"plaque-{seat}")[
                crest(look), strong(dir="auto")[name], span(".muted")[facts]
            ],
            held,
        ]
    )


def bars(rows: Iterable[Node]) -> Node:
    return ul(".bars")[rows]


def bar(picture: Node, label: Node, figure: str, percent: int, mood: str = "") -> Node:
    """`mood` is `best`, `worst`, `now` or nothing."""
    return li(class_=mood)[span(".pictured")[picture], span[label], strong[figure], meter(percent)]


def meter(percent: int) -> Node:
    return span(".meter", style=f"--share:{percent}%")
