"""A static host with no special headers, and the Chromium to visit it with."""

import shutil
import threading
import time
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import sync_playwright

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

# Browsers trust 127.0.0.1 as they do HTTPS. Under this name it is as plain as a home network.
HOME_NETWORK_HOST = "tablet.test"
HOME_NETWORK_FLAGS = [
    f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1",
    "--no-proxy-server",
]


# A second `--disable-features` replaces Playwright's own, so the first three rows repeat that one.
_UNWANTED_FEATURES = (
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "MediaRouter", "PaintHolding"),
    *("DestroyProfileOnBrowserClose", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("AimEnabled", "LensOverlay", "PreconnectToSearch", "ThirdPartyStoragePartitioning"),
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"),
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    "WebRtcHideLocalIpsWithMdns",
)
TEST_FLAGS = [f"--disable-features={','.join(_UNWANTED_FEATURES)}", "--js-flags=--liftoff-only"]
"""Each test starts the app afresh. These spare it a toolbar, and the optimising of WebAssembly."""


def chromium_options(*flags, names=CHROMIUM_NAMES):
    """For Playwright's `launch`: the browser on the PATH, or else Playwright's own."""
    found = next(filter(None, map(shutil.which, names)), None)
    return {"executable_path": found, "args": [*CHROMIUM_FLAGS, *flags]}


def options_for_tests(*flags):
    """The same engine with no windows around it, if it is installed, starts a quarter sooner."""
    return chromium_options(*flags, *TEST_FLAGS, names=("chromium-headless-shell", *CHROMIUM_NAMES))


def try_chromium():
    with sync_playwright() as playwright:
        playwright.chromium.launch(**chromium_options()).close()


class Site(ThreadingHTTPServer):
    """Serves `folder` under a sub-path on loopback. Set `folder` to publish another release."""

    request_queue_size = 64
    prefix = "/games/skull/"

    def __init__(self, folder, handler=None):
        super().__init__(("127.0.0.1", 0), handler or Handler)
        self.folder = folder
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + self.prefix
        self.sent = []
        """The name of each file sent, in order."""
        self.sent_at = {}
        self.cut_off = None
        """The connection drops halfway through a file whose name, less `.xz`, ends like this."""
        self.held = None
        """A file named in the same way stops halfway until `release` is called."""
        self._released = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def release(self):
        self._released.set()

    def stop(self):
        self.release()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


class Handler(SimpleHTTPRequestHandler):
    @property
    def name(self):
        return self.path.partition("?")[0].removeprefix("/") or "index.html"

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def send_head(self):
        if not self.path.startswith(self.server.prefix):
            return self.send_error(404)
        self.directory = str(self.server.folder)
        self.path = self.path.removeprefix(self.server.prefix.rstrip("/"))
        return super().send_head()

    def copyfile(self, source, outputfile):
        site, name, content = self.server, self.name, source.read()
        site.sent.append(name)
        site.sent_at.setdefault(name, time.time())
        half, name = len(content) // 2, name.removesuffix(".xz")
        outputfile.write(content[:half])
        if site.held and name.endswith(site.held):
            site._released.wait()
        if not (site.cut_off and name.endswith(site.cut_off)):
            outputfile.write(content[half:])

    def log_message(self, *_):
        pass
