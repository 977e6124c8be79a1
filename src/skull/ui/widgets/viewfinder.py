"""The camera, as a way to read a QR code: a button that starts it, and then its picture."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from htpy import Node, div, p, video

from ..text import Phrase, say
from .controls import control


class Viewer(Protocol):
    def camera_started(self) -> None: ...

    def camera_saw(self, text: str) -> None: ...

    def camera_failed(self) -> None: ...


class Camera(Protocol):
    """No callback is ever made from inside the call that was given it."""

    @property
    def has_camera(self) -> bool:
        """Whether the page may ask for one, which it may not over plain HTTP."""

    def ask_for_camera(self, done: Callable[[], None]) -> None:
        """Browsers show all of a device's addresses only to a page that may use the camera."""

    def scan(self, video_id: str, front: bool, viewer: Viewer) -> Callable[[], None]:
        """Reports each QR code that the camera sees, until the returned function is called."""

    def draw_qr(self, text: str, done: Callable[[str], None]) -> None:
        """Gives the picture's URL, which is empty if that failed."""


class ScanWords(NamedTuple):
    scan: Phrase
    no_camera: Phrase
    failed: Phrase


class Viewfinder:
    def __init__(
        self,
        camera: Camera,
        words: ScanWords,
        redraw: Callable[[], None],
        saw: Callable[[str], None],
        *,
        started: Callable[[], None] = lambda: None,
        front: bool = False,
    ) -> None:
        self._camera, self._words, self._redraw = camera, words, redraw
        self._saw, self._started, self._front = saw, started, front
        self._stop: Callable[[], None] | None = None
        self._has_failed = self.has_picture = False
        self.on_start: Callable[[], None] = lambda: None

    @property
    def awaits_camera(self) -> bool:
        return self._stop is not None and not self.has_picture

    def render(self) -> Node:
        if not self._camera.has_camera:
            return p(".muted")[self._words.no_camera()]
        if self._stop is None:
            return [
                self._has_failed and p(".muted", role="status")[self._words.failed()],
                control(self.on_scan, look=".large", data_scan=True)[self._words.scan()],
            ]
        return div("#viewfinder.viewfinder")[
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

    def on_scan(self) -> None:
        self.on_stop_camera()
        self._has_failed = False
        self.on_start()
        if self._camera.has_camera:
            self._stop = self._camera.scan("camera", self._front, self)

    def on_turn_camera(self) -> None:
        self._front = not self._front
        self.on_scan()

    def on_stop_camera(self) -> None:
        stop, self._stop, self.has_picture = self._stop, None, False
        if stop:
            stop()

    def camera_started(self) -> None:
        self.has_picture = True
        self._started()
        self._redraw()

    def camera_saw(self, text: str) -> None:
        self._saw(text)

    def camera_failed(self) -> None:
        self.on_stop_camera()
        self._has_failed = True
        self._redraw()
