"""A stored result as the last screen would show it, and as a line of text."""

from ...people.crew import Crew
from ...storage.format.results import Result
from ...ui.screens.club.result_sheet import standings_in
from ...ui.shell.sharing import Ending
from ...ui.table.blurb import blurb
from ...ui.text import say, series
from ...ui.text.formats import date
from ...ui.widgets.last_screen import headline
from ...ui.widgets.ranking import in_order


def ending_of(result: Result, crew: Crew) -> Ending:
    by_seat = standings_in(result, crew)
    stopped_after = result.rounds if result.ended_early else 0
    return Ending(result.game, result.id, result.ended_at, by_seat, stopped_after)


def line_of(ending: Ending) -> str:
    results = (
        say("{name}: {result}", name=each.name, result=each.result) if each.result else each.name
        for _, _, each in in_order(ending.by_seat)
    )
    return say(
        "{game}, {date}. {headline}! {results}.",
        game=blurb(ending.game).title(),
        date=date(ending.at),
        headline=headline(ending.by_seat),
        results=series(results),
    )
