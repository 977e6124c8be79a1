"""A few listeners on the document turn taps, keys and typing into calls on the app."""

from typing import Any

import js

from ...ui.shell.app import App
from ..interop import listen
from .drag import Drag
from .page import DomPage

_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


def connect(app: App, page: DomPage) -> None:
    def tap(control: Any, *, dragged: bool = False) -> None:
        if control.isConnected and control.matches("[data-do]:not(:disabled)"):
            do, arg = control.getAttribute("data-do"), control.getAttribute("data-arg") or ""
            app.tap(do, arg, dragged=dragged)

    drag = Drag(lambda held: tap(held, dragged=True))

    def click(event: Any) -> None:
        control = event.target.closest("[data-do]")
        if control and not control.matches(":disabled") and not drag.swallows(event):
            # Safari leaves focus in a text field, and a patch never touches the focused one.
            if js.document.activeElement.matches("input, textarea"):
                js.document.activeElement.blur()
            page.tapped_at = _spot(event, control)
            tap(control)
            page.tapped_at = None

    def pointer_down(event: Any) -> None:
        js.document.documentElement.classList.remove("keyboard")
        app.touched()
        drag.begin(event)

    def key_down(event: Any) -> None:
        key = getattr(event, "key", "")
        js.document.documentElement.classList.add("keyboard")
        if key == "Escape":
            app.escape()
        elif key in ("Enter", " "):
            app.touched()
            if event.repeat and event.target.matches("button"):
                event.preventDefault()
        elif key in _STEPS and event.target.matches(".dock button, .slot button"):
            event.preventDefault()
            _step_focus(event.target, _STEPS[key])

    def changed(event: Any) -> None:
        field = event.target
        if name := field.getAttribute("data-field"):
            is_switch = field.type == "checkbox"
            app.typed(name, ("on" if field.checked else "") if is_switch else field.value)

    handlers = {"click": click, "pointerdown": pointer_down, "keydown": key_down, "input": changed}
    for kind, handler in handlers.items():
        listen(js.document, kind, handler)


def _spot(click: Any, control: Any) -> tuple[float, float]:
    if click.detail:
        return click.clientX, click.clientY
    box = control.getBoundingClientRect()  # A key or a screen reader made the click.
    return box.left + box.width / 2, box.top + box.height / 2


def _step_focus(current: Any, step: int) -> None:
    controls = list(js.document.querySelectorAll(".slot button:enabled, .dock button:enabled"))
    if current in controls:
        controls[(controls.index(current) + step) % len(controls)].focus()
