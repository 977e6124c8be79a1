"""Answers a touch at the table in the very next frame, before Python works out what it does.

The answer shows only that the touch was felt. A move is still saved before it is shown.
"""

from typing import Any

import js

_WAYS_ON = ":is([data-move], [data-next]):enabled"


def gets_one(control: Any) -> bool:
    return bool(control.matches(f".table {_WAYS_ON}"))


def show(control: Any) -> None:
    """The page must be patched afterwards, even if the app has nothing new to show."""
    if control.getAttribute("aria-pressed") == "false":
        if lifted := js.document.querySelector('[data-move][aria-pressed="true"]'):
            lifted.setAttribute("aria-pressed", "false")
        control.setAttribute("aria-pressed", "true")
        return
    control.classList.add("tapped")
    for each in js.document.querySelectorAll(_WAYS_ON):
        each.disabled = True
