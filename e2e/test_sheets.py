"""The last screen and the sheets: where focus goes, and what fits."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e import driver
from e2e.scenes import LONG_NAMES
from e2e.test_everyone import tab_to, violations
from tests.saves import EVERYTHING, fresh_save, played

pytestmark = pytest.mark.usefixtures("hurried")

SIZES = ((1024, 768), (768, 1024), (390, 664), (375, 553), (844, 390))
OUT_OF_SIGHT = """selector => [...document.querySelectorAll(selector)].filter(each => {
  const box = each.getBoundingClientRect();
  return box.left < 0 || box.right > innerWidth || box.top < 0 || box.bottom > innerHeight;
}).map(each => each.textContent)"""


def finished(game, players):
    rules = replace(EVERYTHING, expansion=players > 8) if game == "skull-king" else None
    return played(fresh_save(game, players, rules, names=LONG_NAMES, seed=f"{game}-{players}"))


def open_and_close(page, opener, keys):
    tab_to(page, opener)
    control = page.locator(":focus").element_handle()
    page.keyboard.press("Enter")
    expect(page.locator("#sheet-title")).to_be_focused()
    for key in keys:
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_timeout(700)  # The guard drops, and the page is drawn again.
    assert control.evaluate("each => each.matches(':focus-visible')"), opener
    assert control.evaluate("each => getComputedStyle(each).outlineStyle") == "solid"


@pytest.mark.parametrize("keys", [["Escape"], ["Tab", "Enter"]], ids=["escape", "close"])
def test_closing_a_sheet_returns_focus_to_the_control_that_opened_it(page, site, keys):
    driver.open_app(page, site.url)
    driver.resume(page, finished("skull", 3))
    open_and_close(page, "[data-arg=history]", keys)
    for route, screen, opener in (
        ("history", "history", "[data-do=delete]"),
        ("setup/skull", "setup", "[data-do=read]"),
    ):
        page.evaluate("route => location.hash = route", route)
        driver.wait_for(page, screen)
        open_and_close(page, opener, keys)

    driver.resume(page, played(fresh_save("skull-king"), lambda view: view.phase == "bid"))
    driver.settle(page)
    for opener in "[data-arg=rules]", "[data-menu]":
        open_and_close(page, opener, keys)
    tab_to(page, "[data-next]")
    page.keyboard.press("Enter")
    expect(page.locator("[data-private] [data-move]").first).to_be_focused()


def test_focus_follows_a_menu_to_its_question_and_comes_back_from_a_late_sheet(page, site):
    driver.open_app(page, site.url)
    driver.resume(page, played(fresh_save("skull-king"), lambda view: view.sheet))
    for control in "[data-menu]", "[data-end-game]":
        tab_to(page, control)
        page.keyboard.press("Enter")
    expect(page.locator("#end-question h2")).to_be_focused()
    assert violations(page, "the question") == []
    page.tap("[data-next]")
    open_and_close(page, "[data-share]", ["Escape"])
    page.evaluate("location.hash = ''")
    expect(page.locator("#live")).to_be_empty(timeout=10_000)


@pytest.mark.parametrize(("game", "players"), [("skull", 9), ("skull-king", 9)])
def test_the_winner_the_ways_on_and_every_column_of_scores_are_in_sight(page, site, game, players):
    driver.open_app(page, site.url)
    driver.resume(page, finished(game, players))
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OUT_OF_SIGHT, "h1, .podium li, .ways-on .button") == []
        assert page.evaluate("document.documentElement.scrollWidth") == width
        page.tap(".ways-on [data-do=sheet]")
        body = page.locator(".sheet-body")
        assert body.evaluate("each => each.scrollWidth == each.clientWidth")
        if game == "skull-king":
            page.get_by_role("button", name="Explain round 2").tap()
            assert page.evaluate(OUT_OF_SIGHT, ".rounds thead th") == []
        if width < 390 or width > 1000:
            assert violations(page, f"{game} at {width}") == []
        page.keyboard.press("Escape")
