"""A `LiveGame` whose game is on another device, and what became of the last move sent to it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from ...bots import Thinking, hint
from ...games.game import View
from ...people.seats import Seat
from ...table.live_game import Change, Listener
from .connection import Connection
from .messages import FromPhone, FromTable, Move, MoveOn, Update
from .snapshots import Snapshot


class MoveOutcome(Enum):
    UNCONFIRMED = auto()
    NOT_MADE = auto()
    PLAYED_ON = auto()
    """Others have played the seat since, so the table's own record is all that there is."""


class LastMove:
    """It outlasts the connection that the move was sent on."""

    def __init__(self) -> None:
        self.outcome: MoveOutcome | None = None
        """None if it was made, or there is nothing more to say."""
        self._sent: tuple[Update, str] | None = None

    def send(self, answering: Update, action: str) -> None:
        self._sent, self.outcome = (answering, action), MoveOutcome.UNCONFIRMED

    def settle(self, now: Update) -> None:
        """Takes an update after which the move can no longer be made."""
        if self._sent is None:
            return
        (then, action), self._sent = self._sent, None
        since = now.own_moves - then.own_moves
        is_same_seat = (now.table, now.seat) == (then.table, then.seat)
        if not is_same_seat or (since, now.own_last_move) == (1, action):
            self.outcome = None
        else:
            self.outcome = MoveOutcome.PLAYED_ON if since > 1 else MoveOutcome.NOT_MADE

    def on_dismiss(self) -> None:
        self.outcome = None


ToTable = Connection[FromTable, FromPhone]


class PhoneGame:
    """One seat at one game, or none. It never guesses: a move shows once the table has made it."""

    is_solo, is_own_phone = False, True

    def __init__(
        self,
        snapshot: Snapshot,
        connection: ToTable,
        last_move: LastMove,
        asked: Callable[[], None],
    ) -> None:
        self.game_name = snapshot.update.game
        self.listeners: list[Listener] = []
        self.pending: Move | MoveOn | None = None
        """Sent again with every beat, until the table moves past its ticket."""
        self._now, self._connection, self._asked = snapshot, connection, asked
        self._last_move = last_move
        self.is_current = True
        """False while its ticket is from before the table started afresh."""
        last_move.settle(snapshot.update)

    @property
    def table_id(self) -> str:
        return self._now.update.table

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._now.update.seats

    @property
    def moves(self) -> int:
        return self._now.update.moves

    @property
    def here(self) -> tuple[int, ...]:
        seat = self._now.update.seat
        return () if seat is None else (seat,)

    @property
    def away(self) -> tuple[int, ...]:
        return self._now.update.away

    @property
    def stand_ins(self) -> tuple[int, ...]:
        return self._now.update.stand_ins

    @property
    def last_round(self) -> int:
        return self._now.update.last_round

    @property
    def is_friendly(self) -> bool:
        return self._now.update.is_friendly

    @property
    def ready(self) -> bool:
        return self.is_current and self._connection.in_reach and self.pending is None

    def view(self, seat: int | None) -> View:
        return {None: self._now.public, self._now.update.seat: self._now.own}[seat]

    def may_hint(self, seat: int) -> bool:
        return self.seats[seat].hints

    def hint(self, seat: int) -> Thinking:
        """The table's id is the seat's `Save.hint_seed`."""
        return hint(self.game_name, self.view(seat), self.table_id, self.moves)

    def play(self, seat: int, action: object) -> None:
        if seat in self.here and self.ready:
            self._last_move.send(self._now.update, str(action))
            self._ask(Move(self._now.update.ticket, str(action)))

    def hand_opened(self, seat: int) -> None:
        """The table is not told: a phone's owner has seen their own hand all along."""

    def move_on(self) -> None:
        if self.here and self.ready:
            self._ask(MoveOn(self._now.update.ticket))

    def is_continued_by(self, new: Update) -> bool:
        old = self._now.update
        same_seat = (old.seat, len(old.seats)) == (new.seat, len(new.seats))
        return same_seat and (old.table, old.game) == (new.table, new.game)

    def advance(self, snapshot: Snapshot) -> None:
        before, was_current, update = self._now, self.is_current, snapshot.update
        self._now, self.is_current = snapshot, True
        if self.pending and not was_current:
            move, self.pending = replace(self.pending, ticket=update.ticket), None
            if (before.update.moves, before.own) == (update.moves, snapshot.own):
                self._ask(move)
        elif self.pending and self.pending.ticket != update.ticket:
            self.pending = None
        if self.pending is None:
            self._last_move.settle(update)
        for listener in tuple(self.listeners):
            listener(Change(update.actor, snapshot.events))

    def _ask(self, move: Move | MoveOn) -> None:
        self.pending = move
        self._connection.expect()
        self._connection.send(move)
        self._asked()
