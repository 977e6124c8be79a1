"""The phone's screen until it is connected: takes an invitation, and shows the answer."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, div, main, p

from ...ui.shell.routes import JOIN, Section, route_to
from ...ui.shell.screen import Screen
from ...ui.text import listed, say
from ...ui.widgets.controls import control
from ...ui.widgets.copier import Copier
from ...ui.widgets.frames import fault, page_head
from ...ui.widgets.name_field import Nickname
from ..direct.codes import Code, read_code
from ..direct.invitations import ANSWERED, USED, Answer, AnswerStage
from ..protocol.envelope import CodeError, CodeKind, CodeProblem
from ..protocol.identity import hello
from .code_reader import Adapter, CodeReader
from .context import PhonePorts, Transport, last_move_warning
from .parts import busy, copyable, qr_code, step, things_to_try
from .phone_flow import PhoneFlow
from .wording import NO_NETWORK, NO_WEBRTC

AGAIN = "again"
"""In the address of a paired phone. A reload cannot bring its connection back, and says so."""


class JoinPorts(NamedTuple):
    phone: PhonePorts
    adapter: Adapter
    copier: Copier
    enter_room: Callable[[str], bool]
    """Says whether the invitation was to a room. Raises `CodeError`."""
    other_ways: Callable[[], Node]


class JoinScreen(Screen):
    name = "join"

    def __init__(self, ports: JoinPorts, *, dropped_out: bool = False) -> None:
        self._ports, self._table, self._dropped_out = ports, ports.phone.table, dropped_out
        self._settings = ports.phone.settings
        self._reader = CodeReader(
            CodeKind.INVITATION, ports.adapter, self._table.loop.redraw, self._take, self._try_again
        )
        self._nickname = Nickname(self._settings)
        self._invitation: Code | None = None
        self._answer: Answer | None = None
        self._answered_before = self._is_entering_a_room = False
        ports.copier.reset()

    @property
    def focus_key(self) -> str:
        return f"{self.name} {self._answer is not None and bool(self._answer.code)}"

    def read(self, invitation: str) -> None:
        self._reader.read(invitation)

    def _take(self, text: str) -> None:
        self._is_entering_a_room = self._ports.enter_room(text)
        if self._is_entering_a_room or not self._ports.adapter.has_webrtc:
            return
        invitation = read_code(text, CodeKind.INVITATION)
        if USED.has(self._settings, invitation.id):
            raise CodeError(CodeProblem.USED)
        self._invitation = invitation
        self._reader.viewfinder.on_stop_camera()
        self.on_answer_again()

    def _try_again(self) -> None:
        if self._reader.problem is NO_NETWORK:
            self._reader.problem = None
            self.on_answer_again()

    def _follow(self, answer: Answer) -> None:
        self._table.loop.redraw()
        if answer.stage is AnswerStage.NO_NETWORK:
            self.on_start_over()
            self._reader.problem = NO_NETWORK
        elif answer.stage is AnswerStage.SHOWING:
            ANSWERED.add(self._settings, answer.invitation.id)
        elif answer.stage is AnswerStage.CONNECTED:
            USED.add(self._settings, answer.invitation.id)
            self._table.navigation.rename(route_to(Section.JOIN, AGAIN))
            greeting = hello(self._settings, answer.invitation.binding, self._nickname.usable)
            PhoneFlow(answer.peer, greeting, self._ports.phone, Transport(), self._lost)

    def _lost(self) -> None:
        self._ports.phone.display.show(JoinScreen(self._ports, dropped_out=True))

    def render(self) -> Node:
        if self._is_entering_a_room:
            body: Node = busy(say("Looking for the table…"))
        elif not self._ports.adapter.has_webrtc:
            body = p[NO_WEBRTC()], self._reader.complaint()
        else:
            body = self._show_answer(self._answer) if self._answer else self._ask()
        head = page_head(say("Join a table"), self._table.navigation.go_home)
        return div("#join-page.page.join")[head, main[body]]

    def _ask(self) -> Node:
        reader, updates = self._reader, self._ports.phone.updates
        dropped_out = say(
            "You dropped out: this page or the table’s was reloaded, closed or asleep for too long."
            " Your seat is kept, and any new invitation from the table brings you back to it."
        )
        how = say(
            "The table shows one when a game with phones starts, and under “Invite” in its menu."
        )
        return [
            self._dropped_out and p(".news", role="status")[dropped_out],
            self._dropped_out and last_move_warning(self._ports.phone.last_move),
            self._ports.other_ways(),
            step(
                1,
                say("Get an invitation"),
                p[how],
                reader.viewfinder.render(),
                reader.complaint(),
                reader.paste_field(is_next=True, data_invite_input=True),
            ),
            reader.problem is NO_NETWORK and reader.camera_advice(),
            updates.ready and updates.button(),
        ]

    def _show_answer(self, answer: Answer) -> Node:
        start_over = control(self.on_start_over)[say("Use a new invitation")]
        if answer.stage is AnswerStage.MAKING:
            return busy(say("Making your answer…"))
        if answer.stage is AnswerStage.EXPIRED:
            again = control(self.on_answer_again, look=".primary", data_next=True)
            return [
                fault(say("Your answer has expired: the table was silent for too long.")),
                p[say("If the table has not read it yet, a new one will do.")],
                div(".row")[again[say("Make a new answer")], start_over],
            ]
        servers = listed(server.url for server in answer.invitation.servers)
        replaced = say(
            "This answer is new, and the one that this phone showed before no longer works. If the"
            " table has already read that one, scan its new invitation."
        )
        overdue = say(
            "Not connected yet. An invitation works once: if another phone has used this one, scan"
            " the table’s new one. If the table has your answer:"
        )
        return [
            self._answered_before and p(".news", role="status")[replaced],
            step(
                2,
                say("Show this answer to the table’s camera"),
                qr_code(answer.picture, say("Your answer, as a QR code")),
                copyable(
                    say("Or send the code"), answer.code, self._ports.copier, data_answer_code=True
                ),
            ),
            self._nickname.render(say("Your name, for a seat that has none"), ""),
            servers and p(".muted")[say("This table connects through {servers}.", servers=servers)],
            busy(say("Waiting for the table. Keep this page open.")),
            answer.stage is AnswerStage.OVERDUE
            and div("#overdue.pair-step")[p(role="status")[overdue], things_to_try()],
            div("#start-over.row")[start_over],
        ]

    def hidden(self) -> None:
        self._reader.viewfinder.on_stop_camera()

    def leave(self) -> None:
        self._reader.close()
        self._withdraw()

    def _withdraw(self) -> None:
        self._table.keep_awake(False)
        self._ports.copier.reset()
        if self._answer:
            self._answer.withdraw()
        self._answer = None

    def on_answer_again(self) -> None:
        self._withdraw()
        if invitation := self._invitation:
            self._answered_before = ANSWERED.has(self._settings, invitation.id)
            self._answer = Answer(invitation, self._ports.adapter, self._table.loop, self._follow)
            self._table.keep_awake(True)

    def on_start_over(self) -> None:
        self._withdraw()
        self._table.navigation.rename(JOIN)
