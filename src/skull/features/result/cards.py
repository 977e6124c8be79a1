"""A result with no game behind it: what it was, who won, and everybody's place."""

from htpy import Node, div, h2, p, section

from ...people.crew import Crew
from ...storage.format.results import Result
from ...ui.table.blurb import blurb
from ...ui.text import say
from ...ui.text.formats import date
from ...ui.widgets.last_screen import ended_early, headline
from ...ui.widgets.ranking import in_order, podium, ranking
from .words import ending_of


def card(result: Result, crew: Crew, note: str = "", *, has_podium: bool) -> Node:
    ending = ending_of(result, crew)
    facts = [blurb(result.game).title(), date(result.ended_at)]
    facts += [say("Friendly game")] * result.friendly
    is_ranked = bool(result.winners) and not has_podium
    return section(class_=f"result-card theme-{result.game}")[
        div[
            h2[headline(ending.by_seat)],
            p[" · ".join(facts)],
            ending.stopped_after > 0 and p[ended_early(ending.stopped_after)],
        ],
        ranking(in_order(ending.by_seat)) if is_ranked else podium(ending.by_seat),
        note and p(".result-fate")[note],
    ]
