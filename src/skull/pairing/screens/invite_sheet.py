"""The table's sheet that walks two people through pairing one seat."""

import re

from htpy import Node, div, h3, label, p, textarea

from ...ui.shell.screen import Screen
from ...ui.table.host import Host
from ...ui.text.formats import isolated
from ...ui.widgets.controls import control
from ..direct import memory
from ..direct.codes import Kind
from ..direct.invitation import Invitation, Stage
from ..direct.invitations import Lobby
from ..direct.servers import ServersError
from ..protocol.seating import move_guest
from . import wording
from .code_reader import Intake
from .parts import busy, copyable, fault, qr_code, step, things_to_try

_ONLY_HERE = re.compile(r"https?://(localhost|127\.[0-9.]+|0\.0\.0\.0|\[::1\])[:/]")
_EXAMPLE = "stun:example.org:3478\nturn:example.org:3478 USER PASSWORD"


def open_invite(lobby: Lobby, host: Host, seat: int) -> None:
    panel = Invite(lobby, host, seat) if lobby.kit.has_webrtc else _NoWebRtc(host.app)
    host.open_panel(f"Invite {isolated(host.table.seats[seat].name)}", panel)


class _NoWebRtc(Screen):
    name = "no-webrtc"

    def render(self) -> Node:
        return p[wording.NO_WEBRTC]


class Invite(Intake):
    wanted = Kind.ANSWER

    def __init__(self, lobby: Lobby, host: Host, seat: int) -> None:
        super().__init__(host.app, lobby.kit)
        self._lobby, self._host, self._seat = lobby, host, seat
        self._servers: str | None = None
        """The text in the ICE servers' form, while that is showing."""
        self._follow(lobby.invitation(seat))

    @property
    def name(self) -> str:
        return f"invite {self._invitation.stage.name} {self._servers is None}"

    def take(self, text: str) -> None:
        self._lobby.take_answer(self._invitation, text)

    def try_again(self) -> None:
        self.on_renew("")

    def render(self) -> Node:
        if self._servers is not None:
            return self._servers_form(self._servers)
        match self._invitation.stage:
            case Stage.MAKING:
                return busy("Making an invitation…")
            case Stage.WAITING:
                return self._steps()
            case Stage.CONNECTING:
                return busy("Connecting… Keep both screens on.")
            case Stage.NO_NETWORK:
                return [fault(wording.NO_NETWORK), self.camera_advice(), self._again(stuck=True)]
            case Stage.FAILED:
                trouble = fault("The phone could not connect. Things to try:")
                return [trouble, things_to_try(), self.camera_advice(), self._again(stuck=True)]
            case Stage.SEATED:
                return self._own_seat_back()

    def _name_of(self, seat: int) -> str:
        return isolated(self._host.table.seats[seat].name)

    def _steps(self) -> Node:
        invitation, name = self._invitation, self._name_of(self._seat)
        return [
            invitation.servers_silent and p(".news")[wording.SERVERS_SILENT],
            bool(_ONLY_HERE.match(invitation.link)) and p(".news")[wording.LOCAL_ADDRESS],
            div(".pair-steps")[
                step(
                    1,
                    f"Scan this with {name}’s phone",
                    qr_code(invitation.picture, "The invitation"),
                    copyable(
                        "Or send the link",
                        invitation.link,
                        copier=self.copier,
                        data_invite_link=True,
                    ),
                ),
                step(
                    2,
                    "Bring the phone’s answer here",
                    not self.scanning
                    and p[f"The phone shows an answer. Whoever gives it sees {name}’s hand."],
                    self.intake("answer", "Connect", data_answer_input=True),
                ),
            ],
            self._again(stuck=False),
        ]

    def _again(self, *, stuck: bool) -> Node:
        return div(".row")[
            control("renew", look=".primary" * stuck, data_next=stuck)["New invitation"],
            control("servers")["Distant friends"],
        ]

    def _own_seat_back(self) -> Node:
        own, invited = self._name_of(self._invitation.seat), self._name_of(self._seat)
        return [
            p[f"That is {own}’s phone, so it has {own}’s seat back, not {invited}’s."],
            div(".row")[
                control("close", look=".primary", data_next=True)["Done"],
                control("renew")[f"Invite {invited} again"],
                control("move-phone")[f"Show {invited}’s hand on it instead"],
            ],
        ]

    def _servers_form(self, text: str) -> Node:
        field = textarea(
            "#ice-servers.code",
            rows=4,
            data_field="ice-servers",
            placeholder=_EXAMPLE,
            autocapitalize="off",
            spellcheck="false",
        )
        return [
            h3["Distant friends"],
            p[
                "On one Wi-Fi network or hotspot, leave this empty, and no server is contacted."
                " Across the internet, devices need a STUN or TURN server of your own to find each"
                " other. Send the link by chat, and paste the answer that comes back."
            ],
            label(".field")["ICE servers, one to a line", field[text]],
            p(".muted")["Invitations carry this list, with its passwords, to the phones."],
            fault(self.fault),
            div(".row")[
                control("keep-servers", look=".primary", data_next=True)["Save"],
                control("leave-servers")["Cancel"],
            ],
        ]

    def _follow(self, invitation: Invitation) -> None:
        self._invitation = invitation
        invitation.on_change = self._changed

    def _changed(self) -> None:
        invitation = self._invitation
        self.app.redraw()
        if invitation.stage is Stage.SEATED:
            self.app.page.announce(f"{self._name_of(invitation.seat)}’s phone has joined.")
            if invitation.seat == self._seat and self._host.panel is self:
                self._host.dismiss()

    def typed(self, field: str, value: str) -> None:
        super().typed(field, value)
        if field == "ice-servers":
            self._servers, self.fault = value, ""

    def on_renew(self, _: str) -> None:
        self.on_stop_camera("")
        self.fault = self.pasted = ""
        self.copier.reset()
        self._follow(self._lobby.invitation(self._seat, fresh=True))

    def on_move_phone(self, _: str) -> None:
        move_guest(self._host.table, self._invitation.seat, self._seat)
        self._host.dismiss()

    def on_servers(self, _: str) -> None:
        self.on_stop_camera("")
        self._servers, self.fault = memory.servers_text(self.app.settings), ""

    def on_leave_servers(self, _: str) -> None:
        self._servers, self.fault = None, ""

    def on_keep_servers(self, _: str) -> None:
        try:
            memory.keep_servers(self.app.settings, self._servers or "")
        except ServersError as error:
            self.fault = str(error)
        else:
            self._servers = None
            self._lobby.withdraw_all()
            self.on_renew("")
