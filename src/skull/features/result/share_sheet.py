"""The sheet behind Share: a link to one result or to its evening's, as text and as a QR code."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from htpy import Node, div, img, input, label, p

from ...people.crew import Crew
from ...storage.format.copies import first_id
from ...storage.format.evenings import evening_of, evening_span
from ...storage.format.results import Result
from ...storage.ports import Clock
from ...ui.shell.ports import Delivery, Links
from ...ui.shell.routes import Section, route_to
from ...ui.text import say, say_n
from ...ui.widgets.controls import Attribute, control, segments
from ...ui.widgets.copier import Copier
from ...ui.widgets.frames import fault, sheet
from ...ui.widgets.icons import icon
from ...ui.widgets.viewfinder import Camera
from .link import MOST_RESULTS, LinkError, write_link
from .picture import PictureSharer

LINK_FIELD = "result-link"
LONGEST_QR = 1200
"""In characters. That makes 117 modules a side, and a camera cannot resolve many more."""


class SharePorts(NamedTuple):
    links: Links
    camera: Camera
    copier: Copier
    clock: Clock
    redraw: Callable[[], None]


def evening_with(result: Result, results: Sequence[Result]) -> list[Result]:
    """The last to end first. A table's evening leaves out what somebody played alone that day."""
    since, until = evening_span(result.ended_at)
    others = (
        each
        for each in results
        if since <= each.ended_at < until
        and (len(each.people) > 1) == (len(result.people) > 1)
        and first_id(each.id) != first_id(result.id)
    )
    distinct = {first_id(each.id): each for each in (*others, result)}
    return sorted(distinct.values(), key=lambda each: -each.ended_at)


def address_of(links: Links, detail: str) -> str:
    return f"{links.site}#{route_to(Section.RESULT, detail)}"


def link_field(address: str, copier: Copier, **hook: Attribute) -> Node:
    field = input(id=LINK_FIELD, readonly=True, value=address, **hook)
    return [
        div(".pair-field")[
            label(".field")[say("Link"), field], copier.button(LINK_FIELD, say("Copy"))
        ],
        copier.failure(),
    ]


class ShareSheet:
    def __init__(
        self,
        result: Result | None,
        evening: Sequence[Result],
        crew: Crew,
        picture: PictureSharer,
        ports: SharePorts,
    ) -> None:
        """A guest's phone has no `result`, and so only the picture to share."""
        self._result, self._crew, self._picture, self._ports = result, crew, picture, ports
        self._evening = evening
        self._address, self._games, self._qr_codes = "", 0, dict[str, str]()
        self.on_what(is_evening=False)

    @property
    def focus_key(self) -> str:
        return f"share {self._picture.has_outcome}"

    def render(self, close: Callable[[], object]) -> Node:
        if not self._address:
            why = p[say("The link to this result comes from the device that kept the game.")]
            content = div(".share-ways")[why, self._picture.button(), self._picture.outcome()]
        else:
            content = div(".share-sheet")[self._choice(), self._qr_code(), self._ways()]
        return sheet(say("Share"), content, close)

    def _choice(self) -> Node:
        if not self._result or len(self._evening) == 1:
            return None
        is_tonight = evening_of(self._result.ended_at) == evening_of(self._ports.clock.now())
        games = len(self._evening)
        choices = {
            False: say("This game"),
            True: say_n("Tonight’s {n} game", "Tonight’s {n} games", games)
            if is_tonight
            else say_n("That night’s {n} game", "That night’s {n} games", games),
        }
        return segments(say("What to share"), self.on_what, choices.items(), self._is_evening)

    def _qr_code(self) -> Node:
        """Its place is kept while it is drawn, so that nothing moves under a finger."""
        picture = self._qr_codes.get(self._address)
        inside: Node = None
        if picture:
            inside = img(".qr", src=picture, alt=say("The link as a QR code"))
        elif len(self._address) > LONGEST_QR:
            inside = p[say("That is too much for a QR code. Send the link instead.")]
        elif picture is not None:
            inside = p[say("The QR code could not be drawn. Send the link instead.")]
        return div(".share-code", aria_live="polite")[inside]

    def _ways(self) -> Node:
        how = say("Open the link on another device, or scan it, to add the result there.")
        is_partial = self._is_evening and self._games < len(self._evening)
        send = control(self.on_send_link, look=".primary")[icon("share"), say("Send the link")]
        return div(".share-ways")[
            p(".muted")[how],
            is_partial and p[say("The link has room for only the last {n}.", n=self._games)],
            link_field(self._address, self._ports.copier, data_result_link=True),
            self._was_refused and fault(say("The browser would not share it. Copy it instead.")),
            div(".row")[
                self._ports.links.shares_text and send,
                not self._is_evening and self._picture.button(),
            ],
            not self._is_evening and self._picture.outcome(),
        ]

    def on_what(self, is_evening: bool) -> None:
        self._is_evening, self._was_refused = is_evening, False
        self._ports.copier.reset()
        wanted = self._evening if is_evening or not self._result else [self._result]
        for games in range(min(len(wanted), MOST_RESULTS), 0, -1):
            with suppress(LinkError):
                detail = write_link(wanted[:games], self._crew)
                self._address, self._games = address_of(self._ports.links, detail), games
                self._draw(self._address)
                return

    def _draw(self, address: str) -> None:
        def drawn(picture: str) -> None:
            self._qr_codes[address] = picture
            self._ports.redraw()

        if len(address) <= LONGEST_QR and not self._qr_codes.get(address):
            self._ports.camera.draw_qr(address, drawn)

    def on_send_link(self) -> None:
        def done(delivery: Delivery) -> None:
            self._was_refused = delivery is Delivery.FAILED
            self._ports.redraw()

        line = "" if self._is_evening else f"{self._picture.line}\n"
        self._ports.links.share_text(line + self._address, done)
