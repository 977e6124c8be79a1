"""The phone's side of the protocol: a `Board` whose game is on another device."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ...people.seats import Seat
from ...storage.codec import DecodeError
from ...storage.ports import Clock
from ...table.live_game import Change, Listener
from ..direct.ports import Channel
from .connection import PHONE_END, Line
from .messages import FromTable, Hello, Move, MoveOn, Ping, Reason, Standby, Update
from .snapshots import Snapshot, read_update


class RemoteBoard:
    """One seat at one game. It never guesses: a move shows once the table has made it."""

    is_solo, is_own_phone = False, True

    def __init__(self, snapshot: Snapshot, line: Line) -> None:
        self.game = snapshot.game
        self.listeners: list[Listener] = []
        self.pending: Move | MoveOn | None = None
        """Sent again with every beat, until the table moves past its ticket."""
        self._now, self._line = snapshot, line

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._now.update.seats

    @property
    def moves(self) -> int:
        return self._now.update.moves

    @property
    def here(self) -> tuple[int, ...]:
        return (self._now.update.seat,)

    @property
    def away(self) -> tuple[int, ...]:
        return self._now.update.away

    @property
    def ready(self) -> bool:
        """Whether a move made now would be sent."""
        return self._line.in_reach and self.pending is None

    def view(self, seat: int | None) -> Any:
        return {None: self._now.public, self._now.update.seat: self._now.own}[seat]

    def play(self, seat: int, action: Any) -> None:
        if seat in self.here:
            self._ask(Move(self._now.update.ticket, str(action)))

    def move_on(self) -> None:
        self._ask(MoveOn(self._now.update.ticket))

    def is_continued_by(self, new: Update) -> bool:
        old = self._now.update
        same_seat = (old.seat, len(old.seats)) == (new.seat, len(new.seats))
        return same_seat and (old.table, old.game) == (new.table, new.game)

    def advance(self, snapshot: Snapshot) -> None:
        self._now = snapshot
        if self.pending and self.pending.ticket != snapshot.update.ticket:
            self.pending = None
        for listener in tuple(self.listeners):
            listener(Change(snapshot.update.actor, snapshot.events))

    def _ask(self, move: Move | MoveOn) -> None:
        if self.ready:
            self.pending = move
            self._line.send(move)


class Remote:
    """A phone's connection to a table, through any number of games."""

    def __init__(
        self, channel: Channel, clock: Clock, hello: Hello, changed: Callable[[], None]
    ) -> None:
        self.line = Line(channel, clock, PHONE_END, self)
        self.place: RemoteBoard | Reason | None = None
        """None until the table has answered."""
        self._hello, self._changed = hello, changed
        self._seen = 0
        self.line.send(hello)

    def heard(self, message: FromTable) -> None:
        match message:
            case Standby(serial, reason) if serial > self._seen:
                self._seen, self.place = serial, reason
                self._changed()
            case Update(serial) if serial > self._seen:
                if snapshot := _checked(message):
                    self._seen = serial
                    self._take(snapshot)

    def beat(self) -> None:
        if isinstance(self.place, RemoteBoard) and self.place.pending:
            self.line.send(self.place.pending)
        self.line.send(Ping(self._seen) if self._seen else self._hello)

    def reach_changed(self) -> None:
        self._changed()

    def _take(self, snapshot: Snapshot) -> None:
        if isinstance(self.place, RemoteBoard) and self.place.is_continued_by(snapshot.update):
            self.place.advance(snapshot)
        else:
            self.place = RemoteBoard(snapshot, self.line)
        self._changed()


def _checked(update: Update) -> Snapshot | None:
    with suppress(DecodeError):
        return read_update(update)
    return None
