"""Patches the page."""

from typing import Any

import js

from ..interop import after, listen, options
from .focus import Focus
from .motion import Motion

GATE_MARGIN_PX = 4
NEWS_MS = 30_000
"""After this, an announcement would only puzzle somebody who reads through the page."""
PARTING_NEWS_MS = 2000
"""It outlasts its screen only by long enough to be heard, as "The result is saved" must be."""
_REVEAL = " data-reveal>"
"""Ends the tag of a part that is scrolled into view as it appears."""


def find(selector: str, within: Any = None) -> Any:
    """None when nothing matches, where Pyodide would give its own null."""
    return (within or js.document).querySelector(selector) or None


class DomPage:
    def __init__(self) -> None:
        self._root, self._live = find("#app"), find("#live")
        self._announced = 0
        self._motion, self._focus, self.gate = Motion(self._root), Focus(), Gate()
        self._html = ""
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
            self._clear_news_after(PARTING_NEWS_MS)
        self._focus.before_patch(html, moves, same_screen=same_screen)
        if html != self._html:
            unfolded = _REVEAL in html and _REVEAL not in self._html
            self._html = html
            js.window.skull.morph(self._root, html)
            if unfolded and (part := find("[data-reveal]")):
                part.scrollIntoView(options(block="nearest"))
            self.gate.place()
            self._motion.play(animate=same_screen)
        if moves is None:
            body.removeAttribute("data-moves")
        else:
            body.setAttribute("data-moves", moves)
        self._focus.after_patch(focus_key)

    def forget(self) -> None:
        """Says that the page no longer matches the last HTML."""
        self._html = ""

    def announce(self, text: str) -> None:
        self._announced += 1
        self._live.textContent = text
        self._clear_news_after(NEWS_MS)

    def _clear_news_after(self, milliseconds: int) -> None:
        number = self._announced

        def clear() -> None:
            if self._announced == number:
                self._live.textContent = ""

        after(milliseconds, clear)

    def speak(self, language: str, title: str) -> None:
        js.document.documentElement.lang, js.document.title = language, title
        self._live.textContent = ""

    def shield(self, up: bool) -> None:
        if not up:
            self._shield.style.translate = ""
        elif self.tapped_at:
            self._shield.style.translate = "{}px {}px".format(*self.tapped_at)


class Gate:
    """Keeps the button that shows a hand away from the spot of the last tap.

    At the table no other control shares its place. But a tap on another screen, or beside a sheet,
    can land anywhere, and then the dock is turned upside down until the button has gone.
    """

    def __init__(self) -> None:
        self._spot: tuple[float, float] | None = None
        self._is_placed = self._is_dodging = False

    def tapped(self, spot: tuple[float, float] | None) -> None:
        """None for a key or a drag, which no second tap follows."""
        self._spot, self._is_placed = spot, False

    def place(self) -> None:
        """After each patch of the page."""
        gate = js.document.getElementById("gate")
        if not gate:
            self._is_placed = False
            self._dodge(False)
        elif self._spot and not self._is_placed:
            self._is_placed = True
            box, (x, y) = gate.getBoundingClientRect(), self._spot
            across = box.left - GATE_MARGIN_PX <= x <= box.right + GATE_MARGIN_PX
            if across and box.top - GATE_MARGIN_PX <= y <= box.bottom + GATE_MARGIN_PX:
                self._dodge(not self._is_dodging)

    def _dodge(self, dodging: bool) -> None:
        if dodging != self._is_dodging:
            self._is_dodging = dodging
            js.document.documentElement.classList.toggle("dodge", dodging)
