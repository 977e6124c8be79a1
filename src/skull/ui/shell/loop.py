"""Runs everything that the app does, so that no fault leaves the page dead."""

from collections.abc import Callable

from ...storage.ports import Clock


class Loop:
    """Also the screens' `Clock`: their timers run here, as taps do."""

    def __init__(
        self, clock: Clock, draw: Callable[[], bool], recover: Callable[[Exception], None]
    ) -> None:
        """`draw` says whether it could. `recover` draws the screen that follows a fault."""
        self._clock, self._draw, self._recover = clock, draw, recover
        self._stale = False

    def run(self, task: Callable[[], object]) -> None:
        """The page is drawn afterwards, if anything has called `redraw`."""
        try:
            task()
            if self._stale:
                self._stale = not self._draw()
        except Exception as error:
            self._recover(error)
            self._stale = False

    def redraw(self) -> None:
        self._stale = True

    def now(self) -> float:
        return self._clock.now()

    def later(self, milliseconds: float, task: Callable[[], None]) -> None:
        self._clock.later(milliseconds, lambda: self.run(task))
