"""All that a table and a phone say to each other. Any message may be lost, repeated or late."""

from dataclasses import dataclass
from enum import StrEnum

from ...people.seats import Seat

VERSION = 5
"""Goes up with any change to a code, a message, a view or an event. A test pins their shape."""
LARGEST_MESSAGE = 262_144
"""In bytes: what Chromium and Safari accept on a data channel."""
SECRET_FIELDS = ("own", "action")
"""Only secrets follow either in its message, so that a channel can hide how long they are."""


@dataclass(frozen=True)
class Hello:
    """Its shape never changes, nor does `WrongVersion`'s: any two releases can tell the older."""

    id: str
    """A proof of each of the phone's recent secrets, for a table that was told one of them."""
    secret: str
    """For this room or this invitation alone."""
    name: str
    """Offered for a seat that has none. It may be empty."""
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
class Introduce:
    name: str


@dataclass(frozen=True)
class TakeSeat:
    request: int
    """It goes up with each `TakeSeat` and `GiveBack`, so that a repeat counts for nothing."""
    table: str
    seat: int
    name: str


@dataclass(frozen=True)
class GiveBack:
    """The seat that the phone has, or has asked for."""

    request: int
    table: str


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


FromPhone = Hello | Seen | Ping | Introduce | TakeSeat | GiveBack | Watch | Move | MoveOn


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
    stand_ins: tuple[int, ...]
    last_round: int
    is_friendly: bool
    moves: int
    public: dict[str, object]
    actor: int | None
    events: tuple[tuple[str, object], ...]
    own_moves: int
    """How many of the moves were the seat's."""
    own: dict[str, object]
    """The fields in which the seat's view differs from the public one."""
    own_last_move: str


@dataclass(frozen=True)
class FreeSeat:
    number: int
    seat: Seat
    is_named: bool
    needs_yes: bool


class Reply(StrEnum):
    """To a phone's last request for a seat, if that has not seated it."""

    NONE = "none"
    WAITING = "waiting"
    REFUSED = "refused"
    GONE = "gone"


@dataclass(frozen=True)
class Offer:
    """The seats that a phone without one may take."""

    serial: int
    table: str
    game: str
    seats: tuple[FreeSeat, ...]
    may_watch: bool
    guest: int
    name: str
    """The number and the name by which the table shows this phone."""
    request: int
    """The last that the table has heard."""
    reply: Reply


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
    guest: int


@dataclass(frozen=True)
class WrongVersion:
    version: int
    """The table's."""


FromTable = Pong | Update | Offer | Standby | WrongVersion
