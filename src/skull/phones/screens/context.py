"""What a phone's screens share while it is at a table: its connection, warnings and way out."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, div, p, span

from ...storage.stores.settings import Settings
from ...ui.shell.routes import JOIN
from ...ui.shell.screen import Display, Screen
from ...ui.shell.updates import Updates
from ...ui.table.screen import TablePorts
from ...ui.text import Phrase, say
from ...ui.widgets.controls import control
from ...ui.widgets.frames import sheet
from ..protocol.messages import StandbyCause
from ..protocol.phone_game import LastMove, MoveOutcome, PhoneGame
from ..protocol.phone_side import PhoneSide
from .parts import reach_warning
from .wording import FAREWELLS, LAST_MOVE, STANDBY


class LeaveQuestion:
    """It stands between a phone and leaving its table by a slip."""

    def __init__(self, leaving_means: Phrase, go_home: Callable[[], None]) -> None:
        self._leaving_means, self._go_home = leaving_means, go_home
        self.is_open = False

    def ask_if(self, would_hang_up: bool) -> bool:
        """Says whether it asked."""
        self.is_open = would_hang_up
        return would_hang_up

    def on_stay(self) -> bool:
        """Says whether it was open."""
        was_open, self.is_open = self.is_open, False
        return was_open

    def on_leave(self) -> None:
        self._go_home()

    def render(self) -> Node:
        if not self.is_open:
            return None
        buttons = div(".row")[
            control(self.on_stay, look=".primary", data_next=True)[say("Stay")],
            control(self.on_leave, look=".danger")[say("Leave the table")],
        ]
        return sheet(say("Leave the table?"), [p[self._leaving_means()], buttons], self.on_stay)


Report = Callable[[Exception, Callable[[], None]], Screen]
"""Makes the screen that reports a fault, given what its "Carry on" does."""


class PhonePorts(NamedTuple):
    table: TablePorts
    display: Display
    report: Report
    settings: Settings
    updates: Updates
    last_move: LastMove


class Transport:
    """How the phone reaches the table. This one is direct; a room has its own."""

    claim: str | None = None
    """What no other tab may have at the same time."""
    leaving_means = Phrase("Your seat is kept, but coming back takes a new invitation.")

    def trouble(self, side: PhoneSide) -> tuple[str, str] | None:
        """What is wrong, and the words for the way to direct pairing, if that may help."""
        if side.connection.closed:
            text = say("This phone is no longer paired: the table may have closed or reloaded.")
            return text, say("Pair again")
        if not side.connection.in_reach:
            return say("The table is out of reach. Trying again…"), say("Pair again")
        return None

    def small_print(self) -> Node:
        return None

    def rejoin_button(self) -> Node:
        """For a phone that the table has removed."""
        return None


class PhoneContext(NamedTuple):
    side: PhoneSide
    transport: Transport
    ports: PhonePorts
    left: Callable[[Screen], None]

    def warning(self) -> Node:
        side, is_playing = self.side, isinstance(self.side.state, PhoneGame)
        is_on_its_way = is_playing and side.last_move.outcome is MoveOutcome.UNCONFIRMED
        return self._trouble(), not is_on_its_way and last_move_warning(side.last_move)

    def farewell(self) -> Node:
        """For a phone that is still showing a result."""
        state = self.side.state
        if isinstance(state, StandbyCause) and state in FAREWELLS:
            return reach_warning(STANDBY[state].title())
        return None

    def _trouble(self) -> Node:
        trouble = self.transport.trouble(self.side)
        if trouble is None or self.side.state in FAREWELLS:
            return None
        text, remedy = trouble
        return reach_warning(text, remedy and control(self.ports.table.navigation.go, JOIN)[remedy])


def last_move_warning(move: LastMove) -> Node:
    if move.outcome is None:
        return None
    return div("#last-move.warning.reach", role="alert")[
        span[LAST_MOVE[move.outcome]()], control(move.on_dismiss)[say("Close")]
    ]
