"""Small helpers for calling JavaScript."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

Run = Callable[[Callable[[], object]], None]
"""Calls into the app under its safety net."""

_tasks: set[asyncio.Task[None]] = set()


def listen(target: Any, event: str, handler: Callable[[Any], None]) -> None:
    """For listeners that last as long as the page: the proxy is never freed."""
    target.addEventListener(event, create_proxy(handler))


def options(**values: object) -> Any:
    return to_js(values, dict_converter=js.Object.fromEntries)


def spawn(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
