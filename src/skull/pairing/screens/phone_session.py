"""A phone's stay at a table: keeps the right screen showing, and hangs up when it is left."""

from collections.abc import Callable
from typing import NamedTuple

from ...ui.shell.screen import Display, Screen
from ...ui.table.screen import TablePorts
from ..protocol.messages import Hello, StandbyCause
from ..protocol.phone_side import PhoneGame, PhoneSide
from ..protocol.ports import Channel
from .phone_screens import PhoneScreen, Report, StandbyScreen


class PhonePorts(NamedTuple):
    table: TablePorts
    display: Display
    report: Report


class PhoneSession:
    def __init__(
        self, screen: Screen, channel: Channel, ports: PhonePorts, lost: Callable[[], None]
    ) -> None:
        self._screen, self._channel, self._ports, self._lost = screen, channel, ports, lost
        self._side: PhoneSide | None = None
        self._place: PhoneGame | StandbyCause | None = None

    def begin(self, hello: Hello) -> None:
        self._side = PhoneSide(self._channel, self._ports.table.loop, hello, self._follow)

    def left(self, screen: Screen) -> None:
        """Hangs up, unless it is this session that has replaced the screen."""
        if screen is self._screen:
            (self._side.connection if self._side else self._channel).close()

    def _follow(self) -> None:
        assert self._side
        connection, place, ports = self._side.connection, self._side.place, self._ports.table
        ports.loop.redraw()
        if self._shows_a_result() and (connection.closed or place is StandbyCause.PAUSED):
            return
        if connection.closed:
            self._lost()
        elif place is not None and place is not self._place:
            self._place = place
            if isinstance(place, StandbyCause):
                self._screen = StandbyScreen(place, connection, ports, self.left)
            else:
                self._screen = PhoneScreen(place, connection, ports, self._ports.report, self.left)
            self._ports.display.show(self._screen)
            # The old screen released the wake lock as it left, and a sleeping phone drops out.
            ports.keep_awake(True)

    def _shows_a_result(self) -> bool:
        """A result stays on the phone even after the table has closed the game."""
        return isinstance(self._place, PhoneGame) and bool(self._place.view(None).winners)
