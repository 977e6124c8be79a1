"""The tablet in the middle, under real fingers."""

import random
from itertools import combinations

from playwright.sync_api import expect

from e2e import driver, stills
from e2e.fingers import Fingers
from e2e.scenes import LONG_NAMES
from e2e.test_everyone import violations
from skull.table.holds import HOLD_MS
from tests.features.middle.sitting import Sitting
from tests.games.scripted import EVERY_CARD
from tests.saves import EVERYTHING, fresh_save

HIDE_THE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}"""
WATCH_THE_BROWSER = """() => {
  window.leftToBrowser = [];
  addEventListener("touchstart", (event) => {
    if (event.target.closest(".berth") && !event.defaultPrevented) leftToBrowser.push(event.type);
  });
}"""
BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"


def test_a_game_is_played_with_many_fingers_and_no_slip_shows_or_plays_a_card(page, site):
    driver.open_app(page, site.url)
    page.tap('[data-game="skull-king"]')
    page.tap('[data-layout="middle"]')
    assert not any("middle" in name for name in site.sent)
    page.tap("[data-do=other-length]")
    page.fill("#own-length", "2")
    page.tap("[data-start]")
    driver.wait_for(page, "table")
    page.evaluate(WATCH_THE_BROWSER)
    fingers, hands, rng = Fingers(page), page.locator("[data-private]"), random.Random(1)
    seats, start = page.locator("[data-hold]").count(), driver.moves(page)

    def stays_covered():
        page.wait_for_timeout(HOLD_MS + 100)
        expect(hands).to_have_count(0)

    # The practice.
    fingers.down(99, "[data-practice]")
    page.wait_for_selector("#tile-99-0")
    fingers.pick(99, "#tile-99-0")
    fingers.move_to(99, 512, 520)
    fingers.up(99)
    expect(page.locator("[data-practice]")).to_have_count(0)

    assert violations(page, "the middle") == []

    # A palm, and a brush.
    fingers.down(0, '[data-hold="0"]', width=110)
    stays_covered()
    fingers.up(0)
    fingers.down(0, "#berth-0 .name")
    fingers.slide(0, '[data-hold="0"]')
    stays_covered()
    fingers.up(0)

    # Two holds at once, while a second finger shields one and lifts from a number.
    fingers.hold(0)
    fingers.hold(1)
    fingers.down(7, '#held-0 [data-move="bid 2"]')
    fingers.up(7)
    expect(hands).to_have_count(2)
    assert driver.moves(page) == start
    fingers.slide(1, '#held-1 [data-move="bid 1"]')
    fingers.up(1)
    expect(hands).to_have_count(1)
    assert driver.stored_save(page).log[start:] == ("1 bid 1",)

    # A tap counts while somebody else is holding.
    page.wait_for_selector("[data-do=take-back]:enabled")
    fingers.tap(7, "[data-do=take-back]")
    expect(page.locator("[data-turn]")).to_have_count(seats)

    # A cancelled touch, a hidden tab and a rotation, each with the finger on a number.
    fingers.cancel()
    for mishap in (
        fingers.cancel,
        lambda: (page.evaluate(HIDE_THE_TAB), stays_covered(), fingers.up(0)),
        lambda: (
            page.set_viewport_size({"width": 768, "height": 1024}),
            stays_covered(),
            fingers.up(0),
        ),
    ):
        fingers.hold(0)
        fingers.slide(0, '#held-0 [data-move="bid 0"]')
        mishap()
        expect(hands).to_have_count(0)
        assert driver.moves(page) == start

    # The keyboard, and then the rest of the game with the tablet upright.
    page.focus('[data-hold="0"]')
    page.keyboard.down("Space")
    expect(hands).to_have_count(1)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    page.keyboard.up("Space")
    assert driver.moves(page) == start + 1
    while not page.locator("[data-next]").count():
        seat = int(page.locator("[data-turn]").first.get_attribute("data-hold"))
        move = fingers.make_a_move(seat, rng)
        expect(hands).to_have_count(0)
        assert driver.stored_save(page).log[-1] == f"{seat} {move}"
    assert page.evaluate("[leftToBrowser, String(getSelection()), scrollY]") == [[], "", 0]

    # A seat is dragged onto another.
    page.tap("[data-menu]")
    page.tap("[data-do=move-seats]")
    page.wait_for_function("getComputedStyle(shield).translate.startsWith('-')")
    theirs = fingers.centre("#berth-1")
    fingers.down(0, "#berth-0")
    fingers.slide(0, "#berth-1")
    fingers.up(0)
    page.tap("[data-next]")
    expect(page.locator("[data-hold]")).to_have_count(seats)
    assert fingers.centre("#berth-0") == theirs


def test_nine_hands_of_ten_cards_fit_a_finger_and_never_overlap(page, site):
    names = (*LONG_NAMES, "Ida")[:9]
    save = fresh_save("skull-king", 9, EVERYTHING, names=names, schedule=(10,), **EVERY_CARD)
    stills.open_styles(page, site)
    for width, height in ((1024, 768), (768, 1024), (1366, 1024)):
        tablet = Sitting(save, size=(width, height), language="de")
        for seat in range(9):
            tablet.hold(seat)
        page.set_viewport_size({"width": width, "height": height})
        stills.show(page, (tablet.lang, tablet.screen, str(tablet.html)))
        hands = page.locator("[data-private]").evaluate_all(BOXES)
        targets = page.locator(".slip, [data-hold]").evaluate_all(BOXES)
        assert (len(hands), len(targets)) == (9, 9 * 22)
        assert min(min(box["width"], box["height"]) for box in targets) >= 44
        for box in hands:
            assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 20
        for a, b in (*combinations(hands, 2), *combinations(targets, 2)):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            assert min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) < 0.5
