"""All that a table and a phone say to each other. Any message may be lost, repeated or late."""

from dataclasses import dataclass
from enum import StrEnum

from ...people.seats import Seat

VERSION = 3
"""Goes up with any change to a code, a message, a view or an event. A test pins their shape."""
LARGEST_MESSAGE = 262_144
"""In bytes: what Chromium and Safari accept on a data channel."""
SECRET_FIELDS = ("own", "action")
"""Each comes last in its message, so that a channel can hide how long it is."""


@dataclass(frozen=True)
class Hello:
    """Its shape never changes, nor does `WrongVersion`'s: any two releases can tell the older."""

    id: str
    secret: str
    name: str
    """Offered for the seat. It may be empty."""
    version: int = VERSION


@dataclass(frozen=True)
class Seen:
    serial: int
    """The last to arrive, so that the table can repeat what did not."""


@dataclass(frozen=True)
class Ping:
    """As `Seen`, but it asks for an answer."""

    seen: int


@dataclass(frozen=True)
class TakeSeat:
    table: str
    seat: int
    name: str


@dataclass(frozen=True)
class Watch:
    wanted: bool


@dataclass(frozen=True)
class Move:
    """It names no seat: a phone can only ever speak for its own."""

    ticket: int
    action: str


@dataclass(frozen=True)
class MoveOn:
    ticket: int


FromPhone = Hello | Seen | Ping | TakeSeat | Watch | Move | MoveOn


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
    seat: int | None
    """None for a guest who only watches."""
    seats: tuple[Seat, ...]
    away: tuple[int, ...]
    moves: int
    public: dict[str, object]
    actor: int | None
    events: tuple[tuple[str, object], ...]
    own: dict[str, object]
    """The fields in which the seat's view differs from the public one."""


@dataclass(frozen=True)
class FreeSeat:
    number: int
    seat: Seat
    is_named: bool


@dataclass(frozen=True)
class Offer:
    """The seats that a phone without one may take."""

    serial: int
    table: str
    game: str
    seats: tuple[FreeSeat, ...]


class StandbyCause(StrEnum):
    PAUSED = "paused"
    AT_THE_TABLE = "at-the-table"
    COMPUTER = "computer"
    LOCKED = "locked"
    REMOVED = "removed"
    ENDED = "ended"


@dataclass(frozen=True)
class Standby:
    """The phone stays connected, but has no seat to play just now."""

    serial: int
    reason: StandbyCause


@dataclass(frozen=True)
class WrongVersion:
    version: int
    """The table's."""


FromTable = Pong | Update | Offer | Standby | WrongVersion
