"""The phone's screen until it is connected: takes an invitation, and shows the answer."""

from typing import NamedTuple

from htpy import Node, div, main, p

from ...storage.settings import Settings
from ...ui.shell.routes import JOIN
from ...ui.shell.screen import Screen
from ...ui.shell.updates import Updates
from ...ui.text import listed, say
from ...ui.widgets.controls import control
from ...ui.widgets.copier import Copier
from ...ui.widgets.frames import page_head
from ...ui.widgets.name_field import Nickname
from ..direct import memory
from ..direct.codes import Code, CodeError, CodeFault, Kind, read_code, write_code
from ..direct.invitation import CONNECT_MS
from ..direct.ports import Equipment
from ..direct.sdp import Role, read_sdp, write_sdp
from ..protocol.identity import hello
from .code_reader import CodeReader
from .parts import busy, copyable, qr_code, step, things_to_try
from .phone_session import PhonePorts, PhoneSession
from .wording import NO_NETWORK, NO_WEBRTC


class JoinPorts(NamedTuple):
    phone: PhonePorts
    equipment: Equipment
    settings: Settings
    copier: Copier
    updates: Updates


class JoinScreen(Screen):
    name = "join"

    def __init__(self, ports: JoinPorts, invitation: str = "", *, was_lost: bool = False) -> None:
        self._ports, self._table, self._was_lost = ports, ports.phone.table, was_lost
        self._reader = CodeReader(
            Kind.INVITATION, ports.equipment, self._table.loop.redraw, self._take, self._try_again
        )
        self._nickname = Nickname(ports.settings)
        self._session: PhoneSession | None = None
        self._invitation = self._answer = self._picture = ""
        self._servers: list[str] = []
        self._overdue = False
        ports.copier.reset()
        if invitation and ports.equipment.has_webrtc:
            self._reader.read(invitation)

    @property
    def focus_key(self) -> str:
        return f"{self.name} {bool(self._answer)}"

    def _take(self, text: str) -> None:
        invitation = read_code(text, Kind.INVITATION)
        if memory.is_used(self._ports.settings, invitation.id):
            raise CodeError(CodeFault.USED)
        self._invitation, self._servers = text, [server.url for server in invitation.servers]
        peer = self._ports.equipment.peer(invitation.servers)
        self._session = session = PhoneSession(self, peer, self._ports.phone, self._lost)
        peer.on_open = lambda: self._opened(session, invitation)
        offer = write_sdp(invitation.endpoint, Role.HOST)
        peer.answer(offer, lambda sdp: self._answered(session, invitation, sdp))

    def _try_again(self) -> None:
        if self._session is None:
            self._reader.read(self._invitation)

    def _answered(self, session: PhoneSession, invitation: Code, sdp: str) -> None:
        endpoint, loop = read_sdp(sdp), self._table.loop
        if endpoint is None:
            self.on_start_over()
            self._reader.fault = NO_NETWORK
            loop.redraw()
            return
        answer = write_code(Code(Kind.ANSWER, invitation.id, endpoint))

        def drawn(picture: str) -> None:
            if self._session is session:
                self._answer, self._picture = answer, picture
                loop.later(CONNECT_MS, overdue)
                loop.redraw()

        def overdue() -> None:
            # Only a hint: this phone cannot know whether the table has its answer yet.
            if self._session is session and self._ports.phone.display.screen is self:
                self._overdue = True
                loop.redraw()

        self._table.keep_awake(True)
        self._ports.equipment.draw_qr(answer, drawn)

    def _opened(self, session: PhoneSession, invitation: Code) -> None:
        memory.mark_used(self._ports.settings, invitation.id)
        # A reload cannot bring the connection back, so it should ask for a new invitation.
        self._table.navigation.rename(JOIN)
        session.begin(hello(self._ports.settings, self._nickname.text))

    def _lost(self) -> None:
        self._ports.phone.display.show(JoinScreen(self._ports, was_lost=True))

    def render(self) -> Node:
        if not self._ports.equipment.has_webrtc:
            body: Node = p[NO_WEBRTC()]
        elif self._session is None:
            body = self._ask()
        else:
            body = self._show_answer() if self._answer else busy(say("Making your answer…"))
        head = page_head(say("Join a table"), self._table.navigation.go_home)
        return div("#join.page.join")[head, main[body]]

    def _ask(self) -> Node:
        lost = say(
            "The connection to the table has ended. Your seat is kept: ask for a new invitation."
        )
        how = say(
            "On the table’s device, open the menu and choose “Invite” beside your name. If a seat"
            " there is still this phone’s, it gets that seat back."
        )
        return [
            self._was_lost and p(".news", role="status")[lost],
            step(1, say("Get an invitation"), p[how], self._reader.render(data_invite_input=True)),
            self._reader.fault is NO_NETWORK and self._reader.camera_advice(),
            self._ports.updates.ready and self._ports.updates.button(),
        ]

    def _show_answer(self) -> Node:
        servers = say("This table connects through {servers}.", servers=listed(self._servers))
        overdue = say("Not connected yet. If the table already has your answer:")
        return [
            step(
                2,
                say("Show this answer to the table"),
                p[say("On the table’s device, choose “Scan the answer”.")],
                qr_code(self._picture, say("Your answer, as a QR code")),
                copyable(
                    say("Or send the code"), self._answer, self._ports.copier, data_answer_code=True
                ),
            ),
            self._nickname.render(say("Your name at the table"), say("Keep the seat’s name")),
            bool(self._servers) and p(".muted")[servers],
            busy(say("Waiting for the table. Keep this page open.")),
            self._overdue
            and div("#overdue.pair-step")[
                p(role="status")[overdue],
                things_to_try(),
                control(self.on_start_over)[say("Use a new invitation")],
            ],
        ]

    def hidden(self) -> None:
        self._reader.on_stop_camera()

    def leave(self) -> None:
        self._reader.close()
        self._hang_up()

    def _hang_up(self) -> None:
        self._table.keep_awake(False)
        if self._session:
            self._session.left(self)

    def on_start_over(self) -> None:
        self._hang_up()
        self._session, self._answer, self._overdue = None, "", False
        self._ports.copier.reset()
