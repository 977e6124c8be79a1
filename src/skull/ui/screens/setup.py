"""The set-up screen: who plays, in what order, and by which rules."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from htpy import Node, div, footer, h2, input, li, main, ol, p, section, span

from ...games import game_named
from ...people.names import NameFault, clean_name, name_faults, name_key, settle_names
from ...people.seats import LEVELS, Seat
from ...storage.codec import DecodeError, encode
from ...storage.last_table import LastTable, keep_table, last_table, with_nickname
from ...storage.saves import read_rules
from ...table.table import new_save
from ..registry import box, face
from ..shell.screen import Screen
from ..widgets.controls import chooser, control, page_head, sheet
from ..widgets.name_field import TOO_LONG
from .rules_form import RulesForm

if TYPE_CHECKING:
    from ..shell.app import App

USUAL_PLAYERS = 4
CREW = ("Barnacle", "Cutlass", "Doubloon", "Gully", "Marlin", "Pepper", "Squall", "Tar")
PLAYED_BY = (("", "Person"), *((level, f"Computer, {level}") for level in LEVELS))
_FAULTS = {NameFault.TOO_LONG: TOO_LONG, NameFault.TAKEN: "Somebody above already has that name."}


class Setup(Screen):
    name = "setup"

    def __init__(self, app: "App", game: str) -> None:
        super().__init__(app)
        self._game, self._face, self._box = game_named(game), face(game), box(game)
        self._reading = False
        last = last_table(app.settings, game)
        seats = last.seats
        if len(seats) not in self._box.PLAYERS or any(
            seat.bot not in (None, *LEVELS) for seat in seats
        ):
            seats = (Seat(""),) * USUAL_PLAYERS
        self._seats = list(with_nickname(seats, last.nickname, app.settings.get("nickname", "")))
        try:
            rules = read_rules(game, last.rules)
        except DecodeError:
            rules = self._game.rulesets["standard"]
        self._form = RulesForm(self._game, self._face, last.ruleset, rules)

    @property
    def moment(self) -> str:
        return f"setup {self._reading}"

    @property
    def has_sheet(self) -> bool:
        return self._reading

    def render(self) -> Node:
        players, rules = len(self._seats), self._form.rules
        names = self._names(self._seats)
        faults = name_faults(names)
        refusal = self._game.check_setup(rules, players)
        if refusal:
            verdict = self._face.word_setup_refusal(refusal)
        elif any(faults):
            verdict = "A name needs changing first."
        else:
            verdict = f"About {self._face.minutes(rules, players)} minutes."
        stuck = bool(refusal) or any(faults)
        return [
            div(id="setup", class_=f"page setup theme-{self._game.name}", inert=self._reading)[
                page_head(self._box.TITLE),
                main(".setup-columns")[self._players(names, faults), self._form.render(players)],
                footer(".setup-foot")[
                    p("#verdict", class_={"fault": stuck}, role="status")[verdict],
                    control("solo", disabled=stuck, data_solo=True)["Play against the computer"],
                    control("start", look=".primary", disabled=stuck, data_start=True)["Start"],
                ],
            ],
            self._reading and sheet("How to play", self._face.rules_page(rules)),
        ]

    def _players(self, names: list[str], faults: list[NameFault | None]) -> Node:
        full = len(self._seats) == self._box.PLAYERS[-1]
        return section(aria_labelledby="players-title")[
            h2("#players-title")["Players, clockwise"],
            ol(".players")[map(self._player, range(len(names)), names, faults)],
            control("add", disabled=full, data_add_player=True)["Add a player"],
        ]

    def _player(self, at: int, name: str, fault: NameFault | None) -> Node:
        seat, who = self._seats[at], f"player {at + 1}"
        fewest = len(self._seats) == self._box.PLAYERS[0]
        return li(id=f"player-{at}", class_=f"player seat-{at}")[
            input(
                id=f"name-{at}",
                data_name=True,
                data_field=f"name/{at}",
                value=seat.name,
                placeholder=name,
                autocomplete="off",
                dir="auto",
                aria_label=f"Name of {who}",
                aria_invalid="true" if fault else None,
                aria_describedby=fault and f"fault-{at}",
            ),
            chooser(f"bot/{at}", PLAYED_BY, seat.bot or "", aria_label=f"Who plays {who}"),
            control("raise", at, ".square", disabled=at == 0, aria_label=f"Move {who} up")["↑"],
            control("remove", at, ".square", disabled=fewest, aria_label=f"Remove {who}")["×"],
            fault and span(".fault", id=f"fault-{at}", role="alert")[_FAULTS[fault]],
        ]

    def typed(self, field: str, value: str) -> None:
        match field.split("/"):
            case ["name", at]:
                self._change(int(at), name=value)
            case ["bot", at]:
                self._change(int(at), bot=value or None)
            case ["rule", name]:
                self._form.change(name, value, len(self._seats))
        self._keep()

    def dismiss(self) -> bool:
        was_reading, self._reading = self._reading, False
        return was_reading

    def on_close(self, _: str) -> None:
        self.dismiss()

    def on_read(self, _: str) -> None:
        self._reading = True

    def on_ruleset(self, name: str) -> None:
        self._form.choose(name)
        self._keep()

    def on_house_rules(self, _: str) -> None:
        self._form.unfolded = not self._form.unfolded

    def on_add(self, _: str) -> None:
        self._seats.append(Seat(""))
        self._keep()

    def on_remove(self, at: str) -> None:
        del self._seats[int(at)]
        self._keep()

    def on_raise(self, at: str) -> None:
        self._seats.insert(int(at) - 1, self._seats.pop(int(at)))
        self._keep()

    def on_start(self, _: str) -> None:
        self._begin(self._seats)

    def on_solo(self, _: str) -> None:
        """The first person stays, and computers take the other seats."""
        person = next((seat for seat in self._seats if not seat.bot), Seat(""))
        bots = [seat for seat in self._seats if seat.bot]
        spare = [Seat("", "normal")] * len(self._seats)
        self._begin([person, *bots, *spare][: len(self._seats)])

    def _begin(self, seats: list[Seat]) -> None:
        self._keep()
        named = tuple(map(Seat, self._names(seats), (seat.bot for seat in seats)))
        self.app.begin(new_save(self._game.name, self._form.rules, named))

    def _keep(self) -> None:
        """At every change, so that a reload loses no typing."""
        table = LastTable(tuple(self._seats), self._form.ruleset, encode(self._form.rules))
        keep_table(self.app.settings, self._game.name, table)

    def _change(self, at: int, **changes: Any) -> None:
        self._seats[at] = replace(self._seats[at], **changes)

    @staticmethod
    def _names(seats: list[Seat]) -> list[str]:
        typed = {name_key(seat.name) for seat in seats}
        crew = (name for name in CREW if name_key(name) not in typed)
        return settle_names([clean_name(s.name) or (next(crew) if s.bot else "") for s in seats])
