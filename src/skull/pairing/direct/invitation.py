"""One invitation, from making its link to seating the phone that answers it."""

from collections.abc import Callable
from enum import Enum, auto
from secrets import token_hex

from ..protocol.table_side import TableSide
from .codes import ID_BYTES, Code, Kind, write_code
from .ports import WebRtc
from .sdp import Role, Route, read_sdp, write_sdp
from .servers import Server

CONNECT_MS = 15_000


class Stage(Enum):
    MAKING = auto()
    NO_NETWORK = auto()
    WAITING = auto()
    CONNECTING = auto()
    FAILED = auto()
    SEATED = auto()


class Invitation:
    def __init__(
        self, side: TableSide, webrtc: WebRtc, seat: int, servers: tuple[Server, ...]
    ) -> None:
        self.id = token_hex(ID_BYTES)
        self.seat = seat
        """Once seated, the seat that the phone got."""
        self.stage = Stage.MAKING
        self.link = self.picture = ""
        self.servers_silent = False
        self.on_change: Callable[[], None] = lambda: None
        self._side, self._webrtc, self._servers = side, webrtc, servers
        self._peer = webrtc.peer(servers)
        self._hang_up = self._peer.close
        self._peer.offer(self._offered)

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.MAKING, Stage.WAITING, Stage.CONNECTING)

    def accept(self, answer: Code) -> None:
        self._hang_up = self._side.admit(self._peer, self.seat, self._seated).connection.close
        self._peer.accept(write_sdp(answer.endpoint, Role.GUEST))
        self._side.clock.later(CONNECT_MS, self.withdraw)
        self._reach(Stage.CONNECTING)

    def withdraw(self) -> None:
        if self.is_open:
            self._hang_up()
            self._reach(Stage.FAILED)

    def _offered(self, sdp: str) -> None:
        endpoint = read_sdp(sdp)
        if endpoint is None:
            self._hang_up()
            self._reach(Stage.NO_NETWORK)
            return
        local_only = all(each.route is Route.HOST for each in endpoint.candidates)
        self.servers_silent = bool(self._servers) and local_only
        code = write_code(Code(Kind.INVITATION, self.id, endpoint, self._servers))
        self.link = f"{self._webrtc.address}#join/{code}"
        self._webrtc.draw_qr(self.link, self._drawn)

    def _drawn(self, picture: str) -> None:
        if self.stage is Stage.MAKING:
            self.picture = picture
            self._reach(Stage.WAITING)

    def _seated(self, seat: int) -> None:
        self.seat = seat
        self._reach(Stage.SEATED)

    def _reach(self, stage: Stage) -> None:
        self.stage = stage
        self.on_change()
