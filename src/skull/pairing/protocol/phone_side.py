"""The phone's side of the protocol: a `LiveGame` whose game is on another device."""

from collections.abc import Callable
from contextlib import suppress

from ...games.game import View
from ...people.seats import Seat
from ...storage.faults import DecodeError
from ...storage.ports import Clock
from ...table.live_game import Change, Listener
from .connection import PHONE_END, Connection
from .messages import FromPhone, FromTable, Hello, Move, MoveOn, Ping, Standby, StandbyCause, Update
from .ports import Channel
from .snapshots import Snapshot, read_update

ToTable = Connection[FromTable, FromPhone]


class PhoneGame:
    """One seat at one game. It never guesses: a move shows once the table has made it."""

    is_solo, is_own_phone = False, True

    def __init__(self, snapshot: Snapshot, connection: ToTable) -> None:
        self.game_name = snapshot.update.game
        self.listeners: list[Listener] = []
        self.pending: Move | MoveOn | None = None
        """Sent again with every beat, until the table moves past its ticket."""
        self._now, self._connection = snapshot, connection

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
        return self._connection.in_reach and self.pending is None

    def view(self, seat: int | None) -> View:
        return {None: self._now.public, self._now.update.seat: self._now.own}[seat]

    def play(self, seat: int, action: object) -> None:
        if seat in self.here:
            self._ask(Move(self._now.update.ticket, str(action)))

    def hand_opened(self, seat: int) -> None:
        """The table is not told: a phone's owner has seen their own hand all along."""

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
            self._connection.send(move)


class PhoneSide:
    """A phone's connection to a table, through any number of games."""

    def __init__(
        self, channel: Channel, clock: Clock, hello: Hello, changed: Callable[[], None]
    ) -> None:
        self.connection = Connection(channel, clock, PHONE_END, self)
        self.place: PhoneGame | StandbyCause | None = None
        """None until the table has answered."""
        self._hello, self._changed = hello, changed
        self._seen = 0
        self.connection.send(hello)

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
        if isinstance(self.place, PhoneGame) and self.place.pending:
            self.connection.send(self.place.pending)
        self.connection.send(Ping(self._seen) if self._seen else self._hello)

    def reach_changed(self) -> None:
        self._changed()

    def _take(self, snapshot: Snapshot) -> None:
        if isinstance(self.place, PhoneGame) and self.place.is_continued_by(snapshot.update):
            self.place.advance(snapshot)
        else:
            self.place = PhoneGame(snapshot, self.connection)
        self._changed()


def _checked(update: Update) -> Snapshot | None:
    with suppress(DecodeError):
        return read_update(update)
    return None
