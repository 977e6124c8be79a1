"""Which sheet lies over the table, and which panel is in its place."""

from collections.abc import Callable

from htpy import Node

from ..shell.guard import Guard
from ..text import Phrase
from .scene import SheetName
from .turns import Turns

TITLES = {
    SheetName.MENU: Phrase("Menu"),
    SheetName.RULES: Phrase("Rules"),
    SheetName.TRICKS: Phrase("Tricks"),
    SheetName.SCORES: Phrase("Scores"),
    SheetName.HISTORY: Phrase("History"),
}


class Panel:
    """Takes the table's place below the top bar, as the lobby does. Others will see it."""

    @property
    def focus_key(self) -> str:
        raise NotImplementedError

    def render(self) -> Node:
        raise NotImplementedError

    def dismiss(self) -> bool:
        """Calls off a form or a question of its own, and says whether there was one."""
        return False

    def hidden(self) -> None:
        """The tab went out of sight."""

    def leave(self) -> None:
        """It is being closed."""


class Sheets:
    def __init__(self, turns: Turns, guard: Guard, changed: Callable[[], None]) -> None:
        self._turns, self._guard, self._changed = turns, guard, changed
        self.open: SheetName | None = None
        self.panel: Panel | None = None
        """A sheet may lie over it."""
        self.explained_round: int | None = None

    def on_sheet(self, sheet: SheetName) -> None:
        self._put(sheet, self.panel)

    def show_panel(self, panel: Panel) -> None:
        self._put(None, panel)

    def close_panel(self) -> None:
        self._put(self.open, None)
        self._guard.hold()

    def on_close(self) -> bool:
        """Closes whichever is on top, and says whether there was one."""
        if not (self.open or self.panel):
            return False
        self._put(None, self.panel if self.open else None)
        self._guard.hold()
        return True

    def dismiss(self) -> bool:
        """Back or Escape, which undoes one step."""
        return bool(self.panel and not self.open and self.panel.dismiss()) or self.on_close()

    def on_detail(self, round_number: int) -> None:
        self.explained_round = round_number

    def _put(self, sheet: SheetName | None, panel: Panel | None) -> None:
        old, self.open, self.panel, self.explained_round = self.panel, sheet, panel, None
        if old and old is not panel:
            old.leave()
        if sheet or panel:
            self._turns.cover.sheet_opened(shown_around=panel is not None)
            self._turns.start_afresh()
        else:
            self._turns.cover.sheet_closed()
        self._changed()
