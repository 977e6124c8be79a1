"""The table's side of the protocol: which phones are connected, and where each one sits."""

from collections.abc import Callable

from ...people.seats import Seat
from ...storage.format.codec import encode_fields
from ...storage.ports import Clock
from ...storage.stores.crew import CrewStore
from ...storage.stores.settings import Settings, keep_company
from ...table.live_game import Change
from ...table.table import Table
from .connection import Channel
from .identity import Owners, identify, remember
from .messages import Hello
from .phone_link import Entrance, PhoneLink
from .seating import Seating, phone_at, seat_of, unclaimed


class TableSide:
    """It outlives any one game, so that phones stay paired through a pause or the next game."""

    def __init__(
        self, clock: Clock, settings: Settings, crew: CrewStore, is_friendly: Callable[[str], bool]
    ) -> None:
        self.clock, self._settings, self._is_friendly = clock, settings, is_friendly
        self._owners, self._seating = Owners(settings, crew), Seating(crew)
        self.table: Table | None = None
        self.connected: frozenset[int] = frozenset()
        self.numbers: dict[str, int] = {}
        """By digest, what tells guests apart on the table's screen. The highest comes last."""
        self.phones: list[PhoneLink] = []
        self._seats: tuple[Seat, ...] = ()
        self.watchers: list[Callable[[], None]] = []
        """Each is told whenever a phone may have come, gone or sat down."""

    @property
    def asking(self) -> list[PhoneLink]:
        """The phones that wait for the table's yes."""
        return [phone for phone in self.phones if phone.asking and phone.connection.in_reach]

    @property
    def is_friendly(self) -> bool:
        return self.table is not None and self._is_friendly(self.table.save.id)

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

    def connect(self, channel: Channel, entrance: Entrance) -> PhoneLink:
        """Nothing is said to the phone until it says hello."""
        return PhoneLink(self, channel, self.clock, entrance)

    def welcome(self, phone: PhoneLink, hello: Hello) -> None:
        table, entrance = self.table, phone.entrance
        phone.identity = identify(self._settings, hello, entrance.binding, entrance.known_as())
        phone.number = self._number_of(phone)
        for other in self.phones:
            if other.digest == phone.digest:
                other.connection.close()
        self.phones.append(phone)
        if table:
            self._seat_by_owner(table, phone)
            own = seat_of(phone.digest, table.seats)
            if (invited := entrance.invited_seat(table)) is not None:
                # Whichever invitation it answered, its owner expects their own hand.
                seat = invited if own is None else own
                self.give_seat(phone, seat)
                entrance.seated(seat)
            elif own is not None:
                remember(self._settings, phone.identity)
        self.publish()

    def restore_numbers(self, numbers: dict[str, int]) -> None:
        """From before a reload. Any other phone that has connected since gets a new one."""
        self.numbers = numbers
        for phone in self.phones:
            phone.number = self._number_of(phone)
        self.publish()

    def give_seat(self, phone: PhoneLink, seat: int) -> None:
        if self.table:
            remember(self._settings, phone.identity)
            self._seating.give(self.table, seat, phone.digest, phone.name)

    def move_phone(self, old: int, new: int) -> None:
        """Gives a phone another seat, at the table's word."""
        if table := self.table:
            names = (phone.name for phone in self.phones if phone.seat == old)
            self._owners.forget(table.seats[old].guest)
            self._seating.move(table, old, new, next(names, ""))

    def forget_phone(self, digest: str) -> None:
        """It is no longer known as anybody's, and any seat that it had may go to another."""
        self._owners.forget(digest)
        if self.table and (seat := seat_of(digest, self.table.seats)) is not None:
            self._seating.release(self.table, seat)
        self.publish()

    def publish(self, change: Change | None = None) -> None:
        self.phones = [phone for phone in self.phones if not phone.connection.closed]
        table = self.table
        if table:
            self._note_owners(table)
        seats = (phone.seat for phone in self.phones if phone.connection.in_reach)
        self.connected = frozenset(seat for seat in seats if seat is not None)
        public = encode_fields(table.view(None)) if table and self.phones else {}
        for phone in self.phones:
            phone.follow(change or Change(), public)
        if table:
            # After the phones, because the table reports any difference, which runs this again.
            table.set_connected(self.connected)
        for watcher in tuple(self.watchers):
            watcher()

    def _number_of(self, phone: PhoneLink) -> int:
        return self.numbers.setdefault(phone.digest, max(self.numbers.values(), default=0) + 1)

    def _seat_by_owner(self, table: Table, phone: PhoneLink) -> None:
        if phone.connection.closed or seat_of(phone.digest, table.seats) is not None:
            return
        for number in unclaimed(table.seats):
            if self._owners.phone_of(table.seats[number]) == phone.digest:
                self.give_seat(phone, number)
                return

    def _note_owners(self, table: Table) -> None:
        """A phone whose seat the table takes back may not have been its person's at all."""
        before, self._seats = self._seats, table.seats
        pairs = zip(before, table.seats, strict=True)
        changed = [new for old, new in pairs if new != old and new.guest]
        for seat in filter(phone_at, changed):
            self._owners.remember(seat.guest, seat.member if seat.on_phone else "")
        if changed:
            keep_company(self._settings, table.seats)
