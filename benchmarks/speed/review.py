"""How long the review of a solo game takes, and how long it holds the page at a time."""

from typing import NamedTuple

from benchmarks.speed.browser import tablet
from benchmarks.speed.transfers import WATCH_TASKS
from e2e.driver import open_app, resume
from e2e.hosting import Site
from tests.saves import fresh_save, played

WATCH_PROGRESS = """() => {
    window.times = {};
    addEventListener("click", () => (times.tapped ??= performance.now()), true);
    new MutationObserver(() => {
        const judged = document.querySelector("[data-judged]")?.dataset.judged ?? "0";
        if (judged !== "0") times.first ??= performance.now();
        if (judged === "all") times.all ??= performance.now();
    }).observe(document.body, { attributeFilter: ["data-judged"], childList: true, subtree: true });
}"""


class Times(NamedTuple):
    """In milliseconds. The first two are from the tap on Review."""

    first: float
    whole: float
    longest_task: float
    """0 if none took 50 ms, since the browser then reports nothing."""


def review_times(playwright, folder):
    with Site(folder) as site, tablet(playwright) as context:
        page = context.new_page()
        open_app(page, site.url)
        resume(page, played(fresh_save("skull-king", 4, bots=(1, 2, 3))))
        page.wait_for_timeout(3000)  # For the last screen's animations, and the offline copy.
        return time_review(page)


def time_review(page):
    """From the last screen, with none of the review's code loaded yet."""
    page.evaluate(WATCH_TASKS)
    page.evaluate(WATCH_PROGRESS)
    page.tap("[data-review]")
    page.wait_for_function("times.all", polling=500)
    page.wait_for_timeout(500)
    times, longest = page.evaluate("[times, longest.duration]")
    return Times(times["first"] - times["tapped"], times["all"] - times["tapped"], longest)
