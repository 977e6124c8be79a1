"""How a game ended: the podium, the awards, a picture of the game, and the ways on."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from htpy import Node, div, h2, main, p, section

from ..text import say, say_n
from ..text.people import not_counted_for, stand_in_name, won_by
from .awards import Award, award_cards
from .frames import heading
from .friendly import Friendly
from .ranking import Standing, in_order, podium

MOST_NAMED = 3
SHORT_TITLE = 18


class LastScreen(NamedTuple):
    by_seat: Sequence[Standing]
    awards: Sequence[Award]
    recap_title: str
    recap: Node
    notes: Sequence[str] = ()
    stopped_after: int = 0
    """How many rounds it had if it was ended early, and otherwise 0."""


def ended_early(rounds: int) -> str:
    return say_n("Ended early, after {n} round.", "Ended early, after {n} rounds.", rounds)


def with_stand_ins(result: LastScreen, seats: Collection[int]) -> LastScreen:
    """Names the computer in place of the person, in each seat that it largely played."""
    by_seat = [
        each._replace(name=stand_in_name(each.name)) if seat in seats else each
        for seat, each in enumerate(result.by_seat)
    ]
    notes = [not_counted_for(result.by_seat[seat].name) for seat in seats]
    return result._replace(by_seat=by_seat, notes=[*result.notes, *notes])


def last_screen(
    result: LastScreen, buttons: Node, *, inert: bool, friendly: Friendly | None = None
) -> Node:
    title = headline(result.by_seat)
    return main("#over.ending", inert=inert)[
        div(class_=["ceremony", {"long-title": len(title) > SHORT_TITLE}])[
            heading(title), podium(result.by_seat)
        ],
        div(".honours")[
            (p(".muted")[note] for note in result.notes),
            award_cards(result.awards, result.by_seat),
            section(".recap")[h2[result.recap_title], result.recap],
            friendly and friendly.switch(),
        ],
        div(".ways-on")[buttons],
    ]


def headline(by_seat: Sequence[Standing]) -> str:
    firsts = (each.standing.name for each in in_order(by_seat) if each.place == 1)
    winners = list(dict.fromkeys(firsts))  # Two seats may be one person, after a merge.
    if not winners:
        return say("No winner")
    if len(winners) <= MOST_NAMED:
        return won_by(winners)
    return say_n("{n} player shares the win", "{n} players share the win", len(winners))
