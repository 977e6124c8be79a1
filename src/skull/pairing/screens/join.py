"""The phone's screen until it is connected: takes an invitation, and shows the answer."""

from htpy import Node, div, main, p

from ...ui.shell.app import App
from ...ui.text.formats import listed
from ...ui.widgets.controls import control, page_head
from ...ui.widgets.name_field import Nickname, nickname_field
from ..direct import memory
from ..direct.codes import Code, CodeError, Fault, Kind, read_code, write_code
from ..direct.invitation import CONNECT_MS
from ..direct.ports import Kit
from ..direct.sdp import Role, read_sdp, write_sdp
from . import wording
from .code_reader import Intake
from .parts import busy, copyable, qr_code, step, things_to_try
from .phone_session import Visit


class Join(Intake):
    name = "join"
    wanted = Kind.INVITATION

    def __init__(self, app: App, kit: Kit, invitation: str = "", *, news: str = "") -> None:
        super().__init__(app, kit)
        self._news = news
        self._nickname = Nickname(app.settings, blank_clears=False)
        self._visit: Visit | None = None
        self._invitation = self._answer = self._picture = self._servers = ""
        self._overdue = False
        if invitation and kit.has_webrtc:
            self.try_code(invitation)

    @property
    def moment(self) -> str:
        return f"join {bool(self._answer)}"

    def take(self, text: str) -> None:
        invitation = read_code(text, Kind.INVITATION)
        if memory.is_used(self.app.settings, invitation.id):
            raise CodeError(Fault.USED)
        self._invitation = text
        self._servers = listed(server.url for server in invitation.servers)
        peer = self.kit.peer(invitation.servers)
        self._visit = visit = Visit(self, peer, self._lost)
        peer.on_open = lambda: self._opened(visit, invitation)
        offer = write_sdp(invitation.endpoint, Role.HOST)
        peer.answer(offer, lambda sdp: self._answered(visit, invitation, sdp))

    def try_again(self) -> None:
        if self._visit is None:
            self.try_code(self._invitation)

    def _answered(self, visit: Visit, invitation: Code, sdp: str) -> None:
        endpoint = read_sdp(sdp)
        if endpoint is None:
            self.on_start_over("")
            self.fault = wording.NO_NETWORK
            self.app.redraw()
            return
        answer = write_code(Code(Kind.ANSWER, invitation.id, endpoint))

        def drawn(picture: str) -> None:
            if self._visit is visit:
                self._answer, self._picture = answer, picture
                self.app.later(CONNECT_MS, overdue)
                self.app.redraw()

        def overdue() -> None:
            # Only a hint: this phone cannot know whether the table has its answer yet.
            if self._visit is visit and self.app.screen is self:
                self._overdue = True
                self.app.redraw()

        self.app.device.keep_awake(True)
        self.kit.draw_qr(answer, drawn)

    def _opened(self, visit: Visit, invitation: Code) -> None:
        memory.mark_used(self.app.settings, invitation.id)
        # A reload cannot bring the connection back, so it should ask for a new invitation.
        self.app.navigation.rename("join")
        visit.begin(memory.hello(self.app.settings, self._nickname.text))

    def _lost(self) -> None:
        self.app.show(Join(self.app, self.kit, news=wording.LOST))

    def render(self) -> Node:
        if not self.kit.has_webrtc:
            body: Node = p[wording.NO_WEBRTC]
        elif self._visit is None:
            body = self._ask()
        else:
            body = self._show_answer() if self._answer else busy("Making your answer…")
        return div("#join.page.join")[page_head("Join a table"), main[body]]

    def _ask(self) -> Node:
        return [
            self._news and p(".news", role="status")[self._news],
            step(
                1,
                "Get an invitation",
                p[
                    "On the table’s device, open the menu and choose “Invite” beside your name."
                    " If a seat there is still this phone’s, it gets that seat back."
                ],
                self.intake("invitation", "Join", data_invite_input=True),
            ),
            self.fault == wording.NO_NETWORK and self.camera_advice(),
            self.app.may_update and control("update")["Update now"],
        ]

    def _show_answer(self) -> Node:
        return [
            step(
                2,
                "Show this answer to the table",
                p["On the table’s device, choose “Scan the answer”."],
                qr_code(self._picture, "Your answer"),
                copyable(
                    "Or send the code", self._answer, copier=self.copier, data_answer_code=True
                ),
            ),
            nickname_field("Your name at the table", self._nickname.text, "Keep the seat’s name"),
            self._servers and p(".muted")[f"This table connects through {self._servers}."],
            busy("Waiting for the table. Keep this page open."),
            self._overdue
            and div("#overdue.pair-step")[
                p(role="status")["Not connected yet. If the table already has your answer:"],
                things_to_try(),
                control("start-over")["Use a new invitation"],
            ],
        ]

    def typed(self, field: str, value: str) -> None:
        super().typed(field, value)
        if field == "nickname":
            self._nickname.typed(value)

    def leave(self) -> None:
        super().leave()
        self._hang_up()

    def _hang_up(self) -> None:
        self.app.device.keep_awake(False)
        if self._visit:
            self._visit.left(self)

    def on_start_over(self, _: str) -> None:
        self._hang_up()
        self._visit, self._answer = None, ""
        self._overdue = False
        self.copier.reset()
