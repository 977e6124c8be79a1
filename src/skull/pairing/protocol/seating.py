"""Which seat is a phone's."""

from collections.abc import Sequence
from dataclasses import replace

from ...people.names import clean_name, is_too_long, name_key
from ...people.seats import HERE, PHONE, Seat
from ...table.table import Table
from .identity import digest_of
from .messages import Hello


def seat_of(digest: str, seats: Sequence[Seat]) -> int | None:
    return next((number for number, seat in enumerate(seats) if seat.guest == digest), None)


def seat_guest(table: Table, hello: Hello, invited: int) -> int:
    """A phone that has had a seat gets that one back, whoever plays it now and whichever
    invitation it answered. Its owner expects their own hand, and must not be shown another.
    """
    digest = digest_of(hello)
    known = seat_of(digest, table.seats)
    number = invited if known is None else known
    name = _name(table.seats, number, hello.name) if known is None else table.seats[number].name
    table.reseat(number, _on_phone(replace(table.seats[number], name=name), digest))
    return number


def move_guest(table: Table, old: int, new: int) -> None:
    """Gives a phone another seat, at the table's word. Its old seat is played at the table."""
    digest = table.seats[old].guest
    table.reseat(old, replace(table.seats[old].given_to(HERE), guest=""))
    table.reseat(new, _on_phone(table.seats[new], digest))


def _on_phone(seat: Seat, digest: str) -> Seat:
    return replace(seat.given_to(PHONE), guest=digest)


def _name(seats: Sequence[Seat], number: int, offered: str) -> str:
    name = clean_name(offered)
    taken = {name_key(seat.name) for other, seat in enumerate(seats) if other != number}
    usable = name and not is_too_long(name) and name_key(name) not in taken
    return name if usable else seats[number].name
