"""The screen of a pad: which round it shows, what lies over it, and its taps."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from htpy import Node, div, p

from ....games.skull_king.pad import Entry, Round, accepting, apply, coming_back
from ....games.skull_king.pad.entries import Change, End, Leave, Next, Play, Resume, Undo
from ....people.looks import looks_of
from ....storage.format.saves import LONGEST_LOG, Save
from ....storage.stores.crew import CrewStore
from ....storage.stores.games import Writer
from ....ui.shell.language import Language
from ....ui.shell.screen import Screen
from ....ui.shell.sharing import OpenSheet, Sharer
from ....ui.skull_king.setup import rulebook
from ....ui.skull_king.table.scores import NO_ROUND, Scoreboard, scoreboard
from ....ui.text import isolated, number, say, say_n
from ....ui.widgets.controls import control
from ....ui.widgets.frames import sheet
from ....ui.widgets.friendly import Friendly
from ..keeper import Keeper, PadFullError
from . import bonuses, ending, menu, page, rows
from .adjustment import Adjustment
from .menu import Joining
from .proposals import ExtraRound, HandSize, OtherRules, Proposal
from .scene import AllNumbers, Scene, SheetName, Taps, Topic


class PadPorts(NamedTuple):
    writer: Writer
    crew: CrewStore
    begin: Callable[[Save], None]
    export: Callable[[str], None]
    go_home: Callable[[], None]
    announce: Callable[[str], None]
    keep_awake: Callable[[bool], None]
    open_share_sheet: OpenSheet
    language: Language
    friendly: Friendly


class PadScreen(Screen):
    def __init__(self, keeper: Keeper, ports: PadPorts) -> None:
        self.keeper, self._ports = keeper, ports
        self._sharer = Sharer(ports.open_share_sheet)
        self._taps = Taps(
            self.on_enter,
            self.on_rebid,
            self.on_all_numbers,
            self.on_propose,
            self.on_round,
            self.on_next,
            self.on_sheet,
            self.on_bonuses,
        )
        self._correcting: int | None = None
        self._as_found = self._round
        """The round that is showing, as it was when the pad turned to it."""
        self._if_overruled: Callable[[], None] = self._move_on
        self._rebidding: int | None = None
        self._over: SheetName | AllNumbers | Adjustment | Proposal | None = None
        """A sheet. That of a player's bonuses is known by their adjustment."""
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
        round_, over = self.keeper.pad.open, self._over
        sheet_key = over.focus_key if isinstance(over, Proposal) else over
        sheets = f"{sheet_key} {self._joining.is_asking} {self._sharer.focus_key}"
        return f"{self.name} {round_.number} {round_.is_in_play} {sheets}"

    @property
    def has_sheet(self) -> bool:
        return self._over is not None or self._sharer.is_open

    @property
    def catches_back(self) -> bool:
        return self.has_sheet or self._correcting is not None or self._rebidding is not None

    @property
    def _shows_the_end(self) -> bool:
        return self.keeper.pad.is_over and self._correcting is None

    @property
    def _round(self) -> Round:
        pad = self.keeper.pad
        return pad.round(self._correcting) if self._correcting else pad.open

    def _new_joining(self) -> Joining:
        return Joining(self.keeper, self._ports.crew, self._joined)

    def render(self) -> Node:
        save, ports = self.keeper.save, self._ports
        names, looks = [isolated(seat.name) for seat in save.seats], looks_of(save.seats)
        scene = Scene(self.keeper.pad, self._round, self._rebidding, names, looks, self._taps)
        if self._shows_the_end:
            ways = ending.Ways(
                ports.go_home,
                self.on_resume,
                self.on_undo,
                self.on_rematch,
                self._sharer,
                ports.friendly,
            )
            body = ending.render(scene, save, ways, inert=self.has_sheet)
        else:
            body = page.render(scene, ports.friendly.badge(), inert=self.has_sheet)
        return body, self._sharer.render() or self._sheet(scene)

    def _sheet(self, scene: Scene) -> Node:
        close, round_ = self.on_close, scene.round
        match self._over:
            case None:
                return None
            case Proposal() as proposal:
                return sheet(proposal.title, proposal.render(scene), close, say("Cancel"))
            case AllNumbers(seat):
                return sheet(rows.word_numbers(scene, seat), rows.all_numbers(scene, seat), close)
            case Adjustment() as adjustment:
                return sheet(say("Bonuses"), bonuses.render(scene, adjustment), close, say("Done"))
            case SheetName.SCORES:
                return sheet(say("Scores"), self._scores(scene), close)
            case SheetName.MENU:
                return sheet(say("Menu"), self._menu(scene), close)
            case SheetName.RULES:
                return sheet(say("Rules"), rulebook.render(round_.rules, len(round_.lines)), close)
            case SheetName.JOIN:
                return sheet(say("Somebody joins"), self._joining.render(), close, say("Cancel"))
            case SheetName.MISCOUNT:
                return sheet(page.word_surplus(round_), self._miscount(round_), close)
            case SheetName.FULL:
                return sheet(say("This pad is full"), self._full(), close)

    def _full(self) -> Node:
        why = say(
            "A pad holds up to {most} entries, corrections included, so that one was not made."
            " Everything before it is kept.",
            most=number(LONGEST_LOG),
        )
        end = menu.way_to_end(self.keeper.pad, self.on_end)
        return div(".person-form.pad-question")[p[why], div(".person-foot")[end]]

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
        rules = pad.rules if at == NO_ROUND else pad.round(at).table_rules
        board = Scoreboard(pad.sheet, scene.names, scene.looks, rules, at, self.on_detail, correct)
        return scoreboard(board)

    def _menu(self, scene: Scene) -> Node:
        ports = self._ports
        leave = say("Save and go home") if ports.writer.is_saved else say("Go home")
        ways_out = (
            control(self.on_go_home, look=".primary")[leave],
            control(ports.export, self.game_id)[say("Export this game")],
        )
        changes = menu.Changes(self.on_end, self.on_leave, self.on_come_back, self.on_undo)
        return (
            menu.render(scene, ways_out, changes),
            ports.friendly.switch(),
            ports.language.setting(),
        )

    def dismiss(self) -> bool:
        if isinstance(self._over, Proposal) and self._over.step_back():
            return True
        if self._over is SheetName.JOIN and self._joining.step_back():
            return True
        if self._sharer.on_close_share() or self.on_close():
            return True
        if self._rebidding is not None:
            self._rebidding = None
            return True
        was_correcting = self._correcting is not None
        if was_correcting:
            self._after_correcting(lambda: self._turn_to(None))
        return was_correcting

    def storage_changed(self) -> None:
        self._ports.writer.confirm()

    def leave(self) -> None:
        self._ports.keep_awake(False)

    def on_enter(self, entry: Entry) -> None:
        self._rebidding = None
        if isinstance(self._over, AllNumbers):
            self._over = None
        self._enter(entry)

    def on_all_numbers(self, seat: int) -> None:
        self._over = AllNumbers(seat)

    def on_rebid(self, seat: int) -> None:
        self._rebidding = None if seat == self._rebidding else seat

    def on_propose(self, topic: Topic) -> None:
        def show() -> None:
            kind = ExtraRound if topic is Topic.EXTRA else OtherRules
            self._turn_to(None)
            self._over = kind(self.keeper.pad, self._change)

        if topic is Topic.CARDS:
            self._over = HandSize(self.keeper.pad, self._round, self._change)
        else:
            self._after_correcting(show)

    def on_undo(self) -> None:
        if self._enter(Undo()):
            self._over = self._rebidding = None
            self._ports.announce(say("The change is undone."))

    def on_round(self, number: int) -> None:
        wanted = number if number <= len(self.keeper.pad.scored) else None
        if wanted and wanted == self._correcting:
            self.on_close()
        else:
            self._after_correcting(lambda: self._turn_to(wanted))

    def on_next(self) -> None:
        if not (self._correcting or self._round.is_in_play):
            self._enter(Play())
        elif self._enter(*accepting(self._round)):
            self._unless_miscounted(self._move_on)

    def on_overrule(self) -> None:
        self._as_found = self._round
        self.on_close()
        self._if_overruled()

    def on_go_home(self) -> None:
        self._after_correcting(self._ports.go_home)

    def on_sheet(self, name: SheetName) -> None:
        def show() -> None:
            self._over, self._explained, self._joining = name, NO_ROUND, self._new_joining()

        if name is not SheetName.JOIN:
            show()
        elif self.keeper.is_full:
            self._over = SheetName.FULL
        else:
            self._after_correcting(show)

    def on_bonuses(self, seat: int) -> None:
        self._over = Adjustment(self._round, seat, self.on_enter)

    def on_detail(self, number: int) -> None:
        self._explained = number

    def on_close(self) -> bool:
        """Says whether a sheet was open."""
        was_open, self._over = self.has_sheet, None
        return was_open

    def on_leave(self, seat: int) -> None:
        if self._enter(Leave(seat)):
            self._ports.announce(say("{name} left the table.", name=self._name_of(seat)))

    def on_come_back(self, seat: int) -> None:
        if self._enter(*coming_back(self.keeper.pad, seat)):
            self._announce_the_arrival(seat)

    def on_end(self) -> None:
        self._after_correcting(self._end)

    def on_resume(self) -> None:
        if self._enter(Resume()):
            self._turn_to(None)

    def on_rematch(self) -> None:
        self._ports.begin(self.keeper.rematch())

    def _enter(self, *entries: Entry) -> bool:
        """Says whether there was room."""
        try:
            self.keeper.enter(*entries)
        except PadFullError:
            self._over = SheetName.FULL
            return False
        return True

    def _change(self, change: Change) -> None:
        if self._enter(change):
            self._over = self._rebidding = None
            self._ports.announce(say("The change is made."))

    def _unless_miscounted(self, then: Callable[[], None]) -> None:
        if self._round.surplus:
            self._rebidding, self._over, self._if_overruled = None, SheetName.MISCOUNT, then
        else:
            then()

    def _after_correcting(self, then: Callable[[], None]) -> None:
        """A miscount that the table has already accepted is not questioned in passing."""
        if self._correcting and _tricks_of(self._round) != _tricks_of(self._as_found):
            self._unless_miscounted(then)
        else:
            then()

    def _move_on(self) -> None:
        if self._correcting:
            self._turn_to(None)
        elif self._enter(Next()):
            self._announce_the_deal()
            self._turn_to(None)

    def _end(self) -> None:
        pad, entries = self.keeper.pad, list[Entry]()
        if menu.last_round_if_ended(pad) > len(pad.scored):
            entries = [*accepting(pad.open), Next()]
        if not reduce(apply, entries, pad).is_over:
            entries.append(End())
        if self._enter(*entries):
            self._turn_to(None)

    def _joined(self, seat: int) -> None:
        self._turn_to(None)
        self._announce_the_arrival(seat)

    def _announce_the_arrival(self, seat: int) -> None:
        self._ports.announce(say("{name} joined the game.", name=self._name_of(seat)))

    def _turn_to(self, number: int | None) -> None:
        """With None, to the open round, or to the end."""
        self._correcting, self._over = number, None
        self._rebidding, self._as_found = None, self._round

    def _name_of(self, seat: int) -> str:
        return isolated(self.keeper.save.seats[seat].name)

    def _announce_the_deal(self) -> None:
        if not self.keeper.pad.is_over:
            round_ = self.keeper.pad.open
            dealer, leader = self._name_of(round_.dealer), self._name_of(round_.leader)
            self._ports.announce(
                say("{dealer} deals, and {leader} leads.", dealer=dealer, leader=leader)
            )


def _tricks_of(round_: Round) -> list[int | None]:
    return [round_.cards, *(line.won for line in round_.lines)]
