"""How long the page is held at a time by an export, an import, and a file that is refused."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import expect

from benchmarks.speed.browser import tablet
from benchmarks.speed.store import fill
from e2e.driver import open_app, wait_for
from e2e.hosting import Site

TIMEOUT_MS = 1_800_000
MORE_THAN_FIT = 2200
ROOM_FOR_PEOPLE = 2000
FOREIGN_MB = 45
WATCH_TASKS = """() => {
    window.longest = { duration: 0, startTime: Infinity };
    new PerformanceObserver((list) => {
        for (const task of list.getEntries()) if (task.duration > longest.duration) longest = task;
    }).observe({ type: "longtask" });
    window.saidSoAt = Infinity;
    requestAnimationFrame(function look() {
        if (document.querySelector("#news-strip progress")) saidSoAt = performance.now();
        else requestAnimationFrame(look);
    });
}"""


class Pause(NamedTuple):
    """The longest task. The browser reports none under 50 ms."""

    milliseconds: float
    was_announced: bool
    """Whether a frame before it said that the app was working."""


def longest_tasks(playwright, folder):
    """The number of games, and the `Pause` of the export, the import and the refusal.

    The player goes home during the import.
    """
    with Site(folder) as site, TemporaryDirectory() as scratch:
        backup = Path(scratch, "backup.json")
        with tablet(playwright) as context:
            page = context.new_page()
            open_app(page, site.url)
            games = _fill_up(page)
            _open_history(page)
            with page.expect_download(timeout=TIMEOUT_MS) as download:
                page.get_by_role("button", name="Export games").tap()
            download.value.save_as(backup)
            exporting = _longest_once(page, f"Exported {games:,} games")
        with tablet(playwright) as context:
            page = context.new_page()
            open_app(page, site.url)
            _open_history(page)
            page.set_input_files("[data-import]", backup)
            page.get_by_role("button", name="Home").tap(timeout=TIMEOUT_MS)
            importing = _longest_once(page, f"Imported {games:,} games")
    return games, exporting, importing, refusal(playwright, folder)


def refusal(playwright, folder):
    """Of another app's JSON file, which is nearly as large as any that is read."""
    row = {"title": "Somebody else's data", "tags": ["one", "two"], "at": 1_800_000_000}
    rows = [row] * (FOREIGN_MB * 1_000_000 // len(json.dumps([row])))
    with Site(folder) as site, TemporaryDirectory() as scratch, tablet(playwright) as context:
        foreign = Path(scratch, "foreign.json")
        foreign.write_text(json.dumps({"rows": rows}))
        page = context.new_page()
        open_app(page, site.url)
        _open_history(page)
        page.set_input_files("[data-import]", foreign)
        return _longest_once(page, "not a file of games")


def _fill_up(page):
    """But for room for the games' people. With none, the backup would be larger than the store
    that it came from, and the import would stop to ask what to leave out.
    """
    page.evaluate("size => localStorage.setItem('room', 'x'.repeat(size))", ROOM_FOR_PEOPLE)
    games = fill(page, MORE_THAN_FIT)
    assert games < MORE_THAN_FIT
    page.evaluate("localStorage.removeItem('room')")
    return games


def _open_history(page):
    page.evaluate("location.hash = 'history'")
    wait_for(page, "history")
    page.wait_for_timeout(500)
    page.evaluate(WATCH_TASKS)


def _longest_once(page, news):
    page.wait_for_selector("#news-strip:not(:has(progress))", timeout=TIMEOUT_MS)
    expect(page.locator("#news")).to_contain_text(news)
    page.wait_for_timeout(500)
    return Pause(*page.evaluate("[longest.duration, saidSoAt < longest.startTime]"))
