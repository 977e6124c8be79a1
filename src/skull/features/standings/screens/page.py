"""What both pages have: the choice of game, period and company, and a list kept up to date."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from htpy import Node, div, small, span, strong

from ....games import REGISTRY
from ....ui.screens.club.frame import Tab
from ....ui.shell.loop import Loop
from ....ui.shell.navigation import Navigation
from ....ui.shell.routes import STANDINGS, Section, route_to
from ....ui.table.blurb import blurb
from ....ui.text import Phrase, isolated, say, say_as, say_n
from ....ui.text.people import COMPUTERS, stand_in_name
from ....ui.widgets.controls import control, pressed
from ....ui.widgets.icons import crest
from ..people import Person
from ..scope import Period, Standings

T = TypeVar("T")

RECOUNT_MS = 1000
_PERIODS = {
    Period.MONTH: Phrase("This month"),
    Period.YEAR: Phrase("This year"),
    Period.ALL_TIME: Phrase("All time"),
}


class PagePorts(NamedTuple):
    navigation: Navigation
    loop: Loop


class StandingsPage(Tab):
    route = STANDINGS

    def __init__(self, standings: Standings, ports: PagePorts) -> None:
        self.standings, self.ports = standings, ports
        self._is_showing, self._is_waiting = True, False
        self._await_the_count()

    def filters(self) -> Node:
        scope = self.standings.scope
        games = ((game, blurb(game).title()) for game in REGISTRY)
        periods = ((period, words()) for period, words in _PERIODS.items())
        company = (False, say_as("games with two or more people", "Group")), (True, say("Solo"))
        return div(".filters")[
            _choice(say("Game"), self.on_game, games, scope.game),
            _choice(say("Players"), self.on_solo, company, scope.solo),
            _choice(say("Period"), self.on_period, periods, scope.period),
        ]

    def not_counted(self) -> Node:
        left, lost = self.standings.uncounted, self.standings.lost
        counting = say_n("Still counting {n} game…", "Still counting {n} games…", left)
        unread = say_n(
            "{n} result cannot be read, and is not counted. It is listed in History.",
            "{n} results cannot be read, and are not counted. They are listed in History.",
            lost,
        )
        return [div(".banner")[span[text]] for n, text in ((left, counting), (lost, unread)) if n]

    def who(self, person: Person) -> Node:
        """For the crew, it leads to their page."""
        note = COMPUTERS[person.bot]() if person.bot in COMPUTERS else ""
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
        self.standings.choose(replace(self.standings.scope, period=period))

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


def _choice(
    title: str, choose: Callable[[T], None], options: Iterable[tuple[T, str]], chosen: T
) -> Node:
    return div(".segments", role="group", aria_label=title)[
        (
            control(choose, value, steady=True, aria_pressed=pressed(value == chosen))[words]
            for value, words in options
        )
    ]
