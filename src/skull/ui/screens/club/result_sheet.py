"""The sheet for one result in History: how it ended, and all that can be done with it."""

from collections.abc import Callable

from htpy import Node, div, p

from ....games import REGISTRY
from ....people.crew import Crew
from ....people.looks import looks_of
from ....storage.format.results import Result, Source
from ...shell.routes import Route, Section, route_to, share_route
from ...table.blurb import blurb
from ...text import say
from ...text.formats import date
from ...widgets.controls import control
from ...widgets.frames import sheet
from ...widgets.friendly import Friendly
from ...widgets.last_screen import ended_early
from ...widgets.ranking import Placed, Standing, ranking
from .saved_games import SavedGames, names_at, word_kind, word_source


class ResultSheet:
    """It holds an id, and looks it up as it is drawn: another tab may delete the result."""

    def __init__(self, saved: SavedGames, go: Callable[[Route], None]) -> None:
        self._saved, self._library, self._go = saved, saved.library, go
        self._id = ""

    @property
    def _result(self) -> Result | None:
        return self._library.result(self._id) if self._id else None

    @property
    def is_open(self) -> bool:
        return self._result is not None

    def on_result(self, game_id: str) -> None:
        self._id = game_id

    def on_close_result(self) -> bool:
        """Says whether it was open."""
        was_open, self._id = self.is_open, ""
        return was_open

    def render(self) -> Node:
        if (result := self._result) is None:
            return None
        facts = filter(None, (date(result.ended_at), word_source(result)))
        content = div(".result-sheet")[
            p(".muted")[" · ".join(facts)],
            result.ended_early and p(".muted")[ended_early(result.rounds)],
            ranking(_placed(result, self._saved.crew.crew)),
            Friendly(self._library, result.id).switch(),
            div(".person-foot")[self._ways_on(result)],
        ]
        return sheet(word_kind(result), content, self.on_close_result)

    def _ways_on(self, result: Result) -> Node:
        game, correct = (route_to(place, result.id) for place in (Section.GAME, Section.ENTER))
        return [
            result.id in self._library.finished().logs and control(self._go, game)[say("Scores")],
            result.source is Source.ENTERED and control(self._go, correct)[say("Correct it")],
            control(self._go, share_route(result.id), data_share=True)[say("Share")],
        ]


def standings_in(result: Result, crew: Crew) -> list[Standing]:
    """By seat, under the names of those who are credited."""
    result = result.as_today(crew)
    has_score, by_seat = result.has_figures or REGISTRY[result.game].has_totals, []
    seats = zip(names_at(result), looks_of(result.seats), result.tallies, strict=True)
    for name, look, tally in seats:
        merit = (tally.place > 0, -tally.place) if result.winners else ()
        score = blurb(result.game).word_score(tally.score) if has_score else ""
        by_seat.append(Standing(name, look, merit, score))
    return by_seat


def _placed(result: Result, crew: Crew) -> list[Placed]:
    """Whoever has no place comes last."""
    by_seat = standings_in(result, crew)
    rows = (Placed(tally.place, at, by_seat[at]) for at, tally in enumerate(result.tallies))
    return sorted(rows, key=lambda each: (not each.place, each.place))
