"""A phone's stay at a table: keeps the right screen showing, and hangs up when it is left."""

from collections.abc import Callable

from ...ui.shell.screen import Screen
from ..protocol.messages import Hello, StandbyCause
from ..protocol.phone_game import PhoneGame
from ..protocol.phone_side import PhoneSide
from ..protocol.ports import Channel
from .phone_screen import PhoneScreen
from .stay import PhonePorts, Stay, Way
from .waiting import FAREWELLS, WaitingScreen


class PhoneSession:
    def __init__(
        self,
        channel: Channel,
        hello: Hello,
        ports: PhonePorts,
        way: Way,
        lost: Callable[[], None] = lambda: None,
    ) -> None:
        """It takes over the display. `lost` shows what follows if the table hangs up."""
        self._ports, self._lost = ports, lost
        self.side = PhoneSide(channel, ports.table.loop, hello, self._follow)
        self.watchers: list[Callable[[], None]] = []
        self._stay = Stay(self.side, way, ports, self._left)
        self._screen: Screen = WaitingScreen(self._stay)
        self._show(self._screen)

    def _left(self, screen: Screen) -> None:
        """Hangs up, unless it is this session that has replaced the screen."""
        if screen is self._screen:
            self.side.connection.close()

    def _follow(self) -> None:
        screen, place, closed = self._screen, self.side.place, self.side.connection.closed
        self._ports.table.loop.redraw()
        for watcher in self.watchers:
            watcher()
        if isinstance(screen, PhoneScreen) and screen.game.view(None).winners:
            # A result stays until there is something better to show, and it has been seen.
            stays = closed or place is screen.game or place is StandbyCause.PAUSED
            if stays or screen.name != "game-over" or screen.next_game:
                screen.next_game = None if stays else self._catch_up
                return
        self._catch_up()

    def _catch_up(self) -> None:
        screen, place = self._screen, self.side.place
        if self.side.connection.closed:
            self._lost()
        elif isinstance(place, PhoneGame):
            if not (isinstance(screen, PhoneScreen) and screen.game is place):
                self._show(PhoneScreen(place, self._stay))
        else:
            if not isinstance(screen, WaitingScreen):
                self._show(WaitingScreen(self._stay))
            if place in FAREWELLS:
                self.side.connection.close()
                self._ports.table.keep_awake(False)

    def _show(self, screen: Screen) -> None:
        self._screen = screen
        self._ports.display.show(screen)
        # The old screen released the wake lock as it left, and a sleeping phone drops out.
        self._ports.table.keep_awake(True)
