"""The only ways for JavaScript to call Python. Each runs under the app's safety net."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

Task = Callable[[], object]

_tasks: set[asyncio.Task[None]] = set()
_run: Callable[[Task], None] | None = None


def enter_through(run: Callable[[Task], None]) -> None:
    """Called once, before the page gets back to its event loop."""
    global _run
    _run = run


def enter(task: Task) -> None:
    assert _run
    _run(task)


def listener(handler: Callable[[Any], object]) -> Any:
    """For `addEventListener`, or an emitter's `on`. It lives until its `destroy` is called."""
    return create_proxy(lambda event=None, *_: enter(lambda: handler(event)))


def listen(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    """For as long as the page lasts."""
    target.addEventListener(event, listener(handler))


def after(milliseconds: float, task: Task) -> None:
    js.setTimeout(create_once_callable(lambda: enter(task)), milliseconds)


def before_paint(task: Task) -> None:
    js.requestAnimationFrame(create_once_callable(lambda _: enter(task)))


def after_paint(task: Task) -> None:
    js.requestAnimationFrame(create_once_callable(lambda _: after(0, task)))


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Its fault is reported. To call the app, it uses `enter`."""

    def ended(task: asyncio.Task[None]) -> None:
        _tasks.discard(task)
        enter(task.result)

    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(ended)


def options(**values: object) -> Any:
    return to_js(values, dict_converter=js.Object.fromEntries)


class BrowserClock:
    def now(self) -> float:
        return time.time() * 1000

    def later(self, milliseconds: float, task: Callable[[], None]) -> None:
        after(milliseconds, task)
