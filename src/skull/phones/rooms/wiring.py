"""Adds rooms to pairing. Direct pairing stays, as the lobby's other way in."""

from htpy import Node, div, h3, p

from ...table.table import Table
from ...ui.host.screen import HostScreen
from ...ui.screens.notices import Notice
from ...ui.shell.routes import Section, route_to
from ...ui.text import Phrase, say
from ...ui.widgets.controls import control
from ...ui.wiring import Services
from ..protocol.envelope import CodeKind, CodeProblem
from ..protocol.seating import phone_at
from ..screens.code_reader import Adapter as DirectAdapter
from ..screens.parts import copyable, reach_warning
from ..screens.wording import CODE_PROBLEMS
from ..wiring import DirectPairing
from .address import read_address
from .admission import expects, is_for
from .hosting import Hosting
from .lobby import RoomLobby
from .ports import Adapter
from .visiting import Visiting
from .wording import what_it_sees, why_cut_off


class RoomPairing(DirectPairing):
    def __init__(self, services: Services, direct: DirectAdapter, adapter: Adapter) -> None:
        super().__init__(services, direct)
        self._relays, self._copier = adapter.relays, services.copier()
        self._hosting = Hosting(self.side, services.settings, adapter, direct, services.loop.redraw)
        self._visiting = Visiting(self.phone_ports, adapter)
        services.storage_watchers.append(self._hosting.give_way)
        adapter.watch(self._woke)

    def invite(self, host: HostScreen, seat: int) -> None:
        self._pair_directly(host, seat)

    def gather(self, host: HostScreen) -> None:
        table, room = host.table, self._hosting.record
        if room and is_for(room, table):
            self._hosting.resume()
        if not (room and all(expects(room, table.seats[at].guest) for at in table.away)):
            super().gather(host)

    def open_lobby(self, host: HostScreen) -> None:
        """Phones that were paired directly are brought back in the same way."""
        room, table = self._hosting.record, host.table
        away = [phone_at(table.seats[at]) for at in table.away]
        if away and all(phone and not (room and expects(room, phone)) for phone in away):
            self._pair_directly(host, None)
        else:
            self._show_room(host)

    def menu(self, host: HostScreen) -> Node:
        def on_open_room() -> None:
            self._hosting.open(host.table, host.table.here)
            self._show_room(host)

        def on_show_room() -> None:
            self._show_room(host)

        room = self._hosting.room
        if room is None:
            start = control(on_open_room, data_open_room=True)[say("Open a room for phones")]
            return h3[say("Room")], p(".muted")[what_it_sees(self._relays)], div(".row")[start]
        offer = control(on_open_room, data_open_room=True)[say("Offer this game’s seats")]
        return [
            h3[say("Room")],
            copyable(say("The room’s link"), room.link, self._copier, data_room_link=True),
            div(".row")[
                control(on_show_room)[say("Show the code, and who is in")],
                not is_for(room.admission.room, host.table) and offer,
            ],
        ]

    def warning(self, host: HostScreen) -> Node:
        return super().warning(host), not host.sheets.panel and self._cut_off(host)

    def _cut_off(self, host: HostScreen) -> Node:
        def on_pair_directly() -> None:
            self._pair_directly(host, _first_to_invite(host.table))

        room, table = self._hosting.room, host.table
        is_cut_off = room and room.relays.are_silent and is_for(room.admission.room, table)
        if not (room and is_cut_off) or table.view(None).turn.is_over:
            return None
        way_on = control(on_pair_directly)[say("Pair directly")]
        return reach_warning(why_cut_off(room.relays), way_on)

    def enter_room(self, invitation: str) -> bool:
        services = self.services

        def refused() -> None:
            damaged = CODE_PROBLEMS[CodeKind.INVITATION][CodeProblem.DAMAGED]
            services.display.show(
                Notice(services.navigation, Phrase("That link does not work"), damaged)
            )

        if address := read_address(invitation):
            services.navigation.rename(route_to(Section.JOIN, address.code))
            services.device.claim(address.id)
            self._visiting.enter(address, refused)
        return address is not None

    def ways_back(self) -> Node:
        last, go = self._visiting.last, self.services.navigation.go_instead
        if last is None or last.has_ended:
            return None
        back = control(go, route_to(Section.JOIN, last.code), look=".large")
        return back[say("Back to your last room")]

    def _show_room(self, host: HostScreen) -> None:
        def on_use_no_relay() -> None:
            self._pair_directly(host, _first_to_invite(host.table))

        def other_way() -> Node:
            return control(on_use_no_relay)[say("Pair directly")]

        record = self._hosting.record
        if record and record.game != host.table.save.id:
            self._hosting.open(host.table, ())
        self._hosting.resume()
        lobby = RoomLobby(self.lobby_ports(host, other_way), self._hosting, on_use_no_relay)
        host.sheets.show_panel(lobby)

    def _pair_directly(self, host: HostScreen, seat: int | None) -> None:
        def on_use_a_room() -> None:
            self._show_room(host)

        self.pair_directly(host, seat, lambda: control(on_use_a_room)[say("Use a room")])

    def _woke(self) -> None:
        self._hosting.wake()
        self._visiting.wake()


def _first_to_invite(table: Table) -> int:
    """The first seat is most often the host's own."""
    return next(iter((*table.away, *table.here[1:], *table.connected, 0)))
