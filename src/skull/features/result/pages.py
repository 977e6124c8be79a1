"""The page that takes a pasted or scanned link, and the one that shares a result from History."""

from collections.abc import Callable

from htpy import Node, div, label, main, p, textarea

from ...ui.screens.club.frame import back_to_club, club_head
from ...ui.shell.navigation import Navigation
from ...ui.shell.screen import Screen
from ...ui.text import Phrase, say, sentences
from ...ui.widgets.controls import control, text_field
from ...ui.widgets.frames import fault
from ...ui.widgets.viewfinder import Camera, ScanWords, Viewfinder
from .link import LONGEST_CODE, LONGEST_TEXT, MOST_RESULTS, LinkError, Problem
from .share_sheet import ShareSheet

_SCAN_WORDS = ScanWords(
    Phrase("Scan the QR code"),
    Phrase("This page cannot use a camera here (that needs HTTPS), so paste the link."),
    Phrase("The camera did not start. Allow it for this page, or paste the link."),
)
_PROBLEMS = {
    Problem.NOT_A_LINK: Phrase("That is not a link to a result."),
    Problem.CUT_OFF: Phrase("That link is cut off. Copy all of it, or ask for it again."),
    Problem.DAMAGED: Phrase("That link is damaged. Ask for it again."),
    Problem.TOO_LARGE: Phrase(
        "That link is too large: one holds at most {games} results, in {most} characters."
    ),
    Problem.NEWER: Phrase("That link is from a newer version. Update the app, then open it again."),
    Problem.INCONSISTENT: Phrase("The figures in that link do not add up."),
    Problem.IN_THE_FUTURE: Phrase(
        "That result is dated in the future. Check the date on both devices."
    ),
}


class Paste(Screen):
    """It is also where a link that cannot be read ends up, since the cure is to paste it whole."""

    name = "paste-result"

    def __init__(
        self,
        navigation: Navigation,
        camera: Camera,
        redraw: Callable[[], None],
        take: Callable[[str], None],
        problem: Problem | None = None,
    ) -> None:
        """`take` raises `LinkError`."""
        self._navigation, self._redraw, self._take = navigation, redraw, take
        self._problem, self._pasted = problem, ""
        self._viewfinder = Viewfinder(camera, _SCAN_WORDS, redraw, self._read)

    def render(self) -> Node:
        field = textarea(
            "#result-in.code",
            rows=1,
            data_field=text_field(self.set_link),
            data_result_input=True,
            data_enter="open-link",
            enterkeyhint="go",
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
        )
        open_link = control(self.on_open_link, look=".primary", id="open-link", data_next=True)
        return div("#paste-result.page.join")[
            club_head(say("Add a result"), self._navigation),
            main[
                fault(self._complaint()),
                p[say("On the device that has the result, tap Share on the game’s last screen.")],
                self._viewfinder.render(),
                div(".pair-field")[
                    label(".field")[say("Paste the link"), field[self._pasted]],
                    open_link[say("Open")],
                ],
            ],
        ]

    def _complaint(self) -> str:
        if not self._problem:
            return ""
        why = _PROBLEMS[self._problem](games=MOST_RESULTS, most=LONGEST_CODE)
        return sentences(why, say("Nothing was added."))

    def hidden(self) -> None:
        self._viewfinder.on_stop_camera()

    def leave(self) -> None:
        self._viewfinder.on_stop_camera()

    def set_link(self, text: str) -> None:
        self._pasted, self._problem = text[: LONGEST_TEXT + 1], None

    def on_open_link(self) -> None:
        self._read(self._pasted)

    def _read(self, text: str) -> None:
        """The field is emptied either way, so that the next paste stands alone."""
        self._pasted = ""
        try:
            self._take(text)
        except LinkError as error:
            self._problem = error.problem
        self._redraw()


class Sharing(Screen):
    """The share sheet, over the result that it shares. Closing it goes back to the Club."""

    name = "share-result"

    def __init__(self, card: Callable[[], Node], sheet: ShareSheet, navigation: Navigation) -> None:
        self._card, self._sheet, self._navigation = card, sheet, navigation

    @property
    def focus_key(self) -> str:
        return self._sheet.focus_key

    def render(self) -> Node:
        head = club_head(say("Share"), self._navigation)
        page = div("#result.page.result-page")[head, main[div(".result-cards")[self._card()]]]
        return div("#under.under", inert=True)[page], self._sheet.render(self.dismiss)

    def dismiss(self) -> bool:
        back_to_club(self._navigation)
        return True

    def back(self) -> bool:
        return False
