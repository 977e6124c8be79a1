"""Each game's set-up as it was last left, and the nickname that may have a seat in it."""

from dataclasses import dataclass, field, replace

from ..games import GAMES
from ..games.sequences import put
from ..people.names import name_key
from ..people.seats import Seat
from .settings import Settings


@dataclass(frozen=True)
class LastTable:
    seats: tuple[Seat, ...] = ()
    """With their names as typed."""
    ruleset: str = "standard"
    rules: dict[str, object] = field(default_factory=dict)
    nickname: str | None = None
    """The device's at the time, so that its seat can follow a change. None stands for today's."""


def last_table(settings: Settings, game: str) -> LastTable:
    return settings.get(f"table:{game}", LastTable())


def keep_table(settings: Settings, game: str, table: LastTable) -> None:
    settings.set(f"table:{game}", replace(table, nickname=settings.get("nickname", "")))


def set_nickname(settings: Settings, nickname: str) -> None:
    for game in GAMES:
        if (table := last_table(settings, game)).seats and table.nickname is None:
            keep_table(settings, game, table)
    settings.set("nickname", nickname)


def with_nickname(seats: tuple[Seat, ...], old: str | None, new: str) -> tuple[Seat, ...]:
    """The seat that had the old nickname takes the new one; failing that, a blank first seat."""
    keys = [name_key(seat.name) for seat in seats]
    if new and name_key(new) in keys:
        return seats
    owner = keys.index(name_key(old)) if old and name_key(old) in keys else None
    if owner is None and not keys[0]:
        owner = 0
    if owner is None or seats[owner].bot:
        return seats
    return put(seats, owner, replace(seats[owner], name=new))
