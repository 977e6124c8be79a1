"""What holds a screen's content: a page's head, a sheet over it, or a whole-screen notice."""

from collections.abc import Callable

from htpy import Node, div, h1, h2, header, main, p, section

from ..text import say
from .bindings import bind_tap
from .controls import control
from .icons import icon

_HEADING = "heading"
FIELD = "field"
"""Begins the name of any text field."""
CLOSE_SHEET = "close-sheet"
"""The id of a sheet's own button, for a field's `data-enter`."""


def heading(title: str) -> Node:
    """Takes the focus when its screen appears."""
    return h1(tabindex="-1", data_focus=True)[title]


def page_head(title: str, go_home: Callable[[], object], action: Node = None) -> Node:
    return header(".page-head")[control(go_home)[say("Home")], heading(title), action]


def sheet(title: str, content: Node, close: Callable[[], object], close_words: str = "") -> Node:
    """A dialog over the screen, which must be made `inert` meanwhile."""
    return div("#veil.veil")[
        div(".veil-edge", data_do=bind_tap(close).do),
        section(".sheet", role="dialog", aria_modal="true", aria_labelledby="sheet-title")[
            div(".sheet-head")[
                h2("#sheet-title", tabindex="-1", data_focus=True)[title],
                control(close, id=CLOSE_SHEET)[close_words or say("Close")],
            ],
            div(".sheet-body", tabindex="0", role="group", aria_labelledby="sheet-title")[content],
        ],
    ]


def notice(picture: str, title: str, text: str, *buttons: Node, extra: Node = None) -> Node:
    return main("#notice.page.notice")[
        icon(picture), heading(title), p[text], extra, div(".row")[buttons]
    ]


def fault(text: str) -> Node:
    return text and p(".fault", role="alert")[text]


class Focus:
    """Says where the keyboard's focus goes when the control that had it moves or disappears."""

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
