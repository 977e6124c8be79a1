"""What only a browser shows of Home and the Club: that Home fits, and the keyboard's way."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e import driver
from e2e.scenes import LONG_NAMES
from e2e.test_everyone import violations
from e2e.test_layout import FAULTS, faults_in_stills
from skull.build.i18n.locales import TRANSLATED
from skull.storage.format.results import write_result
from skull.storage.format.saves import write_save
from skull.ui.shell.ports import Install
from tests.fakes import MemoryStorage, Tablet
from tests.features.standings.support import random_results
from tests.saves import fresh_save, played

pytestmark = pytest.mark.usefixtures("hurried")


def fullest_homes():
    """A friendly game in which eight long names are level, with each offer to install."""
    save = replace(fresh_save("skull-king", 8, names=LONG_NAMES), scores=((20,) * 8,))
    for language in "en", *TRANSLATED:
        tablet = Tablet(MemoryStorage({f"game:{save.id}": write_save(save)}), language=language)
        tablet.app.stores.library.mark_friendly(save.id, True)
        for tablet.way_to_install in None, *Install:
            tablet.app.refresh()
            yield f"{language}, {tablet.way_to_install}", (language, "home", str(tablet.html))


@pytest.mark.every_pixel
def test_home_fits_with_a_game_in_progress_in_every_language(page, site):
    sizes, homes = ((390, 664), (1024, 768), (768, 1024)), fullest_homes()
    assert faults_in_stills(page, site, homes, sizes, lambda _: page.evaluate(FAULTS, False)) == []


def test_the_club_by_keyboard_keeps_the_focus_and_one_step_back_leads_home(page, site):
    def press(selector):
        page.locator(selector).first.press("Enter")

    driver.open_app(page, site.url)
    save = played(fresh_save("skull"))
    driver.store(page, f"game:{save.id}", write_save(save))
    faults = violations(page, "home")
    press("[data-arg=club]")
    for tab, screen in ("people", "crew"), ("standings", "standings"), ("history", "history"):
        press(f"[data-arg={tab}]")
        driver.wait_for(page, screen)
        expect(page.locator(f"[data-arg={tab}]")).to_be_focused()
        faults += violations(page, tab)
    for opener in "[data-do=add-result]", "[data-do=result]":
        press(opener)
        expect(page.locator("#sheet-title")).to_be_focused()
        faults += violations(page, opener)
        page.keyboard.press("Escape")
        expect(page.locator(opener)).to_be_focused()
    page.go_back()
    driver.wait_for(page, "home")
    assert faults == []


def test_a_long_history_keeps_its_place_and_the_focus_in_view(page, site):
    def open_result(row):
        row.press("Enter")
        expect(page.locator("#sheet-title")).to_be_focused()
        return page.evaluate("scrollY")

    page.set_viewport_size({"width": 390, "height": 664})
    driver.open_app(page, site.url)
    for result in random_results(12, LONG_NAMES):
        driver.store(page, f"result:{result.id}", write_result(result))
    page.evaluate("dispatchEvent(new Event('storage')); location.hash = 'history'")
    expect(page.locator("h1")).to_be_focused()
    expect(page.locator("h1")).to_be_in_viewport()

    rows = page.locator("[data-do=result]")
    page.locator("[data-do=more]").press("Enter")
    expect(rows.nth(10)).to_be_focused()
    open_result(rows.nth(11))
    page.keyboard.press("Escape")
    top = open_result(rows.nth(3))
    page.go_back()
    expect(rows.nth(3)).to_be_focused()
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate("scrollY") == top
