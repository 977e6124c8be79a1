"""An evening with real cards, kept on a phone."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e import driver, stills
from e2e.test_everyone import violations
from e2e.test_layout import FAULTS
from tests.fakes import Tablet
from tests.games.scripted import EXPANSION
from tests.pads import CURRENT, pad_save, round_of

pytestmark = pytest.mark.usefixtures("hurried")

PHONE, TABLET = {"width": 390, "height": 664}, {"width": 1024, "height": 768}
NAMES = ("Alexandra", "Ben", "Chidi", "Dana", "Émile", "Farah", "Gus", "Hanne", "Ida")
HIDDEN = """() => [...document.querySelectorAll(".pad-rows, .pad-who .who")]
  .filter((e) => e.matches("ul") ? e.scrollHeight > e.clientHeight : e.scrollWidth > e.clientWidth)
  .map((e) => `${e.className} "${e.textContent.slice(0, 20)}" does not fit`)"""

UNSEEN_FOCUS = """() => {
  const focused = document.activeElement, { x, y, width, height } = focused.getBoundingClientRect();
  const isOnTop = focused.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  const isSeen = isOnTop && getComputedStyle(focused).outlineStyle === "solid";
  return focused.matches("button, input, select") && !isSeen ? [focused.outerHTML] : [];
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def enter(page, hook, figures):
    """As fast as a finger can, without waiting to see whether anything covers the number."""
    for seat, figure in enumerate(figures):
        page.tap(f'[data-{hook}="{seat}:{figure}"]', force=True)
    chosen = page.locator(f"[data-{hook}][aria-pressed=true]")
    found = chosen.evaluate_all(f"all => all.map(each => each.dataset.{hook})")
    assert found == [f"{seat}:{figure}" for seat, figure in enumerate(figures)]


def faults(page, where):
    return violations(page, where) + [f"{where}: {each}" for each in page.evaluate(FAULTS, False)]


def round_ten(players, language):
    """At its bids and marked as friendly, and then with its made bids on offer."""
    rules = replace(CURRENT, **EXPANSION)
    log = []
    for number in range(1, 10):
        lines = [(number, number) if at == number % players else (1, 0) for at in range(players)]
        log += round_of(number, *lines)
    log += [f"bid 10 {seat} 1" for seat in range(players)]
    rest = rules.hand_size(10, players) - players + 1
    for more in [], ["play", f"won 10 0 {rest}", "took 10 0 black-14 1", "adjust 10 0 -25"]:
        tablet = Tablet(save=pad_save(log + more, players, rules, names=NAMES), language=language)
        tablet.app.stores.library.mark_friendly("pad-1", not more)
        tablet.app.refresh()
        yield tablet.lang, tablet.screen, str(tablet.html)


def test_round_ten_fits_without_scrolling_in_every_language(page, site):
    stills.open_styles(page, site)
    tables = [(6, language) for language in ("en", "de", "es", "fr")] + [(9, "de")]
    pictures, found = [(table, still) for table in tables for still in round_ten(*table)], []
    for size in PHONE, TABLET:
        page.set_viewport_size(size)
        for table, still in pictures:
            stills.show(page, still)
            misfits = page.evaluate(HIDDEN) + page.evaluate(FAULTS, False)
            found += [(table, size, each) for each in misfits]
    assert found == []


def test_the_focus_shows_among_the_numbers_and_is_never_under_a_sheets_head_or_foot(page, site):
    rules = replace(CURRENT, **EXPANSION, schedule=(10,), abilities=True)
    bids = [f"bid 1 {seat} {bid}" for seat, bid in enumerate((1, 6, 2, 1, 0))]
    tablet = Tablet(save=pad_save([*bids, "play"], 5, rules))
    stills.open_styles(page, site)
    page.set_viewport_size(PHONE)
    page.evaluate("document.documentElement.classList.add('keyboard')")

    def unseen(key):
        stills.show(page, (tablet.lang, tablet.screen, str(tablet.html)))
        for _ in range(32):
            page.keyboard.press(key)
            yield from page.evaluate(UNSEEN_FOCUS)

    found = list(unseen("Tab"))
    tablet.tap("do", "bonuses", arg="0")
    found += unseen("Shift+Tab")
    tablet.back()
    tablet.tap("menu")
    tablet.tap("do", "propose", arg="rules")
    tablet.tap("do", "house-rules")
    assert [*found, *unseen("Tab")] == []


def test_six_players_keep_score_and_change_their_minds(page, site):
    page.set_viewport_size(PHONE)
    driver.open_app(page, site.url)
    page.tap("[data-keep-score]")
    driver.wait_for(page, "setup")
    for at, name in enumerate(NAMES[:6]):
        if at == page.locator("[data-name]").count():
            page.tap("[data-add-player]")
        page.locator("[data-name]").nth(at).fill(name)
    page.tap("[data-start]")
    driver.wait_for(page, "pad")
    page.locator('[data-bid="5:1"]').tap(trial=True)
    page.keyboard.type("100100\n10000\n")
    expect(page.locator("h1")).to_have_text("Round 2")
    found = faults(page, "the ranking")

    press(page, "2 cards")
    press(page.get_by_role("dialog"), "10")
    press(page, "Deal 10 cards")
    page.locator('[data-bid="0:0"]').tap(trial=True)
    enter(page, "bid", (0, 1, 1, 0, 1, 0))
    page.tap("[data-next]")
    page.tap('[data-won="1:8"]')
    press(page, "Bid 1. Change it for Ben")
    page.tap('[data-bid="1:8"]')
    press(page, "Bonuses: Chidi")
    page.get_by_role("button", name="14 of Flags").tap()
    only_one = page.get_by_role("group", name="Mermaid takes the King")
    for name in "One more", "One fewer":
        only_one.get_by_role("button", name=name).press("Enter")
        expect(only_one).to_be_focused()
    page.get_by_role("textbox").tap()
    page.keyboard.type("35")
    press(page, "Change the sign")
    expect(page.get_by_role("textbox")).to_have_value("-35")
    found += faults(page, "bonuses")
    page.get_by_role("textbox").press("Enter")
    expect(page.get_by_role("button", name="Bonuses: Chidi")).to_be_focused()
    page.reload()
    driver.wait_for(page, "pad")
    found += faults(page, "the tricks")
    page.get_by_role("button", name="The rest made their bid").tap()

    page.tap("[data-menu]")
    press(page, "Change the rules")
    press(page, "Advanced")
    page.select_option("#option-trick_points select", "30")
    press(page, "See what changes")
    page.get_by_label("The rules apply").select_option("2")
    found += faults(page, "a change of rules")
    press(page, "Use these rules")
    page.tap("[data-menu]")
    press(page, "End the game after round 2")

    driver.wait_for(page, "game-over")
    totals = 20 + 100, 10 + 240, 10 + (30 + 20 - 35), -10 + 100, 10 + 30, 10 + 100
    shown = page.locator("[data-total]").evaluate_all("all => all.map(each => each.dataset.total)")
    assert sorted(shown) == [f"{seat}:{total}" for seat, total in enumerate(totals)]
    assert found == []
