"""Reports fingers and keys on the tablet in the middle. What they mean is decided elsewhere."""

from typing import Any

import js

from ...table.holds import PALM_PX
from ...ui.shell.ports import Fingers, Touch
from ..interop import listener, options

_TAPPABLE = "[data-do]:enabled"
_LONGEST_TAP_MS = 900
"""A touch that stays longer is a hand that rests on the tablet."""


class DomSurface:
    def __init__(self) -> None:
        self._fingers: Fingers | None = None
        self._followed: set[int] = set()
        self._pressed: dict[int, tuple[Any, float]] = {}
        """The button on which each finger came down, and when."""
        self._options = options(capture=True, passive=False)
        handlers = {
            "pointerdown": self._down,
            "pointermove": self._move,
            "pointerup": self._up,
            "pointercancel": self._cancel,
            "keydown": self._key,
            "keyup": self._key,
            **dict.fromkeys(("touchstart", "contextmenu"), _keep_from_browser),
            **dict.fromkeys(("resize", "orientationchange", "blur"), self._interrupt),
        }
        self._listeners = {kind: listener(handler) for kind, handler in handlers.items()}
        self._moved = listener(lambda _: self._fingers.interrupted() if self._fingers else None)
        self._strips = js.MutationObserver.new(self._moved)

    def report_to(self, fingers: Fingers | None) -> None:
        self._fingers = fingers
        self._followed.clear()
        self._pressed.clear()
        change = "addEventListener" if fingers else "removeEventListener"
        for kind, heard in self._listeners.items():
            getattr(js.window, change)(kind, heard, self._options)
        # A half turn changes no size. Safari has had this since 16.4.
        if orientation := getattr(js.screen, "orientation", None):
            getattr(orientation, change)("change", self._moved)
        # A strip that comes or goes shifts the table under every finger.
        if fingers:
            self._strips.observe(js.document.getElementById("app"), options(childList=True))
        else:
            self._strips.disconnect()

    def mark(self, element_id: str, state: str) -> None:
        if element := js.document.getElementById(element_id):
            element.setAttribute("data-state", state)

    def shift(self, element_id: str, across: float, down: float) -> None:
        if element := js.document.getElementById(element_id):
            element.style.translate = f"{across}px {down}px" if across or down else ""

    def focus(self, element_id: str) -> None:
        if element := js.document.getElementById(element_id):
            element.focus(options(preventScroll=True))

    def _down(self, event: Any) -> None:
        if not self._fingers or event.button or not _is_on_board(event):
            return
        touch = _touch(event)
        if self._fingers.down(touch):
            self._followed.add(touch.finger)
        if event.pointerType != "mouse" and touch.width < PALM_PX:
            self._pressed[touch.finger] = event.target.closest(_TAPPABLE), event.timeStamp

    def _move(self, event: Any) -> None:
        if self._fingers and event.pointerId in self._followed:
            self._fingers.moved(_touch(event))

    def _up(self, event: Any) -> None:
        finger = event.pointerId
        button, since = self._pressed.pop(finger, (None, 0))
        if self._fingers and finger in self._followed:
            self._followed.remove(finger)
            self._fingers.up(_touch(event))
        # A browser makes no click of a tap while somebody else's finger is on the screen.
        is_tap = button and event.timeStamp - since < _LONGEST_TAP_MS
        if is_tap and button.contains(js.document.elementFromPoint(event.clientX, event.clientY)):
            button.click()

    def _cancel(self, event: Any) -> None:
        self._pressed.pop(event.pointerId, None)
        self._followed.discard(event.pointerId)
        if self._fingers:
            self._fingers.cancelled(event.pointerId)

    def _key(self, event: Any) -> None:
        name, down = getattr(event, "key", ""), event.type == "keydown"
        if getattr(event, "repeat", False) and name in (" ", "Enter") and _is_on_board(event):
            event.preventDefault()  # A key that is still down must not hold the next crest.
        elif self._fingers and self._fingers.key(name, _spot(event.target), down=down):
            js.document.documentElement.classList.add("keyboard")
            event.preventDefault()
            event.stopPropagation()

    def _interrupt(self, event: Any) -> None:
        if self._fingers and event.target == js.window:  # Every control's `blur` passes here too.
            self._fingers.interrupted()


def _is_on_board(event: Any) -> bool:
    return bool(event.target.closest("#middle"))


def _keep_from_browser(event: Any) -> None:
    """No long-press menu, magnifier, selection, zoom, scroll or click starts from such a touch."""
    if event.cancelable and _is_on_board(event):
        event.preventDefault()


def _touch(event: Any) -> Touch:
    x, y = event.clientX, event.clientY
    # A touch's `target` stays the element on which it began.
    under = js.document.elementFromPoint(x, y)
    return Touch(event.pointerId, (x, y), max(event.width, event.height), _spot(under))


def _spot(element: Any) -> str:
    spot = element and element.closest("[data-spot]")
    return str(spot.id) if spot else ""
