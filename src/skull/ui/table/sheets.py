"""Which sheet lies over the table."""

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
    """A sheet with state and handlers of its own, such as an invitation. Others will see it."""

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def focus_key(self) -> str:
        raise NotImplementedError

    def render(self) -> Node:
        raise NotImplementedError

    def hidden(self) -> None:
        """The tab went out of sight."""

    def leave(self) -> None:
        """It is being closed."""


class Sheets:
    def __init__(self, turns: Turns, guard: Guard, changed: Callable[[], None]) -> None:
        self._turns, self._guard, self._changed = turns, guard, changed
        self.open: SheetName | Panel | None = None
        self.explained_round: int | None = None

    @property
    def panel(self) -> Panel | None:
        return self.open if isinstance(self.open, Panel) else None

    def on_sheet(self, sheet: SheetName | Panel) -> None:
        self._turns.cover.sheet_opened(shown_around=isinstance(sheet, Panel))
        self._turns.start_afresh()
        self._put(sheet)

    def on_close(self) -> bool:
        """Says whether one was open."""
        was_open = self.open is not None
        self._turns.cover.sheet_closed()
        self._put(None)
        if was_open:
            self._guard.hold()
        return was_open

    def on_detail(self, round_number: int) -> None:
        self.explained_round = round_number

    def _put(self, sheet: SheetName | Panel | None) -> None:
        panel, self.open, self.explained_round = self.panel, sheet, None
        if panel:
            panel.leave()
        self._changed()
