"""The table's sheet that walks two people through pairing one seat."""

import re
from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, div, p

from ...storage.settings import Settings
from ...table.table import Table
from ...ui.table.sheets import Panel, Sheets
from ...ui.text import isolated, say
from ...ui.widgets.controls import control
from ...ui.widgets.copier import Copier
from ...ui.widgets.frames import fault
from ..direct.codes import Kind
from ..direct.invitation import Invitation, Stage
from ..direct.invitations import Invitations
from ..direct.ports import Camera
from ..protocol.seating import move_guest
from .code_reader import CodeReader
from .parts import busy, copyable, qr_code, step, things_to_try
from .servers_form import ServersForm
from .wording import NO_NETWORK, NO_WEBRTC

_ONLY_HERE = re.compile(r"https?://(localhost|127\.[0-9.]+|0\.0\.0\.0|\[::1\])[:/]")


class InvitationPorts(NamedTuple):
    invitations: Invitations
    camera: Camera
    settings: Settings
    copier: Copier
    announce: Callable[[str], None]
    redraw: Callable[[], None]


class NoWebRtcPanel(Panel):
    focus_key = "no-webrtc"

    def __init__(self, name: str) -> None:
        self._name = name

    @property
    def title(self) -> str:
        return say("Invite {name}", name=isolated(self._name))

    def render(self) -> Node:
        return p[NO_WEBRTC()]


class InvitationPanel(Panel):
    def __init__(self, table: Table, seat: int, sheets: Sheets, ports: InvitationPorts) -> None:
        self._table, self._seat, self._sheets, self._ports = table, seat, sheets, ports
        self._reader = CodeReader(
            Kind.ANSWER, ports.camera, ports.redraw, self._take_answer, self.on_renew
        )
        self._servers = ServersForm(ports.settings, self._servers_saved)
        self._follow(ports.invitations.for_seat(seat))

    @property
    def title(self) -> str:
        return say("Invite {name}", name=self._name_of(self._seat))

    @property
    def focus_key(self) -> str:
        return f"invitation {self._invitation.stage.name} {self._servers.is_open}"

    def render(self) -> Node:
        if self._servers.is_open:
            return self._servers.render()
        match self._invitation.stage:
            case Stage.MAKING:
                return busy(say("Making an invitation…"))
            case Stage.WAITING:
                return self._steps()
            case Stage.CONNECTING:
                return busy(say("Connecting… Keep both screens on."))
            case Stage.NO_NETWORK:
                return [fault(NO_NETWORK()), self._reader.camera_advice(), self._again(stuck=True)]
            case Stage.FAILED:
                trouble = fault(say("The phone could not connect. Things to try:")), things_to_try()
                return [trouble, self._reader.camera_advice(), self._again(stuck=True)]
            case Stage.SEATED:
                return self._own_seat_back()

    def hidden(self) -> None:
        self._reader.on_stop_camera()

    def leave(self) -> None:
        self._reader.close()

    def _name_of(self, seat: int) -> str:
        return isolated(self._table.seats[seat].name)

    def _steps(self) -> Node:
        invitation, name, copier = self._invitation, self._name_of(self._seat), self._ports.copier
        who = say("The phone shows an answer. Whoever gives it sees {name}’s hand.", name=name)
        return [
            _limits(invitation),
            div(".pair-steps")[
                step(
                    1,
                    say("Scan this with {name}’s phone", name=name),
                    qr_code(invitation.picture, say("The invitation, as a QR code")),
                    copyable(
                        say("Or send the link"), invitation.link, copier, data_invite_link=True
                    ),
                ),
                step(
                    2,
                    say("Bring the phone’s answer here"),
                    not self._reader.scanning and p[who],
                    self._reader.render(data_answer_input=True),
                ),
            ],
            self._again(stuck=False),
        ]

    def _again(self, *, stuck: bool) -> Node:
        return div(".row")[
            control(self.on_renew, look=".primary" * stuck, data_next=stuck)[say("New invitation")],
            control(self.on_servers)[say("Distant friends")],
        ]

    def _own_seat_back(self) -> Node:
        own, name = self._name_of(self._invitation.seat), self._name_of(self._seat)
        text = say(
            "That is {own}’s phone, so it has {own}’s seat back, not {name}’s.", own=own, name=name
        )
        return [
            p[text],
            div(".row")[
                control(self._sheets.on_close, look=".primary", data_next=True)[say("Done")],
                control(self.on_renew)[say("Invite {name} again", name=name)],
                control(self.on_move_phone)[say("Show {name}’s hand on it instead", name=name)],
            ],
        ]

    def _take_answer(self, text: str) -> None:
        self._ports.invitations.take_answer(self._invitation, text)

    def _follow(self, invitation: Invitation) -> None:
        self._invitation = invitation
        invitation.on_change = self._changed

    def _changed(self) -> None:
        invitation = self._invitation
        self._ports.redraw()
        if invitation.stage is Stage.SEATED:
            name = self._name_of(invitation.seat)
            self._ports.announce(say("{name}’s phone has joined.", name=name))
            if invitation.seat == self._seat and self._sheets.panel is self:
                self._sheets.on_close()

    def _servers_saved(self) -> None:
        self._ports.invitations.withdraw_all()
        self.on_renew()

    def on_renew(self) -> None:
        self._reader.reset()
        self._ports.copier.reset()
        self._follow(self._ports.invitations.for_seat(self._seat, fresh=True))

    def on_move_phone(self) -> None:
        move_guest(self._table, self._invitation.seat, self._seat)
        self._sheets.on_close()

    def on_servers(self) -> None:
        self._reader.on_stop_camera()
        self._reader.fault = None
        self._servers.open()


def _limits(invitation: Invitation) -> Node:
    silent = say("None of your servers answered, so this invitation works only on this network.")
    local = say(
        "This link’s address works only on this device. On the phone, open the app from its public"
        " address, choose “Join a table”, and scan or paste the invitation there."
    )
    return [
        invitation.servers_silent and p(".news")[silent],
        bool(_ONLY_HERE.match(invitation.link)) and p(".news")[local],
    ]
