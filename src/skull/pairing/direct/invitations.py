"""The table's open invitations. They outlast their sheet, since answers by chat take a while."""

from ...ui.shell.app import App
from ...ui.shell.screen import Screen
from ...ui.table.host import Host
from ..protocol.table_side import Hub
from . import memory
from .codes import CodeError, Fault, Kind, read_code
from .invitation import Invitation, Stage
from .ports import Kit


class Lobby:
    def __init__(self, app: App, kit: Kit) -> None:
        self.app, self.kit = app, kit
        self._hub = Hub(app)
        self._invitations: dict[int, Invitation] = {}
        self._game_id = ""
        app.watchers.append(self._watch)
        self._watch(app.screen)

    def invitation(self, seat: int, *, fresh: bool = False) -> Invitation:
        old = self._invitations.get(seat)
        if old and old.is_open and not fresh:
            return old
        if old:
            old.withdraw()
        servers = memory.servers(self.app.settings)
        self._invitations[seat] = Invitation(self._hub, self.kit, seat, servers)
        return self._invitations[seat]

    def take_answer(self, invitation: Invitation, text: str) -> None:
        """Raises `CodeError`, and the invitation stays open."""
        answer = read_code(text, Kind.ANSWER)
        if answer.id == invitation.id and invitation.stage is Stage.WAITING:
            memory.mark_used(self.app.settings, answer.id)
            invitation.accept(answer)
        elif memory.is_used(self.app.settings, answer.id):
            raise CodeError(Fault.USED)
        elif any(other.id == answer.id and other.is_open for other in self._invitations.values()):
            raise CodeError(Fault.OTHER_SEAT)
        else:
            raise CodeError(Fault.UNKNOWN)

    def withdraw_all(self) -> None:
        for invitation in self._invitations.values():
            invitation.withdraw()

    def _watch(self, screen: Screen) -> None:
        table = screen.table if isinstance(screen, Host) else None
        if table and table.save.id != self._game_id:
            self._game_id = table.save.id
            self.withdraw_all()
        self._hub.serve(table)
