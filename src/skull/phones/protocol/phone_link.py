"""One phone, as the table knows it: tells it what its seat knows, and takes its moves."""

from dataclasses import replace
from typing import Protocol

from ...games.game import Pause
from ...people.seats import Seat
from ...storage.format.codec import encode_fields
from ...storage.ports import Clock
from ...table.live_game import Change
from ...table.table import Table, without_you
from .connection import DOUBT_BEATS, TABLE_END, Channel, Connection
from .identity import Identity
from .messages import (
    VERSION,
    FreeSeat,
    FromPhone,
    GiveBack,
    Hello,
    Introduce,
    Move,
    MoveOn,
    Offer,
    Ping,
    Pong,
    Reply,
    Seen,
    Standby,
    StandbyCause,
    TakeSeat,
    Update,
    Watch,
    WrongVersion,
)
from .seating import former_seat_of, is_named, seat_of, unclaimed
from .snapshots import own_fields


class Entrance:
    """How a phone came to the table, which decides what it may do there."""

    binding = b""
    """What the phone's credential is made for: see `identity`."""

    def known_as(self) -> str:
        """Its digest, if this way in has shown which phone it is."""
        return ""

    def invited_seat(self, table: Table) -> int | None:
        """The seat that it gets as soon as it says hello."""
        return None

    def more_seats(self, table: Table) -> tuple[int, ...]:
        """Those that it may take, besides the ones that are waiting for a phone."""
        return ()

    def bar(self, digest: str, *, has_seat: bool) -> StandbyCause | None:
        """Why it is shown nothing at all."""
        return None

    def was_removed(self, digest: str) -> bool:
        """If so, it may only ask for a seat."""
        return False

    def seated(self, seat: int) -> None:
        """It got that seat, when it said hello."""


class Side(Protocol):
    @property
    def table(self) -> Table | None: ...

    @property
    def connected(self) -> frozenset[int]: ...

    @property
    def is_friendly(self) -> bool: ...

    def welcome(self, phone: "PhoneLink", hello: Hello) -> None: ...

    def give_seat(self, phone: "PhoneLink", seat: int) -> None: ...

    def forget_phone(self, digest: str) -> None: ...

    def publish(self) -> None: ...


