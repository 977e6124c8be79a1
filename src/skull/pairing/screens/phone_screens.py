"""The phone's screens once it is connected: the table, or a wait."""

from collections.abc import Callable

from htpy import Node, div, fragment, p, span
from markupsafe import Markup

from ...table.live_game import Change
from ...ui.registry import screens_for
from ...ui.shell.navigation import Navigation
from ...ui.shell.routes import JOIN
from ...ui.shell.screen import Screen
from ...ui.table.screen import TablePorts, TableScreen
from ...ui.text import Phrase, isolated, say
from ...ui.widgets.controls import control
from ...ui.widgets.frames import notice
from ..protocol.messages import StandbyCause
from ..protocol.phone_side import PhoneGame, ToTable

Report = Callable[[Exception, Callable[[], None]], Screen]
"""Makes the screen that reports a fault, given what its "Carry on" does."""

_TAKE_IT_BACK = Phrase("To have it back here, choose “Own phone” for it in the table’s menu.")
_STANDBY = {
    StandbyCause.PAUSED: (
        Phrase("The game is paused"),
        Phrase("Stay here: it comes back when the table resumes it."),
    ),
    StandbyCause.AT_THE_TABLE: (
        Phrase("Your seat is being played on the table’s device"),
        _TAKE_IT_BACK,
    ),
    StandbyCause.COMPUTER: (Phrase("A computer is playing your seat"), _TAKE_IT_BACK),
    StandbyCause.NO_SEAT: (
        Phrase("This phone has no seat in this game"),
        Phrase("Ask the table for an invitation."),
    ),
}


class PhoneScreen(TableScreen):
    """It reports a fault in drawing without leaving, because leaving would hang up. The next
    update may be one that it can draw.
    """

    def __init__(
        self,
        game: PhoneGame,
        connection: ToTable,
        ports: TablePorts,
        report: Report,
        left: Callable[[Screen], None],
    ) -> None:
        super().__init__(game, screens_for(game.game_name), ports)
        self._connection, self._report, self._left = connection, report, left
        self._fault: Screen | None = None

    @property
    def name(self) -> str:
        return self._fault.name if self._fault else super().name

    def render(self) -> Node:
        if self._fault is None:
            try:
                table = Markup(fragment[super().render()])  # Now, since htpy renders lazily.
            except Exception as error:
                self._fault = self._report(error, self.on_carry_on)
            else:
                over = bool(self.game.view(None).winners)
                return [not over and _reach(self._connection, self.ports.navigation), table]
        return self._fault.render()

    def follow(self, change: Change) -> None:
        self._fault = None
        try:
            super().follow(change)
        except Exception as error:
            self._fault = self._report(error, self.on_carry_on)

    def on_carry_on(self) -> None:
        self._fault = None

    def menu(self) -> Node:
        text = say(
            "This phone plays {name}’s seat. The game is saved on the table’s device. If you leave,"
            " your seat is kept, and a new invitation brings you back.",
            name=isolated(self.game.seats[self.game.here[0]].name),
        )
        return [p[text], div(".row")[_leave(self.ports.navigation)]]

    def leave(self) -> None:
        super().leave()
        self._left(self)


class StandbyScreen(Screen):
    name = "standby"

    def __init__(
        self,
        cause: StandbyCause,
        connection: ToTable,
        ports: TablePorts,
        left: Callable[[Screen], None],
    ) -> None:
        self._cause, self._connection, self._ports, self._left = cause, connection, ports, left

    def render(self) -> Node:
        (title, text), navigation = _STANDBY[self._cause], self._ports.navigation
        return [
            _reach(self._connection, navigation),
            notice("phone", title(), text(), _pair_again(navigation), _leave(navigation)),
        ]

    def leave(self) -> None:
        self._ports.keep_awake(False)
        self._left(self)


def _reach(connection: ToTable, navigation: Navigation) -> Node:
    if connection.in_reach:
        return None
    return div("#reach.warning.reach", role="alert")[
        span[say("The table is out of reach. Trying again…")], _pair_again(navigation)
    ]


def _pair_again(navigation: Navigation) -> Node:
    return control(navigation.go, JOIN)[say("Pair again")]


def _leave(navigation: Navigation) -> Node:
    return control(navigation.go_home)[say("Leave the table")]
