"""The table's side of the protocol: tells each phone what its seat knows, and takes its moves."""

from collections.abc import Callable
from dataclasses import replace

from ...games.game import Pause
from ...storage.codec import encode_fields
from ...storage.ports import Clock
from ...table.live_game import Change
from ...table.table import Table
from .connection import TABLE_END, Connection
from .identity import digest_of
from .messages import FromPhone, Hello, Move, MoveOn, Ping, Pong, Standby, StandbyCause, Update
from .ports import Channel
from .seating import seat_guest, seat_of
from .snapshots import own_fields


class TableSide:
    """It outlives any one game, so that phones stay paired through a pause or a rematch."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.table: Table | None = None
        self._phones: list[PhoneLink] = []

    def serve(self, table: Table | None) -> None:
        """Follows the game that is on the screen, or with None, puts the phones on standby."""
        if table is self.table:
            return
        if self.table:
            self.table.listeners.remove(self.publish)
        self.table = table
        if table:
            table.listeners.append(self.publish)
        self.publish()

    def admit(self, channel: Channel, invited: int, seated: Callable[[int], None]) -> "PhoneLink":
        """The phone is seated, and `seated` told where, once it says hello."""

        def greeted(phone: PhoneLink, hello: Hello) -> None:
            if self.table:
                seat = seat_guest(self.table, hello, invited)
                self._welcome(phone, digest_of(hello))
                seated(seat)

        return PhoneLink(self, channel, greeted)

    def publish(self, change: Change | None = None) -> None:
        self._phones = [phone for phone in self._phones if not phone.connection.closed]
        table = self.table
        seats = (phone.seat for phone in self._phones if phone.connection.in_reach)
        connected = frozenset(seat for seat in seats if seat is not None)
        public = encode_fields(table.view(None)) if table and self._phones else {}
        for phone in self._phones:
            phone.follow(change or Change(), public, connected)
        if table:
            # Last, because the table tells its listeners of any difference, which runs this again.
            table.set_connected(connected)

    def _welcome(self, phone: "PhoneLink", digest: str) -> None:
        for other in self._phones:
            if other.digest == digest or (other.seat is None and not other.connection.in_reach):
                other.connection.close()
        phone.digest = digest
        self._phones.append(phone)
        self.publish()


class PhoneLink:
    """One phone, as the table knows it."""

    def __init__(
        self, side: TableSide, channel: Channel, greeted: Callable[["PhoneLink", Hello], None]
    ) -> None:
        self._side, self._greeted = side, greeted
        self.connection = Connection(channel, side.clock, TABLE_END, self)
        self.digest = ""
        """Empty until it has said hello."""
        self._latest: Update | Standby = Standby(0, StandbyCause.NO_SEAT)
        self._ticket = 0
        self._was_to_act = self._repeated = False

    @property
    def seat(self) -> int | None:
        """The seat that it may play now."""
        place = self._place()
        return None if isinstance(place, StandbyCause) else place

    def follow(self, change: Change, public: dict[str, object], connected: frozenset[int]) -> None:
        table, place, serial = self._side.table, self._place(), self._latest.serial
        if isinstance(place, StandbyCause):
            self._tell(Standby(serial, place))
            return
        assert table
        self._renew_ticket(table, place, change)
        on_phones = (n for n, seat in enumerate(table.seats) if seat.is_on_a_phone)
        update = Update(
            serial=serial,
            ticket=self._ticket,
            table=table.save.id,
            game=table.save.game,
            seat=place,
            seats=tuple(replace(seat, guest="", member="") for seat in table.seats),
            away=tuple(number for number in on_phones if number not in connected),
            moves=table.moves,
            public=public,
            own=own_fields(table.view(place), table.view(None)),
            actor=change.actor,
            events=tuple((type(event).__name__, encode_fields(event)) for event in change.events),
        )
        self._tell(update)

    # What the connection reports.

    def heard(self, message: FromPhone) -> None:
        match message:
            case Hello() if not self.digest:
                self._greeted(self, message)
            case Hello():
                self._catch_up(0)
            case Ping(seen) if self.digest:
                self._catch_up(seen)
            case Move(ticket) | MoveOn(ticket) if self.digest and ticket == self._ticket:
                self._play(message)

    def beat(self) -> None:
        self._repeated = False

    def reach_changed(self) -> None:
        self._side.publish()

    def _place(self) -> int | StandbyCause:
        table = self._side.table
        if table is None:
            return StandbyCause.PAUSED
        number = seat_of(self.digest, table.seats)
        if number is None:
            return StandbyCause.NO_SEAT
        if table.seats[number].bot:
            return StandbyCause.COMPUTER
        return number if table.seats[number].on_phone else StandbyCause.AT_THE_TABLE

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

    def _tell(self, news: Update | Standby) -> None:
        if news != self._latest:
            self._latest = replace(news, serial=news.serial + 1)
            if self.connection.in_reach:
                self.connection.send(self._latest)

    def _catch_up(self, seen: int) -> None:
        # Once a beat, so that small pings cannot draw a flood of large updates.
        if seen == self._latest.serial or self._repeated:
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
