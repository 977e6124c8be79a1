"""The felt, with the seats round it. Each game fills in the plaques and what lies before them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from htpy import Node, button, div, section, span
from markupsafe import Markup

from .parts import icon
from .scene import Scene

_SIDES = {
    2: (1, 0, 1),
    3: (1, 0, 2),
    4: (1, 1, 1),
    5: (1, 1, 2),
    6: (2, 1, 2),
    7: (2, 1, 3),
    8: (3, 1, 3),
}
"""For each size of table: the seats along the bottom, at each end, and along the top."""
_COLUMNS = 12


@dataclass(frozen=True)
class Place:
    name: str
    figure: str
    """The seat's main number, beside its name."""
    facts: Node
    summary: str
    """The plaque in words."""
    slot: Node
    tag: str = ""
    badge: str = ""
    """An icon for a seat that no `Seat` describes."""
    active: bool = False
    out: bool = False


def stage(scene: Scene[Any], places: Sequence[Place], centre: Node) -> Node:
    spots = _spots(len(places))
    return section("#stage.stage", aria_label="The table", data_seats=len(places))[
        div("#centre.centre")[centre],
        (
            div(
                id=f"seat-{seat}",
                class_=[f"seat seat-{seat}", side, {"active": place.active, "out": place.out}],
                style=style,
            )[_plaque(scene, seat, place), div(".slot")[place.slot]]
            for seat, (place, (side, style)) in enumerate(zip(places, spots, strict=True))
        ),
    ]


@cache
def pips(filled: int, wanted: int) -> Markup:
    """One ring for each that is wanted, and a red mark for each too many."""
    kinds = (
        "won" if n < min(filled, wanted) else "due" if n < wanted else "over"
        for n in range(max(filled, wanted))
    )
    return Markup(span(".pips")[(span(class_=f"pip {kind}") for kind in kinds)])


def _plaque(scene: Scene[Any], seat: int, place: Place) -> Node:
    badge, tag, said = place.badge, place.tag, ""
    if seat < len(scene.seats) and scene.seats[seat].bot:
        badge, said = "computer", ", a computer"
    elif seat < len(scene.seats) and scene.seats[seat].on_phone:
        badge, said = "phone", ", on a phone"
        tag = "away" if seat in scene.away else tag
    words = f"{place.name}{said}: {place.summary}{f', {tag}' if tag else ''}."
    may_look = seat in scene.may_look and not place.out
    return button(
        ".plaque",
        id=f"plaque-{seat}",
        type="button",
        data_do="look",
        data_arg=seat,
        disabled=scene.guarded or not may_look,
    )[
        span(".sr-only")[words, may_look and " Look at this hand."],
        span(".plaque-face", aria_hidden="true")[
            span(class_=["name", {"long": len(place.name) > 11}])[
                badge and icon(badge), place.name
            ],
            span(".figure")[place.figure],
            span(".facts")[place.facts],
            tag and span(class_=["tag", {"alarm": tag == "away"}])[tag],
        ],
    ]


@cache
def _spots(count: int) -> tuple[tuple[str, str], ...]:
    """Each seat's side and grid areas, clockwise from the bottom.

    `--wide` is the oval; `--narrow` is two facing rows, for phones.
    """
    bottom, ends, top = _SIDES[count]
    wide = [
        *(("bottom", area) for area in reversed(_row(3, bottom, inset=bottom < 3))),
        *[("left", "2/1/3/5")] * ends,
        *(("top", area) for area in _row(1, top, inset=top < 3)),
        *[("right", "2/9/3/13")] * ends,
    ]
    near = count // 2
    narrow = [
        *(("near", area) for area in reversed(_row(3, near))),
        *(("far", area) for area in _row(1, count - near)),
    ]
    return tuple(
        (f"{side} {row}", f"--wide:{oval};--narrow:{rows}")
        for (side, oval), (row, rows) in zip(wide, narrow, strict=True)
    )


def _row(row: int, seats: int, *, inset: bool = False) -> list[str]:
    margin = 2 if inset else 0
    width = (_COLUMNS - 2 * margin) // seats
    starts = (1 + margin + width * seat for seat in range(seats))
    return [f"{row}/{start}/{row + 1}/{start + width}" for start in starts]
