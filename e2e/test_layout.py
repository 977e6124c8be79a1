"""Nothing is clipped, overlapped, too small or below the fold."""

import os
from pathlib import Path

import pytest

from e2e import driver, scenes, scenes_of_nine, stills, tour
from skull.build.i18n.locales import TRANSLATED, read
from tests.fakes import MemoryStorage, Tablet
from tests.saves import fresh_save, open_table

pytestmark = pytest.mark.every_pixel

FAULTS = Path(__file__).with_name("layout.js").read_text()
MISFITS = Path(__file__).with_name("words.js").read_text()
SHOW_THEIR_EDGES = """cards => cards.every((card) => {
  const { left, top, height } = card.getBoundingClientRect();
  return card.contains(document.elementFromPoint(left + 16, top + height / 2));
})"""
OUT_OF_REACH = """selector => [...document.querySelectorAll(selector)].filter((control) => {
  const { left, top, width, height } = control.getBoundingClientRect();
  const touches = (y) => control.contains(document.elementFromPoint(left + width / 2, y));
  return !touches(top + 4) || !touches(top + height - 4);
}).map((control) => `"${control.textContent}" is out of reach`)"""
SMALLEST = (375, 553), (664, 390), (750, 342)
SIZES = (
    *((1024, 768), (768, 1024), (1440, 900)),
    *((390, 844), (844, 390), (390, 664), (360, 640), *SMALLEST),
)


def length_of(code):
    return sum(len("".join(each.string)) for each in read(code))


LONGEST = max(TRANSLATED, key=length_of)
LANGUAGES = os.environ.get("SKULL_TEST_LANGUAGES", f"en,{LONGEST}").split(",")
TRANSLATIONS = [code for code in LANGUAGES if code != "en"] or LANGUAGES


@pytest.fixture(params=LANGUAGES)
def page(request, new_context):
    return new_context(locale=request.param).new_page()


def faults_at_every_size(page, where, *, may_scroll=False):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        yield from (f"{where}, {width}x{height}: {f}" for f in page.evaluate(FAULTS, may_scroll))


def faults_in_stills(page, site, pictures, sizes, look):
    stills.open_styles(page, site)
    pictures, faults = list(pictures), []
    assert pictures
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        for where, still in pictures:
            stills.show(page, still)
            faults += [f"{where}, {width}x{height}: {fault}" for fault in look(still)]
    return faults


def fullest_tables(page, names):
    return stills_of(page, ((name, scenes.scene(name)) for name in names))


def stills_of(page, saves):
    """Stills of each scene at the public table, and with the hand open if the turn needs it."""
    language = page.evaluate("navigator.language")
    for name, save in saves:
        tips_on = MemoryStorage({f"tips:{save.game}": "true"})
        tablet = Tablet(tips_on, save=save, language=language)
        tablet.wait(10_000)
        yield f"{name}, covered", (tablet.lang, tablet.screen, str(tablet.html))
        if tablet.find("do", "show"):
            tablet.tap("do", "show")
            yield f"{name}, open", (tablet.lang, tablet.screen, str(tablet.html))


def test_the_fullest_tables_fit_every_screen(page, site):
    tables = fullest_tables(page, scenes.SCENES)
    assert faults_in_stills(page, site, tables, SIZES, lambda _: page.evaluate(FAULTS, False)) == []


def test_nine_fit_a_tablet_and_an_upright_phone(page, site):
    tables = stills_of(page, scenes_of_nine.saves())
    sizes = (1024, 768), (768, 1024), (390, 664)
    assert faults_in_stills(page, site, tables, sizes, lambda _: page.evaluate(FAULTS, False)) == []


@pytest.mark.parametrize("page", TRANSLATIONS, indirect=True)
def test_the_longest_words_fit_the_other_screens(page, site):
    driver.open_app(page, site.url)
    faults = []
    for where in tour.every_other_screen(page):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            misfits = page.evaluate(MISFITS, scenes.LONG_NAMES)
            faults += [f"{where}, {width}x{height}: {each}" for each in misfits]
    assert faults == []


@pytest.mark.parametrize("page", ["en"], indirect=True)
def test_a_plaque_shows_an_unnamed_seats_number_and_total_in_every_language(page, site):
    tables = [each for code in ("en", *TRANSLATED) for each in stills.unnamed_tables(code)]
    sizes = (360, 640), *SMALLEST
    assert faults_in_stills(page, site, tables, sizes, lambda _: page.evaluate(FAULTS, False)) == []


@pytest.mark.parametrize("page", ["fr"], indirect=True)
def test_every_lesson_and_the_way_to_the_next_fit_the_smallest_screens(page, site):
    def look(still):
        is_list = "learn" in still
        assert all(tick.is_visible() for tick in page.locator(".learn .tick").all())
        return page.evaluate(FAULTS, is_list) + page.evaluate(OUT_OF_REACH, "[data-next]")

    assert faults_in_stills(page, site, stills.lessons("fr"), SMALLEST, look) == []


@pytest.mark.parametrize("page", ["fr"], indirect=True)
def test_under_three_strips_the_menu_and_the_way_on_stay_in_reach(page, site):
    def look(_):
        assert page.locator("#app > :is(.warning, .news-strip)").count() == 3
        # Sideways, a hand under its bids is taller than what is left, and scrolls.
        moves = ", .dock [data-move]" * (page.viewport_size["height"] > 342)
        return page.evaluate(OUT_OF_REACH, f"[data-menu], [data-next]{moves}")

    sizes = (390, 664), (1024, 768), (750, 342)
    assert faults_in_stills(page, site, stills.under_strips("fr"), sizes, look) == []


def test_a_hint_fits_and_its_card_covers_no_other(page, site):
    driver.open_app(page, site.url)
    driver.resume(page, fresh_save("skull-king", 4, bots=(1, 2, 3), schedule=(10,)))
    faults = []
    for control in (".chip", ".card"):
        driver.play_until(page, page.locator(f"{control}[data-move]:enabled").count)
        page.tap("[data-do=hint]")
        page.wait_for_selector(f"{control}[data-hinted]")
        faults += faults_at_every_size(page, f"a hinted {control}")
    assert faults == []
    assert page.locator("[data-hinted] + .card").count()
    assert page.locator(".hand > .card").evaluate_all(SHOW_THEIR_EDGES)


def test_the_largest_hand_stays_usable(page, site):
    driver.open_app(page, site.url)
    driver.resume(page, open_table(fresh_save("skull-king", 2, schedule=(34,))).save)
    page.tap("[data-next]")
    assert list(faults_at_every_size(page, "34 cards", may_scroll=True)) == []


def test_text_at_twice_the_size_stays_usable(page, site):
    sizes = {"fontSizes": {"standard": 32, "fixed": 26}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    tables = fullest_tables(page, (scenes.SCENES[0], "eight with a last trick", "six turning"))
    assert faults_in_stills(page, site, tables, SIZES, lambda _: page.evaluate(FAULTS, True)) == []
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
