"""What PyScript runs: the app, on the real browser's ports."""

from .browser import events, interop
from .browser.address import BrowserAddress
from .browser.clock import BrowserClock
from .browser.device import BrowserDevice
from .browser.dom import inputs, reorder
from .browser.dom.page import DomPage
from .browser.storage import WebStorage
from .ui.shell.app import App
from .ui.shell.ports import Browser
from .ui.wiring import Pairing, Wiring


def start() -> None:
    page, device = DomPage(), BrowserDevice()
    stores = WebStorage("localStorage"), WebStorage("sessionStorage")
    browser = Browser(*stores, BrowserClock(), page, BrowserAddress(), device)
    app = App(browser, lambda app: Wiring(app, _pairing))
    interop.enter_through(app.loop.run)
    device.hear_claims(app.claimed_elsewhere)
    events.connect(app)
    inputs.connect(app, page)
    reorder.connect(app)
    app.start()
    events.replay_early_tap(app)


def _pairing(wiring: Wiring) -> Pairing:
    """Imported here, because `skull.pairing` is not on the device's path until it is fetched."""
    from .browser.webrtc.equipment import BrowserEquipment
    from .pairing.wiring import DirectPairing

    return DirectPairing(wiring, BrowserEquipment())
