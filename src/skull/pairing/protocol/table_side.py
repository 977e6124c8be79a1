"""The table's side of the protocol: which phones are connected, and where each one sits."""

from collections.abc import Callable

from ...people.seats import Seat
from ...storage.codec import encode_fields
from ...storage.ports import Clock
from ...table.live_game import Change
from ...table.table import Table
from .messages import Hello, TakeSeat
from .owners import Owners
from .phone_link import Entrance, PhoneLink
from .ports import Channel
from .seating import give_seat, seat_guest, seat_of, unclaimed, unseat


class TableSide:
    """It outlives any one game, so that phones stay paired through a pause or the next game."""

    def __init__(self, clock: Clock, owners: Owners) -> None:
        self.clock, self._owners = clock, owners
        self.table: Table | None = None
        self.phones: list[PhoneLink] = []
        self._seats: tuple[Seat, ...] = ()
        self.watchers: list[Callable[[], None]] = []
        """Each is told whenever a phone may have come, gone or sat down."""

    def serve(self, table: Table | None) -> None:
        """Follows the game that is on the screen, or with None, puts the phones on standby."""
        if table is self.table:
            return
        if self.table:
            self.table.listeners.remove(self.publish)
        self.table = table
        if table:
            self._seats = table.seats
            for phone in self.phones:
                self._seat_by_owner(table, phone)
            table.listeners.append(self.publish)
        self.publish()

    def has_phone(self, seat: Seat) -> bool:
        """Whether the phone of the seat's person is connected."""
        digest = self._owners.phone_of(seat)
        return any(each.digest == digest and each.connection.in_reach for each in self.phones)

    def admit(self, channel: Channel, entrance: Entrance) -> PhoneLink:
        """Nothing is said to the phone until it says hello."""
        return PhoneLink(self, channel, self.clock, entrance)

    def welcome(self, phone: PhoneLink, hello: Hello) -> None:
        table, entrance = self.table, phone.entrance
        for other in self.phones:
            if other.digest == phone.digest:
                other.connection.close()
        self.phones.append(phone)
        if table:
            self._seat_by_owner(table, phone)
        if table and (invited := entrance.invited_seat(table)) is not None:
            entrance.seated(seat_guest(table, hello, invited))
        self.publish()

    def take_seat(self, phone: PhoneLink, wish: TakeSeat) -> None:
        """Whoever taps one of the crew's seats is saying that they are that person."""
        if table := self.table:
            name = "" if table.seats[wish.seat].member else wish.name
            give_seat(table, wish.seat, phone.digest, name)

    def forget_phone(self, digest: str) -> None:
        """It is no longer known as anybody's, and any seat that it had may go to another."""
        self._owners.forget(digest)
        if self.table and (seat := seat_of(digest, self.table.seats)) is not None:
            unseat(self.table, seat)
        self.publish()

    def publish(self, change: Change | None = None) -> None:
        self.phones = [phone for phone in self.phones if not phone.connection.closed]
        table = self.table
        if table:
            self._note_owners(table)
        seats = (phone.seat for phone in self.phones if phone.connection.in_reach)
        connected = frozenset(seat for seat in seats if seat is not None)
        public = encode_fields(table.view(None)) if table and self.phones else {}
        for phone in self.phones:
            phone.follow(change or Change(), public, connected)
        if table:
            # After the phones, because the table reports any difference, which runs this again.
            table.set_connected(connected)
        for watcher in tuple(self.watchers):
            watcher()

    def _seat_by_owner(self, table: Table, phone: PhoneLink) -> None:
        if phone.connection.closed or seat_of(phone.digest, table.seats) is not None:
            return
        for number in unclaimed(table.seats):
            seat = table.seats[number]
            if self._owners.phone_of(seat) == phone.digest:
                give_seat(table, number, phone.digest, "" if seat.member else phone.name)
                return

    def _note_owners(self, table: Table) -> None:
        """A phone whose seat the table takes back may not have been its person's at all."""
        before, self._seats = self._seats, table.seats
        for old, new in zip(before, table.seats, strict=True):
            if new != old and new.guest:
                self._owners.remember(new.guest, (old, new) if new.on_phone else ())
