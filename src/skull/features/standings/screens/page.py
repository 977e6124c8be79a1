"""What both pages have: the choice of game, period and company, and a list kept up to date."""

from dataclasses import replace
from typing import NamedTuple

from htpy import Node, div, small, span, strong

from ....games import REGISTRY
from ....ui.screens.club.frame import Tab
from ....ui.shell.loop import Loop
from ....ui.shell.navigation import Navigation
from ....ui.shell.routes import STANDINGS, Section, route_to
from ....ui.table.blurb import blurb
from ....ui.text import Phrase, isolated, say, say_as, say_n
from ....ui.text.people import COMPUTERS, stand_in_name
from ....ui.widgets.controls import chooser, control, segments
from ....ui.widgets.icons import crest
from ..people import Person
from ..scope import Period, Standings
from .seasons import word_season

RECOUNT_MS = 1000
_PERIODS = {
    Period.TONIGHT: Phrase("Tonight"),
    Period.SEASON: Phrase("Season"),
    Period.ALL_TIME: Phrase("All time"),
}
_BY_THE_CALENDAR = {Period.YEAR: Phrase("This year"), Period.MONTH: Phrase("This month")}
"""Seasons for a club that has set none."""


class PagePorts(NamedTuple):
    navigation: Navigation
    loop: Loop


class StandingsPage(Tab):
    route = STANDINGS

    def __init__(self, standings: Standings, ports: PagePorts) -> None:
        self.standings, self.ports = standings, ports
        self._is_showing, self._is_waiting = True, False
        self._await_the_count()

    def filters(self, edit_seasons: Node = None) -> Node:
        scope = self.standings.scope
        period = Period.SEASON if scope.period in _BY_THE_CALENDAR else scope.period
        games = ((game, blurb(game).title()) for game in REGISTRY)
        periods = ((each, words()) for each, words in _PERIODS.items())
        company = (False, say_as("games with two or more people", "Group")), (True, say("Solo"))
        return div(".filters")[
            segments(say("Game"), self.on_game, games, scope.game),
            segments(say("Players"), self.on_solo, company, scope.solo),
            segments(say("Period"), self.on_period, periods, period),
            period is Period.SEASON and div(".which-season")[self._seasons(), edit_seasons],
        ]

    def _seasons(self) -> Node:
        scope = self.standings.scope
        choices = [(each.key, word_season(each)) for each in self.standings.seasons.all()]
        choices += [(each, words()) for each, words in _BY_THE_CALENDAR.items()]
        chosen = scope.season if scope.period is Period.SEASON else scope.period
        return chooser(self.set_season, choices=choices, chosen=chosen, aria_label=say("Season"))

    def not_counted(self) -> Node:
        left, lost = self.standings.uncounted, self.standings.lost
        counting = say_n("Still counting {n} game…", "Still counting {n} games…", left)
        unread = say_n(
            "{n} result cannot be read, and is not counted. It is listed in History.",
            "{n} results cannot be read, and are not counted. They are listed in History.",
            lost,
        )
        return [div(".banner")[span[text]] for n, text in ((left, counting), (lost, unread)) if n]

    def who(self, person: Person, note: str = "") -> Node:
        """For the crew, it leads to their page."""
        note = COMPUTERS[person.bot]() if person.bot in COMPUTERS else note
        note = say("No longer in the Club") if person.removed else note
        name = isolated(person.name)
        if person.stands_in_for:
            name, note = stand_in_name(name), say("Made most of the moves; nobody is credited")
        label = span[strong[name], note and small[note]]
        if not person.id:
            return span(".entrant")[crest(person.look), label]
        route = route_to(Section.STANDINGS, person.id)
        return control(self.ports.navigation.go, route, look=".entrant")[crest(person.look), label]

    def on_game(self, game: str) -> None:
        self.standings.choose(replace(self.standings.scope, game=game))

    def on_period(self, period: Period) -> None:
        if period is Period.SEASON:
            latest = self.standings.seasons.latest()
            self.set_season(latest.key if latest else Period.YEAR)
        else:
            self.standings.choose(replace(self.standings.scope, period=period))

    def set_season(self, key: str) -> None:
        period, season = (Period(key), "") if key in _BY_THE_CALENDAR else (Period.SEASON, key)
        self.standings.choose(replace(self.standings.scope, period=period, season=season))

    def on_solo(self, solo: bool) -> None:
        self.standings.choose(replace(self.standings.scope, solo=solo))

    def storage_changed(self) -> None:
        self.standings.read()
        self._await_the_count()

    def leave(self) -> None:
        self._is_showing = False

    def _await_the_count(self) -> None:
        def look_again() -> None:
            self._is_waiting = False
            if self._is_showing:
                self.storage_changed()
                self.ports.loop.redraw()

        if self.standings.uncounted and not self._is_waiting:
            self._is_waiting = True
            self.ports.loop.later(RECOUNT_MS, look_again)


def friendly_note(games: int) -> str:
    note = say_n("{n} friendly game is not counted.", "{n} friendly games are not counted.", games)
    return note if games else ""
