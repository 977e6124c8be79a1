"""The set-up screen: who plays, in what order, and by which rules."""

from collections.abc import Callable

from htpy import Node, div, footer, main, p

from ...games import opaque_game
from ...games.players import PLAYERS
from ...people.seats import LEVELS, Seat
from ...storage.codec import encode_fields
from ...storage.faults import DecodeError
from ...storage.last_table import LastTable, keep_table, last_table, with_nickname
from ...storage.saves import Save, read_rules
from ...storage.settings import Settings
from ...table.table import new_save
from ..registry import blurb, screens_for
from ..shell.screen import Screen
from ..text import say, say_n
from ..widgets.controls import control
from ..widgets.frames import page_head, sheet
from .players_form import PlayersForm
from .rules_form import RulesForm

USUAL_PLAYERS = 4


class Setup(Screen):
    name = "setup"

    def __init__(
        self,
        game: str,
        settings: Settings,
        begin: Callable[[Save], None],
        go_home: Callable[[], None],
    ) -> None:
        self._game, self._screens = opaque_game(game), screens_for(game)
        self._settings, self._begin, self._go_home = settings, begin, go_home
        self._reading = False
        last, rulesets = last_table(settings, game), self._game.rulesets
        seats = with_nickname(_seats(last, game), last.nickname, settings.get("nickname", ""))
        self._players = PlayersForm(seats, PLAYERS[game], self._keep)
        try:
            rules = read_rules(game, last.rules)
        except DecodeError:
            rules = rulesets["standard"]
        self._rules = RulesForm(rulesets, self._screens, last.ruleset, rules, self._keep)

    @property
    def focus_key(self) -> str:
        return f"{self.name} {self._reading}"

    @property
    def has_sheet(self) -> bool:
        return self._reading

    def render(self) -> Node:
        game, how_to_play = self._game.name, control(self.on_read)[say("How to play")]
        return [
            div(id="setup", class_=f"page setup theme-{game}", inert=self._reading)[
                page_head(blurb(game).title(), self._go_home),
                main(".setup-columns")[
                    self._players.render(),
                    self._rules.render(len(self._players.seats), how_to_play),
                ],
                self._foot(),
            ],
            self._reading
            and sheet(
                say("How to play"),
                self._screens.rulebook(self._rules.rules, len(self._players.seats)),
                self.on_close,
            ),
        ]

    def _foot(self) -> Node:
        obstacle = self._obstacle()
        stuck, minutes = bool(obstacle), 0
        if not stuck:
            minutes = self._screens.minutes(self._rules.rules, len(self._players.seats))
        return footer(".setup-foot")[
            p("#verdict", class_={"fault": stuck}, role="status")[
                obstacle or say_n("About {n} minute.", "About {n} minutes.", minutes)
            ],
            control(self.on_solo, disabled=stuck, data_solo=True)[say("Play against the computer")],
            control(self.on_start, look=".primary", disabled=stuck, data_start=True)[say("Start")],
        ]

    def _obstacle(self) -> str:
        if refusal := self._game.check_setup(self._rules.rules, len(self._players.seats)):
            return self._screens.word_setup_refusal(refusal)
        return say("A name needs changing first.") if self._players.has_faults else ""

    def dismiss(self) -> bool:
        was_reading, self._reading = self._reading, False
        return was_reading

    def on_close(self) -> None:
        self.dismiss()

    def on_read(self) -> None:
        self._reading = True

    def on_start(self) -> None:
        self._start(self._players.together())

    def on_solo(self) -> None:
        self._start(self._players.solo())

    def _start(self, seats: tuple[Seat, ...]) -> None:
        self._keep()
        self._begin(new_save(self._game.name, self._rules.rules, seats))

    def _keep(self) -> None:
        """At every change, so that a reload loses no typing."""
        seats, rules = tuple(self._players.seats), encode_fields(self._rules.rules)
        keep_table(self._settings, self._game.name, LastTable(seats, self._rules.ruleset, rules))


def _seats(last: LastTable, game: str) -> tuple[Seat, ...]:
    known_players = all(seat.bot in (None, *LEVELS) for seat in last.seats)
    usable = known_players and len(last.seats) in PLAYERS[game]
    return last.seats if usable else (Seat(""),) * USUAL_PLAYERS
