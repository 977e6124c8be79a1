"""A phone's screens while it is at a table with no game to show: a wait, or a choice of seat."""

from htpy import Node, div, h2, header, main, p, span

from ...people.looks import looks_of
from ...ui.registry import blurb
from ...ui.shell.screen import Screen
from ...ui.text import Phrase, isolated, say
from ...ui.widgets.controls import control
from ...ui.widgets.crest import crest, tint
from ...ui.widgets.frames import heading, notice
from ...ui.widgets.name_field import Nickname
from ..protocol.envelope import CodeFault, Kind
from ..protocol.messages import VERSION, Offer, StandbyCause, WrongVersion
from .leaving import Leaving
from .parts import busy
from .stay import Stay
from .wording import CODE_FAULTS

_TAKE_IT_BACK = Phrase("To have it back here, choose “Own phone” for it in the table’s menu.")
_STANDBY = {
    StandbyCause.PAUSED: (
        Phrase("The table is between games"),
        Phrase("Stay here: this phone follows when it resumes one, or starts the next."),
    ),
    StandbyCause.AT_THE_TABLE: (
        Phrase("Your seat is being played on the table’s device"),
        _TAKE_IT_BACK,
    ),
    StandbyCause.COMPUTER: (Phrase("A computer is playing your seat"), _TAKE_IT_BACK),
    StandbyCause.LOCKED: (
        Phrase("The table is closed to newcomers"),
        Phrase("Ask it to let you in. This page will notice."),
    ),
    StandbyCause.REMOVED: (
        Phrase("The table has removed this phone"),
        Phrase("If it lets you back in, open the link again."),
    ),
    StandbyCause.ENDED: (
        Phrase("The table has ended this room"),
        Phrase("To play on, ask it for a new invitation."),
    ),
}
FAREWELLS = (StandbyCause.REMOVED, StandbyCause.ENDED)


class WaitingScreen(Screen):
    """Draws whichever place the phone has, other than a game."""

    def __init__(self, stay: Stay) -> None:
        self._stay, self._side = stay, stay.side
        self._leaving = Leaving(stay.way.way_back, stay.ports.table.navigation.go_home)
        self._nickname = Nickname(stay.ports.settings)

    @property
    def name(self) -> str:
        place = self._side.place
        return "join" if place is None or isinstance(place, Offer) else "standby"

    @property
    def game_id(self) -> str | None:
        return self._stay.way.claim

    @property
    def focus_key(self) -> str:
        return f"{self.name} {self._side.place is None} {self.has_sheet}"

    @property
    def has_sheet(self) -> bool:
        return self._leaving.is_open

    @property
    def catches_back(self) -> bool:
        place = self._side.place
        return self.has_sheet or (isinstance(place, StandbyCause) and place not in FAREWELLS)

    def render(self) -> Node:
        warning = self._side.place not in FAREWELLS and self._stay.warning()
        page = div("#under.under", inert=self.has_sheet)[self._page()]
        return warning, page, self._leaving.render()

    def _page(self) -> Node:
        leave = control(self._stay.ports.table.navigation.go_home)[say("Leave the table")]
        match self._side.place:
            case StandbyCause() as cause:
                title, text = _STANDBY[cause]
                return notice("phone", title(), text(), leave)
            case WrongVersion(version):
                which = CodeFault.NEWER if version > VERSION else CodeFault.OLDER
                updates = self._stay.ports.updates
                update = updates.ready and updates.button(".primary")
                text = CODE_FAULTS[Kind.INVITATION][which]
                return notice("phone", say("The versions differ"), text(), update, leave)
            case Offer() as offer:
                title_words, body = blurb(offer.game).title(), self._seats(offer)
            case _:
                title_words, body = say("Join a table"), busy(say("Looking for the table…"))
        return div("#join.page.join")[
            header(".page-head")[heading(title_words)],
            main[body, self._stay.way.small_print(), div(".row")[leave]],
        ]

    def _seats(self, offer: Offer) -> Node:
        looks, wish = looks_of(tuple(free.seat for free in offer.seats)), self._side.wish
        seats = [
            control(
                self.on_take_seat,
                free.number,
                look=f".free-seat.{tint(look)}",
                id=f"free-seat-{free.number}",
                disabled=wish is not None,
                data_take_seat=str(free.number),
                aria_label=say("Take {name}’s seat", name=isolated(free.seat.name)),
            )[crest(look), span(dir="auto")[isolated(free.seat.name)]]
            for free, look in zip(offer.seats, looks, strict=True)
        ]
        watch = control(self.on_watch, look=".large", data_watch=True)[say("Just watch")]
        if not seats:
            none = say("Stay here, and this page will notice when the table has one for you.")
            return h2[say("No seat is free")], p[none], watch
        return [
            h2[say("Which seat is yours?")],
            div("#free-seats.free-seats")[seats],
            wish is not None and busy(say("Sending…")),
            not all(free.is_named for free in offer.seats)
            and self._nickname.render(say("Your name, for a seat that has none"), ""),
            watch,
        ]

    def dismiss(self) -> bool:
        return self._leaving.on_stay()

    def back(self) -> bool:
        return self.dismiss() or self._leaving.ask_if(self.catches_back)

    def leave(self) -> None:
        self._stay.ports.table.keep_awake(False)
        self._stay.left(self)

    def on_take_seat(self, seat: int) -> None:
        self._side.take_seat(seat, self._nickname.usable)

    def on_watch(self) -> None:
        self._side.watch(True)
