"""Takes in the other device's code, by camera or by pasting. Both devices have one."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, div, label, p, textarea, video

from ...ui.text import Phrase, say
from ...ui.widgets.controls import Attribute, control, text_field
from ...ui.widgets.frames import fault
from ..direct.codes import CodeError, Kind
from ..direct.ports import Camera
from .wording import CODE_FAULTS


class _Labels(NamedTuple):
    scan: Phrase
    or_paste: Phrase
    paste: Phrase
    take: Phrase


_LABELS = {
    Kind.ANSWER: _Labels(
        Phrase("Scan the answer"),
        Phrase("Or paste the answer"),
        Phrase("Paste the answer"),
        Phrase("Connect"),
    ),
    Kind.INVITATION: _Labels(
        Phrase("Scan the invitation"),
        Phrase("Or paste the invitation"),
        Phrase("Paste the invitation"),
        Phrase("Join"),
    ),
}
_CAMERA_FAILED = Phrase("The camera did not start. Allow it for this page, or paste the code.")


class CodeReader:
    def __init__(
        self,
        wanted: Kind,
        camera: Camera,
        redraw: Callable[[], None],
        take: Callable[[str], None],
        try_again: Callable[[], None],
    ) -> None:
        """`take` raises `CodeError`. `try_again` is called once the camera has been asked for."""
        self._wanted, self._camera, self._redraw = wanted, camera, redraw
        self._take, self._try_again = take, try_again
        self.fault: Phrase | None = None
        self._pasted = ""
        self._stop_camera: Callable[[], None] | None = None
        self._front = self._closed = False

    @property
    def scanning(self) -> bool:
        return self._stop_camera is not None

    def read(self, text: str) -> None:
        try:
            self._take(text)
        except CodeError as error:
            self.fault = CODE_FAULTS[self._wanted][error.fault]
        else:
            self.reset()
        self._redraw()

    def reset(self) -> None:
        self.fault, self._pasted = None, ""
        self.on_stop_camera()

    def close(self) -> None:
        self._closed = True
        self.on_stop_camera()

    def render(self, **hook: Attribute) -> Node:
        labels = _LABELS[self._wanted]
        field = textarea(
            "#pair-in.code",
            rows=2,
            data_field=text_field(self.set_code),
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            aria_invalid="true" if self.fault and self._pasted else None,
            **hook,
        )
        title = labels.or_paste() if self._camera.has_camera else labels.paste()
        return [
            self._viewfinder(),
            fault(self.fault() if self.fault else ""),
            div("#pair-paste.pair-field")[
                label(".field")[title, field[self._pasted]],
                control(self.on_take_code, look=".primary", data_next=True)[labels.take()],
            ],
        ]

    def camera_advice(self) -> Node:
        why = say(
            "Browsers hide most network addresses from a page that may not use the camera, so"
            " allowing it can help, above all on a hotspot."
        )
        return self._camera.has_camera and [
            p[why],
            div(".row")[control(self.on_allow_camera)[say("Allow the camera and try again")]],
        ]

    def _viewfinder(self) -> Node:
        if not self._camera.has_camera:
            text = say("This page cannot use a camera here (that needs HTTPS), so paste the code.")
            return p(".muted")[text]
        if not self.scanning:
            scan = _LABELS[self._wanted].scan()
            return control(self.on_scan, look=".large", data_scan=True)[scan]
        return [
            video(
                "#camera",
                class_={"mirror": self._front},
                autoplay=True,
                muted=True,
                playsinline=True,
                aria_label=say("What the camera sees"),
            ),
            div(".row")[
                control(self.on_turn_camera)[say("Other camera")],
                control(self.on_stop_camera)[say("Stop")],
            ],
        ]

    def set_code(self, text: str) -> None:
        self._pasted, self.fault = text, None

    def on_take_code(self) -> None:
        self.read(self._pasted)

    def on_allow_camera(self) -> None:
        def asked() -> None:
            if not self._closed:
                self._try_again()
                self._redraw()

        self._camera.ask_for_camera(asked)

    def on_scan(self) -> None:
        self.on_stop_camera()
        self.fault = None
        self._stop_camera = self._camera.scan("camera", self._front, self.read, self._no_picture)

    def on_turn_camera(self) -> None:
        self._front = not self._front
        self.on_scan()

    def on_stop_camera(self) -> None:
        stop, self._stop_camera = self._stop_camera, None
        if stop:
            stop()

    def _no_picture(self) -> None:
        self.on_stop_camera()
        self.fault = _CAMERA_FAILED
        self._redraw()
