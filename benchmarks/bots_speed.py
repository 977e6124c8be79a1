"""Times both games' `hard` in Pyodide under Node, and checks that it moves as in CPython.

    python benchmarks/bots_speed.py [--moves 150]

Needs `npm ci` to have run. Moves with one legal action are left out. The first moves include
building the look-up tables.
"""

import argparse
import json
import subprocess
import sys
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from time import perf_counter

from skull.bots import bots_for, decide
from skull.games import skull, skull_king
from skull.games.chance import Stream
from skull.games.game import CHANCE

ROOT = Path(__file__).resolve().parent.parent
MOVE_TARGET_MS = 500
SLICE_TARGET_MS = 50

CURRENT = skull_king.RULESETS["current"]
EXTRAS = dict.fromkeys(("kraken", "white_whale", "loot", "abilities", "cannonball"), True)
EVERYTHING = replace(CURRENT, scoring=skull_king.Scoring.RASCAL, **EXTRAS)
LARGEST_HANDS = replace(EVERYTHING, ghost=False, schedule=(36,))
TABLES = {
    "Skull King, current, 4 players": (skull_king.GAME, CURRENT, 4),
    "Skull King, standard, 6 players": (skull_king.GAME, skull_king.RULESETS["standard"], 6),
    "Skull King, 2 players and the ghost": (skull_king.GAME, CURRENT, 2),
    "Skull King, every option, 8 players": (skull_king.GAME, EVERYTHING, 8),
    "Skull King, every option, 2 hands of 36": (skull_king.GAME, LARGEST_HANDS, 2),
    "Skull, 4 players": (skull.GAME, skull.GAME.rulesets["standard"], 4),
    "Skull, 6 players": (skull.GAME, skull.GAME.rulesets["standard"], 6),
}

IN_PYODIDE = """
import { loadPyodide } from "pyodide";
const [root, moves] = process.argv.slice(1);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", root);
console.log(pyodide.runPython(`
import json, sys
sys.dont_write_bytecode = True
sys.path += ["/project/src", "/project/benchmarks"]
import bots_speed
json.dumps(bots_speed.measure(${moves}))
`));
"""


def timed(thinking):
    """The action, and the milliseconds between each break and the next."""
    slices = []
    while True:
        start = perf_counter()
        try:
            next(thinking)
        except StopIteration as done:
            return done.value.action, [*slices, 1000 * (perf_counter() - start)]
        slices.append(1000 * (perf_counter() - start))


def hard_moves(game, rules, players):
    """Without end: what `hard` does in seat 0, against `normal`."""
    bots = bots_for(game.name)
    for seed in count():
        state, stream = game.start(rules, players), Stream(seed)
        while seats := game.turn(state).seats:
            seat = 0 if 0 in seats else seats[0]
            if seat == CHANCE:
                action = game.chance(state, str(seed))
            elif len((view := game.view(state, seat)).legal) == 1:
                action = view.legal[0]
            elif seat == 0:
                action, slices = timed(bots["hard"](view, stream))
                yield str(action), slices
            else:
                action = decide(bots["normal"](view, stream)).action
            state, _ = game.apply(state, seat, action)


def measure(moves):
    return {name: list(islice(hard_moves(*table), moves)) for name, table in TABLES.items()}


def measure_in_pyodide(moves):
    command = ["node", "--input-type=module", "--eval", IN_PYODIDE, str(ROOT), str(moves)]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def percentile(values, percent):
    return sorted(values)[(len(values) - 1) * percent // 100]


def report(name, moves, on_the_desk):
    """Prints the table's row, and returns whether it meets the targets."""
    totals = [sum(slices) for _, slices in moves]
    slices = [each for _, slices in moves for each in slices]
    same = [action for action, _ in moves] == [action for action, _ in on_the_desk]
    figures = [percentile(totals, percent) for percent in (50, 95, 100)]
    figures += [percentile(slices, percent) for percent in (50, 100)]
    print("|", " | ".join([name, *(f"{ms:.1f}" for ms in figures), "yes" if same else "NO"]), "|")
    return same and percentile(totals, 95) <= MOVE_TARGET_MS and max(slices) < SLICE_TARGET_MS


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, default=150, help="for each table")
    moves = parser.parse_args().moves
    in_pyodide, on_the_desk = measure_in_pyodide(moves), measure(moves)
    print("| Table (ms) | Move, median | 95% | Longest | Slice, median | Longest | As CPython |")
    print("|---|---|---|---|---|---|---|")
    met = [report(name, in_pyodide[name], on_the_desk[name]) for name in TABLES]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
