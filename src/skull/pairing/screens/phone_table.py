"""The phone's screens once it is connected: the same table as the host's, or a wait."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from htpy import Node, div, fragment, h1, main, p, span
from markupsafe import Markup

from ...table.live_game import Change
from ...ui.shell.app import App
from ...ui.shell.screen import Screen
from ...ui.table.scene import Scene
from ...ui.table.screen import Play
from ...ui.widgets.controls import control, icon
from ..protocol.connection import Line
from ..protocol.messages import Reason
from ..protocol.phone_side import RemoteBoard
from . import wording


class Guest(Play):
    """A view can have the right types and still be one that no game reaches, and the screens may
    raise anything on it. That costs neither the page nor the connection: the next update mends it.
    """

    def __init__(
        self, app: App, board: RemoteBoard, line: Line, left: Callable[[Screen], None]
    ) -> None:
        super().__init__(app, board)
        self._remote, self._line, self._left = board, line, left

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        return scene if self._remote.ready or scene.view.winners else replace(scene, guarded=True)

    def render(self) -> Node:
        try:
            # Rendered here and now, since htpy would otherwise meet the fault later.
            table: Node = Markup(str(fragment[super().render()]))
        except Exception:
            table = _notice(*wording.NONSENSE)
        return [not self.board.view(None).winners and _reach(self._line), table]

    def follow(self, change: Change) -> None:
        with suppress(Exception):
            super().follow(change)

    def menu(self) -> Node:
        name = self.scene().names[self.board.here[0]]
        return [
            p[
                f"This phone plays {name}’s seat. The game is saved on the table’s device. If you"
                " leave, your seat is kept, and a new invitation brings you back."
            ],
            div(".row")[super().menu()],
        ]

    def leave(self) -> None:
        super().leave()
        self._left(self)


class Waiting(Screen):
    name = "standby"

    def __init__(
        self, app: App, reason: Reason, line: Line, left: Callable[[Screen], None]
    ) -> None:
        super().__init__(app)
        self._reason, self._line, self._left = reason, line, left

    def render(self) -> Node:
        return [_reach(self._line), _notice(*wording.STANDBY[self._reason])]

    def leave(self) -> None:
        self.app.device.keep_awake(False)
        self._left(self)


def _reach(line: Line) -> Node:
    return (
        not line.in_reach
        and div("#reach.warning.reach", role="alert")[
            span[wording.OUT_OF_REACH], control("go", "join")["Pair again"]
        ]
    )


def _notice(title: str, text: str) -> Node:
    return main("#notice.page.notice")[
        icon("phone"),
        h1(tabindex="-1", data_focus=True)[title],
        p[text],
        div(".row")[control("go", "join")["Pair again"], control("home")["Leave the table"]],
    ]
