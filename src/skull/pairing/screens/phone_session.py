"""A phone's stay at a table: keeps the right screen showing, and hangs up when it is left."""

from collections.abc import Callable

from ...ui.shell.screen import Screen
from ..direct.ports import Channel
from ..protocol.messages import Hello, Reason
from ..protocol.phone_side import Remote, RemoteBoard
from .phone_table import Guest, Waiting


class Visit:
    def __init__(self, screen: Screen, channel: Channel, lost: Callable[[], None]) -> None:
        self._app, self._screen = screen.app, screen
        self._channel, self._lost = channel, lost
        self._remote: Remote | None = None
        self._place: RemoteBoard | Reason | None = None

    def begin(self, hello: Hello) -> None:
        self._remote = Remote(self._channel, self._app, hello, self._follow)

    def left(self, screen: Screen) -> None:
        if screen is self._screen:
            (self._remote.line if self._remote else self._channel).close()

    def _follow(self) -> None:
        assert self._remote
        line, place = self._remote.line, self._remote.place
        self._app.redraw()
        if self._shows_a_result() and (line.closed or place is Reason.PAUSED):
            return
        if line.closed:
            self._lost()
        elif place is not None and place is not self._place:
            self._place = place
            if isinstance(place, Reason):
                self._screen = Waiting(self._app, place, line, self.left)
            else:
                self._screen = Guest(self._app, place, line, self.left)
            self._app.show(self._screen)
            # The screen that has just gone let the phone sleep, and a sleeping phone drops out.
            self._app.device.keep_awake(True)

    def _shows_a_result(self) -> bool:
        """It stays up for as long as its reader likes, though the table has packed up."""
        return isinstance(self._place, RemoteBoard) and bool(self._place.view(None).winners)
