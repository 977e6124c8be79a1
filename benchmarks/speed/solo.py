"""The daily deal and practice: how long they hold the page, and how soon the Captain is ready.

Tasks are measured in the page's CPU time, from a trace, so other work on the machine adds little.
"""

import json
from math import inf
from statistics import median

from benchmarks.speed.browser import tablet
from e2e.driver import open_app, stored, wait_for
from e2e.hosting import Site
from skull.storage.format.days import id_for, read_summary

DATE = "2026-01-15"
CAPTAIN = "the Captain's game"
LIMIT_MS = 50
QUICKEST_GAME_S = 12
"""No game is shorter: the computers play 63 cards, and even when hurried wait 0.2 s for each."""
CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
MARK_THE_TABLE = """() => new MutationObserver(() => console.timeStamp("table"))
    .observe(document.body, { attributeFilter: ["data-screen"] })"""


def rows(playwright, sites, trials):
    runs = [tasks_by_step(playwright, sites.app) for _ in range(trials)]
    for step in runs[0]:
        longest = median(max(run[step]) for run in runs)
        verdict = (f"{LIMIT_MS} ms", longest <= LIMIT_MS) if step == CAPTAIN else ("", None)
        yield f"Longest task: {step}", f"{longest:.0f} ms", *verdict
    whole = median(sum(run[CAPTAIN]) for run in runs) / 1000
    limit = f"{QUICKEST_GAME_S} s"
    yield "The Captain's game, in all", f"{whole:.1f} s", limit, whole <= QUICKEST_GAME_S


def tasks_by_step(playwright, folder):
    """Each feature from a start of its own, so that neither loads code for the other."""
    tasks = {}
    with Site(folder) as site, tablet(playwright) as context:
        for steps in (_daily, _practice):
            page = context.new_page()
            open_app(page, site.url)
            page.wait_for_timeout(3000)  # For the offline copy.
            tasks |= steps(page)
            page.close()
    return tasks


def _daily(page):
    def deal_and_wait():
        page.evaluate(MARK_THE_TABLE)
        _tap(page, "[data-next]", "table")
        while read_summary(stored(page, f"day:{id_for(DATE)}")).captains_score is None:
            page.wait_for_timeout(250)

    opening, _ = _trace(page, lambda: _go(page, f"daily/{DATE}", "daily"))
    dealing, captain = _trace(page, deal_and_wait)  # Between two traces he would play unseen.
    return {"opening the daily deal": opening, "dealing its cards": dealing, CAPTAIN: captain}


def _practice(page):
    def answer():
        page.locator("[data-move]:enabled").first.tap()
        for lifted in page.locator('[data-move][aria-pressed="true"]').all():
            lifted.tap()
        page.wait_for_selector("[data-next]")

    sample = "#practice-skull-king [data-do=sample]"
    steps = {
        "opening practice": lambda: _go(page, "review/practice", "practice"),
        "finding and showing a puzzle": lambda: _tap(page, sample, "table"),
        "judging its answer": answer,
    }
    return {name: _trace(page, act)[0] for name, act in steps.items()}


def _go(page, route, screen):
    page.evaluate("route => location.hash = route", route)
    wait_for(page, screen)
    page.wait_for_timeout(500)


def _tap(page, selector, screen):
    page.tap(selector)
    wait_for(page, screen)


def _trace(page, act):
    """The milliseconds of each of the page's tasks: those begun before its mark, and after."""
    browser = page.context.browser
    browser.start_tracing(page=page, categories=CATEGORIES)
    act()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    threads = {
        (each["pid"], each["tid"])
        for each in events
        if each["name"] == "thread_name" and each["args"]["name"] == "CrRendererMain"
    }
    mark = min((each["ts"] for each in events if each["name"] == "TimeStamp"), default=inf)
    before, after = [], []
    for each in events:
        if each["name"] == "RunTask" and (each["pid"], each["tid"]) in threads:
            (before if each["ts"] < mark else after).append(each.get("tdur", 0) / 1000)
    return before, after
