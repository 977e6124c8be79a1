"""Keeps a double tap from making two moves, or opening the next player's hand."""

from collections.abc import Callable

from ..table.ports import Clock

AFTER_A_MOVE = 400
AFTER_OPENING = 250


class Guard:
    """While it is up, the table's controls are disabled. It drops once the tapping has stopped."""

    def __init__(self, clock: Clock, dropped: Callable[[], None]) -> None:
        self._clock, self._dropped = clock, dropped
        self._ticket = 0
        self._length = 0
        self.up = False

    def hold(self, milliseconds: int = AFTER_A_MOVE) -> None:
        self.up, self._length = True, milliseconds
        self._ticket = ticket = self._ticket + 1

        def drop() -> None:
            if ticket == self._ticket:
                self.up = False
                self._dropped()

        # Counted from after the redraw, so that a slow device is guarded for just as long.
        self._clock.later(0, lambda: self._clock.later(milliseconds, drop))

    def touched(self) -> None:
        if self.up:
            self.hold(self._length)
