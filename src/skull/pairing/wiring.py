"""Gives pairing's screens their ports, and keeps the phones with whichever game is showing."""

from ..ui.shell.screen import Screen
from ..ui.table.host import HostScreen
from ..ui.wiring import Wiring
from .direct.invitations import Invitations
from .direct.ports import Equipment
from .protocol.table_side import TableSide
from .screens.invitation_panel import InvitationPanel, InvitationPorts, NoWebRtcPanel
from .screens.join import JoinPorts, JoinScreen
from .screens.phone_session import PhonePorts


class DirectPairing:
    def __init__(self, wiring: Wiring, equipment: Equipment) -> None:
        self._wiring, self._equipment, self._display = wiring, equipment, wiring.app.display
        self._side = TableSide(wiring.app.loop)
        self._invitations = Invitations(self._side, equipment, wiring.settings)
        self._display.watchers.append(self._follow)
        self._follow(self._display.screen)

    def invite(self, host: HostScreen, seat: int) -> None:
        if not self._equipment.has_webrtc:
            host.sheets.on_sheet(NoWebRtcPanel(host.table.seats[seat].name))
            return
        ports = InvitationPorts(
            self._invitations,
            self._equipment,
            self._wiring.settings,
            self._wiring.copier(),
            host.ports.announce,
            host.ports.loop.redraw,
        )
        host.sheets.on_sheet(InvitationPanel(host.table, seat, host.sheets, ports))

    def join(self, invitation: str) -> None:
        wiring = self._wiring
        phone = PhonePorts(wiring.table_ports, self._display, wiring.crash)
        ports = JoinPorts(phone, self._equipment, wiring.settings, wiring.copier(), wiring.updates)
        self._display.show(JoinScreen(ports, invitation))

    def _follow(self, screen: Screen) -> None:
        table = screen.table if isinstance(screen, HostScreen) else None
        self._invitations.follow(table)
        self._side.serve(table)
