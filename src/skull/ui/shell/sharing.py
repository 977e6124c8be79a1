"""The last screen's Share button. Its sheet is fetched when it is first wanted."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from htpy import Node

from ..text import say
from ..widgets.controls import control
from ..widgets.icons import icon
from ..widgets.ranking import Standing


class Ending(NamedTuple):
    game: str
    """Its name in `REGISTRY`."""
    game_id: str | None
    """None where the game is not kept, as on a guest's phone."""
    at: float
    by_seat: Sequence[Standing]
    stopped_after: int
    """How many rounds it had if it was ended early, and otherwise 0."""


class Sheet(Protocol):
    @property
    def focus_key(self) -> str: ...

    def render(self, close: Callable[[], object]) -> Node: ...


OpenSheet = Callable[[Ending, Callable[[Sheet], None]], None]
"""Hands over an ending's sheet once it has been fetched."""


class Sharer:
    def __init__(self, open_sheet: OpenSheet) -> None:
        self._open_sheet = open_sheet
        self._sheet: Sheet | None = None

    @property
    def is_open(self) -> bool:
        return self._sheet is not None

    @property
    def focus_key(self) -> str:
        """Blank unless it is open."""
        return self._sheet.focus_key if self._sheet else ""

    def button(self, ending: Ending) -> Node:
        def show(sheet: Sheet) -> None:
            self._sheet = sheet

        def on_share() -> None:
            self._open_sheet(ending, show)

        # Never disabled: it must keep the focus until its sheet has come, to get it back after.
        return control(on_share, data_share=True)[icon("share"), say("Share")]

    def render(self) -> Node:
        return self._sheet.render(self.on_close_share) if self._sheet else None

    def on_close_share(self) -> bool:
        """Says whether it was open."""
        was_open, self._sheet = self.is_open, None
        return was_open
