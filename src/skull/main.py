"""The wiring that PyScript runs."""

import js

from .browser.address import BrowserAddress
from .browser.clock import BrowserClock
from .browser.device import BrowserDevice
from .browser.storage import WebStorage
from .ui.app import App
from .ui.dom import inputs
from .ui.dom.page import DomPage


def start() -> None:
    page, device = DomPage(), BrowserDevice()
    stores = WebStorage("localStorage"), WebStorage("sessionStorage")
    app = App(*stores, BrowserClock(), page, BrowserAddress(), device)
    device.connect(app)
    inputs.connect(app, page)
    app.start()
    if early := js.window.skull.pendingTap:
        app.tap(early.do, early.arg or "")
