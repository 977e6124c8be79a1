"""A phone's screens while it is at a table with no game to show: a wait, or a choice of seat."""

from htpy import Node, div, h2, header, main, p, span

from ...people.looks import Look, looks_of
from ...ui.shell.screen import Screen
from ...ui.table.blurb import blurb
from ...ui.text import isolated, say
from ...ui.widgets.controls import control
from ...ui.widgets.frames import fault, heading, notice
from ...ui.widgets.icons import crest, tint
from ...ui.widgets.name_field import Nickname
from ..protocol.envelope import CodeKind, CodeProblem
from ..protocol.messages import (
    VERSION,
    FreeSeat,
    Offer,
    Reply,
    StandbyCause,
    TakeSeat,
    WrongVersion,
)
from .context import LeaveQuestion, PhoneContext
from .parts import busy
from .wording import CODE_PROBLEMS, FAREWELLS, STANDBY, guest_label


class _Introduction(Nickname):
    """The table is told the name as it is typed."""

    def __init__(self, context: PhoneContext) -> None:
        super().__init__(context.ports.settings)
        self._side = context.side

    def set_nickname(self, text: str) -> None:
        super().set_nickname(text)
        self._side.name = self.usable


class WaitingScreen(Screen):
    """Draws whichever state the phone is in, other than a game."""

    def __init__(self, context: PhoneContext) -> None:
        self._context, self._side = context, context.side
        self._leave_question = LeaveQuestion(
            context.transport.leaving_means, context.ports.table.navigation.go_home
        )
        self._nickname = _Introduction(context)

    @property
    def name(self) -> str:
        state = self._side.state
        return "join" if state is None or isinstance(state, Offer) else "standby"

    @property
    def game_id(self) -> str | None:
        return self._context.transport.claim

    @property
    def focus_key(self) -> str:
        return f"{self.name} {self._side.state is None} {bool(self._awaited)} {self.has_sheet}"

    @property
    def has_sheet(self) -> bool:
        return self._leave_question.is_open

    @property
    def catches_back(self) -> bool:
        state = self._side.state
        is_on_standby = isinstance(state, StandbyCause) and state not in FAREWELLS
        return self.has_sheet or is_on_standby or self._awaited is not None

    @property
    def _awaited(self) -> FreeSeat | None:
        """The seat for which it awaits the table's yes."""
        offer, wish = self._side.state, self._side.wish
        if not (isinstance(offer, Offer) and isinstance(wish, TakeSeat)):
            return None
        asked = (free for free in offer.seats if free.number == wish.seat and free.needs_yes)
        return next(asked, None)

    def render(self) -> Node:
        page = div("#under.under", inert=self.has_sheet)[self._page()]
        return self._context.warning(), page, self._leave_question.render()

    def _page(self) -> Node:
        leave = control(self._context.ports.table.navigation.go_home)[say("Leave the table")]
        match self._side.state:
            case StandbyCause() as cause:
                title, text = STANDBY[cause]
                again = cause is StandbyCause.REMOVED and self._context.transport.rejoin_button()
                shown_as = cause is StandbyCause.LOCKED and self._shown_as()
                return notice("phone", title(), text(), again, leave, extra=shown_as)
            case WrongVersion(version):
                which = CodeProblem.NEWER if version > VERSION else CodeProblem.OLDER
                updates = self._context.ports.updates
                update = updates.ready and updates.button(".primary")
                text = CODE_PROBLEMS[CodeKind.INVITATION][which]
                return notice("phone", say("The versions differ"), text(), update, leave)
            case Offer() as offer:
                title_words, awaited = blurb(offer.game).title(), self._awaited
                body = self._wait_for_yes(awaited) if awaited else self._choose(offer)
            case _:
                title_words, body = say("Join a table"), busy(say("Looking for the table…"))
        return div("#join-page.page.join")[
            header(".page-head")[heading(title_words)],
            main[body, self._context.transport.small_print(), div(".row")[leave]],
        ]

    def _shown_as(self) -> Node:
        label = guest_label(self._side.name, self._side.number)
        return p("#shown-as.muted")[say("The table sees you as {guest}.", guest=label)]

    def _wait_for_yes(self, free: FreeSeat) -> Node:
        name = isolated(free.seat.name)
        return div("#asking.asking", data_asking=str(free.number))[
            h2[say("You have asked for {name}’s seat", name=name)],
            busy(say("Waiting for the table to say yes…")),
            self._shown_as(),
            control(self._side.give_back)[say("Choose another seat")],
        ]

    def _choose(self, offer: Offer) -> Node:
        looks, wish = looks_of(tuple(free.seat for free in offer.seats)), self._side.wish
        seats = [self._seat(free, look) for free, look in zip(offer.seats, looks, strict=True)]
        replies = {
            Reply.REFUSED: say("The table said no."),
            Reply.GONE: say("That seat is no longer free."),
        }
        none = say("Stay here, and this page will notice when the table has one for you.")
        return [
            div("#introduction.introduction")[
                self._nickname.render(say("Your name"), ""), self._shown_as()
            ],
            h2[say("Which seat is yours?") if seats else say("No seat is free")],
            wish is None and fault(replies.get(offer.reply, "")),
            div("#free-seats.free-seats")[seats] if seats else p[none],
            any(free.is_named for free in offer.seats)
            and p(".muted.small-print")[say("A seat with a name counts for that person.")],
            wish is not None and busy(say("Sending…")),
            offer.may_watch
            and control(self.on_watch, look=".large", data_watch=True)[say("Just watch")],
        ]

    def _seat(self, free: FreeSeat, look: Look) -> Node:
        name = isolated(free.seat.name)
        return control(
            self.on_take_seat,
            free.number,
            look=f".free-seat.{tint(look)}",
            id=f"free-seat-{free.number}",
            disabled=self._side.wish is not None,
            data_take_seat=str(free.number),
            aria_label=say("Ask for {name}’s seat", name=name)
            if free.needs_yes
            else say("Take {name}’s seat", name=name),
        )[crest(look), span(dir="auto")[name]]

    def dismiss(self) -> bool:
        if self._awaited and not self.has_sheet:
            self._side.give_back()
            return True
        return self._leave_question.on_stay()

    def back(self) -> bool:
        return self.dismiss() or self._leave_question.ask_if(self.catches_back)

    def leave(self) -> None:
        self._context.ports.table.keep_awake(False)
        self._context.left(self)

    def on_take_seat(self, seat: int) -> None:
        self._side.take_seat(seat)

    def on_watch(self) -> None:
        self._side.watch(True)
