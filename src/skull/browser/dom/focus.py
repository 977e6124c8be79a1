"""Keeps keyboard focus somewhere useful: on the next thing to do, or where a sheet was opened."""

from typing import Any

import js

from ..interop import options

_WORTH_FOCUS = (
    ".sheet [data-focus]",
    "[data-private] [data-move]:enabled",
    ".dock [data-next]:enabled",
    "[data-move]:enabled",
    "[data-focus]",
)
_PAGE_BUTTONS = ".page button:enabled"
_TAKES_OVER = " data-takes-over"
"""Marks what a sheet has led on to, such as the lobby. Focus goes there, and not to the opener."""
_GROUP = '[role="group"][tabindex="-1"]'
"""Takes the focus from a control in it that a press has disabled, so Tab goes on from there."""


class _Opener:
    """The control that opened a sheet. A patch may replace it, or make it into another."""

    def __init__(self, control: Any) -> None:
        self._control = control
        self._selector = "".join(
            f'[{name}="{js.CSS.escape(control.getAttribute(name))}"]'
            for name in ("data-do", "data-arg")
        )
        self.has_had_focus = False

    def find(self) -> Any:
        if self._control.isConnected and self._control.matches(self._selector):
            return self._control
        return js.document.querySelector(self._selector) or None


class Focus:
    def __init__(self) -> None:
        self._key = ""
        self._has_sheet = False
        self._opener: _Opener | None = None
        self._moves: int | None = None
        self._place: int | None = None
        """Which of a page's buttons the keyboard is on."""

    def before_patch(self, html: str, moves: int | None, *, same_screen: bool) -> None:
        """An opener is forgotten once the game, or the player, has moved on from it."""
        had_sheet, self._has_sheet = self._has_sheet, 'role="dialog"' in html
        moved, self._moves = moves != self._moves, moves
        self._place = _place_of_keyboard() if same_screen and moves is None else None
        if not same_screen or _TAKES_OVER in html:
            self._opener = None
        elif self._has_sheet and not had_sheet:
            focused = js.document.activeElement
            is_control = focused and focused.matches("[data-do][data-arg]")
            self._opener = _Opener(focused) if is_control else None
        elif self._opener and not had_sheet:
            left = self._opener.has_had_focus and js.document.activeElement != self._opener.find()
            if moved or left:
                self._opener = None

    def after_patch(self, key: str) -> None:
        changed, self._key = key != self._key, key
        if self._return_to_opener():
            return
        focused = js.document.activeElement
        if not changed and focused and focused.matches(f"{_GROUP} :disabled"):
            _focus(focused.closest(_GROUP))
        elif changed or not focused or focused.matches("body, :disabled"):
            worth = filter(None, map(js.document.querySelector, _WORTH_FOCUS))
            _focus((not changed and self._successor()) or next(worth, None))

    def _successor(self) -> Any:
        """Of a button that has gone, such as the first of the rows that "Show more" showed."""
        return self._place is not None and _page_buttons().item(self._place)

    def _return_to_opener(self) -> bool:
        """Also when the guard drops, which may enable the opener and always changes the key."""
        if self._has_sheet or not self._opener:
            return False
        control = self._opener.find()
        if not control or control.matches(":disabled"):
            return False
        _focus(control)
        self._opener.has_had_focus = True
        return True


def _page_buttons() -> Any:
    return js.document.querySelectorAll(_PAGE_BUTTONS)


def _place_of_keyboard() -> int | None:
    focused = js.document.querySelector(f"{_PAGE_BUTTONS}:focus-visible")
    return int(js.Array.prototype.indexOf.call(_page_buttons(), focused)) if focused else None


def _focus(target: Any) -> None:
    """A page scrolls only to a control that shows its focus; the lobby, to any button."""
    if target and target != js.document.activeElement:
        target.focus(options(preventScroll=True))
        if target.matches(".page :is(button, input, select):focus-visible, .lobby button"):
            target.scrollIntoView(options(block="nearest"))
