"""The rest of what the app asks of the browser."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import JsException

from ..ui.shell.ports import Delivery, Install, Piece, Surface
from . import sharing
from .audio import Audio
from .interop import enter, listen, listener, spawn
from .intl import BrowserIntl
from .late_code import LateCode
from .storage import app_prefix
from .wake_lock import WakeLock

if TYPE_CHECKING:
    from ..ui.widgets.shapes import Picture
    from ..ui.widgets.viewfinder import Camera


class BrowserDevice:
    def __init__(self) -> None:
        self._tabs = js.BroadcastChannel.new(app_prefix())
        self._wake_lock, self.speaker = WakeLock(), Audio()
        self._parts: dict[str, LateCode] = {}
        self._asks_before_leaving = False
        self._ask = listener(_ask_before_leaving)

    def hear_claims(self, claimed: Callable[[str], None]) -> None:
        listen(self._tabs, "message", lambda event: claimed(str(event.data)))

    @cached_property
    def surface(self) -> Surface:
        from .dom.holding import DomSurface  # Only the tablet in the middle has use for it.

        return DomSurface()

    @cached_property
    def camera(self) -> Camera:
        from .camera import BrowserCamera  # Only a result's link has use for it.

        return BrowserCamera()

    def window_size(self) -> tuple[float, float]:
        page = js.document.documentElement  # Unlike `innerWidth`, this ignores a pinch.
        return page.clientWidth, page.clientHeight

    @property
    def release(self) -> str:
        return str(js.window.skull.release)

    @property
    def description(self) -> str:
        return str(js.navigator.userAgent)

    @property
    def language(self) -> str:
        return str(js.document.documentElement.dataset.browsersLanguage)

    def catalogue(self, language: str) -> bytes:
        from pkgutil import get_data  # Not at the top, since a start in English does without it.

        return get_data("skull.ui.text", f"locales/{language}.mo") or b""

    def intl(self, language: str) -> BrowserIntl:
        return BrowserIntl(language)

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

    def piece(self, text: str) -> Piece:
        return Piece(sharing.as_blob(text.encode(errors="replace")))

    def deliver(self, name: str, pieces: Sequence[Piece], done: Callable[[Delivery], None]) -> None:
        _hand_over(sharing.as_file(name, pieces), done, by_sheet=self.shares_files)

    def share_picture(
        self, name: str, picture: Picture, line: str, done: Callable[[Delivery], None]
    ) -> None:
        file = _png_file(name, picture)
        _hand_over(file, done, by_sheet=self.shares_files or sharing.can_share(file), text=line)

    def download_picture(self, name: str, picture: Picture) -> None:
        sharing.download(_png_file(name, picture))

    @property
    def site(self) -> str:
        return str(js.location.origin + js.location.pathname)

    @property
    def shares_text(self) -> bool:
        return hasattr(js.navigator, "share")

    def share_text(self, text: str, done: Callable[[Delivery], None]) -> None:
        sharing.share(None, lambda delivery: enter(lambda: done(delivery)), text=text)

    def copy(self, field_id: str, done: Callable[[bool], None]) -> None:
        sharing.copy(field_id, lambda worked: enter(lambda: done(worked)))

    @property
    def relays(self) -> tuple[str, ...]:
        return tuple(js.window.skull.relays) if getattr(js.crypto, "subtle", None) else ()

    def load_part(self, part: str, done: Callable[[bool], None]) -> None:
        self._parts.setdefault(part, LateCode(part)).load(done)


def _png_file(name: str, picture: Picture) -> Any:
    from .canvas import png  # The start does not wait for it.

    return sharing.as_file(name, [sharing.as_blob(png(picture))])


def _hand_over(
    file: Any, done: Callable[[Delivery], None], *, by_sheet: bool, **words: str
) -> None:
    if by_sheet:
        sharing.share(file, lambda delivery: enter(lambda: done(delivery)), **words)
    else:
        sharing.download(file)
        done(Delivery.DOWNLOADED)


def _ask_before_leaving(event: Any) -> None:
    event.preventDefault()
    event.returnValue = True
