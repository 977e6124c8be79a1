"""The phone's screen until it is connected: takes an invitation, and shows the answer."""

from htpy import Node, div, input, label, main, p, span

from ..table.seats import LONGEST_NAME, clean_name, is_too_long
from ..ui.app import App
from ..ui.home import TOO_LONG
from ..ui.parts import control, page_head
from ..ui.words import listed
from . import memory, wording
from .codes import Code, CodeError, Fault, Kind, read_code, write_code
from .intake import Intake
from .invitation import CONNECT_MS
from .parts import busy, copyable, qr_code, step, things_to_try
from .ports import Kit
from .sdp import Role, read_sdp, write_sdp
from .visit import Visit


class Join(Intake):
    name = "join"
    wanted = Kind.INVITATION

    def __init__(self, app: App, kit: Kit, invitation: str = "", *, news: str = "") -> None:
        super().__init__(app, kit)
        self._news = news
        self._nickname = app.profile.get("nickname", "")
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
        if memory.is_used(self.app.profile, invitation.id):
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
        memory.mark_used(self.app.profile, invitation.id)
        # A reload cannot bring the connection back, so it should ask for a new invitation.
        self.app.set_route("join")
        visit.begin(memory.hello(self.app.profile, self._nickname))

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
                    " If this phone had a seat there, it gets that seat back."
                ],
                self.intake("invitation", "Join", data_invite_input=True),
            ),
            self.fault == wording.NO_NETWORK and self.camera_advice(),
            self.app.device.update_ready and control("update")["Update now"],
        ]

    def _show_answer(self) -> Node:
        return [
            step(
                2,
                "Show this answer to the table",
                p["On the table’s device, choose “Scan the answer”."],
                qr_code(self._picture, "Your answer"),
                copyable(
                    "Or send the code", self._answer, copied=self.copied, data_answer_code=True
                ),
            ),
            self._name_field(),
            self._servers and p(".muted")[f"This table connects through {self._servers}."],
            busy("Waiting for the table. Keep this page open."),
            self._overdue
            and div("#overdue.pair-step")[
                p(role="status")["Not connected yet. If the table already has your answer:"],
                things_to_try(),
                control("start-over")["Use a new invitation"],
            ],
        ]

    def _name_field(self) -> Node:
        too_long = is_too_long(clean_name(self._nickname))
        return label(".field")[
            "Your name at the table",
            input(
                "#pair-name",
                data_field="nickname",
                value=self._nickname,
                placeholder="Keep the seat’s name",
                maxlength=4 * LONGEST_NAME,
                autocomplete="nickname",
                dir="auto",
                aria_invalid="true" if too_long else None,
            ),
            too_long and span(".fault", role="alert")[TOO_LONG],
        ]

    def typed(self, field: str, value: str) -> None:
        super().typed(field, value)
        if field == "nickname":
            self._nickname = value
            if (name := clean_name(value)) and not is_too_long(name):
                self.app.profile.set("nickname", name)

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
        self._overdue = self.copied = False

    def on_update(self, _: str) -> None:
        self.app.device.update()
