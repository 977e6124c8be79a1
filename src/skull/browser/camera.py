"""Draws QR codes, and reads them from the camera, with the `qr` package."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException
from pyscript import js_import

from ..ui.widgets.viewfinder import Viewer
from .interop import enter, options, spawn

FRAME_SECONDS = 0.12
QUIET_ZONE = 4


class BrowserCamera:
    @property
    def has_camera(self) -> bool:
        return bool(getattr(js.navigator, "mediaDevices", None))

    def draw_qr(self, text: str, done: Callable[[str], None]) -> None:
        async def draw() -> None:
            picture = await _draw(text)
            enter(lambda: done(picture))

        spawn(draw())

    def ask_for_camera(self, done: Callable[[], None]) -> None:
        async def ask() -> None:
            with suppress(JsException):
                stream = await js.navigator.mediaDevices.getUserMedia(options(video=True))
                for track in stream.getTracks():
                    track.stop()
            enter(done)

        spawn(ask())

    def scan(self, video_id: str, front: bool, viewer: Viewer) -> Callable[[], None]:
        scanner = Scanner(video_id, front, viewer)

        async def watch() -> None:
            await scanner.watch()
            if not scanner.stopped:
                enter(viewer.camera_failed)

        spawn(watch())
        return scanner.stop


async def _library(name: str) -> Any:
    return (await js_import(js.window.skull.asset(f"qr/{name}.js")))[0]


async def _draw(text: str) -> str:
    """One pixel to a module: the page scales it up. A screen needs little error correction."""
    with suppress(JsException):
        encode = (await _library("index")).encodeQR
        return str(encode(text, "data-url", options(ecc="low", border=QUIET_ZONE, scale=1)))
    return ""


class Scanner:
    def __init__(self, video_id: str, front: bool, viewer: Viewer) -> None:
        self._video_id, self._front, self._viewer = video_id, front, viewer
        self.stopped = False

    def stop(self) -> None:
        self.stopped = True

    async def watch(self) -> None:
        """Returns once stopped, or as soon as the camera is refused or fails."""
        with suppress(JsException):
            decode = (await _library("decode")).decodeQR
            wanted = {"facingMode": "user" if self._front else "environment", "width": 1280}
            stream = await js.navigator.mediaDevices.getUserMedia(options(video=wanted))
            try:
                if not self.stopped:
                    enter(self._viewer.camera_started)
                await self._read(stream, decode)
            finally:
                for track in stream.getTracks():
                    track.stop()

    async def _read(self, stream: Any, decode: Any) -> None:
        canvas, last = js.document.createElement("canvas"), ""
        while not self.stopped and stream.active:
            video = js.document.getElementById(self._video_id)
            if video and video.srcObject != stream:
                video.muted, video.srcObject = True, stream
            elif video and (text := _decode_frame(video, canvas, decode)) not in ("", last):
                enter(partial(self._viewer.camera_saw, last := text))
            await asyncio.sleep(FRAME_SECONDS)


def _decode_frame(video: Any, canvas: Any, decode: Any) -> str:
    canvas.width, canvas.height = video.videoWidth, video.videoHeight
    # The library throws when it sees no code, and so does a canvas before the first frame.
    with suppress(JsException):
        context = canvas.getContext("2d", options(willReadFrequently=True))
        context.drawImage(video, 0, 0)
        frame = context.getImageData(0, 0, canvas.width, canvas.height)
        return str(decode(frame, options(timeLimit=60)))
    return ""
