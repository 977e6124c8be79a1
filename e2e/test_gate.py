"""The button that shows a hand never appears where the tap before it can have landed."""

import random

import pytest
from playwright.sync_api import expect

from e2e import driver, scenes
from e2e.test_layout import SIZES
from tests.saves import fresh_save, open_table

TABLET = {"width": 1024, "height": 768}
BOXES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return [left, top, right, bottom];
})"""


def meet(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def boxes_at_each_size(page, selector):
    found = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found[width, height] = page.evaluate(BOXES, selector)
    return found


@pytest.mark.usefixtures("hurried")
def test_no_control_at_the_table_lies_where_the_gate_comes_next(page, site):
    driver.open_app(page, site.url)
    for scene in (
        "seven bidding on ten cards",
        "seven with ten cards and a full trick",
        "eight between rounds",
        "eight and Rosie",
        "six and a skull",
    ):
        page.set_viewport_size(TABLET)
        list(scenes.visit(page, scene))
        controls = boxes_at_each_size(page, ".table button:not(#gate)")
        page.set_viewport_size(TABLET)
        driver.step(page, random.Random(1))
        driver.settle(page)
        if not page.locator("#gate").count():
            page.get_by_role("button", name="Hide", exact=True).tap()
        for size, (gate,) in boxes_at_each_size(page, "#gate").items():
            assert not [box for box in controls[size] if meet(box, gate)], (scene, size)


def test_when_a_crowded_dock_shrinks_the_gate_keeps_clear_of_the_tap(page, site):
    driver.open_app(page, site.url)
    list(scenes.visit(page, "six laying"))
    ((left, top, right, _),) = page.evaluate(BOXES, '[data-move="bid 8"]')
    x, y = (left + right) / 2, top + 10
    page.touchscreen.tap(x, y)
    page.wait_for_selector("#gate")
    assert not meet((x - 1, y - 1, x + 1, y + 1), *page.evaluate(BOXES, "#gate"))


def test_a_tap_from_elsewhere_finds_the_gate_gone_from_under_it(page, site):
    driver.open_app(page, site.url)
    driver.resume(page, open_table(fresh_save("skull-king")).save)
    driver.settle(page)
    ((left, _, right, bottom),) = page.evaluate(BOXES, "#gate")
    spot = (left + right) / 2, bottom - 5
    page.get_by_role("button", name="Tricks").tap()
    page.wait_for_timeout(550)
    for _ in range(3):
        page.touchscreen.tap(*spot)  # The first lands beside the sheet, and closes it.
        page.wait_for_timeout(550)
    expect(page.locator("[role=dialog], [data-private]")).to_have_count(0)
    page.tap("[data-next]")
    expect(page.locator("[data-private]")).to_have_count(1)
