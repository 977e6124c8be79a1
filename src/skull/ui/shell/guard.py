"""The one guard against stray taps: a burst of them changes the screen once."""

from collections.abc import Callable

from ...storage.ports import Clock

AFTER_A_CHANGE = 400
AFTER_OPENING = 250


class Guard:
    """While it is up, a shield lies on the spot that was tapped, and a table's moves are disabled.

    It drops once the tapping has stopped.
    """

    def __init__(self, clock: Clock, dropped: Callable[[], None]) -> None:
        self._clock, self._dropped = clock, dropped
        self.holds = 0
        """How often it has been raised or prolonged."""
        self._length = 0
        self.up = False

    def hold(self, milliseconds: int = AFTER_A_CHANGE) -> None:
        self.up, self._length = True, milliseconds
        self.holds = ticket = self.holds + 1

        def drop() -> None:
            if ticket == self.holds:
                self.up = False
                self._dropped()

        # Counted from after the redraw, so that a slow device is guarded for just as long.
        self._clock.later(0, lambda: self._clock.later(milliseconds, drop))

    def prolong(self) -> None:
        if self.up:
            self.hold(self._length)
