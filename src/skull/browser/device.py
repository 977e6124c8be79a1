"""The rest of what the app asks of the browser, and what the browser has to report."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from ..storage.backup import LARGEST_FILE
from ..storage.game_store import PREFIX
from ..ui.shell.app import App
from ..ui.shell.ports import Delivery, Install
from . import sharing
from .interop import Run, listen, spawn
from .storage import app_prefix
from .wake_lock import WakeLock


class BrowserDevice:
    def __init__(self) -> None:
        self._tabs = js.BroadcastChannel.new(app_prefix())
        self._wake_lock = WakeLock()
        self._has_pairing = self._asks_before_leaving = False
        self._ask = create_proxy(_ask_before_leaving)
        self._run: Run = lambda _: None

    def connect(self, app: App) -> None:
        def visibility_changed(_: object) -> None:
            if js.document.hidden or js.document.visibilityState == "hidden":
                app.hidden()
            else:
                app.storage_changed()  # A frozen tab hears nothing.

        def storage_changed(event: Any) -> None:
            games = app_prefix() + PREFIX
            if not isinstance(key := event.key, str):
                app.storage_changed()
            else:
                # Any other key may have made room, or may be a setting.
                app.storage_changed(key.removeprefix(games) if key.startswith(games) else "")

        def file_chosen(event: Any) -> None:
            if event.target.matches("[data-import]") and event.target.files.length:
                spawn(_import(event.target.files.item(0), app))
                event.target.value = ""

        self._run = app.run
        listen(js.window, "popstate", lambda _: app.address_changed())
        listen(js.window, "pagehide", lambda _: app.hidden())
        listen(js.window, "storage", storage_changed)
        listen(js.window, "skullupdate", lambda _: app.refresh())
        listen(js.document, "visibilitychange", visibility_changed)
        listen(js.document, "change", file_chosen)
        listen(self._tabs, "message", lambda event: app.claimed_elsewhere(str(event.data)))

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

    @property
    def way_to_install(self) -> Install | None:
        if sharing.is_installed():
            return None
        if sharing.is_apple_handheld():
            return Install.BY_SHARE_MENU
        return Install.BY_PROMPT if callable(getattr(js.window.skull, "install", None)) else None

    def install(self) -> None:
        js.window.skull.install()

    def claim(self, game_id: str) -> None:
        self._tabs.postMessage(game_id)

    def ask_to_keep_storage(self) -> None:
        async def ask() -> None:
            with suppress(AttributeError, JsException):
                await js.navigator.storage.persist()

        spawn(ask())

    def ask_before_leaving(self, ask: bool) -> None:
        # Attached only while it is wanted: it keeps the page out of Firefox's back-forward cache.
        if ask != self._asks_before_leaving:
            self._asks_before_leaving = ask
            change = js.window.addEventListener if ask else js.window.removeEventListener
            change("beforeunload", self._ask)

    def keep_awake(self, awake: bool) -> None:
        self._wake_lock.want(awake)

    @property
    def shares_files(self) -> bool:
        return sharing.shares_files()

    def deliver(self, name: str, text: str, done: Callable[[Delivery], None]) -> None:
        if self.shares_files:
            sharing.share(name, text, lambda delivery: self._run(lambda: done(delivery)))
        else:
            sharing.download(name, text)
            done(Delivery.DOWNLOADED)

    def copy(self, field_id: str, done: Callable[[bool], None]) -> None:
        sharing.copy(field_id, lambda worked: self._run(lambda: done(worked)))

    def load_pairing(self, done: Callable[[bool], None]) -> None:
        async def load() -> None:
            with suppress(JsException):
                response = await js.fetch(js.window.skull.asset("pairing.zip"))
                if response.ok:
                    archive = Path("pairing.zip").resolve()
                    archive.write_bytes((await response.arrayBuffer()).to_bytes())
                    sys.modules["skull"].__path__.append(str(archive / "skull"))
                    self._has_pairing = True
            self._run(lambda: done(self._has_pairing))

        if self._has_pairing:
            done(True)
        else:
            spawn(load())


async def _import(file: Any, app: App) -> None:
    if file.size > LARGEST_FILE:
        app.run(lambda: app.transfers.refuse_file(too_large=True))
        return
    try:
        content = (await file.arrayBuffer()).to_bytes()
    except JsException:
        app.run(lambda: app.transfers.refuse_file(too_large=False))
    else:
        app.run(lambda: app.transfers.import_file(content))


def _ask_before_leaving(event: Any) -> None:
    event.preventDefault()
    event.returnValue = True
