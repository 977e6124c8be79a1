"""Prints each measure beside its target, and fails if one is missed."""

import argparse
import os
import platform
from operator import attrgetter
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.speed import middle, rooms, solo, starts, store
from benchmarks.speed.browser import tablet, write_sites
from benchmarks.speed.memory import memory_after_each_game
from benchmarks.speed.review import review_times
from benchmarks.speed.taps import button_taps, game_taps
from benchmarks.speed.transfers import FOREIGN_MB, longest_tasks


def start_rows(playwright, sites, trials):
    app, stock = sites.app, sites.stock
    first, later = {app: [], stock: []}, {app: [], stock: []}
    for _ in range(trials):
        for folder in (app, stock):  # In turn, so that a busy spell slows both.
            one, more = starts.visits(playwright, folder)
            first[folder].append(one)
            later[folder] += more
    yield _ratio("Time until Python answers, first visit", first[app], first[stock], 0.65)
    yield _ratio("The same, later visits", later[app], later[stock], 0.40)


def network_rows(playwright, sites, trials):
    pairs = [
        [starts.slow_first_visit(playwright, folder, 10) for folder in (sites.app, sites.stock)]
        for _ in range(trials)
    ]
    yield _ratio("A first visit at 10 Mbit/s", *zip(*pairs, strict=True), 0.70)


def download_rows(playwright, sites, _trials):
    got = starts.download(playwright, sites.app)
    yield (
        "Everything downloaded, gzipped",
        f"{got.total / 1e6:.2f} MB; fetched twice: {', '.join(got.repeated) or 'nothing'}",
        "4.7 MB, nothing twice",
        got.total <= 4.7e6 and not got.repeated,
    )
    early = got.before_paint / 1e3
    yield "Bytes before the home screen is painted", f"{early:.0f} KB", "150 KB", early <= 150


def tap_rows(playwright, sites, _trials):
    button = button_taps(playwright, sites.button)
    game = game_taps(playwright, sites.app)
    button += button_taps(playwright, sites.button)  # Before and after, in case the machine drifts.
    for name, measure, target in (
        ("Tap to next paint", attrgetter("next_paint"), 1.5),
        ("Tap until its result is painted", attrgetter("result"), 2.2),
    ):
        times = list(map(measure, game))
        ours, theirs = _slow(times), _slow(map(measure, button))
        result = f"{ours / theirs:.2f}x ({ours:.0f} ms against {theirs:.0f} ms; {_middle(times)})"
        yield f"{name}, 95th percentile", result, f"{target}x", ours / theirs <= target

    paints, results = zip(*game_taps(playwright, sites.app, slowdown=4), strict=True)
    yield (
        "Tap to next paint, 95th percentile, CPU slowed 4x",
        f"{_slow(paints):.0f} ms ({_middle(paints)}); its result {_slow(results):.0f} ms",
        "200 ms",
        _slow(paints) <= 200,
    )


def resume_rows(playwright, sites, trials):
    plain, resumed = starts.resumes(playwright, sites.app, 2 * trials)
    yield _ratio("Resuming the last trick of a six-player game", resumed, plain, 1.25)


def memory_rows(playwright, sites, _trials):
    first, *_, last = memory_after_each_game(playwright, sites.app)
    growth = last / first - 1
    result = f"{growth:+.1%} ({last / 1e6:.1f} MB against {first / 1e6:.1f} MB)"
    yield "Memory after ten games, against one", result, "+10%", growth <= 0.10


def store_rows(playwright, sites, trials):
    got, games = store.costs(playwright, sites.app, trials), f"{store.GAMES:,} games"
    room = f"{got.characters / 1e6:.2f} million characters"
    yield f"Storage for {games}", room, "5 million", got.characters <= 5e6
    yield _ratio(f"The start with {games}, against none", got.starts, got.empty_starts, 1.15)
    for page, times in ("the standings", got.standings), ("History", got.history):
        took = median(times)
        yield f"Opening {page} with {games}", f"{took:.0f} ms", "150 ms", took <= 150


def transfer_rows(playwright, sites, _trials):
    games, exporting, importing, refusing = longest_tasks(playwright, sites.app)
    store = f"a full store ({games} games)"
    held = exporting.milliseconds
    yield f"Longest task while exporting {store}", _task(held), "200 ms", held <= 200
    yield f"Longest task while importing {store}", _task(importing.milliseconds), "", None
    said_so = importing.was_announced
    yield "The import says that it is working before that", "yes" if said_so else "no", "", said_so
    foreign = f"another app's JSON file of {FOREIGN_MB} MB"
    yield f"Longest task while refusing {foreign}", _task(refusing.milliseconds), "", None


def review_rows(playwright, sites, trials):
    runs = [review_times(playwright, sites.app) for _ in range(trials)]
    first, whole, longest = map(median, zip(*runs, strict=True))
    game = "Reviewing one player's ten-round game"
    yield f"{game}: the first result", f"{first / 1000:.1f} s", "2 s", first <= 2000
    yield f"{game}: every result", f"{whole / 1000:.1f} s", "30 s", whole <= 30_000
    yield f"{game}: the longest task", _task(longest), "50 ms", longest <= 50


def room_rows(playwright, _sites, trials):
    got, unhurried = rooms.in_a_browser(playwright, trials), rooms.bytes_at_a_human_pace()
    for name, size in (("in Chromium", got.game_bytes), ("at 8 s a move", unhurried)):
        name = f"A phone's traffic in a room, six-player Skull King, {name}"
        yield name, f"{size / 1e3:.0f} KB", "600 KB", size <= 600e3
    idle = got.idle_per_minute
    yield "An idle phone's messages a minute", f"{idle:.1f}", "4", idle <= 4
    for mishap, times in got.returns.items():
        yield (
            f"Back in the seat after {mishap}, slowest",
            f"{max(times):.1f} s",
            "5 s",
            max(times) <= 5,
        )
    yield "Saying that no broker answers", f"{got.giving_up:.1f} s", "10 s", got.giving_up <= 10


VERDICTS = {True: "yes", False: "no", None: ""}
"""None is for a figure with no target."""
MEASURES = {
    "start": start_rows,
    "network": network_rows,
    "download": download_rows,
    "taps": tap_rows,
    "middle": middle.rows,
    "resume": resume_rows,
    "memory": memory_rows,
    "store": store_rows,
    "transfers": transfer_rows,
    "review": review_rows,
    "solo": solo.rows,
    "rooms": room_rows,
}


def _ratio(name, times, baseline, target):
    ours, theirs = median(times) / 1000, median(baseline) / 1000
    result = f"{ours / theirs:.2f}x ({ours:.2f} s against {theirs:.2f} s)"
    return name, result, f"{target:.2f}x", ours / theirs <= target


def _task(milliseconds):
    return f"{milliseconds:.0f} ms" if milliseconds else "under 50 ms"


def _slow(times):
    """The 95th percentile."""
    return quantiles(times, n=20, method="inclusive")[-1]


def _middle(times):
    return f"median {median(times):.0f} ms, {len(times)} taps"


def main():
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--trials", type=int, default=5, help="new profiles for each page")
    args = parser.parse_args()
    missed = False
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        sites = write_sites(Path(scratch))
        with tablet(playwright) as context:
            print(
                f"Chromium {context.browser.version}, {os.cpu_count()} cores, {platform.machine()}"
            )
        print("\n| Measure | Result | At most | Met |\n|---|---|---|---|")
        for measure in args.only:
            for *cells, met in MEASURES[measure](playwright, sites, args.trials):
                print("|", " | ".join([*cells, VERDICTS[met]]), "|", flush=True)
                missed |= met is False
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
