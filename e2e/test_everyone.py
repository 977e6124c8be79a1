"""Keyboards, screen readers and axe-core."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import driver, scenes, tour
from tests.saves import fresh_save, played

pytestmark = pytest.mark.usefixtures("hurried")

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"


def violations(page, where):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
    return [f"{where}: {each['id']} at {each['nodes'][0]['target']}" for each in found]


def every_screen(page):
    def button(name):
        page.get_by_role("button", name=name).first.tap()

    driver.store(page, "game:damaged", "{")
    for name in ("seven bidding on ten cards", "eight and Rosie", "two and Juanita", "six turning"):
        yield from scenes.visit(page, name)
    for name in ("seven with ten cards and a full trick", "six laying", "eight between rounds"):
        yield from scenes.visit(page, name)
        for sheet in page.locator(".bar [data-do=sheet]").all_text_contents():
            page.locator(".bar").get_by_role("button", name=sheet).tap()
            yield f"{name}: {sheet}"
            page.keyboard.press("Escape")
    for game in ("skull", "skull-king"):
        driver.resume(page, played(fresh_save(game, seed=game)))
        yield f"the end of {game}"
    button("Home")
    driver.wait_for(page, "home")
    yield "home"
    button("Delete")
    yield "deleting"
    button("Keep it")
    page.tap('[data-game="skull-king"]')
    button("Advanced")
    page.locator("[data-name]").last.fill("player 1")
    button("Other")
    yield "set-up"
    button("Change Player 1")
    yield "one of the crew"
    page.keyboard.press("Escape")
    for route, screen in ("about", "about"), ("language", "language"), ("game/damaged", "notice"):
        page.evaluate("route => location.hash = route", route)
        driver.wait_for(page, screen)
        yield route
    yield from tour.club(page)


def test_axe_finds_nothing_on_any_screen(page, site):
    driver.open_app(page, site.url)
    assert [each for where in every_screen(page) for each in violations(page, where)] == []


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_a_whole_game_by_keyboard_with_focus_always_on_the_way_on(page, site, game):
    driver.open_app(page, site.url)
    tab_to(page, f'[data-game="{game}"]')
    page.keyboard.press("Enter")
    tab_to(page, "[data-do=remove]")
    page.keyboard.press("Enter")
    if game == "skull-king":
        tab_to(page, "[data-do=other-length]")
        page.keyboard.press("Enter")
        tab_to(page, '[data-field="rule/schedule"]')
        page.keyboard.press("Home")
        page.keyboard.press("ArrowDown")
    tab_to(page, "[data-start]")
    page.keyboard.press("Enter")
    driver.settle(page)
    while not driver.is_over(page):
        focused = page.locator(":focus-visible")
        assert focused.evaluate("each => each.matches('[data-next], [data-move]')")
        assert focused.evaluate("each => getComputedStyle(each).outlineStyle") == "solid"
        if page.locator("[data-move=pass]").count():
            tab_to(page, "[data-move=pass]")
        elif page.locator(".chip").count() and not page.locator("[aria-pressed=true]").count():
            tab_to(page, ".chip")
        page.keyboard.press("Enter")
        driver.settle(page)
    expect(page.locator("#live")).not_to_be_empty()


def test_arrow_keys_walk_along_the_bids(page, site):
    driver.open_app(page, site.url)
    list(scenes.visit(page, "seven bidding on ten cards"))
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator('[data-move="bid 1"]')).to_be_focused()
