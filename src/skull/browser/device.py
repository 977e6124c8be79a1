"""The rest of what the app asks of the browser: address, other tabs, files and wake lock."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from ..table.backup import LARGEST_FILE
from ..ui.app import App
from .storage import app_prefix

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


class BrowserDevice:
    def __init__(self) -> None:
        self._tabs = js.BroadcastChannel.new(app_prefix())
        self._wake_lock: Any = None
        self._awake = False
        self._has_pairing = False

    def connect(self, app: App) -> None:
        def visibility_changed(_: object) -> None:
            if js.document.hidden or js.document.visibilityState == "hidden":
                app.hidden()
            else:
                self.keep_awake(self._awake)

        def file_chosen(event: Any) -> None:
            if event.target.matches("[data-import]") and event.target.files.length:
                spawn(read_file(event.target))

        async def read_file(field: Any) -> None:
            try:
                part = await field.files.item(0).slice(0, LARGEST_FILE + 1).arrayBuffer()
                app.file_chosen(part.to_bytes())
            except JsException:
                app.file_chosen(None)
            field.value = ""

        listen(js.window, "popstate", lambda _: app.address_changed())
        listen(js.window, "pagehide", lambda _: app.hidden())
        listen(js.window, "storage", lambda _: app.refresh())
        listen(js.window, "skullupdate", lambda _: app.refresh())
        listen(js.document, "visibilitychange", visibility_changed)
        listen(js.document, "change", file_chosen)
        listen(self._tabs, "message", lambda event: app.claimed_elsewhere(str(event.data)))

    @property
    def route(self) -> str:
        return str(js.location.hash).removeprefix("#")

    def set_route(self, route: str, *, push: bool) -> None:
        url = js.location.pathname + js.location.search + (f"#{route}" if route else "")
        if push:
            js.history.pushState("inner", "", url)
        else:
            js.history.replaceState(js.history.state, "", url)

    def step_back(self) -> bool:
        if js.history.state != "inner":
            return False
        js.history.back()
        return True

    @property
    def release(self) -> str:
        return str(js.window.skull.release)

    @property
    def description(self) -> str:
        return str(js.navigator.userAgent)

    @property
    def update_ready(self) -> bool:
        return callable(js.window.skull.update)

    def update(self) -> None:
        js.window.skull.update()

    def claim(self, game_id: str) -> None:
        self._tabs.postMessage(game_id)

    def ask_to_keep_storage(self) -> None:
        spawn(_if_allowed(lambda: js.navigator.storage.persist()))

    def keep_awake(self, awake: bool) -> None:
        async def settle() -> None:
            if self._awake and (self._wake_lock is None or self._wake_lock.released):
                self._wake_lock = await js.navigator.wakeLock.request("screen")
            if not self._awake and self._wake_lock is not None:
                await self._wake_lock.release()

        self._awake = awake
        spawn(_if_allowed(settle))

    def download(self, name: str, text: str) -> None:
        link = js.document.createElement("a")
        link.href = js.URL.createObjectURL(
            js.Blob.new(to_js([text]), options(type="application/json"))
        )
        link.download = name
        link.click()
        js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)

    def copy(self, field_id: str) -> None:
        # The clipboard API is missing on plain HTTP; copying a selection works everywhere.
        js.document.getElementById(field_id).select()
        js.document.execCommand("copy")

    def load_pairing(self, done: Callable[[bool], None]) -> None:
        async def load() -> None:
            with suppress(JsException):
                response = await js.fetch(js.window.skull.asset("pairing.zip"))
                if response.ok:
                    archive = Path("pairing.zip").resolve()
                    archive.write_bytes((await response.arrayBuffer()).to_bytes())
                    sys.modules["skull"].__path__.append(str(archive / "skull"))
                    self._has_pairing = True
            done(self._has_pairing)

        if self._has_pairing:
            done(True)
        else:
            spawn(load())


async def _if_allowed(request: Callable[[], Any]) -> None:
    """For favours that a browser may lack or refuse, and that play does not depend on."""
    with suppress(AttributeError, JsException):
        await request()
