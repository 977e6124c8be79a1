"""A stored result as the last screen would show it, and as a line of text."""

from ...games import REGISTRY
from ...people.crew import Crew, as_today
from ...people.looks import looks_of
from ...storage.format.results import Result
from ...ui.shell.sharing import Ending
from ...ui.table.blurb import blurb
from ...ui.text import isolated, say, series
from ...ui.text.formats import date
from ...ui.text.people import stand_in_name
from ...ui.widgets.last_screen import headline
from ...ui.widgets.ranking import Standing, in_order


def ending_of(result: Result, crew: Crew) -> Ending:
    """Under the names of those who are credited."""
    seats, game = as_today(crew, result.seats, result.people), blurb(result.game)
    has_score, by_seat = result.has_figures or REGISTRY[result.game].has_totals, []
    for player, tally, seat, look in zip(
        result.players, result.tallies, seats, looks_of(seats), strict=True
    ):
        name = stand_in_name(isolated(seat.name)) if player.has_stand_in else isolated(seat.name)
        merit = (tally.place > 0, -tally.place) if result.winners else ()
        by_seat.append(Standing(name, look, merit, game.word_score(tally.score) * has_score))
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
