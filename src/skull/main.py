"""The wiring that PyScript runs."""

import js

from .browser.address import BrowserAddress
from .browser.clock import BrowserClock
from .browser.device import BrowserDevice
from .browser.dom import inputs
from .browser.dom.page import DomPage
from .browser.storage import WebStorage
from .ui.shell.app import App


def start() -> None:
    page, device = DomPage(), BrowserDevice()
    stores = WebStorage("localStorage"), WebStorage("sessionStorage")
    app = App(*stores, BrowserClock(), page, BrowserAddress(), device)
    device.connect(app)
    inputs.connect(app, page)
    app.start()
    if early := js.window.skull.pendingTap:
        app.tap(early.do, early.arg or "")
