"""The tab's address and history, and what happens to it: other tabs' writes, a chosen file."""

from typing import Any

import js
from pyodide.ffi import JsException

from ..storage.backup import LARGEST_FILE, TOO_LARGE
from ..storage.format.errors import DecodeError, Fault
from ..ui.shell.app import App
from .interop import before_paint, listen, spawn

_SEPARATOR = " "
"""A browser escapes any space in a fragment."""
_MARK = "trail"


class BrowserAddress:
    @property
    def route(self) -> str:
        return str(js.location.hash).removeprefix("#")

    @property
    def trail(self) -> tuple[str, ...]:
        state = js.history.state
        mark, *routes = state.split(_SEPARATOR) if isinstance(state, str) else [""]
        return tuple(routes) if mark == _MARK else ()

    def write(self, trail: tuple[str, ...], *, push: bool) -> None:
        url = js.location.pathname + js.location.search + (f"#{trail[-1]}" if trail[-1] else "")
        write = js.history.pushState if push else js.history.replaceState
        write(_SEPARATOR.join((_MARK, *trail)), "", url)

    def go_back(self, steps: int) -> None:
        js.history.go(-steps)


def connect(app: App) -> None:
    def travelled(_: object) -> None:
        """The browser then scrolls to where that entry was left, which is long out of date if it
        has only lain under a sheet's.
        """
        is_same_page = BrowserAddress().route == app.navigation.route
        app.address_changed()
        if is_same_page:
            top = js.window.scrollY
            before_paint(lambda: js.window.scrollTo(0, top))

    def visibility_changed(_: object) -> None:
        if js.document.hidden or js.document.visibilityState == "hidden":
            app.hidden()
        else:
            app.storage_changed()  # A frozen tab hears nothing.

    def file_chosen(event: Any) -> None:
        if event.target.matches("[data-import]") and event.target.files.length:
            spawn(_read(event.target.files.item(0), app))
            event.target.value = ""

    listen(js.window, "popstate", travelled)
    listen(js.window, "pagehide", lambda _: app.hidden())
    listen(js.window, "storage", lambda _: app.storage_changed())
    listen(js.window, "skullupdate", lambda _: app.refresh())
    listen(js.document, "visibilitychange", visibility_changed)
    listen(js.document, "change", file_chosen)


def replay_early_tap(app: App) -> None:
    """One that was made on the first paint, while Python loaded."""
    if (tap := js.window.skull.pendingTap) and app.has_control(tap.do, tap.arg):
        app.tap(tap.do, tap.arg)


async def _read(file: Any, app: App) -> None:
    if file.size > LARGEST_FILE:
        app.file_refused(DecodeError(*TOO_LARGE))
        return
    try:
        content = (await file.arrayBuffer()).to_bytes()
    except JsException:
        app.file_refused(DecodeError(Fault.UNREADABLE_FILE))
    else:
        app.file_chosen(content)
