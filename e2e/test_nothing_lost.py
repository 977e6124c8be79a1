"""Damage, full or blocked storage, two tabs, a crash, a killed browser, and the backup file."""

import json
import os
import signal
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect

from e2e import driver
from skull.storage.backup import LARGEST_FILE
from skull.storage.format.saves import write_save
from tests.saves import fresh_save, played
from tests.ui.shell.test_storage import NOBODYS

SAVE = played(fresh_save("skull-king", schedule=(1, 2)), lambda view: view.round_number == 2)
FILL_STORAGE = """() => {
  for (let step = 1 << 23, size = 0; step; step >>= 1) {
    try { localStorage.setItem("filler", "x".repeat(size + step)); size += step; } catch {}
  }
}"""


def downloaded(page, button):
    with page.expect_download() as download:
        button.tap()
    return Path(download.value.path()).read_text()


def test_damaged_and_newer_saves_are_kept_and_exportable_and_the_rest_works(page, site):
    texts = {
        "cut off": write_save(SAVE)[:99],
        "newer version": write_save(replace(SAVE, format=99)),
    }
    driver.open_app(page, site.url)
    for number, text in enumerate(texts.values()):
        driver.store(page, f"game:{number}", text)
    page.reload()
    for cause, text in texts.items():
        row = page.get_by_role("listitem").filter(has_text=cause)
        assert downloaded(page, row.get_by_role("button", name="Export")) == text
    driver.start_game(page, "skull")
    driver.make_a_move(page)
    assert [driver.stored(page, f"game:{n}") for n in range(2)] == list(texts.values())


