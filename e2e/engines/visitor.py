"""Uses the app by mouse, through the page's documented hooks, in any browser with WebDriver."""

import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
)
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement

_PATIENCE = 90  # Seconds. Generous, because a busy machine is not a failure.
_MOST_TAPS = 3000
_WATCH_FOR_ERRORS = """
    if (window.errors) return;
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
_MATCHING = "return [...document.querySelectorAll(arguments[0])]"
_BUTTONS_SAYING = """
    const buttons = [...document.querySelectorAll("button:enabled")];
    return buttons.filter((button) => button.textContent.trim() === arguments[0]);
"""
_FILL = """
    const field = document.querySelector(arguments[0]);
    if (!field) return false;
    field.value = arguments[1];
    return field.dispatchEvent(new Event("input", { bubbles: true }));
"""
_NEXT_CONTROLS = """
    for (const kind of ["[data-next]", "[data-move][aria-pressed=true]", "[data-move]"]) {
        const found = document.querySelectorAll(`${kind}:enabled`);
        if (found.length) return [...found];
    }
    return [];
"""


def until(look: Callable[[], Any], wanted: str) -> Any:
    deadline = time.monotonic() + _PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {wanted}"
        time.sleep(0.05)
    return found


class Visitor:
    def __init__(self, browser: WebDriver, downloads: Path, process_id: int = 0) -> None:
        self.browser, self.downloads, self.process_id = browser, downloads, process_id
        self._random = random.Random(1)
        browser.set_window_size(1024, 900)

    def run(self, script: str, *arguments: object) -> Any:
        return self.browser.execute_script(script, *arguments)

    def until(self, script: str, *arguments: object) -> Any:
        return until(lambda: self.run(script, *arguments), f"{script} {arguments}")

    def find(self, selector: str) -> list[WebElement]:
        return self._elements(_MATCHING, selector)

    def says(self, words: str) -> bool:
        return words in self.run("return document.body?.innerText ?? ''")

    def value(self, field: str) -> str:
        """Waits for it to have one."""
        return str(self.until("return document.querySelector(arguments[0])?.value", field))

    def fill(self, field: str, text: str) -> None:
        """All at once, as a paste does."""
        self.until(_FILL, field, text)

    def data(self, name: str) -> str | None:
        """One of the body's `data-` hooks."""
        return self.run("return document.body?.dataset[arguments[0]]", name)

    def wait_for(self, screen: str) -> None:
        until(lambda: self.data("screen") == screen, f"the {screen} screen")
        self.run(_WATCH_FOR_ERRORS)

    def check_no_errors(self) -> None:
        errors = self.run("return window.errors ?? []")
        assert errors == [], errors

    def open(self, url: str, screen: str = "home") -> None:
        self.check_no_errors()
        self.browser.get("about:blank")  # Or a URL that differs only by its hash is not loaded.
        self.browser.get(url)
        self.wait_for(screen)

    def reload(self, screen: str) -> None:
        self.check_no_errors()
        # WebDriver's own refresh is a forced one in Firefox, which goes round the service worker.
        self.run("window.stale = true; location.reload()")
        self.until("return !window.stale")
        self.wait_for(screen)

    def tap(self, selector: str) -> None:
        until(lambda: self._click_one(self.find(selector)), selector)

    def tap_first(self, selector: str) -> None:
        until(lambda: self._click_one(self.find(selector)[:1]), selector)

    def press(self, button: str) -> None:
        until(lambda: self._click_one(self._elements(_BUTTONS_SAYING, button)), button)

    def download(self, button: str) -> Path:
        """The file that the button saves."""
        before = set(self.downloads.iterdir())
        self.press(button)

        def whole() -> list[Path]:
            new = set(self.downloads.iterdir()) - before
            # Firefox writes to a `.part` file, beside an empty one with the final name.
            finished = not any(path.suffix == ".part" for path in new)
            return [path for path in new if finished and path.stat().st_size]

        return Path(until(whole, "the download")[0])

    def start_game(self, game: str, rounds: tuple[int, ...] = ()) -> None:
        """From the home screen, for three people. `rounds` is a Skull King schedule."""
        self.tap(f"[data-game='{game}']")
        self.wait_for("setup")
        while len(self.find("[data-name]")) > 3:
            self.tap("[data-do=remove]")
        if rounds:
            self.tap("[data-do=other-length]")
            self.fill("#own-length", " ".join(map(str, rounds)))
        self.tap("[data-start]")
        self.wait_for("table")

    def step(self) -> None:
        """Moves on if it can; otherwise taps a legal move."""
        until(lambda: self.data("screen") != "table" or self.try_a_step(), "something to tap")

    def try_a_step(self) -> bool:
        return self._click_one(self._elements(_NEXT_CONTROLS))

    def play_to_end(self) -> None:
        for _ in range(_MOST_TAPS):
            if self.data("screen") != "table":
                break
            self.step()
        assert self.data("screen") == "game-over", self.run("return document.body.innerText")
        self.check_no_errors()

    def _elements(self, script: str, *arguments: object) -> list[WebElement]:
        try:
            return list(self.run(script, *arguments))
        except StaleElementReferenceException:  # WebKit, if the page moved on as it answered.
            return []

    def _click_one(self, controls: list[WebElement]) -> bool:
        """False if the page had moved on, or was guarding against a double tap."""
        if not controls:
            return False
        try:
            self._random.choice(controls).click()
        except (ElementClickInterceptedException, StaleElementReferenceException):
            return False
        return True
