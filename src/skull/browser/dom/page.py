"""Patches the page, and keeps keyboard focus somewhere useful."""

from typing import Any

import js

from ..interop import listen
from .gate import Gate
from .motion import Motion

_WORTH_FOCUS = (
    ".sheet [data-focus]",
    "[data-private] [data-move]:enabled",
    ".dock [data-next]:enabled",
    "[data-move]:enabled",
    "[data-focus]",
)


def find(selector: str, within: Any = None) -> Any:
    """None when nothing matches, where Pyodide would give its own null."""
    return (within or js.document).querySelector(selector) or None


class DomPage:
    def __init__(self) -> None:
        self._root, self._live = find("#app"), find("#live")
        self._motion, self.gate = Motion(self._root), Gate()
        self._html = self._focus_key = ""
        self.tapped_at: tuple[float, float] | None = None
        """While a tap is being handled."""
        self._shield = js.document.createElement("div")
        self._shield.id = "shield"
        # With a listener it counts as a target, so a browser will not guess at a button nearby.
        listen(self._shield, "mousedown", lambda tap: tap.preventDefault())
        js.document.body.append(self._shield)

    def show(self, html: str, screen: str, moves: int | None, focus_key: str) -> None:
        body = js.document.body
        same_screen = body.dataset.screen == screen
        if not same_screen:
            body.dataset.screen = screen
            js.window.scrollTo(0, 0)
        if html != self._html:
            self._html = html
            js.window.skull.morph(self._root, html)
            self.gate.place()
            self._motion.play(animate=same_screen)
        if moves is None:
            body.removeAttribute("data-moves")
        else:
            body.setAttribute("data-moves", moves)
        focused = js.document.activeElement
        if focus_key != self._focus_key or not focused or focused.matches("body, :disabled"):
            self._focus_key = focus_key
            self._focus()

    def forget(self) -> None:
        """Says that the page no longer matches the last HTML."""
        self._html = ""

    def announce(self, text: str) -> None:
        self._live.textContent = text

    def shield(self, up: bool) -> None:
        if not up:
            self._shield.style.translate = ""
        elif self.tapped_at:
            self._shield.style.translate = "{}px {}px".format(*self.tapped_at)

    def _focus(self) -> None:
        target = next(filter(None, map(find, _WORTH_FOCUS)), None)
        if target:
            target.focus(js.JSON.parse('{"preventScroll": true}'))
