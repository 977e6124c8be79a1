"""The lobby: how phones come in, beside who is in so far. It closes once everybody is."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from htpy import Node, div, footer, h2, li, main, p, section, small, span, strong, ul

from ...people.looks import looks_of
from ...people.seats import HERE
from ...table.table import Table, without_you
from ...ui.shell.loop import Loop
from ...ui.table.sheets import Panel
from ...ui.text import isolated, say, sentences
from ...ui.widgets.controls import control
from ...ui.widgets.copier import Copier
from ...ui.widgets.icons import crest, tint
from ..protocol.messages import TakeSeat
from ..protocol.phone_link import PhoneLink
from ..protocol.seating import former_seat_of, name_credited
from ..protocol.table_side import TableSide
from .wording import guest_label

SETTLE_MS = 400
"""It appears unasked, where a finger may be on its way to something else."""


class SeatRequest:
    """The table's question, when a phone asks for a seat that somebody has held.

    One at a time, and that one until it is answered or withdrawn.
    """

    def __init__(self, side: TableSide, loop: Loop, announce: Callable[[str], None]) -> None:
        self._side, self._loop, self._announce = side, loop, announce
        self._shown: tuple[PhoneLink, TakeSeat] | None = None
        self._is_settled = False
        side.watchers.append(self._follow)

    def render(self) -> Node:
        table = self._side.table
        if not (self._shown and table):
            return None
        phone, request = self._shown
        look, wait = looks_of(table.seats)[request.seat], not self._is_settled
        question, detail = _words(table, phone, request.seat)
        return section(
            id="seat-request", class_=["seat-request", tint(look)], aria_labelledby="seat-question"
        )[
            crest(look),
            p[strong("#seat-question")[question], " ", detail],
            div(".row")[
                control(self.on_admit, look=".primary", disabled=wait, data_admit=True)[
                    say("Give the seat")
                ],
                control(self.on_refuse, disabled=wait, data_refuse=True)[say("No")],
            ],
        ]

    def _follow(self) -> None:
        waiting = [(phone, phone.asking) for phone in self._side.asking if phone.asking]
        if self._shown in waiting or not (self._shown or waiting):
            return
        self._shown = shown = next(iter(waiting), None)
        self._is_settled = False
        self._loop.redraw()

        def settle() -> None:
            if self._shown is shown:
                self._is_settled = True
                self._loop.redraw()

        if shown and (table := self._side.table):
            self._loop.later(SETTLE_MS, settle)
            self._announce(sentences(*_words(table, shown[0], shown[1].seat)))

    def on_admit(self) -> None:
        if self._shown and self._is_settled:
            self._shown[0].answer(yes=True)

    def on_refuse(self) -> None:
        if self._shown and self._is_settled:
            self._shown[0].answer(yes=False)


def _words(table: Table, phone: PhoneLink, seat: int) -> tuple[str, str]:
    name = isolated(without_you(table.seats)[seat].name)
    guest = guest_label(phone.name, phone.number)
    details = [say("That phone would see {name}’s hand, and play it.", name=name)]
    if credited := name_credited(table, seat, phone.name):
        details.append(say("The game would count for {name}.", name=isolated(credited)))
    former = former_seat_of(phone.digest, table.seats)
    if former is not None and former != seat:
        details.append(say("It has had {name}’s seat.", name=isolated(table.seats[former].name)))
    return say("{guest} asks for {name}’s seat.", guest=guest, name=name), sentences(*details)


class LobbyPorts(NamedTuple):
    table: Table
    side: TableSide
    copier: Copier
    announce: Callable[[str], None]
    redraw: Callable[[], None]
    close: Callable[[], None]
    other_way: Callable[[], Node]
    """The button to the lobby's other way in, on a site that has two."""
    request: Callable[[], Node]
    """The question about a phone that asks for a seat."""


class Lobby(Panel):
    """Direct pairing and rooms each add their way in."""

    def __init__(self, ports: LobbyPorts) -> None:
        self.ports, self.table = ports, ports.table
        self._connected = ports.table.connected
        ports.side.watchers.append(self.follow)

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that it stays open for."""
        raise NotImplementedError

    @property
    def has_next(self) -> bool:
        """Whether `join_panel` has the page's one `data-next`."""
        return False

    @property
    def has_focus(self) -> bool:
        """Whether one of the seats' buttons has the `data-focus`, rather than the title."""
        return False

    def join_panel(self) -> Node:
        raise NotImplementedError

    def seats_panel(self) -> Node:
        """The `seat_rows`, and whatever goes with them."""
        raise NotImplementedError

    def more_buttons(self) -> Node:
        return None

    def follow(self) -> None:
        joined, self._connected = self.table.connected - self._connected, self.table.connected
        for seat in joined:
            self.ports.announce(say("{name}’s phone has joined.", name=self.name_of(seat)))
        self.ports.redraw()

    def leave(self) -> None:
        self.ports.side.watchers.remove(self.follow)

    def name_of(self, seat: int) -> str:
        return isolated(without_you(self.table.seats)[seat].name)

    def render(self) -> Node:
        is_next = not self.has_next
        done = control(self.on_done, look=".primary" * is_next, data_next=is_next)
        return main("#lobby.lobby", aria_labelledby="lobby-title")[
            self.ports.request(),
            div(
                "#lobby-body.lobby-body", tabindex="0", role="group", aria_labelledby="lobby-title"
            )[
                h2("#lobby-title.lobby-title", tabindex="-1", data_focus=not self.has_focus)[
                    say("Bring in the phones")
                ],
                div("#lobby-way.lobby-way")[self.join_panel()],
                section("#lobby-company.lobby-company", aria_label=say("Seats"))[
                    self.seats_panel()
                ],
            ],
            footer(".lobby-foot")[
                self.ports.other_way(), self.more_buttons(), done[say("Go to the table")]
            ],
        ]

    def seat_rows(self, rows: Iterable[Node]) -> Node:
        return ul(".lobby-seats")[rows]

    def seat_row(self, seat: int, status: str, *buttons: Node, current: bool = False) -> Node:
        look = looks_of(self.table.seats)[seat]
        is_in = seat in self.table.connected and not current
        return li(id=f"lobby-seat-{seat}", class_=[tint(look), {"in": is_in, "current": current}])[
            crest(look),
            span(".lobby-who")[strong(dir="auto")[self.name_of(seat)], " ", small[status]],
            buttons,
        ]

    def play_here(self, seat: int) -> Node:
        label = say("Play here: {name}", name=self.name_of(seat))
        return control(self.on_keep_here, seat, aria_label=label)[say("Play here")]

    def on_keep_here(self, seat: int) -> None:
        self.table.reseat(seat, self.table.seats[seat].given_to(HERE))

    def on_done(self) -> None:
        self.ports.close()