class PhoneLink:
    def __init__(self, side: Side, channel: Channel, clock: Clock, entrance: Entrance) -> None:
        self._side, self.entrance = side, entrance
        self.connection = Connection(channel, clock, TABLE_END, self)
        self.identity, self.name, self.number = Identity("", ""), "", 0
        """Blank until it has said hello. The number tells guests apart on the table's screen."""
        self.asking: TakeSeat | None = None
        """Its request, while that waits for the table's yes."""
        self._latest: Update | Offer | Standby | None = None
        self._serial = self._seen = self._ticket = self._request = 0
        self._reply = Reply.NONE
        self._was_to_act = self._repeated = self._wants_to_watch = self._is_removed = False

    @property
    def digest(self) -> str:
        return self.identity.digest

    @property
    def seat(self) -> int | None:
        """The seat that it may play now."""
        seat = self._seat_or_standby()
        return None if isinstance(seat, StandbyCause) else seat

    @property
    def barred(self) -> StandbyCause | None:
        """Why it is shown nothing at all."""
        cause = self.entrance.bar(self.digest, has_seat=self._own_seat is not None)
        return StandbyCause.REMOVED if self._is_removed else cause

    @property
    def is_watching(self) -> bool:
        return self._wants_to_watch and self._seat_or_standby() is None

    @property
    def is_choosing(self) -> bool:
        return not self._wants_to_watch and self._seat_or_standby() is None

    def remove(self) -> None:
        """For as long as this connection lasts."""
        self._is_removed = True

    def answer(self, *, yes: bool) -> None:
        """The table's word on the request that is waiting."""
        if request := self.asking:
            self.asking, self._reply = None, Reply.NONE if yes else Reply.REFUSED
            if yes:
                self._side.give_seat(self, request.seat)
            else:
                self._side.publish()

    def follow(self, change: Change, public: dict[str, object]) -> None:
        table, seat = self._side.table, self._seat_or_standby()
        if self.asking and not self._may_have(self.asking):
            self.asking, self._reply = None, Reply.GONE
        if isinstance(seat, StandbyCause):
            self._tell(Standby(self._serial, seat, self.number))
            return
        assert table
        if self.is_choosing:
            self._tell(self._offer(table))
            return
        if seat is not None:
            self._renew_ticket(table, seat, change)
        own_moves = [] if seat is None else table.actions_of(seat)
        update = Update(
            serial=self._serial,
            ticket=self._ticket,
            table=table.save.id,
            game=table.save.game,
            seat=seat,
            seats=_anonymous(table),
            away=self._away(table),
            stand_ins=table.stand_ins,
            last_round=table.save.last_round,
            is_friendly=self._side.is_friendly,
            moves=table.moves,
            public=public,
            actor=change.actor,
            events=tuple((type(event).__name__, encode_fields(event)) for event in change.events),
            own_moves=len(own_moves),
            own=own_fields(table.view(seat), table.view(None)),
            own_last_move=own_moves[-1] if own_moves else "",
        )
        self._tell(update)

    # What the connection reports.

    def heard(self, message: FromPhone) -> None:
        match message:
            case Hello(version=version) if version != VERSION:
                self.connection.send(WrongVersion(VERSION))
            case Hello() if not self.digest:
                self.name = message.name
                self._side.welcome(self, message)
            case _ if not self.digest:
                pass
            case Hello():
                self._catch_up(0)
            case Ping(seen):
                self._catch_up(seen)
            case Seen(serial):
                self._seen = serial
            case Introduce(name) if name != self.name:
                self.name = name
                self._side.publish()
            case TakeSeat(request) | GiveBack(request) if request > self._request:
                self._request, self.asking, self._reply = request, None, Reply.NONE
                self._take_request(message)
            case Watch(wanted) if wanted != self._wants_to_watch and self._may_watch:
                self._wants_to_watch, self.asking, self._reply = wanted, None, Reply.NONE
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

    @property
    def _may_watch(self) -> bool:
        return not self.entrance.was_removed(self.digest)

    def _seat_or_standby(self) -> int | StandbyCause | None:
        """None while it may choose a seat, or watch."""
        table, number = self._side.table, self._own_seat
        if cause := self.barred:
            return cause
        if table is None:
            return StandbyCause.PAUSED
        if number is None or table.seats[number].is_on_a_phone:
            return number
        if number in self.entrance.more_seats(table):
            return None
        return StandbyCause.COMPUTER if table.seats[number].bot else StandbyCause.AT_THE_TABLE

    def _on_offer(self, table: Table) -> list[int]:
        if table.view(None).turn.is_over:
            return []
        if (own := self._own_seat) is not None:
            return [own]
        return sorted({*self._away(table), *self.entrance.more_seats(table)})

    def _away(self, table: Table) -> tuple[int, ...]:
        """Not `table.away`, which is told only after the phones."""
        on_phones = (at for at, seat in enumerate(table.seats) if seat.is_on_a_phone)
        return tuple(at for at in on_phones if at not in self._side.connected)

    def _needs_yes(self, table: Table, seat: int) -> bool:
        """A phone that gave a seat back has seen that hand, and may not see a second unasked."""
        is_fresh = self._may_watch and former_seat_of(self.digest, table.seats) is None
        return seat != self._own_seat and not (is_fresh and seat in unclaimed(table.seats))

    def _offer(self, table: Table) -> Offer:
        shown = _anonymous(table)
        seats = tuple(
            FreeSeat(at, shown[at], is_named(table, at), self._needs_yes(table, at))
            for at in self._on_offer(table)
        )
        return Offer(
            serial=self._serial,
            table=table.save.id,
            game=table.save.game,
            seats=seats,
            may_watch=self._may_watch,
            guest=self.number,
            name=self.name,
            request=self._request,
            reply=self._reply,
        )

    def _may_have(self, wish: TakeSeat) -> bool:
        table = self._side.table
        if table is None or wish.table != table.save.id or self._seat_or_standby() is not None:
            return False
        return wish.seat in self._on_offer(table)

    def _take_request(self, wish: TakeSeat | GiveBack) -> None:
        table = self._side.table
        if isinstance(wish, GiveBack):
            if table and wish.table == table.save.id and self.seat is not None:
                self._side.forget_phone(self.digest)
        elif table and self._may_have(wish):
            self.name, self._wants_to_watch = wish.name, False
            if self._needs_yes(table, wish.seat):
                self.asking, self._reply = wish, Reply.WAITING
            else:
                self._side.give_seat(self, wish.seat)
        else:
            self._reply = Reply.GONE
        self._side.publish()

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


def _anonymous(table: Table) -> tuple[Seat, ...]:
    """Its seats, without what would identify their phones or their people."""
    return tuple(replace(seat, guest="", member="") for seat in without_you(table.seats))
