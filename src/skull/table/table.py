"""The one authority over a game. People, computers and phones all move through `play`."""

from collections.abc import Callable
from dataclasses import replace
from secrets import token_hex

from ..bots import Thinking, hint
from ..games import opaque_game
from ..games.game import CHANCE, Event, Pause, View, log_entry
from ..games.replay import END, final_state
from ..games.sequences import put
from ..games.steps import finish
from ..people.names import YOU, settle_names
from ..people.seats import Seat
from ..storage.format.codec import encode_fields
from ..storage.format.results import stand_ins
from ..storage.format.saves import Save, read_rules
from ..storage.replay import replay
from .live_game import Change, Listener


def new_save(game: str, rules: object, seats: tuple[Seat, ...]) -> Save:
    return Save(token_hex(6), game, encode_fields(rules), seats, seed=token_hex(16))


def is_solo(save: Save) -> bool:
    """Whether one person plays on this device, and the game has never had a second."""
    here, has_had_a_phone = sum(s.is_here for s in save.seats), any(s.guest for s in save.seats)
    return here == len(_people(save)) == 1 and not has_had_a_phone and not save.pad


def without_you(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """With a number for the seat called "You", which is true only for somebody who plays alone."""
    if all(seat.name != YOU for seat in seats):
        return seats
    names = settle_names(["" if seat.name == YOU else seat.name for seat in seats], str)
    return tuple(replace(seat, name=name) for seat, name in zip(seats, names, strict=True))


class Table:
    ready, is_own_phone = True, False

    def __init__(self, save: Save, write: Callable[[Save], None], state: object = None) -> None:
        """Replays the save, or raises `DecodeError`, unless given the `state` that it leads to.

        If `write` raises, nothing has moved.
        """
        self.game = opaque_game(save.game)
        self.save = save
        self.listeners: list[Listener] = []
        self.connected: frozenset[int] = frozenset()
        self._state = state or finish(replay(save))
        self._write = write
        self._views: dict[int | None, View] = {}
        self._undo: tuple[int, object, tuple[str, ...]] | None = None
        if self._chance_is_due(self._state):
            self.move_on()

    @property
    def game_name(self) -> str:
        return self.game.name

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.save.seats

    @property
    def moves(self) -> int:
        return len(self.save.log)

    @property
    def here(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.is_here)

    @property
    def away(self) -> tuple[int, ...]:
        on_phones = (n for n, seat in enumerate(self.seats) if seat.is_on_a_phone)
        return tuple(number for number in on_phones if number not in self.connected)

    @property
    def stand_ins(self) -> tuple[int, ...]:
        return stand_ins(self.save) if self.save.is_over else ()

    @property
    def is_solo(self) -> bool:
        return is_solo(self.save)

    def view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.game.view(self._state, seat)
        return self._views[seat]

    def may_hint(self, seat: int) -> bool:
        """Among people they are help that the others lack, so the table must agree to them."""
        return self.seats[seat].hints or sum(not each.bot for each in self.seats) == 1

    def hint(self, seat: int) -> Thinking:
        return hint(self.game_name, self.view(seat), self.save.hint_seed(seat), self.moves)

    def actions_of(self, seat: int) -> list[str]:
        """All that was played for that seat, in order."""
        prefix = log_entry(seat, "")
        return [entry.removeprefix(prefix) for entry in self.save.log if entry.startswith(prefix)]

    def play(self, seat: int, action: object) -> None:
        """Raises `RefusedError`, and changes nothing, if the rules do not allow it."""
        state, events = self.game.apply(self._state, seat, action)
        log = (*self.save.log, log_entry(seat, action))
        while self._chance_is_due(state) and not self._has_had_its_last_round(state):
            action = self.game.chance(state, self.save.seed)
            state, more = self.game.apply(state, CHANCE, action)
            log, events = (*log, log_entry(CHANCE, action)), events + more
        if self.game.end_early and self._has_had_its_last_round(state):
            state, log = self.game.end_early(state), (*log, END)
        undoable = seat in self.here and len(log) == self.moves + 1
        undo = (seat, self._state, self.save.log) if undoable else None
        self._commit(state, log)
        self._undo = None if self.save.is_over or any(event.reveals for event in events) else undo
        self.tell(seat, events)

    def play_for_all(self, action: object) -> None:
        """Each seat here makes that move in turn, while it may. One take-back undoes them all."""
        first = None
        while (seats := self.view(None).turn.seats) and seats[0] in self.here:
            if action not in self.view(seats[0]).legal:
                break
            self.play(seats[0], action)
            first = first or self._undo
        self._undo = self._undo and first

    def move_on(self) -> None:
        if self.game.turn(self._state).seats == (CHANCE,):
            self.play(CHANCE, self.game.chance(self._state, self.save.seed))

    @property
    def may_take_back(self) -> int | None:
        """The seat whose move was the last, while nobody has learned anything since."""
        return self._undo[0] if self._undo else None

    def take_back(self) -> None:
        if self._undo:
            _, state, log = self._undo
            self._commit(state, log)
            self._undo = None
            self.tell()

    def hand_opened(self, seat: int) -> None:
        if seat != self.may_take_back:
            self._undo = None

    def reseat(self, number: int, seat: Seat) -> None:
        save = replace(self.save, seats=put(self.seats, number, seat), people=_people(self.save))
        if seat.on_phone or len(_people(save)) > 1:
            save = replace(save, seats=without_you(save.seats))
        if bool(seat.bot) != bool(self.seats[number].bot):
            save = replace(save, swaps=(*save.swaps, (number, self.moves)))
        self._change(save)

    @property
    def may_end_early(self) -> bool:
        return self.game.end_early is not None and not self.save.is_over

    @property
    def has_winner_if_ended(self) -> bool:
        end_early = self.game.end_early
        return end_early is not None and bool(self.game.winners(end_early(self._state)))

    def end_now(self) -> None:
        """The game goes back to the end of its last finished round. It must have one."""
        if self.may_end_early and self.save.scores:
            rules, log = read_rules(self.save.game, self.save.rules), (*self.save.log, END)
            self._commit(finish(final_state(self.game, rules, len(self.seats), log)), log)
            self._undo = None
            self.tell()

    def set_last_round(self, wanted: bool) -> None:
        """The one in play, or between rounds the next."""
        if self.may_end_early:
            save = replace(self.save, last_round=len(self.save.scores) + 1 if wanted else 0)
            self._change(save)

    def set_connected(self, seats: frozenset[int]) -> None:
        """Says which seats' own devices are in reach."""
        if seats != self.connected:
            self.connected = seats
            self.tell()

    def _chance_is_due(self, state: object) -> bool:
        turn = self.game.turn(state)
        return turn.seats == (CHANCE,) and turn.pause is Pause.NONE

    def _has_had_its_last_round(self, state: object) -> bool:
        """And would go on."""
        last, game = self.save.last_round, self.game
        return last > 0 and len(game.round_scores(state)) >= last and not game.turn(state).is_over

    def _change(self, save: Save) -> None:
        """Anything but a move. The last move can then no longer be taken back."""
        self._write(save)
        self.save, self._undo = save, None
        self.tell()

    def _commit(self, state: object, log: tuple[str, ...]) -> None:
        scores, winners = self.game.round_scores(state), self.game.winners(state)
        save = replace(self.save, log=log, scores=scores, winners=winners)
        # Saved before it is shown: otherwise a reload would turn a seen disc face down again.
        self._write(save)
        self.save, self._state, self._views = save, state, {}

    def tell(self, actor: int | None = None, events: tuple[Event, ...] = ()) -> None:
        """With no arguments, of a change that is no move, such as a friendly mark."""
        for listener in tuple(self.listeners):
            listener(Change(actor, events))


def _people(save: Save) -> tuple[int, ...]:
    now = (number for number, seat in enumerate(save.seats) if not seat.bot)
    return tuple(sorted({*save.people, *now}))
