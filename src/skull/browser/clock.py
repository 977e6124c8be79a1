"""The time, and timers."""

import time
from collections.abc import Callable

import js
from pyodide.ffi import create_once_callable


class BrowserClock:
    def now(self) -> float:
        return time.time() * 1000

    def later(self, milliseconds: float, task: Callable[[], None]) -> None:
        js.setTimeout(create_once_callable(task), milliseconds)
