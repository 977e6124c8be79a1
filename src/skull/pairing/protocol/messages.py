"""All that a table and a phone say to each other. Any message may be lost, repeated or late."""

from dataclasses import dataclass
from enum import StrEnum

from ...people.seats import Seat

VERSION = 2
"""Goes up with any change to a code, a message, a view or an event. A test pins their shape."""
LARGEST_MESSAGE = 262_144
"""In bytes: what Chromium and Safari accept on a data channel."""


@dataclass(frozen=True)
class Hello:
    id: str
    secret: str
    name: str
    """Offered for the seat. It may be empty."""


@dataclass(frozen=True)
class Ping:
    seen: int
    """The last `serial` to arrive, so that the table can repeat what did not."""


@dataclass(frozen=True)
class Move:
    """It names no seat: a phone can only ever speak for its own."""

    ticket: int
    action: str


@dataclass(frozen=True)
class MoveOn:
    ticket: int


FromPhone = Hello | Ping | Move | MoveOn


@dataclass(frozen=True)
class Pong:
    pass


@dataclass(frozen=True)
class Update:
    """The whole game as one seat knows it, so that only the latest is ever needed."""

    serial: int
    ticket: int
    """Names the decision that the seat now faces. A move counts only with this on it."""
    table: str
    game: str
    seat: int
    seats: tuple[Seat, ...]
    away: tuple[int, ...]
    moves: int
    public: dict[str, object]
    own: dict[str, object]
    """The fields in which the seat's view differs from the public one."""
    actor: int | None
    events: tuple[tuple[str, object], ...]


class StandbyCause(StrEnum):
    PAUSED = "paused"
    AT_THE_TABLE = "at-the-table"
    COMPUTER = "computer"
    NO_SEAT = "no-seat"


@dataclass(frozen=True)
class Standby:
    """The phone stays connected, but has no seat to play just now."""

    serial: int
    reason: StandbyCause


FromTable = Pong | Update | Standby