def test_a_browser_that_is_killed_two_seconds_after_a_move_has_lost_none(
    browser_type, browser_type_launch_args, browser_context_args, site, tmp_path
):
    def start(url):
        options = browser_type_launch_args | browser_context_args | {"service_workers": "block"}
        context = browser_type.launch_persistent_context(tmp_path, locale="en-GB", **options)
        context.pages[0].goto(url, timeout=90_000)
        return context, context.pages[0]

    context, page = start(site.url)
    driver.wait_for(page, "home")
    driver.start_game(page, "skull-king", names=("Ana", "Ben", "Cy"))
    # Chromium writes localStorage to disk five seconds after its first use, and then lets it wait.
    page.wait_for_timeout(5000)
    for _ in range(3):
        driver.make_a_move(page)
    save, people, url = driver.stored_save(page), driver.stored(page, "people"), page.url
    its_own = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    time.sleep(2)
    with context.expect_event("close"):
        for process in its_own["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)

    context, page = start(url)
    with context:
        driver.wait_for(page, "table")
        expect(page.locator("body")).to_have_attribute("data-moves", str(len(save.log)))
        assert (driver.stored_save(page), driver.stored(page, "people")) == (save, people)


def test_play_goes_on_when_storage_is_full_and_indexeddb_never_answers(page, site):
    page.add_init_script("IDBFactory.prototype.open = () => ({})")
    driver.open_app(page, site.url)
    driver.resume(page, SAVE)
    page.evaluate(FILL_STORAGE)
    driver.make_a_move(page)
    expect(page.get_by_role("alert")).to_contain_text("Storage is full")
    page.evaluate("localStorage.removeItem('filler')")
    driver.make_a_move(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert len(driver.stored_save(page).log) == len(SAVE.log) + 2


def test_play_goes_on_when_storage_is_blocked(page, site):
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied", "SecurityError"); },
    })""")
    driver.open_app(page, site.url)
    driver.start_game(page, "skull")
    driver.make_a_move(page)
    expect(page.get_by_role("alert")).to_contain_text("blocking storage")


def test_one_game_in_two_tabs_has_one_writer_even_without_indexeddb(page, site):
    page.context.add_init_script("delete window.indexedDB")
    driver.open_app(page, site.url)
    driver.resume(page, SAVE)
    second = page.context.new_page()
    second.goto(page.url)
    driver.wait_for(second, "table")
    driver.wait_for(page, "elsewhere")
    driver.make_a_move(second)
    page.get_by_role("button", name="Continue here").tap()
    driver.wait_for(second, "elsewhere")
    assert driver.moves(page) == len(SAVE.log) + 1


def test_an_unexpected_exception_leaves_the_game_safe_and_a_report_to_copy(page, site):
    page.context.grant_permissions(["clipboard-read"])
    driver.open_app(page, site.url)
    driver.resume(page, SAVE)
    driver.step(page)
    driver.settle(page)
    fail_after_the_move = """(key) => {
      const [morph, before] = [skull.morph, localStorage.getItem(key)];
      skull.morph = (...given) => {
        if (localStorage.getItem(key) === before) return morph(...given);
        skull.morph = morph;
        throw new Error("a planted fault");
      };
    }"""
    page.evaluate(fail_after_the_move, driver.storage_key(page, f"game:{SAVE.id}"))
    page.locator("[data-move]").first.tap()
    driver.wait_for(page, "error")
    page.get_by_role("button", name="Copy the report").tap()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "a planted fault" in page.evaluate("navigator.clipboard.readText()")
    page.tap("[data-next]")
    driver.wait_for(page, "table")
    assert driver.moves(page) == len(SAVE.log) + 1


def test_games_and_history_move_to_another_browser_as_a_file(page, site, tmp_path):
    def choose(content):
        file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
        page.set_input_files("[data-import]", file)

    driver.open_app(page, site.url)
    for save in (SAVE, played(fresh_save("skull", seed="2"))):
        driver.store(page, f"game:{save.id}", write_save(save))
    driver.open_club(page, "history")
    text = downloaded(page, page.get_by_role("button", name="Export games"))
    page.evaluate("localStorage.clear(); dispatchEvent(new StorageEvent('storage'))")
    too_large = tmp_path / "too-large.json"
    too_large.write_bytes(b" " * (LARGEST_FILE + 1))
    page.set_input_files("[data-import]", too_large)
    expect(page.locator("#news")).to_contain_text("larger than 50 MB")
    deep = b'{"app":"skull-table","games":' + b"[" * 4_000_000 + b"}"
    for content, cause in ((deep, "nested too deeply"), (b" " * 6_000_000, "empty")):
        choose(content)
        expect(page.locator("#news")).to_contain_text(cause)
    assert page.evaluate("localStorage.length") == 0
    choose(json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-16"))
    expect(page.locator("#news")).to_have_text("Imported 2 games. 3 people joined the Club.")
    expect(page.get_by_role("listitem")).to_contain_text(["wins"])
    page.get_by_role("button", name="Home").tap()
    page.tap("[data-resume]")
    assert driver.moves(page) == len(SAVE.log)


def test_a_game_begun_in_a_full_store_asks_before_a_reload_and_outlives_it(page, site):
    driver.open_app(page, site.url)
    page.evaluate(FILL_STORAGE)
    driver.start_game(page, "skull")
    driver.make_a_move(page)
    moves, questions = driver.moves(page), []
    page.on("dialog", lambda dialog: (questions.append(dialog.type), dialog.accept()))
    page.reload()
    driver.wait_for(page, "table")
    assert (questions, driver.moves(page)) == (["beforeunload"], moves)


def test_another_tab_that_makes_room_saves_this_ones_moves_and_its_deletion_is_told(page, site):
    def delete_in(tab, title):
        tab.get_by_role("button", name=f"Delete {title} with").tap()
        tab.get_by_role("button", name="Delete it").tap()

    driver.open_app(page, site.url)
    driver.store(page, "game:spare", write_save(replace(SAVE, game="skull", id="spare")))
    driver.resume(page, SAVE)
    page.evaluate(FILL_STORAGE)
    driver.make_a_move(page)
    other = page.context.new_page()
    driver.open_app(other, site.url)
    expect(other.get_by_role("button", name="Make room")).to_be_visible()
    delete_in(other, "Skull")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert len(driver.stored_save(page).log) == len(SAVE.log) + 1
    delete_in(other, "Skull King")
    expect(page.locator("h1")).to_have_text("This game was deleted in another tab")
    assert driver.stored(page, f"game:{SAVE.id}") is None


def test_an_import_takes_the_room_that_there_is_to_the_character(page, site):
    text, key = write_save(NOBODYS), f"game:{NOBODYS.id}"
    driver.open_app(page, site.url)
    driver.open_club(page, "history")
    for short_by, news in ((1, "storage is too full"), (0, "Imported 1 game.")):
        page.evaluate("localStorage.removeItem('filler')")
        driver.store(page, key, text[short_by:])
        page.evaluate(FILL_STORAGE)
        page.evaluate("key => localStorage.removeItem(key)", driver.storage_key(page, key))
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        page.set_input_files("[data-import]", file)
        expect(page.locator("#news")).to_contain_text(news)
        assert driver.stored(page, key) == (None if short_by else text)


def test_a_copy_that_the_browser_refuses_says_so(page, site):
    driver.open_app(page, site.url)
    page.evaluate("""() => {
      const morph = skull.morph;
      skull.morph = () => { skull.morph = morph; throw new Error("a planted fault"); };
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("No"));
      document.execCommand = () => false;
    }""")
    page.tap('[data-game="skull"]')
    page.get_by_role("button", name="Copy the report").tap()
    expect(page.get_by_role("alert")).to_contain_text("would not copy")
    expect(page.locator("body")).not_to_contain_text("Copied")
