"""Gives pairing's screens their ports, and keeps the phones with whichever game is showing."""

from collections.abc import Callable

from htpy import Node

from ..people.seats import Seat
from ..ui.host.screen import HostScreen
from ..ui.shell.screen import Screen
from ..ui.wiring import Services
from .direct.invitations import Invitations
from .protocol.phone_game import LastMove
from .protocol.table_side import TableSide
from .screens.code_reader import Adapter
from .screens.context import PhonePorts
from .screens.direct_lobby import DirectLobby, DirectPorts
from .screens.join import AGAIN, JoinPorts, JoinScreen
from .screens.lobby import LobbyPorts, SeatRequest


class DirectPairing:
    """A site with a relay has a subclass, which fills in the methods that do nothing here."""

    def __init__(self, services: Services, adapter: Adapter) -> None:
        self.services, self.adapter, display = services, adapter, services.display
        self.side = TableSide(
            services.loop, services.settings, services.crew, services.library.is_friendly
        )
        self._request = SeatRequest(self.side, services.loop, services.table_ports.announce)
        self.phone_ports = PhonePorts(
            services.table_ports,
            display,
            services.crash,
            services.settings,
            services.updates,
            LastMove(),
        )
        self._invitations = Invitations(self.side, adapter, services.settings)
        display.watchers.append(self._follow)
        self._follow(display.screen)

    def invite(self, host: HostScreen, seat: int) -> None:
        self.pair_directly(host, seat)

    def gather(self, host: HostScreen) -> None:
        if host.table.away and not host.table.view(None).turn.is_over and not host.has_sheet:
            self.open_lobby(host)

    def join(self, invitation: str) -> None:
        copier = self.services.copier()
        ports = JoinPorts(self.phone_ports, self.adapter, copier, self.enter_room, self.ways_back)
        screen = JoinScreen(ports, dropped_out=invitation == AGAIN)
        self.services.display.show(screen)
        if invitation not in ("", AGAIN):
            screen.read(invitation)

    def has_phone(self, seat: Seat) -> bool:
        return self.side.has_phone(seat)

    def open_lobby(self, host: HostScreen) -> None:
        self.pair_directly(host, None)

    def pair_directly(
        self, host: HostScreen, seat: int | None, other_way: Callable[[], Node] = lambda: None
    ) -> None:
        direct = DirectPorts(self._invitations, self.adapter, self.services.settings)
        host.sheets.show_panel(DirectLobby(self.lobby_ports(host, other_way), direct, seat))

    def lobby_ports(self, host: HostScreen, other_way: Callable[[], Node]) -> LobbyPorts:
        return LobbyPorts(
            host.table,
            self.side,
            self.services.copier(),
            host.ports.announce,
            host.ports.loop.redraw,
            host.sheets.close_panel,
            other_way,
            self._request.render,
        )

    def menu(self, host: HostScreen) -> Node:
        return None

    def warning(self, host: HostScreen) -> Node:
        """The lobby has its own."""
        is_in_lobby = host.sheets.panel and not host.sheets.open
        return not is_in_lobby and self._request.render()

    def enter_room(self, invitation: str) -> bool:
        return False

    def ways_back(self) -> Node:
        return None

    def _follow(self, screen: Screen) -> None:
        table = screen.table if isinstance(screen, HostScreen) else None
        self._invitations.follow(table)
        self.side.serve(table)
