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


def unclaimed(seats: Sequence[Seat]) -> tuple[int, ...]:
    """The seats that are meant for a phone, and have never had one."""
    return tuple(at for at, seat in enumerate(seats) if seat.is_on_a_phone and not seat.guest)


def seat_guest(table: Table, hello: Hello, invited: int) -> int:
    """A phone that has had a seat gets that one back, whoever plays it now and whichever
    invitation it answered. Its owner expects their own hand, and must not be shown another.
    Failing that, it gets a waiting seat that has its owner's name.
    """
    digest, seats = digest_of(hello), table.seats
    if (known := seat_of(digest, seats)) is not None:
        give_seat(table, known, digest)
        return known
    named = (at for at in unclaimed(seats) if name_key(seats[at].name) == name_key(hello.name))
    number = next(named, invited)
    give_seat(table, number, digest, hello.name)
    return number


def give_seat(table: Table, number: int, digest: str, offered_name: str = "") -> None:
    name = _name(table.seats, number, offered_name)
    table.reseat(number, _on_phone(replace(table.seats[number], name=name), digest))


def unseat(table: Table, number: int) -> None:
    """The seat's phone has no claim on it any more."""
    table.reseat(number, replace(table.seats[number], guest=""))


def move_guest(table: Table, old: int, new: int) -> None:
    """Gives a phone another seat, at the table's word."""
    digest = table.seats[old].guest
    table.reseat(old, replace(table.seats[old].given_to(HERE), guest=""))
    give_seat(table, new, digest)


def _on_phone(seat: Seat, digest: str) -> Seat:
    return replace(seat.given_to(PHONE), guest=digest)


def _name(seats: Sequence[Seat], number: int, offered: str) -> str:
    name = clean_name(offered)
    taken = {name_key(seat.name) for other, seat in enumerate(seats) if other != number}
    usable = name and not is_too_long(name) and name_key(name) not in taken
    return name if usable else seats[number].name
