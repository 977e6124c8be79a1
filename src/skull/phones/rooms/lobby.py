"""The lobby for a room: one code for everybody, beside who has sat where."""

from collections.abc import Callable

from htpy import Node, div, h2, li, p, section, small, span, strong

from ...ui.text import say
from ...ui.widgets.controls import control, setting, switch
from ...ui.widgets.frames import fault
from ...ui.widgets.icons import icon
from ..protocol.phone_link import PhoneLink
from ..protocol.seating import phone_at
from ..screens.lobby import Lobby, LobbyPorts
from ..screens.parts import busy, copyable, only_here_warning, qr_code
from ..screens.wording import guest_label
from .hosting import Hosting, OpenRoom
from .wording import what_it_sees, why_cut_off


class RoomLobby(Lobby):
    def __init__(
        self, ports: LobbyPorts, hosting: Hosting, pair_directly: Callable[[], None]
    ) -> None:
        super().__init__(ports)
        self._hosting, self._relays = hosting, hosting.adapter.relays
        self._pair_directly = pair_directly
        self._was_waiting = bool(self.awaited)
        self._is_ending = self._has_ended = False
        self._to_remove: int | None = None
        self._last_asked_about: int | None = None

    @property
    def awaited(self) -> tuple[int, ...]:
        room = self._hosting.room
        return *self.table.away, *(room.admission.offered(self.table) if room else ())

    @property
    def focus_key(self) -> str:
        return f"room lobby {bool(self._hosting.room)} {self._to_remove}"

    @property
    def has_focus(self) -> bool:
        seat = self._last_asked_about
        return bool(self._hosting.room and seat is not None and phone_at(self.table.seats[seat]))

    @property
    def has_next(self) -> bool:
        return not (self._hosting.room or self._hosting.is_opening)

    def dismiss(self) -> bool:
        was_asking = self._is_ending or self._to_remove is not None
        self._is_ending, self._to_remove = False, None
        return was_asking

    def follow(self) -> None:
        super().follow()
        was_waiting, self._was_waiting = self._was_waiting, bool(self.awaited)
        if was_waiting and not self.awaited:
            self.ports.close()

    def join_panel(self) -> Node:
        room = self._hosting.room
        if room and room.relays.are_silent:
            title, body = say("The room cannot be reached"), self._code(room)
        elif room:
            title, body = say("Everybody, scan this with your phone"), self._code(room)
        else:
            title, body = say("One code for the whole table"), self._proposal()
        return section("#room.pair-step.room")[h2[title], body]

    def seats_panel(self) -> Node:
        room, seats = self._hosting.room, self.table.seats
        rows = [self._row(room, at) for at, seat in enumerate(seats) if not seat.bot]
        if room is None:
            return self.seat_rows(rows)
        keep_yours = say(
            "A phone gets a seat that was played here only when you say yes. To keep one, choose"
            " “Play here”."
        )
        onlookers = [self._onlooker(room, tag, link) for tag, link in room.onlookers.items()]
        return [
            self.seat_rows([*rows, *onlookers]),
            bool(room.admission.offered(self.table)) and p(".muted")[keep_yours],
            setting(
                say("Closed to newcomers"),
                say("Those who are in can still come back."),
                switch(self.set_locked, on=room.admission.room.is_locked),
            ),
        ]

    def more_buttons(self) -> Node:
        if self._is_ending:
            return control(self.on_end_room, look=".danger")[say("End it for everybody?")]
        return bool(self._hosting.room) and control(self.on_end_room)[say("End the room")]

    def _proposal(self) -> Node:
        if self._hosting.is_opening:
            return busy(say("Opening a room…"))
        why = say(
            "Guests open one link, here or far away, and come back by themselves if they drop."
        )
        start = control(
            self.on_open_room, look=".primary.large", data_open_room=True, data_next=True
        )
        ended = self._has_ended and p(".news", role="status")[say("The room has ended")]
        return ended, p[why], p(".muted")[what_it_sees(self._relays)], start[say("Open a room")]

    def _code(self, room: OpenRoom) -> Node:
        relays = room.relays
        direct = control(self.on_pair_directly, look=".primary")[say("Pair directly instead")]
        return [
            relays.are_silent and div(".banner")[fault(why_cut_off(relays)), direct],
            not relays.are_silent and qr_code(room.picture, say("The room’s link, as a QR code")),
            copyable(say("Or send the link"), room.link, self.ports.copier, data_room_link=True),
            only_here_warning(room.link),
        ]

    def _row(self, room: OpenRoom | None, at: int) -> Node:
        seat, name = self.table.seats[at], self.name_of(at)
        is_offered = room is not None and at in room.admission.offered(self.table)
        if is_offered or (seat.on_phone and not phone_at(seat)):
            return self.seat_row(at, say("Free for a phone"), self.play_here(at))
        if room and at == self._to_remove and phone_at(seat):
            return self._how_to_remove(at)
        if not room and at in self.table.away:
            return self.seat_row(at, say("Away"), self.play_here(at))
        if phone_at(seat):
            status = say("Away") if at in self.table.away else say("Joined")
            label = say("Remove {name}’s phone", name=name)
            focus = at == self._last_asked_about
            ask = control(self.on_ask_to_remove, at, aria_label=label, data_focus=focus)
            remove = bool(room) and ask[say("Remove")]
            return self.seat_row(
                at, status if seat.on_phone else say("Here, with a phone in reserve"), remove
            )
        label = say("Offer {name}’s seat", name=name)
        offer = bool(room) and control(self.on_offer, at, aria_label=label)[say("Offer")]
        return self.seat_row(at, say("On this device"), offer)

    def _how_to_remove(self, at: int) -> Node:
        ways = div(".row")[
            control(self.on_unseat, at)[say("From this seat")],
            control(self.on_shut_out, at, look=".danger")[say("From the room")],
            control(self.on_keep_phone, data_focus=True)[say("Cancel")],
        ]
        return self.seat_row(at, say("Remove this phone?"), ways, current=True)

    def _onlooker(self, room: OpenRoom, tag: str, link: PhoneLink) -> Node:
        guest, was_removed = (
            guest_label(link.name, link.number),
            link.digest in room.admission.room.removed,
        )
        if link.asking:
            status = say("Asks for {name}’s seat", name=self.name_of(link.asking.seat))
        elif link.barred:
            status = say("Locked out")
        elif was_removed:
            status = say("Removed")
        else:
            status = say("Watching") if link.is_watching else say("Choosing a seat")
        if link.barred or was_removed:
            label = say("Let {name} in", name=guest)
            button = control(self.on_let_in, tag, aria_label=label)[say("Let in")]
        else:
            label = say("Remove {name}", name=guest)
            button = control(self.on_remove, tag, aria_label=label)[say("Remove")]
        return li(".onlooker", id=f"guest-{tag}")[
            icon("phone" if link.barred or link.is_choosing else "look"),
            span(".lobby-who")[strong[guest], " ", small[status]],
            button,
        ]

    def set_locked(self, locked: bool) -> None:
        if room := self._hosting.room:
            room.lock(locked)

    def on_open_room(self) -> None:
        self._hosting.open(self.table, ())

    def on_offer(self, seat: int) -> None:
        if room := self._hosting.room:
            room.offer(self.table, (*room.admission.offered(self.table), seat))

    def on_keep_here(self, seat: int) -> None:
        room = self._hosting.room
        if room and seat in (offered := room.admission.offered(self.table)):
            room.offer(self.table, set(offered) - {seat})
        else:
            super().on_keep_here(seat)

    def on_ask_to_remove(self, seat: int) -> None:
        self._to_remove = self._last_asked_about = seat

    def on_keep_phone(self) -> None:
        self._to_remove = None

    def on_unseat(self, seat: int) -> None:
        self._to_remove = None
        self.ports.side.forget_phone(self.table.seats[seat].guest)

    def on_shut_out(self, seat: int) -> None:
        self._to_remove = None
        if room := self._hosting.room:
            room.remove(self.table.seats[seat].guest)

    def on_let_in(self, tag: str) -> None:
        if room := self._hosting.room:
            room.let_in(tag)

    def on_remove(self, tag: str) -> None:
        room = self._hosting.room
        if room and (link := room.server.guests.get(tag)):
            room.remove(link.digest)

    def on_pair_directly(self) -> None:
        self._pair_directly()

    def on_end_room(self) -> None:
        is_sure, self._is_ending = self._is_ending, not self._is_ending
        if is_sure:
            self._has_ended = True
            self._hosting.end()
