"""A button that copies a field, and says so only once it has."""

from collections.abc import Callable
from typing import Protocol

from htpy import Node

from ..text import say
from .controls import control
from .frames import fault


class Clipboard(Protocol):
    def copy(self, field_id: str, done: Callable[[bool], None]) -> None:
        """Copies the field's text, and says whether that worked."""


class Copier:
    def __init__(
        self, clipboard: Clipboard, announce: Callable[[str], None], redraw: Callable[[], None]
    ) -> None:
        self._clipboard, self._announce, self._redraw = clipboard, announce, redraw
        self._worked: bool | None = None

    def on_copy(self, field_id: str) -> None:
        def done(worked: bool) -> None:
            self._worked = worked
            if worked:
                self._announce(say("Copied."))
            self._redraw()

        self._clipboard.copy(field_id, done)

    def reset(self) -> None:
        self._worked = None

    def button(self, field_id: str, label: str) -> Node:
        words = say("Copied") if self._worked else label
        return control(self.on_copy, field_id, steady=True)[words]

    def failure(self) -> Node:
        return self._worked is False and fault(
            say("The browser would not copy it. Select the text, and copy it yourself.")
        )
