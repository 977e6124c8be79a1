"""Tap to next paint, as the browser's Event Timing reports it."""

import random

from e2e.driver import moves, open_app, resume, settle, step
from e2e.hosting import Site

from .browser import tablet
from .games import SEATS, last_round

SEEDS = ("1", "2", "3")
MOVES = 3 * SEATS  # The bids and two tricks, while the hands are at their largest.
SHORTEST_REPORTED_MS = 16
WATCH_TAPS = """() => {
    window.taps = 0;
    window.slowest = {};
    addEventListener("click", () => taps++, true);
    new PerformanceObserver((list) => {
        for (const { interactionId: id, duration } of list.getEntries())
            if (id) slowest[id] = Math.max(slowest[id] ?? 0, duration);
    }).observe({ type: "event", durationThreshold: 16 });
}"""


def tap_times(playwright, folder, slowdown):
    """Milliseconds for every tap, with motion on."""
    with Site(folder) as site, tablet(playwright) as context:
        page = context.new_page()
        open_app(page, site.url)
        page.evaluate(WATCH_TAPS)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        for seed in SEEDS:
            save, rng = last_round(seed), random.Random(seed)
            resume(page, save)
            while moves(page) < len(save.log) + MOVES:
                step(page, rng)
            settle(page)
        taps, reported = page.evaluate("[taps, Object.values(slowest)]")
    return reported + [SHORTEST_REPORTED_MS] * (taps - len(reported))
