"""What the first release promised of the page, and only a browser can show."""

import re

from playwright.sync_api import expect

from e2e.driver import wait_for


def test_the_page_says_that_it_is_loading_and_names_its_release(page, site):
    site.held = ".wasm"
    page.goto(site.url, wait_until="domcontentloaded")
    wait_for(page, "loading")
    release = page.evaluate("window.skull.release")
    assert re.fullmatch("[0-9a-f]+", release)
    site.release()
    wait_for(page, "home")
    expect(page.locator("body[data-moves]")).to_have_count(0)
    assert page.evaluate("window.skull.release") == release
