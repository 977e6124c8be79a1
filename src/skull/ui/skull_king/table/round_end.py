"""The standings that end a round. They start in the old order, and count up to the new."""

from collections.abc import Sequence

from htpy import Node, div, h2, li, ol, p, section, span, strong

from ....games.skull_king.scoring import Score
from ....games.skull_king.view import View
from ....games.tally import places
from ...table.scene import Scene
from ...text import number, say, say_n, signed
from ...text.people import won_by
from ...widgets.icons import crest, tint
from ...widgets.ranking import word_climb
from ..words.points import extras


def render(scene: Scene[View]) -> Node:
    view = scene.view
    scores, totals = view.sheet[-1].scores, view.totals
    before = [total - score.total for total, score in zip(totals, scores, strict=True)]
    old_order, new_order = _order(before), _order(totals)

    def row(at: int, seat: int) -> Node:
        score, place = scores[seat], _place(totals, seat)
        climb = _place(before, seat) - place if len(view.sheet) > 1 else 0
        return li(
            class_=[tint(scene.looks[seat]), {"first": place == 1, "sunk": _is_sunk(score)}],
            style=f"--was:{old_order.index(seat) - at};--from:{before[seat]};--to:{totals[seat]}",
        )[
            span(".place")[place],
            _climb(climb),
            crest(scene.looks[seat]),
            span(".who")[scene.names[seat]],
            span(".facts")[_facts(score)],
            span(class_=["gain", {"loss": score.total < 0}])[signed(score.total)],
            strong(".total")[span[number(totals[seat])]],
        ]

    return section(".round-end", id=f"round-end-{view.round_number}", aria_labelledby="lead")[
        div[h2("#lead")[_headline(scene, before)], p[_story(scene)]],
        ol(style=f"--rows:{len(totals)}")[(row(at, seat) for at, seat in enumerate(new_order))],
    ]


def _order(totals: Sequence[int]) -> list[int]:
    return sorted(range(len(totals)), key=lambda seat: -totals[seat])


def _place(totals: Sequence[int], seat: int) -> int:
    return places([(total,) for total in totals])[seat]


def _leaders(totals: Sequence[int]) -> list[int]:
    return [seat for seat, total in enumerate(totals) if total == max(totals)]


def _is_sunk(score: Score) -> bool:
    return score.bid == 0 and score.bid_points < 0


def _climb(places: int) -> Node:
    if not places:
        return span(".climb")
    way = "up" if places > 0 else "down"
    return span(class_=["climb", way], role="img", aria_label=word_climb(places))[abs(places)]


def _headline(scene: Scene[View], before: Sequence[int]) -> str:
    if scene.view.winners:
        return won_by([scene.names[seat] for seat in scene.view.winners])
    first, *level = _leaders(scene.view.totals)
    if level:
        return say("The lead is shared")
    if _leaders(before) == [first]:
        return say("{name} stays ahead", name=scene.names[first])
    return say("{name} takes the lead", name=scene.names[first])


def _story(scene: Scene[View]) -> str:
    """The round's one piece of news: a zero that sank, or else the best gain."""
    view, scores = scene.view, scene.view.sheet[-1].scores
    sunk = [seat for seat, score in enumerate(scores) if _is_sunk(score)]
    if len(sunk) > 1:
        return say_n("{n} bid of zero sank", "{n} bids of zero sank", len(sunk))
    if sunk:
        trick = 1 + [each.winner for each in view.tricks].index(sunk[0])
        return say("{name}’s zero sank on trick {n}", name=scene.names[sunk[0]], n=trick)
    if all(score.bid == score.tricks for score in scores):
        return say("Every bid was made")
    best, *level = _leaders([score.total for score in scores])
    if level or scores[best].total <= 0:
        return ""
    return say("{name} gained the most", name=scene.names[best])


def _facts(score: Score) -> str:
    parts = (
        say("Bid {bid}, won {n}", bid=score.bid, n=score.tricks),
        say("cannonball") if score.cannonball else "",
        *(words for _, words in extras(score)),
    )
    return " · ".join(filter(None, parts))
