"""What direct pairing needs from the browser. The tests have fakes of it.

No callback is ever made from inside the call that was given it.
"""

from collections.abc import Callable, Sequence
from typing import Protocol

from ..protocol.connection import Channel
from .servers import Server


class Peer(Channel, Protocol):
    """One end of a WebRTC connection. `done` gets its SDP, which is empty if that failed."""

    on_open: Callable[[], None]

    def offer(self, done: Callable[[str], None]) -> None: ...

    def answer(self, offer: str, done: Callable[[str], None]) -> None: ...

    def accept(self, answer: str) -> None: ...


class WebRtc(Protocol):
    @property
    def address(self) -> str:
        """The page's URL, without a fragment."""

    @property
    def has_webrtc(self) -> bool: ...

    def peer(self, servers: Sequence[Server]) -> Peer: ...

    def draw_qr(self, text: str, done: Callable[[str], None]) -> None:
        """Gives the picture's URL, which is empty if that failed."""
