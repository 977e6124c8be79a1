"""The screen of a pad: which round and step it shows, what lies over it, and its taps."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, div, p

from ...games.skull_king.pad import Entry, Round
from ...games.skull_king.pad.entries import End, Join, Leave, Next, Play, Resume, Won
from ...people.looks import looks_of
from ...storage.crew_store import CrewStore
from ...storage.saves import Save
from ...storage.writer import Writer
from ...ui.shell.language import Language
from ...ui.shell.screen import Screen
from ...ui.shell.sharer import Outlets, Sharer
from ...ui.skull_king import rulebook
from ...ui.skull_king.scores import NO_ROUND, Scoreboard, scoreboard
from ...ui.text import isolated, say, say_as, say_n
from ...ui.widgets.controls import control
from ...ui.widgets.frames import sheet
from ..keeper import Keeper
from . import bonuses, counts, ending, menu, page
from .joining import Joining
from .scene import Scene, SheetName, Step, Taps


class PadPorts(NamedTuple):
    writer: Writer
    crew: CrewStore
    begin: Callable[[Save], None]
    export: Callable[[str], None]
    go_home: Callable[[], None]
    announce: Callable[[str], None]
    redraw: Callable[[], None]
    keep_awake: Callable[[bool], None]
    outlets: Outlets
    language: Language


class PadScreen(Screen):
    def __init__(self, keeper: Keeper, ports: PadPorts) -> None:
        self.keeper, self._ports = keeper, ports
        self._sharer = Sharer(ports.outlets, ports.announce, ports.redraw)
        self._taps = Taps(
            self.on_enter, self.on_step, self.on_round, self.on_next, self.on_sheet, self.on_bonuses
        )
        self._correcting: int | None = None
        self._step = self._step_reached()
        self._over: SheetName | int | None = None
        """A sheet, or the seat whose bonuses are open."""
        self._explained = NO_ROUND
        self._joining = self._new_joining()
        ports.keep_awake(True)

    @property
    def name(self) -> str:
        return "game-over" if self._shows_the_end else "pad"

    @property
    def game_id(self) -> str:
        return self.keeper.save.id

    @property
    def save(self) -> Save:
        return self.keeper.save

    @property
    def moves(self) -> int:
        return len(self.keeper.save.log)

    @property
    def focus_key(self) -> str:
        round_ = self.keeper.pad.open
        return f"{self.name} {round_.number} {round_.is_in_play} {self._over}"

    @property
    def has_sheet(self) -> bool:
        return self._over is not None

    @property
    def catches_back(self) -> bool:
        return self.has_sheet or self._correcting is not None

    @property
    def _shows_the_end(self) -> bool:
        return self.keeper.pad.is_over and self._correcting is None

    @property
    def _round(self) -> Round:
        pad = self.keeper.pad
        return pad.round(self._correcting) if self._correcting else pad.open

    def _step_reached(self) -> Step:
        return Step.TRICKS if self._correcting or self._round.is_in_play else Step.BIDS

    def _new_joining(self) -> Joining:
        return Joining(self.keeper, self._ports.crew, self._joined)

    def render(self) -> Node:
        save, ports = self.keeper.save, self._ports
        names, looks = [isolated(seat.name) for seat in save.seats], looks_of(save.seats)
        scene = Scene(self.keeper.pad, self._round, self._step, names, looks, self._taps)
        if self._shows_the_end:
            ways = ending.Ways(ports.go_home, self.on_resume, self.on_rematch, self._sharer)
            body = ending.render(scene, save, ways, inert=self.has_sheet)
        else:
            body = page.render(scene, inert=self.has_sheet)
        return body, self._sheet(scene)

    def _sheet(self, scene: Scene) -> Node:
        close, round_ = self.on_close, scene.round
        match self._over:
            case None:
                return None
            case int(seat):
                done = say_as("closes a form", "Done")
                return sheet(say("Bonuses"), bonuses.render(scene, seat), close, done)
            case SheetName.SCORES:
                return sheet(say("Scores"), self._scores(scene), close)
            case SheetName.MENU:
                return sheet(say("Menu"), self._menu(scene), close)
            case SheetName.RULES:
                return sheet(say("Rules"), rulebook.render(round_.rules, len(round_.lines)), close)
            case SheetName.JOIN:
                return sheet(say("Somebody joins"), self._joining.render(), close, say("Cancel"))
            case SheetName.MISCOUNT:
                return sheet(counts.word_surplus(round_), self._miscount(round_), close)

    def _miscount(self, round_: Round) -> Node:
        why = say_n(
            "This round has {n} trick, but the players’ tricks add up to {won}.",
            "This round has {n} tricks, but the players’ tricks add up to {won}.",
            round_.cards,
            won=round_.tricks_entered,
        )
        check = control(self.on_close, look=".primary")[say("Check the tricks")]
        anyway = control(self.on_overrule)[say("Score it anyway")]
        return div(".person-form.pad-question")[p[why], div(".person-foot")[anyway, check]]

    def _scores(self, scene: Scene) -> Node:
        pad, at = scene.pad, self._explained
        words = say("Correct round {number}", number=at)
        correct = at != NO_ROUND and control(self.on_round, at)[words]
        board = Scoreboard(
            pad.sheet, scene.names, scene.looks, pad.rules, at, self.on_detail, correct
        )
        return scoreboard(board)

    def _menu(self, scene: Scene) -> Node:
        ports = self._ports
        leave = say("Save and go home") if ports.writer.is_saved else say("Go home")
        ways_out = (
            control(ports.go_home, look=".primary")[leave],
            control(ports.export, self.game_id)[say("Export this game")],
        )
        changes = menu.Changes(self.on_end, self.on_leave, self.on_come_back)
        return menu.render(scene, ways_out, changes), ports.language.setting()

    def dismiss(self) -> bool:
        if self.on_close() or self._sharer.on_close_note():
            return True
        was_correcting = self._correcting is not None
        if was_correcting:
            self._turn_to(None)
        return was_correcting

    def storage_changed(self) -> None:
        self._ports.writer.confirm()

    def leave(self) -> None:
        self._ports.keep_awake(False)

    def on_enter(self, entry: Entry) -> None:
        self.keeper.enter(entry)

    def on_step(self, step: Step) -> None:
        if step is Step.TRICKS and not self._correcting:
            self.keeper.enter(Play())
        self._step = step

    def on_round(self, number: int) -> None:
        self._turn_to(number if number <= len(self.keeper.pad.scored) else None)

    def on_next(self) -> None:
        if self._step is Step.BIDS and not self._correcting:
            self.on_step(Step.TRICKS)
            return
        self._take_the_offer(self._round)
        if self._round.surplus:
            self._step, self._over = Step.TRICKS, SheetName.MISCOUNT
        else:
            self.on_overrule()

    def on_overrule(self) -> None:
        if not self._correcting:
            self.keeper.enter(Next())
            self._announce_the_deal()
        self._turn_to(None)

    def on_sheet(self, name: SheetName) -> None:
        self._over, self._explained, self._joining = name, NO_ROUND, self._new_joining()

    def on_bonuses(self, seat: int) -> None:
        self._over = seat

    def on_detail(self, number: int) -> None:
        self._explained = number

    def on_close(self) -> bool:
        """Says whether a sheet was open."""
        was_open, self._over = self.has_sheet, None
        return was_open

    def on_leave(self, seat: int) -> None:
        self.keeper.enter(Leave(seat))
        self._ports.announce(say("{name} left the table.", name=self._name_of(seat)))

    def on_come_back(self, seat: int) -> None:
        self.keeper.enter(Join(seat, self.keeper.pad.old_neighbour(seat)))
        self._announce_the_arrival(seat)

    def on_end(self) -> None:
        if menu.last_round_if_ended(self.keeper.pad) > len(self.keeper.pad.scored):
            self._take_the_offer(self.keeper.pad.open)
            self.keeper.enter(Next())
        if not self.keeper.pad.is_over:
            self.keeper.enter(End())
        self._turn_to(None)

    def on_resume(self) -> None:
        self.keeper.enter(Resume())
        self._turn_to(None)

    def on_rematch(self) -> None:
        self._ports.begin(self.keeper.rematch())

    def _take_the_offer(self, round_: Round) -> None:
        if round_.rest:
            self.keeper.enter(Won(round_.number, *round_.rest))

    def _joined(self, seat: int) -> None:
        self._turn_to(None)
        self._announce_the_arrival(seat)

    def _announce_the_arrival(self, seat: int) -> None:
        self._ports.announce(say("{name} joined the game.", name=self._name_of(seat)))

    def _turn_to(self, number: int | None) -> None:
        """With None, to the open round, or to the end."""
        self._correcting, self._over = number, None
        self._step = self._step_reached()

    def _name_of(self, seat: int) -> str:
        return isolated(self.keeper.save.seats[seat].name)

    def _announce_the_deal(self) -> None:
        if not self.keeper.pad.is_over:
            round_ = self.keeper.pad.open
            dealer, leader = self._name_of(round_.dealer), self._name_of(round_.leader)
            self._ports.announce(
                say("{dealer} deals, and {leader} leads.", dealer=dealer, leader=leader)
            )
