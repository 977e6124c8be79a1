"""All of the site's brokers as one. Each gets every packet, so any one of them is enough."""

from typing import Protocol

from ...storage.ports import Clock
from ..ports import Network, Packet

ECHO_MS = 1500
PATIENCE_MS = 6000


class Listener(Protocol):
    def received(self, packet: Packet) -> None: ...

    def connected(self) -> None:
        """A broker is newly in reach, so something may have been missed."""

    def changed(self) -> None: ...


class Relays:
    def __init__(
        self,
        network: Network,
        clock: Clock,
        topics: tuple[str, ...],
        will: Packet,
        listener: Listener,
    ) -> None:
        """The first of the `topics` is this device's alone."""
        self.listener, self.clock, self.echo = listener, clock, Packet(topics[0], b"")
        self.are_silent = False
        """Whether none has answered for some seconds."""
        self._outage = 0
        self._closed = False
        self._lines = [_Line(self, network, url, topics, will) for url in network.relays]
        self.line_changed()

    @property
    def are_up(self) -> bool:
        return any(line.is_up for line in self._lines)

    def publish(self, packet: Packet) -> None:
        for line in self._lines:
            line.broker.publish(packet)

    def check(self) -> None:
        """A socket can die with no word, as when a phone changes network."""
        for line in self._lines:
            line.check()

    def wake(self) -> None:
        self.check()
        for line in self._lines:
            if not line.is_up:
                line.broker.reconnect()

    def close(self) -> None:
        lines, self._lines, self._closed = self._lines, [], True
        for line in lines:
            line.is_up = False
            line.broker.close()

    def line_changed(self) -> None:
        self._outage = outage = self._outage + 1

        def lose_patience() -> None:
            if outage == self._outage and not self._closed:
                self.are_silent = True
                self.listener.changed()

        if self.are_up:
            self.are_silent = False
        else:
            self.clock.later(PATIENCE_MS, lose_patience)


class _Line:
    def __init__(
        self, relays: Relays, network: Network, url: str, topics: tuple[str, ...], will: Packet
    ) -> None:
        self._relays = relays
        self.is_up = self._awaits_echo = False
        self._checks = 0
        self.broker = network.connect(url, topics, will, self)

    def check(self) -> None:
        def give_up() -> None:
            if self.is_up and self._awaits_echo and check == self._checks:
                self.disconnected()
                self.broker.reconnect()

        if self.is_up and not self._awaits_echo:
            self._awaits_echo, self._checks = True, (check := self._checks + 1)
            self.broker.publish(self._relays.echo)
            self._relays.clock.later(ECHO_MS, give_up)

    def connected(self) -> None:
        self.is_up, self._awaits_echo = True, False
        self._relays.line_changed()
        self._relays.listener.connected()
        self._relays.listener.changed()

    def disconnected(self) -> None:
        if self.is_up:
            self.is_up = False
            self._relays.line_changed()
            self._relays.listener.changed()

    def received(self, packet: Packet) -> None:
        self._awaits_echo = False
        if packet != self._relays.echo:
            self._relays.listener.received(packet)
