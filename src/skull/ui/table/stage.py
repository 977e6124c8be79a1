"""The felt, between two rows of seats. Each game fills in the plaques and what lies on the felt."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from htpy import Node, div, section, span
from markupsafe import Markup

from ...games.game import V
from ...people.looks import Look
from ...people.seats import Seat
from ..text import cached_text, say, series
from ..text.lines import ems
from ..widgets.icons import GHOST, crest, icon, tint
from .scene import Scene


class Plaque(NamedTuple):
    name: str
    summary: str
    """All of it in words, but for the tags."""
    under_name: Markup
    figure: Markup
    """What matters most about the seat now."""
    tag: str = ""
    minor_tag: str = ""
    """Left out where there is no room."""
    active: bool = False
    out: bool = False


def is_long(name: str) -> bool:
    """Whether it is set in smaller type."""
    return len(name) > 10


def person_label(name: str, move: str) -> str:
    """For a button that shows only a name, which voice control needs to find in its label."""
    return move if name in move else f"{name}: {move}"


def look_of(scene: Scene[V], seat: int) -> Look:
    return scene.looks[seat] if seat < len(scene.seats) else GHOST


def stage(scene: Scene[V], places: Sequence[tuple[Plaque, Node]], centre: Node) -> Node:
    """Each place is a seat's plaque, and what lies before it. Seats go clockwise from the top."""

    def seat(number: int) -> Node:
        (plaque, before), look = places[number], look_of(scene, number)
        holder = scene.seats[number] if number < len(scene.seats) else None
        classes = f"seat {tint(look)}{' active' * plaque.active}{' out' * plaque.out}"
        away, own = number in scene.away, scene.is_own_phone and number in scene.here
        return div(id=f"seat-{number}", class_=classes)[
            _plaque(number, plaque, look, holder, away=away, own=own), before
        ]

    far = (len(places) + 1) // 2
    return section("#stage.stage", aria_label=say("The table"), data_abreast=far)[
        div(".seats.far")[map(seat, range(far))],
        div(".seats.near")[map(seat, range(far, len(places)))],
        div("#centre.centre")[centre],
    ]


@cached_text
def _plaque(
    number: int, plaque: Plaque, look: Look, seat: Seat | None, *, away: bool, own: bool
) -> Markup:
    name, badge, tag = plaque.name, "", say("away") if away else plaque.tag
    hinted = bool(seat and seat.hints and not seat.bot)
    facts = series((plaque.summary, plaque.minor_tag, tag, say("hints on") if hinted else ""))
    if own:
        words = say("{name}, you: {facts}.", name=name, facts=facts)
    elif seat and seat.bot:
        badge, words = "computer", say("{name}, a computer: {facts}.", name=name, facts=facts)
    elif seat and seat.on_phone:
        badge, words = "phone", say("{name}, on a phone: {facts}.", name=name, facts=facts)
    else:
        words = say("{name}: {facts}.", name=name, facts=facts)
    width = ems(name) + (ems(say("You")) + 1 if own else 0) + 1.4 * hinted
    label = f"{say('You')} {name}" if own else name
    return Markup(
        div(class_=["plaque", {"yours": own}], id=f"plaque-{number}", role="img", aria_label=words)[
            crest(look),
            span(class_=["name", {"long": is_long(label)}], style=f"--ems:{width:.1f}")[
                own and span(".you")[say("You")],
                badge and icon(badge),
                hinted and span(".has-hints")[icon("hint")],
                name,
            ],
            span(".under-name")[plaque.under_name],
            span(".figure")[plaque.figure],
            span(".tags")[
                plaque.minor_tag and span(".tag.minor")[plaque.minor_tag],
                tag and span(class_=["tag", {"alarm": away}])[tag],
            ],
        ]
    )


@cache
def pips(full: int, wanted: int) -> Markup:
    """A ring for each that is wanted, filled for each that is had, and a mark for each too many."""
    kinds = ["full"] * min(full, wanted) + ["due"] * (wanted - full) + ["over"] * (full - wanted)
    return Markup(span(".pips")[(span(class_=f"pip {kind}") for kind in kinds)])
