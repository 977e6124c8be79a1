"""A warning above the tablet in the middle."""

from playwright.sync_api import expect

from e2e import driver
from e2e.fingers import Fingers

FILL_THE_STORE = """() => {
  Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
}"""


def test_a_warning_covers_every_hand_as_it_comes_and_then_lies_over_none(page, site):
    driver.open_app(page, site.url)
    page.tap('[data-game="skull-king"]')
    page.tap('[data-layout="middle"]')
    page.tap("[data-start]")
    page.tap("[data-do=skip-practice]")
    page.wait_for_function("getComputedStyle(shield).translate.startsWith('-')")
    page.evaluate(FILL_THE_STORE)
    fingers, far = Fingers(page), 2
    fingers.hold(far)
    fingers.hold(0)
    fingers.slide(0, '#held-0 [data-move="bid 1"]')
    fingers.up(0)
    expect(page.locator("#warning")).to_be_visible()
    expect(page.locator("[data-private]")).to_have_count(0)

    fingers.up(far)
    fingers.hold(far)
    warning, hand = (page.locator(each).bounding_box() for each in ("#warning", f"#held-{far}"))
    assert warning["y"] + warning["height"] <= hand["y"]
