"""The felt, with the seats round it. Each game fills in the plaques and what lies before them."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from htpy import Node, div, section, span
from markupsafe import Markup

from ...games.game import V
from ...people.seats import Seat
from ..text import cached_text, say, sentences, series
from ..widgets.bindings import Label, bind_tap
from ..widgets.controls import bare_button
from ..widgets.icons import icon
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


class Plaque(NamedTuple):
    name: str
    figure: str
    """The seat's main number, beside its name."""
    tally: str
    summary: str
    """All of it in words."""
    pips: tuple[int, int] = (0, 0)
    """How many are won, and how many are wanted."""
    tag: str = ""
    badge: str = ""
    """An icon for a seat that no `Seat` describes."""
    active: bool = False
    out: bool = False


def stage(scene: Scene[V], places: Sequence[tuple[Plaque, Node]], centre: Node) -> Node:
    """Each place is a seat's plaque, and what lies before it."""

    def seat(number: int, spot: tuple[str, str]) -> Node:
        (plaque, slot), (side, style) = places[number], spot
        look = f"seat seat-{number} {side}{' active' * plaque.active}{' out' * plaque.out}"
        holder = scene.seats[number] if number < len(scene.seats) else None
        may_look = number in scene.may_look and not plaque.out and not scene.guarded
        tap = bind_tap(scene.taps.look, number, steady=True)
        return div(id=f"seat-{number}", class_=look, style=style)[
            _plaque(number, plaque, holder, tap, away=number in scene.away, may_look=may_look),
            div(".slot")[slot],
        ]

    return section("#stage.stage", aria_label=say("The table"), data_seats=len(places))[
        div("#centre.centre")[centre], map(seat, range(len(places)), _spots(len(places)))
    ]


@cached_text
def _plaque(
    number: int, plaque: Plaque, seat: Seat | None, tap: Label, *, away: bool, may_look: bool
) -> Markup:
    name, badge, tag = plaque.name, plaque.badge, say("away") if away else plaque.tag
    facts = series((plaque.summary, tag))
    if seat and seat.bot:
        badge, words = "computer", say("{name}, a computer: {facts}.", name=name, facts=facts)
    elif seat and seat.on_phone:
        badge, words = "phone", say("{name}, on a phone: {facts}.", name=name, facts=facts)
    else:
        words = say("{name}: {facts}.", name=name, facts=facts)
    return Markup(
        bare_button(tap, ".plaque", id=f"plaque-{number}", disabled=not may_look)[
            span(".sr-only")[sentences(words, say("Look at this hand.") if may_look else "")],
            span(".plaque-face", aria_hidden="true")[
                span(class_=["name", {"long": len(plaque.name) > 11}])[
                    badge and icon(badge), plaque.name
                ],
                span(".figure")[plaque.figure],
                span(".facts")[_pips(*plaque.pips), span(".tally")[plaque.tally]],
                tag and span(class_=["tag", {"alarm": away}])[tag],
            ],
        ]
    )


@cache
def _pips(won: int, wanted: int) -> Markup:
    """A ring for each that is wanted, filled once it is won, and a mark for each too many."""
    kinds = ["won"] * min(won, wanted) + ["due"] * (wanted - won) + ["over"] * (won - wanted)
    return Markup(span(".pips")[(span(class_=f"pip {kind}") for kind in kinds)])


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
