"""Playwright's Chromium as a `Visitor`, so that one test can put it at either end of a pairing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserType, Page

from e2e.engines.visitor import Visitor
from e2e.hosting import chromium_options
from e2e.pairing import WEBRTC_FLAGS, WEBRTC_PERMISSIONS

_CAMERA_FLAGS = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
_FREE_SPOT = """(control) => {
    control.scrollIntoView({ block: "nearest" });
    const box = control.getBoundingClientRect();
    const spot = [box.x + box.width / 2, box.y + box.height / 2];
    return control.contains(document.elementFromPoint(...spot)) && spot;
}"""


def _function(script: str) -> str:
    return f"values => (function () {{ {script} }})(...values)"


class _Driver:
    """The part of WebDriver that a `Visitor` uses."""

    def __init__(self, page: Page, version: str) -> None:
        self.page, self.capabilities = page, {"browserVersion": version}

    def set_window_size(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})

    def get(self, url: str) -> None:
        self.page.goto(url)

    def execute_script(self, script: str, *arguments: object) -> Any:
        return self.page.evaluate(_function(script), list(arguments))


class _ChromiumVisitor(Visitor):
    def reload(self, screen: str) -> None:
        self.check_no_errors()
        self.browser.page.reload()
        self.wait_for(screen)

    def _elements(self, script: str, *arguments: object) -> list[Any]:
        found = self.browser.page.evaluate_handle(_function(script), list(arguments))
        return list(found.get_properties().values())

    def _click_one(self, controls: list[Any]) -> bool:
        spot = controls and self._random.choice(controls).evaluate(_FREE_SPOT)
        if spot:
            self.browser.page.mouse.click(*spot)
        return bool(spot)


@contextmanager
def chromium(browser_type: BrowserType, folder: Path) -> Iterator[Visitor]:
    with browser_type.launch(**chromium_options(*WEBRTC_FLAGS, *_CAMERA_FLAGS)) as browser:
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        (pid,) = (each["id"] for each in processes["processInfo"] if each["type"] == "browser")
        page = browser.new_page(reduced_motion="reduce", permissions=WEBRTC_PERMISSIONS)
        yield _ChromiumVisitor(_Driver(page, browser.version), folder, pid)
