"""How long the page is held at a time, while a full store is exported and imported."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from e2e.driver import open_app, storage_key, wait_for
from e2e.hosting import Site
from skull.storage.saves import write_save
from tests.saves import fresh_save, played

from .browser import tablet
from .games import SEATS

TIMEOUT_MS = 600_000
FILL_WITH_GAMES = """([prefix, text]) => {
    for (let count = 0; ; count++) {
        const id = String(count).padStart(12, "0");
        try { localStorage.setItem(prefix + id, text.replace("ID", id)); } catch { return count; }
    }
}"""
WATCH_TASKS = """() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
    }).observe({ type: "longtask" });
}"""


def longest_tasks(playwright, folder):
    """The number of games, and the longest task's milliseconds in the export and the import.

    The browser reports no task under 50 ms. The player goes home during the import.
    """
    game = write_save(replace(played(fresh_save("skull-king", SEATS)), id="ID"))
    with Site(folder) as site, TemporaryDirectory() as scratch:
        backup = Path(scratch, "backup.json")
        with tablet(playwright) as context:
            page = context.new_page()
            open_app(page, site.url)
            games = page.evaluate(FILL_WITH_GAMES, [storage_key(page, "game:"), game])
            _open_history(page)
            with page.expect_download(timeout=TIMEOUT_MS) as download:
                page.get_by_role("button", name="Export games").tap()
            download.value.save_as(backup)
            exporting = _longest_once(page, f"Exported {games} games")
        with tablet(playwright) as context:
            page = context.new_page()
            open_app(page, site.url)
            _open_history(page)
            page.set_input_files("[data-import]", backup)
            page.get_by_role("button", name="Home").tap()
            importing = _longest_once(page, f"Imported {games} games")
    return games, exporting, importing


def _open_history(page):
    page.evaluate("location.hash = 'history'")
    wait_for(page, "history")
    page.wait_for_timeout(500)
    page.evaluate(WATCH_TASKS)


def _longest_once(page, news):
    expect(page.locator("#news")).to_contain_text(news, timeout=TIMEOUT_MS)
    page.wait_for_timeout(500)
    return page.evaluate("longest")
