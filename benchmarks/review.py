"""Measures Skull King's review against its targets, and fails on a miss.

    python benchmarks/review.py [verdicts] [speed] [--games 4] [--blunders 100] [--seed 1]

`verdicts` counts false alarms and planted blunders, and is the same on any machine. `speed` runs in
Pyodide under Node, so it needs `npm ci` to have run.
"""

import argparse
import json
import subprocess
import sys
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter

from review_blunders import BLUNDERS

from skull.bots import bots_for, decide
from skull.games.chance import Stream
from skull.games.game import CHANCE
from skull.games.skull_king import GAME, RULESETS, Scoring
from skull.games.steps import finish
from skull.people.seats import Seat
from skull.review.decisions import Decision, decisions
from skull.review.skull_king import judge
from skull.storage.codec import encode
from skull.storage.saves import Save, log_entry, read_save, write_save

ROOT = Path(__file__).resolve().parent.parent
MOST_FALSE_ALARMS, FEWEST_FOUND = 5, 90
FIRST_MS, ALL_MS, SLICE_MS = 2_000, 30_000, 50
SLOWER = 2
"""The times must hold on a machine that is so many times slower than this one."""

CURRENT = RULESETS["current"]
EXTRAS = dict.fromkeys(("kraken", "white_whale", "loot", "abilities", "cannonball"), True)
TABLES = {
    "current, 4 players": (CURRENT, 4),
    "standard, 3 players": (RULESETS["standard"], 3),
    "2013, 6 players": (RULESETS["2013"], 6),
    "2 players and the ghost": (CURRENT, 2),
    "every option, 6 players": (replace(CURRENT, scoring=Scoring.RASCAL, **EXTRAS), 6),
}

IN_PYODIDE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", process.argv[1]);
pyodide.globals.set("saves", readFileSync(0, "utf8"));
console.log(pyodide.runPython(`
import json, sys
sys.dont_write_bytecode = True
sys.path += ["/project/src", "/project/benchmarks"]
import review
json.dumps([review.timed(save) for save in json.loads(saves)])
`));
"""


def play(rules, players, level, seed):
    """A game in which seat 0 is `level` and the others are `normal`."""
    bots, state, log = bots_for(GAME.name), GAME.start(rules, players), []
    while seats := GAME.turn(state).seats:
        seat = seats[0]
        if seat == CHANCE:
            action = GAME.chance(state, seed)
        else:
            bot = bots["normal" if seat else level]
            action = decide(bot(GAME.view(state, seat), Stream(seed, len(log)))).action
        state, _ = GAME.apply(state, seat, action)
        log.append(log_entry(seat, action))
    people = tuple(Seat(f"Seat {seat}") for seat in range(players))
    results = GAME.round_scores(state), GAME.winners(state)
    return Save("game", GAME.name, encode(rules), people, seed, tuple(log), *results)


def row(name, figure, target, met):
    print(f"| {name} | {figure} | {target} | {'yes' if met else 'NO'} |", flush=True)
    return met


def share(flags):
    return f"{100 * sum(flags) / len(flags):.1f}% ({sum(flags)} of {len(flags)})"


def false_alarms(games, seed):
    for name, table in TABLES.items():
        saves = (play(*table, "hard", f"{seed}-{number}") for number in range(games))
        flags = [
            finish(judge(decision)).mistake
            for save in saves
            for decision in finish(decisions(GAME, save, 0))
        ]
        met = 100 * sum(flags) <= MOST_FALSE_ALARMS * len(flags)
        yield row(f"`hard`'s mistakes: {name}", share(flags), f"{MOST_FALSE_ALARMS}% at most", met)


def chances_to_blunder(most, seed):
    """For each kind, so many decisions of `normal`'s, from each table in turn, with it planted."""
    planted = {name: [] for name in BLUNDERS}
    for number, (rules, players) in enumerate(cycle(TABLES.values())):
        if all(len(each) == most for each in planted.values()):
            break
        key = f"{seed}-{number}"
        save = play(rules, players, "normal", key)
        made = [each for seat in range(2) for each in finish(decisions(GAME, save, seat))]
        for name, blunder in BLUNDERS.items():
            found = (
                Decision(each.index, each.view, action, each.earlier)
                for each in Stream(key).shuffled(made)
                if (action := blunder(each.view))
            )
            planted[name] += islice(found, min(3, most - len(planted[name])))
    return planted


def blunders_found(most, seed):
    for name, planted in chances_to_blunder(most, seed).items():
        flags = [finish(judge(decision)).mistake for decision in planted]
        met = 100 * sum(flags) >= FEWEST_FOUND * len(flags)
        yield row(f"Found: {name}", share(flags), f"{FEWEST_FOUND}% at least", met)


def timed(text):
    """Seat 0's verdicts, with the ms to the first, to the last, and of the longest slice."""
    verdicts, slices, first = [], [], None

    def work():
        for decision in (yield from decisions(GAME, read_save(text), 0)):
            verdicts.append(repr((yield from judge(decision))))
            yield

    start = perf_counter()
    for _ in work():
        slices.append(1000 * (perf_counter() - start))
        first = first or (sum(slices) if verdicts else None)
        start = perf_counter()
    return verdicts, first, sum(slices), max(slices)


def speed(seed):
    """`easy` leaves many verdicts in doubt, and those take the most work."""
    saves = [write_save(play(*table, "easy", str(seed))) for table in TABLES.values()]
    command = ["node", "--input-type=module", "--eval", IN_PYODIDE, str(ROOT)]
    results = json.loads(
        subprocess.check_output(command, cwd=ROOT, input=json.dumps(saves).encode())
    )
    for name, save, (verdicts, *times) in zip(TABLES, saves, results, strict=True):
        limits = [limit // SLOWER for limit in (FIRST_MS, ALL_MS, SLICE_MS)]
        figure, target = (" / ".join(f"{ms:.0f}" for ms in each) for each in (times, limits))
        met = all(ms < limit for ms, limit in zip(times, limits, strict=True))
        yield row(f"First / all / slice, ms: {name}", figure, target, met)
        same = verdicts == timed(save)[0]
        yield row(f"Verdicts as CPython's: {name}", len(verdicts), "all", same)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="verdicts|speed", help="(default: both)")
    parser.add_argument("--games", type=int, default=4, help="of `hard`'s, at each table")
    parser.add_argument("--blunders", type=int, default=100, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    parts = {
        "verdicts": lambda: [
            *blunders_found(args.blunders, args.seed),
            *false_alarms(args.games, args.seed),
        ],
        "speed": lambda: list(speed(args.seed)),
    }
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no part {unknown.pop()!r}: choose from {', '.join(parts)}")
    print("| Measure | Result | Target | Met |\n|---|---|---|---|")
    met = [each for name in args.parts or parts for each in parts[name]()]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
