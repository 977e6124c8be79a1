"""The share sheet's button for a picture of the podium, and what became of the picture."""

from collections.abc import Callable
from time import localtime, strftime

from htpy import Node, div, p, textarea

from ...ui.shell.ports import Delivery, Files
from ...ui.shell.sharing import Ending
from ...ui.table.blurb import blurb
from ...ui.text import say, sentences
from ...ui.text.formats import date
from ...ui.widgets.controls import control
from ...ui.widgets.copier import Copier
from ...ui.widgets.icons import icon
from ...ui.widgets.last_screen import ended_early
from .poster import poster
from .words import line_of

LINE_FIELD = "shared-line"


class PictureSharer:
    def __init__(
        self,
        ending: Ending,
        files: Files,
        copier: Copier,
        announce: Callable[[str], None],
        redraw: Callable[[], None],
    ) -> None:
        self._ending, self._files, self._copier = ending, files, copier
        self._announce, self._redraw = announce, redraw
        self._file_name = f"{ending.game}-{strftime('%Y-%m-%d', localtime(ending.at / 1000))}.png"
        self._note = ended_early(ending.stopped_after) if ending.stopped_after else ""
        self._delivery: Delivery | None = None

    @property
    def line(self) -> str:
        return sentences(line_of(self._ending), self._note)

    def button(self) -> Node:
        return control(self.on_share_picture)[icon("laurels"), say("Share a picture")]

    def outcome(self) -> Node:
        """After the device's share sheet there is nothing to add: only it knows what happened."""
        if not (report := self._report()):
            return None
        may_download = self._delivery is Delivery.FAILED and not self._files.shares_files
        words = textarea(
            id=LINE_FIELD, readonly=True, rows=3, aria_label=say("The result in words")
        )
        return div("#shared.banner.shared", tabindex="-1", data_focus=True)[
            p[report],
            words[self.line],
            self._copier.failure(),
            may_download and control(self.on_download_picture)[say("Download the picture")],
            self._copier.button(LINE_FIELD, say("Copy the text")),
        ]

    @property
    def has_outcome(self) -> bool:
        return self._delivery in (Delivery.DOWNLOADED, Delivery.FAILED)

    def _report(self) -> str:
        if self._delivery is Delivery.DOWNLOADED:
            return say("Look for {file} in your downloads.", file=self._file_name)
        return say("The browser would not share the picture.") if self.has_outcome else ""

    def on_share_picture(self) -> None:
        self._send(by_sheet=True)

    def on_download_picture(self) -> None:
        self._send(by_sheet=False)

    def _send(self, *, by_sheet: bool) -> None:
        def done(delivery: Delivery) -> None:
            self._delivery = delivery
            if report := self._report():
                self._announce(report)
            self._redraw()

        self._delivery, ending = None, self._ending
        self._copier.reset()
        title = blurb(ending.game).title()
        picture = poster(ending.game, title, date(ending.at), ending.by_seat, self._note)
        if by_sheet:
            self._files.share_picture(self._file_name, picture, self.line, done)
        else:
            self._files.download_picture(self._file_name, picture)
            done(Delivery.DOWNLOADED)
