"""Dragging, focus and sizes at home and in set-up, which only a browser has."""

import pytest
from playwright.sync_api import expect

from e2e import driver

NAMES = ["Ana", "Ben", "Cleo", "Dev"]
MISFITS = """() => [...document.querySelectorAll("#app :is(button, input, select, a)")]
  .filter((each) => {
    const {left, right, width, height} = each.getBoundingClientRect();
    return Math.min(width, height) < 43.9 || left < 0 || right > innerWidth;
  })
  .map((each) => each.outerHTML.slice(0, 120))"""


@pytest.fixture
def seated(page, site):
    driver.open_app(page, site.url)
    page.tap('[data-game="skull-king"]')
    for at, name in enumerate(NAMES):
        page.locator("[data-name]").nth(at).fill(name)


def order(page):
    return [field.input_value() for field in page.locator("[data-name]").all()]


def grip(page, at):
    box = page.locator("[data-place]").nth(at).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


@pytest.mark.usefixtures("seated")
def test_a_row_is_dragged_by_mouse_and_by_touch(page):
    page.mouse.move(**grip(page, 3))
    page.mouse.down()
    page.mouse.move(**grip(page, 1), steps=5)
    page.mouse.up()
    assert order(page) == ["Ana", "Dev", "Ben", "Cleo"]

    session, start, end = page.context.new_cdp_session(page), grip(page, 0), grip(page, 2)
    for last, then in ("touchCancel", "Ana Dev Ben Cleo"), ("touchEnd", "Dev Ben Ana Cleo"):
        for kind, points in ("touchStart", [start]), ("touchMove", [end]), (last, []):
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        expect(page.locator(".lifted")).to_have_count(0)
        assert order(page) == then.split()


@pytest.mark.usefixtures("seated")
def test_the_focus_and_its_ring_stay_with_a_row_that_is_moved_or_removed_by_keyboard(page):
    def expect_ring(name):
        control = page.get_by_role("button", name=name)
        expect(control).to_be_focused()
        expect(control).to_have_css("outline-style", "solid")

    page.locator("[data-place]").first.focus()
    for key in ("ArrowUp", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    assert order(page) == ["Ben", "Cleo", "Ana", "Dev"]
    expect_ring("Move player 3 up")
    page.get_by_role("button", name="Remove player 4").press("Enter")
    expect_ring("Remove player 3")
    page.keyboard.press("Enter")
    assert order(page) == ["Ben", "Cleo"]
    expect_ring("Move player 2 up")


def test_a_tap_on_a_game_while_python_loads_is_kept_and_leads_to_solo(page, site):
    site.held = ".wasm"
    page.goto(site.url)
    page.get_by_role("button", name="Play Skull King").tap()
    driver.wait_for(page, "loading")
    site.release()
    driver.wait_for(page, "setup")
    page.tap("[data-solo-setup]")
    page.tap("[data-start]")
    driver.wait_for(page, "table")
    expect(page.locator("[data-private]")).to_be_visible()
    page.go_back()
    expect(page.locator("[data-resume]")).to_have_count(1)


def test_every_target_is_big_enough_and_on_the_page_with_eight_long_names(page, site):
    driver.open_app(page, site.url)
    names = [f"{'W' * 19}{n}" for n in range(8)]
    driver.start_game(page, "skull-king", names=names, ruleset="current", rounds=(3, 9))
    for route, screen in ("", "home"), ("setup/skull", "setup"), ("crew", "crew"):
        page.evaluate("route => location.hash = route", route)
        driver.wait_for(page, screen)
        if screen == "crew":
            page.get_by_role("button", name=names[0]).tap()
            page.tap("[data-do=edit]")
        for width, height in (1024, 768), (768, 1024), (390, 664), (360, 640):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(MISFITS) == [], (screen, width)
            assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_house_rules_come_into_view_when_they_unfold_on_a_phone(page, site):
    page.set_viewport_size({"width": 390, "height": 664})
    page.goto(f"{site.url}#setup/skull-king")
    page.get_by_role("button", name="Advanced").tap()
    expect(page.locator("#house-rules .option").nth(2)).to_be_in_viewport(ratio=1)
