"""The ranking above the bids, with who moved in the round before."""

from htpy import Node, div, li, ol, small, span, strong

from ....ui.skull_king.table.scores import rounds_played, standings
from ....ui.text import say
from ....ui.widgets.icons import tint
from ....ui.widgets.ranking import Placed, in_order, word_climb
from .scene import Scene

_UP, _DOWN = "\N{BLACK UP-POINTING TRIANGLE}", "\N{BLACK DOWN-POINTING TRIANGLE}"


def places(scene: Scene) -> Node:
    now = in_order(standings(scene.pad.sheet, scene.names, scene.looks))
    before = _places_before(scene)
    return ol(".pad-places", aria_label=say("Ranking"))[
        (_place(each, before.get(each.seat, each.place) - each.place) for each in now)
    ]


def _places_before(scene: Scene) -> dict[int, int]:
    """By seat, of those who had played by then."""
    if not (sheet := scene.pad.sheet[:-1]):
        return {}
    played, ranked = rounds_played(sheet), in_order(standings(sheet, scene.names, scene.looks))
    return {each.seat: each.place for each in ranked if played[each.seat]}


def _place(placed: Placed, climbed: int) -> Node:
    standing = placed.standing
    return li(class_=[tint(standing.look), {"first": placed.place == 1}])[
        div[span(".place")[placed.place], " ", _move(climbed)],
        span(".who")[standing.name],
        strong[standing.result],
    ]


def _move(climbed: int) -> Node:
    if not climbed:
        return None
    look, arrow = (".credit", _UP) if climbed > 0 else (".debit", _DOWN)
    return small(look, role="img", aria_label=word_climb(climbed))[arrow, abs(climbed)]
