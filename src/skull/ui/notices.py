"""Whole-screen messages for when something has gone wrong, and the storage warning."""

from typing import TYPE_CHECKING

from htpy import Node, div, h1, label, main, p, textarea

from .parts import control, icon
from .screen import Screen

if TYPE_CHECKING:
    from .app import App

_STORAGE = {
    "full": "Storage is full, so new moves are not being saved. Play on, but keep this tab open;"
    " deleting old games makes room.",
    "blocked": "This browser is blocking storage, so games are not being saved. Play on, but keep"
    " this tab open, or export them from History.",
}


def storage_warning(trouble: str) -> Node:
    return trouble and div("#warning.warning", role="alert")[_STORAGE[trouble]]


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

    def render(self) -> Node:
        return _page(
            "This game is open in another tab",
            "Only one tab plays a game at a time, so that no move is lost.",
            control("reopen", look=".primary", data_next=True)["Continue here"],
        )


class Crash(Screen):
    name = "error"

    def __init__(self, app: "App", error: Exception) -> None:
        super().__init__(app)
        from traceback import format_exception  # Slow to import, and rarely wanted.

        lines = (f"Release {app.device.release}\n", f"{app.device.description}\n")
        self._report = "".join((*lines, *format_exception(error)))

    def render(self) -> Node:
        return _page(
            "Something went wrong",
            "Your game is safe: every move is saved before it is shown.",
            control("reopen", look=".primary", data_next=True)["Carry on"],
            control("copy", "report")["Copy the report"],
            extra=label(".field")[
                "Report for the developers",
                textarea("#report", readonly=True, rows=6)[self._report],
            ],
        )
