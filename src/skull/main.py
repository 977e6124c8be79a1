"""The wiring that PyScript runs."""

import js

from .browser.clock import BrowserClock
from .browser.device import BrowserDevice
from .browser.storage import LocalStorage
from .ui.app import App
from .ui.dom import inputs
from .ui.dom.page import DomPage


def start() -> None:
    device = BrowserDevice()
    app = App(LocalStorage(), BrowserClock(), DomPage(), device)
    device.connect(app)
    inputs.connect(app)
    app.start()
    if early := js.window.skull.pendingTap:
        app.tap(early.do, early.arg or "")
