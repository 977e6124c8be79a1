"""The set-up screen: who plays, in what order, by which rules and for how long."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, div, footer, main, nav, p

from ....games import REGISTRY, opaque_game
from ....people.seats import Seat
from ....storage.format.codec import encode_fields
from ....storage.format.saves import Save
from ....storage.stores.crew import CrewStore
from ....storage.stores.settings import LastTable, Settings, keep_table, last_table
from ....table.table import is_solo, new_save
from ...shell.routes import Route, Section, route_to
from ...shell.screen import Screen
from ...table.blurb import blurb
from ...table.game_screens import screens_for
from ...table.layouts import Layouts
from ...text import say, say_as, say_n
from ...widgets.controls import control, segment
from ...widgets.frames import Focus, sheet
from ...widgets.friendly import friendly_setting
from ..club.person_sheet import PersonSheet, ReturnQuestion, unsaved_warning
from .lineup import Lineup
from .players_form import PlayersForm
from .rules_form import LengthForm, RulesForm, minutes
from .shortcuts import keep_solo


class SetupPorts(NamedTuple):
    begin: Callable[[Save, bool], None]
    """Is also told whether the game is friendly."""
    go_home: Callable[[], None]
    announce: Callable[[str], None]
    has_phone: Callable[[Seat], bool]
    layouts: Layouts | None = None
    """For a game that can lie in the middle."""
    switch: Callable[[Route], None] | None = None
    """For one that can be played together or alone: opens the other set-up in this one's place."""


class Setup(Screen):
    name = "setup"
    people_only = for_solo = False

    def __init__(self, game: str, settings: Settings, crew: CrewStore, ports: SetupPorts) -> None:
        self._game, self._screens = opaque_game(game), screens_for(game)
        self._settings, self._crew, self._ports = settings, crew, ports
        self._reading, self._focus, self._person = False, Focus(), PersonSheet(crew)
        self._return, self._is_friendly = ReturnQuestion(crew), False
        last, sizes, length = self._last_table(), REGISTRY[game].players, self._screens.length
        self._lineup = Lineup.as_left(last.seats, sizes, crew)
        self._lineup.has_phone = ports.has_phone
        self._players = PlayersForm(
            self._lineup,
            sizes,
            self._person,
            self._focus,
            ports.announce,
            self._keep,
            people_only=self.people_only,
            is_solo=self.for_solo,
        )
        self._rules = RulesForm(
            game, self._screens, last.ruleset, last.read_rules(game), self._keep
        )
        self._length = LengthForm(length, self._rules, self._minutes) if length else None

    @property
    def focus_key(self) -> str:
        sheets = self._reading, self._return.is_open, self._person.focus_key
        return f"{self.name} {sheets} {self._focus.key}"

    @property
    def has_sheet(self) -> bool:
        return self._reading or self._person.is_open or self._return.is_open

    def render(self) -> Node:
        game = self._game.name
        read = control(self.on_read, data_focus=self._focus.is_on("read"))[say("How to play")]
        return [
            div(id="setup", class_=f"page setup theme-{game}", inert=self.has_sheet)[
                self._focus.page_head(self._title(), self._ports.go_home),
                self._company(),
                unsaved_warning(self._crew),
                main("#setup-columns.setup-columns")[
                    div(".setup-people")[self._players.render(), self._below_the_players()],
                    div(".setup-rules")[
                        self._rules.rulesets(),
                        self._length.render(len(self._lineup.seats)) if self._length else None,
                        friendly_setting(self.set_friendly, on=self._is_friendly),
                        self._rules.house_rules(read),
                    ],
                ],
                self._foot(),
            ],
            self._reading
            and sheet(
                say("How to play"),
                self._screens.rulebook(self._rules.rules, len(self._lineup.seats)),
                self.on_close,
            ),
            self._person.render() or self._return.render(),
        ]

    def _company(self) -> Node:
        if (switch := self._ports.switch) is None:
            return None

        def choice(route: Route, words: str, *, solo: bool) -> Node:
            return segment(switch, route, chosen=solo == self.for_solo, data_solo_setup=solo)[words]

        game, group = self._game.name, say_as("games with two or more people", "Group")
        return nav(".segments.company", aria_label=say("Players"))[
            choice(route_to(Section.SETUP, game), group, solo=False),
            choice(route_to(Section.SOLO, f"{game}/setup"), say("Solo"), solo=True),
        ]

    def _below_the_players(self) -> Node:
        if (layouts := self._ports.layouts) is None:
            return None
        return layouts.form(len(self._lineup.seats), layouts.on_layout, middle=layouts.is_middle)

    def _title(self) -> str:
        return blurb(self._game.name).title()

    @property
    def _kept_as(self) -> str:
        """The name under which the table is remembered."""
        return self._game.name

    def _last_table(self) -> LastTable:
        return last_table(self._settings, self._kept_as)

    def _foot(self) -> Node:
        obstacle = self._obstacle()
        stuck = bool(obstacle)
        return footer(".setup-foot")[
            p("#verdict", class_={"fault": stuck}, role="status")[obstacle or self._outlook()],
            control(self.on_start, look=".primary", disabled=stuck, data_start=True)[say("Start")],
        ]

    def _outlook(self) -> str:
        about = self._minutes(self._rules.rules) or 0
        return say_n("About {n} minute.", "About {n} minutes.", about)

    def _minutes(self, rules: object) -> int | None:
        seats = self._lineup.seats
        if self._game.check_setup(rules, len(seats)):
            return None
        return minutes(self._screens.moves_each(rules, len(seats)), seats)

    def _obstacle(self) -> str:
        if self._length and self._length.fault:
            return self._length.fault
        if refusal := self._game.check_setup(self._rules.rules, len(self._lineup.seats)):
            return self._screens.word_setup_refusal(refusal)
        return say("A name needs changing first.") if any(self._lineup.faults) else ""

    def dismiss(self) -> bool:
        was_reading, self._reading = self._reading, False
        return was_reading or self._person.on_cancel() or self._return.on_cancel_return()

    def storage_changed(self) -> None:
        self._crew.flush()
        self._lineup.follow_crew()

    def guard_dropped(self) -> None:
        self._focus.leave_fields()

    def set_friendly(self, friendly: bool) -> None:
        self._is_friendly = friendly

    def on_close(self) -> None:
        self.dismiss()

    def on_read(self) -> None:
        self._reading = True
        self._focus.move_to("read")

    def on_start(self) -> None:
        self._return.ask(self._lineup.newcomers, self._begin)

    def _begin(self) -> None:
        seats = self._lineup.begin()
        self._lineup.follow_crew()
        self._keep()
        save = self._new_save(seats)
        if is_solo(save):
            keep_solo(self._settings, save)
        if self._ports.layouts:
            self._ports.layouts.include(save.id)
        self._ports.begin(save, self._is_friendly)

    def _new_save(self, seats: tuple[Seat, ...]) -> Save:
        return new_save(self._game.name, self._rules.rules, seats)

    def _keep(self) -> None:
        """At every change, so that a reload loses no typing."""
        seats, rules = tuple(self._lineup.seats), encode_fields(self._rules.rules)
        keep_table(self._settings, self._kept_as, LastTable(seats, self._rules.ruleset, rules))
