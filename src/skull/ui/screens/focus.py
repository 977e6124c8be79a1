"""Says where the keyboard's focus goes when the control that had it moves or disappears."""

from collections.abc import Callable

from htpy import Node, h1, header

from ..text import say
from ..widgets.controls import control

_HEADING = "heading"


class Focus:
    def __init__(self) -> None:
        self._on, self._moves = _HEADING, 0

    @property
    def key(self) -> str:
        """For the screen's `focus_key`."""
        return str(self._moves)

    def move_to(self, name: str) -> None:
        self._on, self._moves = name, self._moves + 1

    def is_on(self, name: str) -> bool:
        """For that control's `data-focus`."""
        return name == self._on

    def page_head(self, title: str, go_home: Callable[[], object]) -> Node:
        heading = h1(tabindex="-1", data_focus=self.is_on(_HEADING))[title]
        return header(".page-head")[control(go_home)[say("Home")], heading]
