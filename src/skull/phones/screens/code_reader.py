"""Takes in the other device's code, by camera or by pasting. Both devices have one."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from htpy import Node, div, label, p, textarea

from ...ui.text import Phrase, say
from ...ui.widgets.controls import Attribute, control, text_field
from ...ui.widgets.frames import fault
from ...ui.widgets.viewfinder import Camera, ScanWords, Viewfinder
from ..direct.ports import WebRtc
from ..protocol.envelope import CodeError, CodeKind
from .wording import CODE_PROBLEMS


class Adapter(WebRtc, Camera, Protocol):
    """All that direct pairing needs from the browser."""


class _Labels(NamedTuple):
    scan: Phrase
    or_paste: Phrase
    paste: Phrase
    take: Phrase


_LABELS = {
    CodeKind.ANSWER: _Labels(
        Phrase("Scan the answer"),
        Phrase("Or paste the answer"),
        Phrase("Paste the answer"),
        Phrase("Connect"),
    ),
    CodeKind.INVITATION: _Labels(
        Phrase("Scan the invitation"),
        Phrase("Or paste the invitation"),
        Phrase("Paste the invitation"),
        Phrase("Join"),
    ),
}
_NO_CAMERA = Phrase("This page cannot use a camera here (that needs HTTPS), so paste the code.")
_CAMERA_FAILED = Phrase("The camera did not start. Allow it for this page, or paste the code.")


class CodeReader:
    def __init__(
        self,
        wanted: CodeKind,
        camera: Camera,
        redraw: Callable[[], None],
        take: Callable[[str], None],
        camera_allowed: Callable[[], None],
    ) -> None:
        """`take` raises `CodeError`. The table's camera faces the guests, who look at its code."""
        self._wanted, self._camera, self._redraw = wanted, camera, redraw
        self._take, self._camera_allowed = take, camera_allowed
        self.problem: Phrase | None = None
        self.pasted = ""
        self._closed = False
        words = ScanWords(_LABELS[wanted].scan, _NO_CAMERA, _CAMERA_FAILED)
        self.viewfinder = Viewfinder(
            camera,
            words,
            redraw,
            self.read,
            started=camera_allowed,
            front=wanted is CodeKind.ANSWER,
        )
        self.viewfinder.on_start = self._forget_problem

    def read(self, text: str) -> None:
        """The field is emptied either way, so that the next paste stands alone."""
        self.problem, self.pasted = None, ""
        try:
            self._take(text)
        except CodeError as error:
            self.problem = CODE_PROBLEMS[self._wanted][error.problem]
        self._redraw()

    def close(self) -> None:
        self._closed = True
        self.viewfinder.on_stop_camera()

    def paste_field(self, *, is_next: bool, **hook: Attribute) -> Node:
        labels = _LABELS[self._wanted]
        field = textarea(
            "#pair-in.code",
            rows=1,
            data_field=text_field(self.set_code),
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            **hook,
        )
        title = labels.or_paste() if self._camera.has_camera else labels.paste()
        take = control(self.on_take_code, look=".primary" * is_next, data_next=is_next)
        return div("#pair-paste.pair-field")[
            label(".field")[title, field[self.pasted]], take[labels.take()]
        ]

    def complaint(self) -> Node:
        return fault(self.problem() if self.problem else "")

    def camera_advice(self) -> Node:
        why = say(
            "Browsers hide most network addresses from a page that may not use the camera, so"
            " allowing it can help, above all on a hotspot."
        )
        return (self._camera.has_camera and not self.viewfinder.has_picture) and [
            p[why],
            div(".row")[control(self.on_allow_camera)[say("Allow the camera and try again")]],
        ]

    def set_code(self, text: str) -> None:
        self.pasted, self.problem = text, None

    def on_take_code(self) -> None:
        self.read(self.pasted)

    def on_allow_camera(self) -> None:
        def asked() -> None:
            if not self._closed:
                self._camera_allowed()
                self._redraw()

        self._camera.ask_for_camera(asked)

    def _forget_problem(self) -> None:
        self.problem = None
