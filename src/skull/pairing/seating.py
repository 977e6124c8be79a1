"""Which seat is a phone's."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from ..table.codec import to_json
from ..table.seats import Seat, clean_name, is_too_long, name_key
from ..table.table import Table
from .messages import Hello


def digest_of(hello: Hello) -> str:
    """What the save keeps, so that an exported game gives nobody's secret away."""
    return sha256(to_json([hello.id, hello.secret]).encode()).hexdigest()[:32]


def seat_of(digest: str, seats: Sequence[Seat]) -> int | None:
    return next((number for number, seat in enumerate(seats) if seat.guest == digest), None)


def seat_guest(table: Table, hello: Hello, invited: int) -> int:
    """A phone that holds a seat gets that one back, whichever invitation it answered."""
    digest = digest_of(hello)
    known = seat_of(digest, table.seats)
    number = known if known is not None and table.seats[known].on_phone else invited
    if known is not None and known != number:
        table.reseat(known, replace(table.seats[known], guest=""))
    name = table.seats[number].name if known == number else _name(table.seats, number, hello.name)
    table.reseat(number, Seat(name, on_phone=True, guest=digest))
    return number


def _name(seats: Sequence[Seat], number: int, offered: str) -> str:
    name = clean_name(offered)
    taken = {name_key(seat.name) for other, seat in enumerate(seats) if other != number}
    usable = name and not is_too_long(name) and name_key(name) not in taken
    return name if usable else seats[number].name
