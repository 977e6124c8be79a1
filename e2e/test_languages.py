"""The first paint, offline, and a table whose phone speaks another language."""

import pytest
from playwright.sync_api import expect

from e2e import driver, in_page
from e2e.brokers import BROKER, site_with
from e2e.hosting import Site
from e2e.pairing import PHONE, open_room, play_together, take_seat
from skull.build.i18n.locales import TRANSLATED, read
from skull.ui.text.catalogue import LANGUAGES
from tests.saves import fresh_save

pytestmark = pytest.mark.usefixtures("hurried")

NOTE_ALL_TEXT = """
window.everShown = "";
new MutationObserver(() => {
  for (const each of document.querySelectorAll("#app, #loader-status")) everShown += each.innerText;
}).observe(document, { subtree: true, childList: true, characterData: true });
"""


def word(code, english):
    return english if code == "en" else read(code)[english].string


def expect_language(page, code, english):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("body")).to_contain_text(word(code, english))


def english_ever_shown(page, code):
    shown = page.evaluate("everShown")
    assert word(code, "What shall we play?") in shown
    differing = (each.id for each in read(code) if not each.pluralizable and each.id != each.string)
    return [english for english in differing if " " in english and english in shown]


@pytest.mark.stored
def test_the_browsers_language_is_there_from_the_first_paint_and_all_work_offline(
    new_context, site
):
    page = new_context(locale="de-AT").new_page()
    page.add_init_script(NOTE_ALL_TEXT)
    site.held = ".wasm"
    page.goto(site.url, wait_until="domcontentloaded")
    expect_language(page, "de", "Downloading the games…")
    site.release()
    driver.wait_for(page, "home")
    assert english_ever_shown(page, "de") == []

    site.stop()
    driver.resume(page, fresh_save("skull-king"))
    page.tap("[data-menu]")
    for code in ("en", *TRANSLATED):
        page.select_option("[data-field=language]", label=LANGUAGES[code])
        expect_language(page, code, "Scores")
    driver.open_app(page, site.url)
    assert code != "de"
    assert english_ever_shown(page, code) == []
    assert word("de", "What shall we play?") not in page.evaluate("everShown")


def test_a_browser_that_is_turned_away_is_told_in_its_language(new_context, site):
    page = new_context(locale="es-MX").new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(site.url)
    (english,) = (each.id for each in read("es") if "need WebAssembly" in each.id)
    expect_language(page, "es", english)


def test_a_language_that_the_app_does_not_speak_gives_way_to_the_next(page, site):
    page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['nl', 'fr-BE']})")
    site.held = ".wasm"
    page.goto(site.url, wait_until="domcontentloaded")
    expect_language(page, "fr", "What shall we play?")


def test_a_phone_speaks_its_own_language_whatever_the_table_speaks(new_context, tmp_path):
    table = new_context(locale="de-DE").new_page()
    phone = new_context(locale="fr-FR", viewport=PHONE).new_page()
    save = fresh_save("skull-king", 2, names=("Player 1", "Player 2"), schedule=(1,))
    with BROKER() as broker, Site(site_with([broker.url], tmp_path, unpacked=True)) as site:
        driver.open_app(table, site.url)
        driver.resume(table, save)
        take_seat(phone, open_room(table), 1, table)
        table.tap("[data-next]")
        play_together((table, phone), choose=lambda texts: texts[0])
        for page, code in ((table, "de"), (phone, "fr")):
            expect_language(page, code, "Home")
            unnamed = read(code).get("Player {n}", "the name of somebody who gave none").string
            expect(page.locator(".podium")).to_contain_text(unnamed.format(n=1))


def sample():
    from skull.ui.text import formats

    figures = formats.number(-12345), formats.decimal(2.5), formats.percent(2, 5)
    lists = formats.listed(["Ana", "Ben", "Inés"]), formats.either("78")
    times = formats.date(1772850000000), formats.ago(7200000)
    return " ".join("|".join((*figures, *lists, *times)).split())


def test_lists_numbers_and_dates_are_those_of_the_browsers_region(new_context, site):
    page = new_context(locale="es-MX", timezone_id="America/Mexico_City").new_page()
    tags = "['es-MX', 'de', 'en-US@posix', 'en-GB']"
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {tags}}})")
    page.goto(f"{site.url}#language")
    driver.wait_for(page, "language")

    written = {}
    for code in ("es", "de", "en"):
        page.tap(f"[data-do=set-language][data-arg={code}]")
        expect(page.locator("html")).to_have_attribute("lang", code)
        written[code] = in_page.call(page, sample)
    assert written == {
        "es": "−12,345|2.5|40%|Ana, Ben e Inés|7 u 8|6 de marzo de 2026|hace 2 horas",
        "de": "−12.345|2,5|40 %|Ana, Ben und Inés|7 oder 8|6. März 2026|vor 2 Stunden",
        "en": "−12,345|2.5|40%|Ana, Ben and Inés|7 or 8|6 March 2026|2 hours ago",
    }


def test_a_heading_takes_its_0_from_the_font_that_has_a_plain_one(page, site):
    site.held = ".wasm"
    page.goto(site.url, wait_until="domcontentloaded")
    page.evaluate("""async () => {
      document.body.insertAdjacentHTML("beforeend", "<h2 id=zero>Round 0</h2>");
      await document.fonts.load(getComputedStyle(zero).font, zero.textContent);
      await new Promise(requestAnimationFrame);
    }""")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    heading = tools.send("DOM.querySelector", {"nodeId": root, "selector": "#zero"})
    fonts = tools.send("CSS.getPlatformFontsForNode", heading)["fonts"]
    glyphs = {font["familyName"].split()[0]: font["glyphCount"] for font in fonts}
    assert glyphs == {"Pirata": len("Round "), "Lexend": 1}
