"""All that a room's link carries, and the topics that follow from it.

`to_table` carries a phone's `sender` and a sealed frame, or with no frame, its will. `to_phone`
carries that phone's frames. `to_all` carries the table's call, its will, and the token that ends
the room. A call or a will is not authenticated, so it only makes one end ask after the other.
"""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from ..protocol.envelope import ROOM, CodeError, CodeKind, CodeProblem, unwrap, wrap
from .ports import PUBLIC_KEY_BYTES

SECRET_BYTES = 16
_PROOF_BYTES = 8
SENDER_BYTES = PUBLIC_KEY_BYTES + _PROOF_BYTES
_OLDEST_LINK = 2
"""A link outlasts an update of the table, so it is `Hello` that tells which end is the older."""


@dataclass(frozen=True)
class RoomAddress:
    public: bytes
    """The table's key. Nobody without its private half can speak as the table."""
    secret: bytes
    """It goes into every phone's key, so that nobody without the link is let in."""

    @property
    def code(self) -> str:
        return wrap(CodeKind.INVITATION, ROOM + self.public + self.secret)

    @property
    def binding(self) -> bytes:
        return ROOM + self.public

    def is_ended_by(self, token: bytes) -> bool:
        return secret_of(token) == self.secret

    @cached_property
    def id(self) -> str:
        return self._digest(b"room").hex()[:24]

    @property
    def to_table(self) -> str:
        return f"skull/{self.id}/table"

    @property
    def to_all(self) -> str:
        return f"skull/{self.id}/all"

    def to_phone(self, sender: bytes) -> str:
        return f"skull/{self.id}/{tag_of(sender)}"

    def sender(self, public: bytes) -> bytes:
        """What a phone puts before each packet: its key, and a sign that it has the link.

        The sign only spares the table from working out keys for a stranger's noise.
        """
        return public + self._digest(public)[:_PROOF_BYTES]

    def _digest(self, about: bytes) -> bytes:
        return sha256(self.secret + self.public + about).digest()


def secret_of(end_token: bytes) -> bytes:
    """The table alone has the token, and shows it to end the room. Any link can check it."""
    return sha256(end_token).digest()[:SECRET_BYTES]


def tag_of(sender: bytes) -> str:
    return sha256(sender).hexdigest()[:24]


def read_address(text: str) -> RoomAddress | None:
    """None for a direct invitation. Raises `CodeError`."""
    body = unwrap(text, CodeKind.INVITATION, _OLDEST_LINK)
    if not body.startswith(ROOM):
        return None
    public, secret = body[1 : 1 + PUBLIC_KEY_BYTES], body[1 + PUBLIC_KEY_BYTES :]
    if len(secret) != SECRET_BYTES:
        raise CodeError(CodeProblem.DAMAGED)
    return RoomAddress(public, secret)
