"""How a game ended: the podium, the awards, a picture of the game, and the ways on."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, div, h2, main, section

from ..text import say_n
from ..text.people import won_by
from .awards import Award, award_cards
from .frames import heading
from .podium import podium
from .ranking import Standing, in_order

MOST_NAMED = 3
SHORT_TITLE = 18


class Result(NamedTuple):
    by_seat: Sequence[Standing]
    awards: Sequence[Award]
    recap_title: str
    recap: Node


def last_screen(result: Result, buttons: Node, *, inert: bool) -> Node:
    title = headline(result.by_seat)
    return main("#over.ending", inert=inert)[
        div(class_=["ceremony", {"long-title": len(title) > SHORT_TITLE}])[
            heading(title), podium(result.by_seat)
        ],
        div(".honours")[
            award_cards(result.awards, result.by_seat),
            section(".recap")[h2[result.recap_title], result.recap],
        ],
        div(".ways-on")[buttons],
    ]


def headline(by_seat: Sequence[Standing]) -> str:
    winners = [each.standing.name for each in in_order(by_seat) if each.place == 1]
    if len(winners) <= MOST_NAMED:
        return won_by(winners)
    return say_n("{n} player shares the win", "{n} players share the win", len(winners))
