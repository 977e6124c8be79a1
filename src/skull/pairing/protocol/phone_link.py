"""One phone, as the table knows it: tells it what its seat knows, and takes its moves."""

from dataclasses import replace
from typing import Protocol

from ...games.game import Pause
from ...people.seats import Seat
from ...storage.codec import encode_fields
from ...storage.ports import Clock
from ...table.live_game import Change
from ...table.table import Table
from .connection import DOUBT_BEATS, TABLE_END, Connection
from .identity import digest_of
from .messages import (
    VERSION,
    FreeSeat,
    FromPhone,
    Hello,
    Move,
    MoveOn,
    Offer,
    Ping,
    Pong,
    Seen,
    Standby,
    StandbyCause,
    TakeSeat,
    Update,
    Watch,
    WrongVersion,
)
from .ports import Channel
from .seating import seat_of, unclaimed
from .snapshots import own_fields


class Entrance:
    """How a phone came to the table, which decides what it may do there."""

    def invited_seat(self, table: Table) -> int | None:
        """The seat that it gets as soon as it says hello."""
        return None

    def more_seats(self, table: Table) -> tuple[int, ...]:
        """Those that it may take, besides the ones that are waiting for a phone."""
        return ()

    def bar(self, digest: str, *, has_seat: bool) -> StandbyCause | None:
        """Why it is shown nothing at all."""
        return None

    def seated(self, seat: int) -> None:
        """It got that seat, when it said hello."""


class Side(Protocol):
    @property
    def table(self) -> Table | None: ...

    def welcome(self, phone: "PhoneLink", hello: Hello) -> None: ...

    def take_seat(self, phone: "PhoneLink", wish: TakeSeat) -> None: ...

    def publish(self) -> None: ...


