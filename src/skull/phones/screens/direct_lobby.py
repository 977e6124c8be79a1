"""The lobby for direct pairing: an invitation beside a live camera, one guest after another."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, div, h3, label, p, textarea

from ...storage.stores.settings import Settings
from ...ui.text import say
from ...ui.widgets.controls import control, text_field
from ...ui.widgets.frames import fault
from ..direct.invitations import Invitation, Invitations, InvitationStage
from ..direct.servers import ServersError, keep_servers, servers_text
from ..protocol.envelope import CodeKind
from .code_reader import Adapter, CodeReader
from .lobby import Lobby, LobbyPorts
from .parts import busy, copyable, only_here_warning, qr_code, step, things_to_try
from .wording import NO_NETWORK, NO_WEBRTC, word_servers_error


class ServersForm:
    def __init__(self, settings: Settings, saved: Callable[[], None]) -> None:
        self._settings, self._saved = settings, saved
        self.is_open = False
        self._text = ""
        self._error: ServersError | None = None

    def open(self) -> None:
        self.is_open, self._text, self._error = True, servers_text(self._settings), None

    def render(self) -> Node:
        field = textarea(
            "#ice-servers.code",
            rows=4,
            data_field=text_field(self.set_ice_servers),
            placeholder=say("stun:example.org:3478\nturn:example.org:3478 USER PASSWORD"),
            autocapitalize="off",
            spellcheck="false",
        )
        why = say(
            "On one Wi-Fi network or hotspot, leave this empty, and no server is contacted. Across"
            " the internet, devices need a STUN or TURN server of your own to find each other. Send"
            " the link by chat, and paste the answer that comes back."
        )
        return [
            h3[say("Distant friends")],
            p[why],
            label(".field")[say("ICE servers, one to a line"), field[self._text]],
            p(".muted")[say("Invitations carry this list, with its passwords, to the phones.")],
            fault(word_servers_error(self._error) if self._error else ""),
            div(".row")[
                control(self.on_keep_servers, look=".primary", data_next=True)[say("Save")],
                control(self.on_leave_servers)[say("Cancel")],
            ],
        ]

    def set_ice_servers(self, text: str) -> None:
        self._text, self._error = text, None

    def on_leave_servers(self) -> None:
        self.is_open = False

    def on_keep_servers(self) -> None:
        try:
            keep_servers(self._settings, self._text)
        except ServersError as error:
            self._error = error
        else:
            self.is_open = False
            self._saved()


class DirectPorts(NamedTuple):
    invitations: Invitations
    adapter: Adapter
    settings: Settings


class DirectLobby(Lobby):
    def __init__(self, ports: LobbyPorts, direct: DirectPorts, asked_for: int | None) -> None:
        """`asked_for` is a seat to invite first, whoever plays it now."""
        super().__init__(ports)
        self._invitations, self._equipment = direct.invitations, direct.adapter
        self._asked_for = self._chosen = asked_for
        self._invitation: Invitation | None = None
        self._mix_up: Invitation | None = None
        self._servers = ServersForm(direct.settings, self._servers_saved)
        self._reader = CodeReader(
            CodeKind.ANSWER,
            direct.adapter,
            ports.redraw,
            direct.invitations.take_answer,
            self._camera_allowed,
        )
        direct.invitations.watchers.append(self._invitation_changed)
        if direct.adapter.has_webrtc:
            self._reader.viewfinder.on_scan()
        self._show_the_next()

    @property
    def awaited(self) -> tuple[int, ...]:
        asked_for = () if self._asked_for is None else (self._asked_for,)
        return tuple(dict.fromkeys((*asked_for, *self.table.away)))

    @property
    def focus_key(self) -> str:
        return f"direct lobby {self._servers.is_open}"

    def dismiss(self) -> bool:
        was_open = self._servers.is_open
        self._servers.on_leave_servers()
        return was_open

    @property
    def has_next(self) -> bool:
        return self._servers.is_open or bool(self._reader.pasted)

    def follow(self) -> None:
        super().follow()
        if self.awaited:
            self._show_the_next()
        else:
            self.ports.close()

    def hidden(self) -> None:
        self._reader.viewfinder.on_stop_camera()

    def leave(self) -> None:
        super().leave()
        self._reader.close()
        self._invitations.watchers.remove(self._invitation_changed)

    def join_panel(self) -> Node:
        if not self._equipment.has_webrtc:
            return p[NO_WEBRTC()]
        if self._servers.is_open:
            return div("#servers.pair-step")[self._servers.render()]
        reader = self._reader
        return [
            self._notes(),
            div("#pair-steps.pair-steps")[
                self._first_step(),
                step(
                    2,
                    say("Then show its answer here"),
                    reader.viewfinder.render(),
                    reader.paste_field(is_next=self.has_next, data_answer_input=True),
                ),
            ],
            self._invitation is not None and only_here_warning(self._invitation.link),
        ]

    def seats_panel(self) -> Node:
        on_phones = (at for at, seat in enumerate(self.table.seats) if seat.is_on_a_phone)
        return self.seat_rows(map(self._row, sorted({*on_phones, *self.awaited})))

    def more_buttons(self) -> Node:
        usable = self._equipment.has_webrtc and not self._servers.is_open
        return usable and control(self.on_servers)[say("Distant friends")]

    def _first_step(self) -> Node:
        invitation = self._invitation
        if invitation is None:
            return step(1, say("Nearly there"), busy(say("Connecting… Keep the screens on.")))
        name = self.name_of(invitation.seat)
        title = say("{name}, scan this with your phone", name=name)
        if (
            invitation.stage is InvitationStage.NO_NETWORK
            and not self._reader.viewfinder.awaits_camera
        ):
            again = div(".row")[control(self.on_renew)[say("Try again")]]
            return step(1, title, fault(NO_NETWORK()), self._reader.camera_advice(), again)
        if invitation.stage is not InvitationStage.WAITING:
            return step(1, title, busy(say("Making an invitation…")))
        send = say("Or send {name} the link", name=name)
        return step(
            1,
            title,
            qr_code(invitation.picture, say("The invitation, as a QR code")),
            copyable(send, invitation.link, self.ports.copier, data_invite_link=True),
        )

    def _row(self, seat: int) -> Node:
        if seat not in self.awaited:
            return self.seat_row(seat, say("Joined"))
        if self._stage_of(seat) is InvitationStage.CONNECTING:
            return self.seat_row(seat, say("Connecting…"))
        if self._invitation and self._invitation.seat == seat:
            here = seat in self.table.away and self.play_here(seat)
            return self.seat_row(seat, say("Scan now"), here, current=True)
        invite = say("Invite {name}’s phone", name=self.name_of(seat))
        choose = control(self.on_choose, seat, aria_label=invite)[say("Invite")]
        return self.seat_row(seat, say("Waiting"), choose)

    def _notes(self) -> Node:
        invitation = self._invitation
        silent = say("None of your servers answered, so invitations work only on this network.")
        stuck = [
            at
            for at in self.awaited
            if self._stage_of(at) in (InvitationStage.SLOW, InvitationStage.FAILED)
        ]
        return div("#lobby-notes.lobby-notes")[
            self._reader.complaint(),
            self._own_seat_back(self._mix_up) if self._mix_up else None,
            self._trouble(stuck[0]) if stuck else None,
            invitation is not None and invitation.servers_silent and p(".news")[silent],
        ]

    def _trouble(self, seat: int) -> Node:
        text = say(
            "{name}’s phone has not connected. If its page was closed or reloaded, scan the new"
            " invitation. If not:",
            name=self.name_of(seat),
        )
        return fault(text), things_to_try(), self._reader.camera_advice()

    def _own_seat_back(self, invitation: Invitation) -> Node:
        own, name = self.name_of(invitation.seat_taken), self.name_of(invitation.seat)
        text = say(
            "That is {own}’s phone, so it has {own}’s seat, not {name}’s.", own=own, name=name
        )
        instead = control(self.on_move_phone, invitation.seat_taken, invitation.seat)
        return div(".banner", role="status")[
            p[text], instead[say("Show {name}’s hand on it instead", name=name)]
        ]

    def _stage_of(self, seat: int) -> InvitationStage | None:
        answered = self._invitations.last_answered(seat)
        return answered.stage if answered else None

    def _show_the_next(self) -> None:
        """Everybody's is made now, so that none is waited for. A stuck seat's comes last."""
        if not self._equipment.has_webrtc:
            return
        waiting = [
            at for at in self.awaited if self._stage_of(at) is not InvitationStage.CONNECTING
        ]
        ready = {seat: self._invitations.to_show(seat) for seat in waiting}
        if self._chosen not in waiting:
            self._chosen = min(
                waiting, key=lambda at: self._stage_of(at) is InvitationStage.SLOW, default=None
            )
        shown = None if self._chosen is None else ready[self._chosen]
        if shown is not self._invitation:
            self._invitation = shown
            self.ports.copier.reset()

    def _invitation_changed(self, invitation: Invitation) -> None:
        if invitation.stage is InvitationStage.SEATED and invitation.seat == self._asked_for:
            self._mix_up = invitation if invitation.seat_taken != invitation.seat else None
        if invitation.stage is InvitationStage.SEATED and invitation.seat_taken == self._asked_for:
            self._asked_for = self._mix_up = None
        self.follow()

    def _camera_allowed(self) -> None:
        self._invitations.renew(only_if_hidden=True)
        self._show_the_next()

    def _servers_saved(self) -> None:
        self._invitations.withdraw_all()
        self._show_the_next()

    def on_choose(self, seat: int) -> None:
        self._chosen, self._reader.problem = seat, None
        self._show_the_next()

    def on_renew(self) -> None:
        self._invitations.renew()
        self._show_the_next()

    def on_keep_here(self, seat: int) -> None:
        if seat == self._asked_for:
            self._asked_for = self._mix_up = None
        super().on_keep_here(seat)

    def on_move_phone(self, old: int, new: int) -> None:
        self._asked_for = self._mix_up = None
        self.ports.side.move_phone(old, new)

    def on_servers(self) -> None:
        self._reader.viewfinder.on_stop_camera()
        self._reader.problem = None
        self._servers.open()
