"""Whole-screen messages for when something has gone wrong, and the storage warning."""

from typing import TYPE_CHECKING

from htpy import Node, div, h1, label, main, p, textarea

from ...storage.game_store import Fate
from ...storage.ports import Trouble
from ...storage.saves import Save, Unreadable
from ..shell.screen import Screen
from ..widgets.controls import control, icon
from ..widgets.copier import Copier

if TYPE_CHECKING:
    from ..shell.app import App

_STORAGE = {
    Trouble.FULL: "Storage is full, so new moves are not being saved. Play on, but keep this tab"
    " open; deleting old games in History makes room.",
    Trouble.BLOCKED: "This browser is blocking storage, so games are not being saved. Play on, but"
    " keep this tab open, or export them from History.",
}
FATES = {
    Fate.KEPT_AS_COPY: "A game went two ways in two tabs. Both are kept: this tab’s is listed as a"
    " second copy.",
    Fate.DELETED: "A game with unsaved moves in this tab was deleted in another.",
}


def storage_warning(trouble: Trouble | None) -> Node:
    return trouble and div("#warning.warning", role="alert")[_STORAGE[trouble]]


def missing_game(app: "App") -> Screen:
    if app.trouble is Trouble.BLOCKED:
        text = "This browser is blocking storage, so no saved game can be read."
        return Notice(app, "That game cannot be reached", text, retry=True)
    text = "It may have been deleted, played in another browser, or never saved."
    return Notice(app, "That game is not on this device", text)


def unreadable_game(app: "App", entry: Unreadable) -> Screen:
    text = f"It cannot be opened because {entry.cause}. It is kept just as it is."
    return Notice(app, "This game cannot be opened", text, export=entry.id)


def _page(title: str, text: str, *buttons: Node, extra: Node = None) -> Node:
    return main("#notice.page.notice")[
        icon("skull"),
        h1(tabindex="-1", data_focus=True)[title],
        p[text],
        extra,
        div(".row")[buttons, control("home")["Home"]],
    ]


class Notice(Screen):
    name = "notice"

    def __init__(
        self, app: "App", title: str, text: str, *, export: str = "", retry: bool = False
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._export, self._retry = title, text, export, retry

    def render(self) -> Node:
        return _page(
            self._title,
            self._text,
            self._export and control("export-one", self._export)["Export this save"],
            self._retry and control("reopen", look=".primary", data_next=True)["Try again"],
        )


class Elsewhere(Screen):
    name = "elsewhere"

    def __init__(self, app: "App", *, moved_on: bool) -> None:
        super().__init__(app)
        self._moved_on = moved_on

    def render(self) -> Node:
        go_on = control("reopen", look=".primary", data_next=True)["Continue here"]
        if self._moved_on:
            text = "Another tab, or an import, has changed it since this screen was drawn."
            return _page("This game has moved on", text, go_on)
        return _page("This game is open in another tab", "One tab plays it at a time.", go_on)


class Deleted(Screen):
    name = "deleted"

    def __init__(self, app: "App", last_seen: Save | None) -> None:
        super().__init__(app)
        self._last_seen = last_seen
        app.news.withdraw("conflict")

    def render(self) -> Node:
        return _page(
            "This game was deleted in another tab",
            "It stays deleted, unless you bring it back now.",
            self._last_seen is not None and control("restore")["Bring it back"],
        )

    def on_restore(self, _: str) -> None:
        if self._last_seen:
            self.app.restore(self._last_seen)


class Crash(Screen):
    name = "error"
    steady = frozenset({"copy"})

    def __init__(self, app: "App", error: Exception) -> None:
        super().__init__(app)
        from traceback import format_exception  # Slow to import, and rarely wanted.

        lines = (f"Release {app.device.release}\n", f"{app.device.description}\n")
        self._report = "".join((*lines, *format_exception(error)))
        self._copier = Copier(app.device, app.page, app.redraw)

    def render(self) -> Node:
        return _page(
            "Something went wrong",
            "Your game is still in this tab, but is not saved: carry on without closing it."
            if self.app.store.unsaved
            else "Your games are safe: every move is saved before it is shown.",
            control("reopen", look=".primary", data_next=True)["Carry on"],
            self._copier.button("report", "Copy the report"),
            extra=[
                label(".field")[
                    "Report for the developers",
                    textarea("#report", readonly=True, rows=6)[self._report],
                ],
                self._copier.failure(),
            ],
        )

    def on_copy(self, field_id: str) -> None:
        self._copier.copy(field_id)
