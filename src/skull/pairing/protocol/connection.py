"""One end of a channel: lets only well-formed messages in, and notices silence."""

from dataclasses import dataclass
from typing import Any, Protocol

from ...storage.codec import DecodeError, decode, encode, from_json, to_json
from ...storage.ports import Clock
from ..direct.ports import Channel
from ..direct.sdp import LARGEST_MESSAGE
from .messages import FromPhone, FromTable

BEAT_MS = 2000
QUIET_BEATS = 4
"""Silence is counted in beats, not by the clock: a device that slept blames nobody else."""


@dataclass(frozen=True)
class End:
    hears: Any
    says: Any
    longest: int
    most_per_beat: int


TABLE_END = End(FromPhone, FromTable, longest=2048, most_per_beat=40)
PHONE_END = End(FromTable, FromPhone, longest=LARGEST_MESSAGE, most_per_beat=100)


class Listener(Protocol):
    def heard(self, message: Any) -> None: ...

    def beat(self) -> None: ...

    def reach_changed(self) -> None:
        """The other end fell silent, came back, or closed the line."""


class Line:
    def __init__(self, channel: Channel, clock: Clock, end: End, listener: Listener) -> None:
        self._channel, self._clock, self._end, self._listener = channel, clock, end, listener
        self._quiet = self._heard = 0
        self.closed = False
        channel.on_message, channel.on_close = self._receive, self._lost
        clock.later(BEAT_MS, self._beat)

    @property
    def in_reach(self) -> bool:
        return not self.closed and self._quiet < QUIET_BEATS

    def send(self, message: object) -> None:
        if not self.closed:
            self._channel.send(to_json(encode(message, self._end.says)))

    def close(self) -> None:
        self.closed = True
        self._channel.close()

    def _receive(self, text: str) -> None:
        self._heard += 1
        if self.closed or self._heard > self._end.most_per_beat or len(text) > self._end.longest:
            return
        try:
            message = decode(self._end.hears, from_json(text))
        except DecodeError:
            return
        self._set_quiet(0)
        self._listener.heard(message)

    def _beat(self) -> None:
        if not self.closed:
            self._clock.later(BEAT_MS, self._beat)
            self._heard = 0
            self._set_quiet(self._quiet + 1)
            self._listener.beat()

    def _set_quiet(self, beats: int) -> None:
        was_in_reach, self._quiet = self.in_reach, beats
        if self.in_reach != was_in_reach:
            self._listener.reach_changed()

    def _lost(self) -> None:
        if not self.closed:
            self.close()
            self._listener.reach_changed()
