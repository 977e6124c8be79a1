"""`python3 dev.py webkit`: plays both games to the end in WebKitGTK, with the server stopped.

WebKit is the engine of every browser on an iPad. This drives it through Selenium, by mouse.
"""

import random
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from e2e.hosting import Site
from skull.cli.files import write_folder
from skull.cli.site import load_site
from skull.games import GAMES

RELOAD_AT_TAP = 12
WATCH_FOR_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
NEXT_CONTROLS = """
    if (document.body.dataset.screen !== "table") return "left the table";
    for (const kind of ["[data-next]", "[data-move][aria-pressed=true]", "[data-move]"]) {
        const found = document.querySelectorAll(`${kind}:enabled`);
        if (found.length) return [...found];
    }
"""


def until(browser, script):
    wait = WebDriverWait(browser, timeout=90, poll_frequency=0.05)
    return wait.until(lambda _: browser.execute_script(script), f"waiting for: {script}")


def wait_for(browser, screen):
    until(browser, f"return document.body?.dataset.screen === '{screen}'")


def body_data(browser, name):
    return browser.execute_script(f"return document.body.dataset.{name}")


def check_no_errors(browser):
    errors = browser.execute_script("return window.errors")
    assert errors == [], errors


def reload_in_mid_game(browser):
    check_no_errors(browser)
    moves = body_data(browser, "moves")
    browser.refresh()
    wait_for(browser, "table")
    assert body_data(browser, "moves") == moves
    assert not browser.find_elements(By.CSS_SELECTOR, "[data-private]")
    browser.execute_script(WATCH_FOR_ERRORS)


def play(browser, url, game):
    """The set-up as it stands, then random legal moves. Returns the number of taps."""
    browser.get(url)
    wait_for(browser, "home")
    browser.execute_script(WATCH_FOR_ERRORS)
    browser.find_element(By.CSS_SELECTOR, f"[data-game='{game}']").click()
    wait_for(browser, "setup")
    browser.find_element(By.CSS_SELECTOR, "[data-start]").click()
    wait_for(browser, "table")
    taps = 0
    while isinstance(controls := until(browser, NEXT_CONTROLS), list):
        with suppress(StaleElementReferenceException):  # The table moved on by itself.
            random.choice(controls).click()
        taps += 1
        assert taps < 5000, "the game did not end"
        if taps == RELOAD_AT_TAP:
            reload_in_mid_game(browser)
    assert body_data(browser, "screen") == "game-over", browser.page_source
    check_no_errors(browser)
    return taps


def main():
    service = Service(shutil.which("WebKitWebDriver"))
    with TemporaryDirectory() as folder, webdriver.WebKitGTK(service=service) as browser:
        write_folder(Path(folder), load_site())
        print(f"WebKitGTK {browser.capabilities['browserVersion']}", flush=True)
        browser.set_window_size(1024, 820)
        with Site(folder) as site:
            browser.get(site.url)
            wait_for(browser, "home")
        for game in GAMES:
            taps = play(browser, site.url, game)
            print(f"{game}: played to the end offline, in {taps} taps", flush=True)


if __name__ == "__main__":
    main()
