"""Taking in the other device's code, by camera or by pasting. Both devices do it."""

from collections.abc import Callable
from typing import Any

from htpy import Node, div, label, p, textarea, video

from ...ui.shell.app import App
from ...ui.shell.screen import Screen
from ...ui.widgets.controls import control
from ...ui.widgets.copier import Copier
from ..direct.codes import CodeError, Kind
from ..direct.ports import Kit
from . import wording
from .parts import fault


class Intake(Screen):
    wanted: Kind
    steady = frozenset({"copy"})

    def __init__(self, app: App, kit: Kit) -> None:
        super().__init__(app)
        self.kit = kit
        self.fault = self.pasted = ""
        self.copier = Copier(app.device, app.page, app.redraw)
        self._stop_camera: Callable[[], None] | None = None
        self._front = self._left = False

    def take(self, text: str) -> None:
        """Raises `CodeError`."""
        raise NotImplementedError

    def try_again(self) -> None:
        raise NotImplementedError

    @property
    def scanning(self) -> bool:
        return self._stop_camera is not None

    def try_code(self, text: str) -> None:
        try:
            self.take(text)
        except CodeError as error:
            self.fault = wording.FAULTS[self.wanted][error.fault]
        else:
            self.fault = self.pasted = ""
            self.on_stop_camera("")
        self.app.redraw()

    def intake(self, what: str, way_on: str, **hook: Any) -> Node:
        field = textarea(
            "#pair-in.code",
            rows=2,
            data_field="code",
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            aria_invalid="true" if self.fault and self.pasted else None,
            **hook,
        )
        title = f"Or paste the {what}" if self.kit.has_camera else f"Paste the {what}"
        return [
            self._camera(what),
            fault(self.fault),
            div("#pair-paste.pair-field")[
                label(".field")[title, field[self.pasted]],
                control("take-code", look=".primary", data_next=True)[way_on],
            ],
        ]

    def camera_advice(self) -> Node:
        allow = control("allow-camera")["Allow the camera and try again"]
        return self.kit.has_camera and [p[wording.CAMERA_HELPS], div(".row")[allow]]

    def _camera(self, what: str) -> Node:
        if not self.kit.has_camera:
            return p(".muted")[wording.NO_CAMERA]
        if not self.scanning:
            return control("scan", look=".large", data_scan=True)[f"Scan the {what}"]
        return [
            video(
                "#camera",
                class_={"mirror": self._front},
                autoplay=True,
                muted=True,
                playsinline=True,
                aria_label="What the camera sees",
            ),
            div(".row")[control("turn-camera")["Other camera"], control("stop-camera")["Stop"]],
        ]

    def typed(self, field: str, value: str) -> None:
        if field == "code":
            self.pasted, self.fault = value, ""

    def hidden(self) -> None:
        self.on_stop_camera("")

    def leave(self) -> None:
        self._left = True
        self.on_stop_camera("")

    def on_take_code(self, _: str) -> None:
        self.try_code(self.pasted)

    def on_copy(self, field_id: str) -> None:
        self.copier.copy(field_id)

    def on_allow_camera(self, _: str) -> None:
        def asked() -> None:
            if not self._left:
                self.try_again()
                self.app.redraw()

        self.kit.ask_for_camera(asked)

    def on_scan(self, _: str) -> None:
        self.on_stop_camera("")
        self.fault = ""
        self._stop_camera = self.kit.scan("camera", self._front, self.try_code, self._no_picture)

    def on_turn_camera(self, _: str) -> None:
        self._front = not self._front
        self.on_scan("")

    def on_stop_camera(self, _: str) -> None:
        stop, self._stop_camera = self._stop_camera, None
        if stop:
            stop()

    def _no_picture(self) -> None:
        self.on_stop_camera("")
        self.fault = wording.CAMERA_FAILED
        self.app.redraw()
