"""Hands text to the world outside the page: as a file, or on the clipboard.

Each request is made before the first `await`, since Safari allows it only during the tap.
"""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from ..ui.shell.ports import Delivery
from .interop import options, spawn

KEEP_URL_MS = 60_000


def is_apple_handheld() -> bool:
    """An iPad calls itself a Mac, but no Mac has a touch screen."""
    agent = str(js.navigator.userAgent)
    is_apple = any(name in agent for name in ("iPhone", "iPad", "Macintosh"))
    return is_apple and js.navigator.maxTouchPoints > 0


def is_installed() -> bool:
    standalone = getattr(js.navigator, "standalone", False)
    return bool(standalone or js.window.matchMedia("(display-mode: standalone)").matches)


def shares_files() -> bool:
    """In an app on an iPhone's or iPad's home screen, a download leads nowhere."""
    on_apple = hasattr(js.navigator, "standalone") or is_apple_handheld()
    return on_apple and is_installed() and hasattr(js.navigator, "share")


def share(name: str, text: str, done: Callable[[Delivery], None]) -> None:
    async def wait(request: Any) -> None:
        try:
            await request
        except JsException as error:
            done(Delivery.CANCELLED if error.name == "AbortError" else Delivery.FAILED)
        else:
            done(Delivery.SHARED)

    spawn(wait(js.navigator.share(options(files=[_file(name, text)]))))


def download(name: str, text: str) -> None:
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(_file(name, text)), name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, KEEP_URL_MS, link.href)


def copy(field_id: str, done: Callable[[bool], None]) -> None:
    field = js.document.getElementById(field_id)

    def copy_the_selection() -> bool:
        field.select()
        return bool(js.document.execCommand("copy"))

    async def wait(request: Any) -> None:
        try:
            await request
        except JsException:
            done(copy_the_selection())
        else:
            done(True)

    if clipboard := getattr(js.navigator, "clipboard", None):  # Plain HTTP has none.
        spawn(wait(clipboard.writeText(field.value)))
    else:
        done(copy_the_selection())


def _file(name: str, text: str) -> Any:
    # As bytes, which cross to JavaScript far faster than a long string.
    content = to_js(text.encode(errors="replace"))
    return js.File.new(to_js([content]), name, options(type="application/json"))
