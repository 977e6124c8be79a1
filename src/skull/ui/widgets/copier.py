"""A button that copies a field, and says so only once it has."""

from collections.abc import Callable

from htpy import Node, p

from ..shell.ports import Device, Page
from .controls import control


class Copier:
    def __init__(self, device: Device, page: Page, redraw: Callable[[], None]) -> None:
        self._device, self._page, self._redraw = device, page, redraw
        self._worked: bool | None = None

    def copy(self, field_id: str) -> None:
        def done(worked: bool) -> None:
            self._worked = worked
            if worked:
                self._page.announce("Copied.")
            self._redraw()

        self._device.copy(field_id, done)

    def reset(self) -> None:
        self._worked = None

    def button(self, field_id: str, label: str) -> Node:
        return control("copy", field_id)["Copied" if self._worked else label]

    def failure(self) -> Node:
        text = "The browser would not copy it. Select the text, and copy it yourself."
        return self._worked is False and p(".fault", role="alert")[text]