class PhoneLink:
    def __init__(self, side: Side, channel: Channel, clock: Clock, entrance: Entrance) -> None:
        self._side, self.entrance = side, entrance
        self.connection = Connection(channel, clock, TABLE_END, self)
        self.digest = self.name = ""
        """Empty until it has said hello."""
        self._latest: Update | Offer | Standby | None = None
        self._serial = self._seen = self._ticket = 0
        self._was_to_act = self._repeated = self._wants_to_watch = False

    @property
    def seat(self) -> int | None:
        """The seat that it may play now."""
        place = self._place()
        return None if isinstance(place, StandbyCause) else place

    @property
    def is_barred(self) -> bool:
        return self.entrance.bar(self.digest, has_seat=self._own_seat is not None) is not None

    @property
    def is_watching(self) -> bool:
        return self._wants_to_watch and self._place() is None

    @property
    def is_choosing(self) -> bool:
        return not self._wants_to_watch and self._place() is None

    def follow(self, change: Change, public: dict[str, object], connected: frozenset[int]) -> None:
        table, place = self._side.table, self._place()
        if isinstance(place, StandbyCause):
            self._tell(Standby(self._serial, place))
            return
        assert table
        if self.is_choosing:
            seats = tuple(_free_seat(table, at) for at in self._on_offer(table))
            self._tell(Offer(self._serial, table.save.id, table.save.game, seats))
            return
        if place is not None:
            self._renew_ticket(table, place, change)
        on_phones = (n for n, seat in enumerate(table.seats) if seat.is_on_a_phone)
        update = Update(
            serial=self._serial,
            ticket=self._ticket,
            table=table.save.id,
            game=table.save.game,
            seat=place,
            seats=tuple(map(_anonymous, table.seats)),
            away=tuple(number for number in on_phones if number not in connected),
            moves=table.moves,
            public=public,
            actor=change.actor,
            events=tuple((type(event).__name__, encode_fields(event)) for event in change.events),
            own=own_fields(table.view(place), table.view(None)),
        )
        self._tell(update)

    # What the connection reports.

    def heard(self, message: FromPhone) -> None:
        match message:
            case Hello(version=version) if version != VERSION:
                self.connection.send(WrongVersion(VERSION))
            case Hello() if not self.digest:
                self.digest, self.name = digest_of(message), message.name
                self._side.welcome(self, message)
            case _ if not self.digest:
                pass
            case Hello():
                self._catch_up(0)
            case Ping(seen):
                self._catch_up(seen)
            case Seen(serial):
                self._seen = serial
            case TakeSeat():
                self._sit(message)
            case Watch(wanted) if wanted != self._wants_to_watch:
                self._wants_to_watch = wanted
                self._side.publish()
            case Move(ticket) | MoveOn(ticket) if ticket == self._ticket:
                self._play(message)

    def beat(self) -> None:
        connection, self._repeated = self.connection, False
        if self._seen != self._serial:
            connection.expect()
        if self._latest and connection.in_reach and connection.overdue >= DOUBT_BEATS:
            connection.send(self._latest)

    def reach_changed(self) -> None:
        self._side.publish()

    @property
    def _own_seat(self) -> int | None:
        """Whoever plays it now."""
        table = self._side.table
        return seat_of(self.digest, table.seats) if table and self.digest else None

    def _place(self) -> int | StandbyCause | None:
        """None while it may choose a seat, or watch."""
        table, number = self._side.table, self._own_seat
        if cause := self.entrance.bar(self.digest, has_seat=number is not None):
            return cause
        if table is None:
            return StandbyCause.PAUSED
        if number is None or table.seats[number].is_on_a_phone:
            return number
        if number in self.entrance.more_seats(table):
            return None
        return StandbyCause.COMPUTER if table.seats[number].bot else StandbyCause.AT_THE_TABLE

    def _on_offer(self, table: Table) -> list[int]:
        if table.view(None).winners:
            return []
        if (own := self._own_seat) is not None:
            return [own]
        return sorted({*unclaimed(table.seats), *self.entrance.more_seats(table)})

    def _sit(self, wish: TakeSeat) -> None:
        table = self._side.table
        may_sit = table and self._place() is None and wish.table == table.save.id
        if table and may_sit and wish.seat in self._on_offer(table):
            self.name, self._wants_to_watch = wish.name, False
            self._side.take_seat(self, wish)

    def _renew_ticket(self, table: Table, seat: int, change: Change) -> None:
        """The log's length would not do: a take-back reuses it, and sealed bids race for it."""
        last, to_act = self._latest, seat in table.view(None).turn.seats
        still_choosing = self._was_to_act and to_act and change.actor != seat
        same_decision = (
            isinstance(last, Update)
            and (last.table, last.seat) == (table.save.id, seat)
            and (last.moves == table.moves or still_choosing)
        )
        self._ticket += not same_decision
        self._was_to_act = to_act

    def _tell(self, news: Update | Offer | Standby) -> None:
        if news != self._latest:
            self._serial += 1
            self._latest = replace(news, serial=self._serial)
            if self.connection.in_reach:
                self.connection.expect()
                self.connection.send(self._latest)

    def _catch_up(self, seen: int) -> None:
        # Once a beat, so that small pings cannot draw a flood of large updates.
        self._seen = seen
        if self._latest is None or seen == self._serial or self._repeated:
            self.connection.send(Pong())
        else:
            self._repeated = True
            self.connection.send(self._latest)

    def _play(self, message: Move | MoveOn) -> None:
        table, seat = self._side.table, self.seat
        if table is None or seat is None:
            return
        if isinstance(message, Move):
            legal = {str(action): action for action in table.view(seat).legal}
            if message.action in legal:
                table.play(seat, legal[message.action])
        elif table.view(None).turn.pause is Pause.TAP:
            table.move_on()


def _free_seat(table: Table, number: int) -> FreeSeat:
    seat = table.seats[number]
    return FreeSeat(number, _anonymous(seat), is_named=bool(seat.member))


def _anonymous(seat: Seat) -> Seat:
    """Without what would identify its phone or its person."""
    return replace(seat, guest="", member="")
