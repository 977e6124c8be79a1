"""Says where the keyboard's focus goes when the control that had it moves or disappears."""

from collections.abc import Callable

from htpy import Node, h1, header

from ..text import say
from ..widgets.controls import control

_HEADING = "heading"
FIELD = "field"
"""Begins the name of any text field."""


class Focus:
    def __init__(self) -> None:
        self._on, self._moves = _HEADING, 0

    @property
    def key(self) -> str:
        """For the screen's `focus_key`."""
        return str(self._moves)

    def move_to(self, name: str) -> None:
        self._on, self._moves = name, self._moves + 1

    def leave_fields(self) -> None:
        """The page falls back on `data-focus` whenever nothing has the focus, as after any tap in
        Safari. A text field that kept the mark would bring the keyboard up each time.
        """
        if self._on.startswith(FIELD):
            self._on = _HEADING

    def is_on(self, name: str) -> bool:
        """For that control's `data-focus`."""
        return name == self._on

    def page_head(self, title: str, go_home: Callable[[], object]) -> Node:
        heading = h1(tabindex="-1", data_focus=self.is_on(_HEADING))[title]
        return header(".page-head")[control(go_home)[say("Home")], heading]
