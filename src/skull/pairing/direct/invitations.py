"""The table's open invitations. They outlast their sheet, since answers by chat take a while."""

from ...storage.settings import Settings
from ...table.table import Table
from ..protocol.table_side import TableSide
from . import memory
from .codes import CodeError, CodeFault, Kind, read_code
from .invitation import Invitation, Stage
from .ports import WebRtc


class Invitations:
    def __init__(self, side: TableSide, webrtc: WebRtc, settings: Settings) -> None:
        self._side, self._webrtc, self._settings = side, webrtc, settings
        self._invitations: dict[int, Invitation] = {}
        self._game_id = ""

    def for_seat(self, seat: int, *, fresh: bool = False) -> Invitation:
        old = self._invitations.get(seat)
        if old and old.is_open and not fresh:
            return old
        if old:
            old.withdraw()
        servers = memory.servers(self._settings)
        self._invitations[seat] = Invitation(self._side, self._webrtc, seat, servers)
        return self._invitations[seat]

    def take_answer(self, invitation: Invitation, text: str) -> None:
        """Raises `CodeError`, and the invitation stays open."""
        answer = read_code(text, Kind.ANSWER)
        if answer.id == invitation.id and invitation.stage is Stage.WAITING:
            memory.mark_used(self._settings, answer.id)
            invitation.accept(answer)
        elif memory.is_used(self._settings, answer.id):
            raise CodeError(CodeFault.USED)
        elif any(other.id == answer.id and other.is_open for other in self._invitations.values()):
            raise CodeError(CodeFault.OTHER_SEAT)
        else:
            raise CodeError(CodeFault.UNKNOWN)

    def withdraw_all(self) -> None:
        for invitation in self._invitations.values():
            invitation.withdraw()

    def follow(self, table: Table | None) -> None:
        """An invitation is to a seat in one game, and ends when another game is opened."""
        if table and table.save.id != self._game_id:
            self._game_id = table.save.id
            self.withdraw_all()
