"""Fits the corrections: compares the odds of the discs at `hard`'s challenges with their faces."""

from collections import defaultdict
from itertools import product
from math import fsum
from typing import NamedTuple

from skull.bots.skull.corrections import KNOTS, blend, key
from skull.bots.skull.history import position_of
from skull.bots.skull.memory import LEVELS
from skull.bots.skull.reading import Reading
from skull.bots.skull.tells import Kind
from skull.games.chance import Stream
from skull.games.skull import GAME, Disc
from skull.games.skull.actions import Flip

from .tables import TABLE_SIZES, Levels, play

RIVALS = (Kind.EASY, Kind.NORMAL, Kind.NORMAL, Kind.NORMAL, Kind.HARD)
"""`normal` is the hardest to read, and a table of `hard` gives cases from every seat."""
DOUBT = 8
"""A correction is drawn towards nothing, as if by this many cases that needed none."""
SWEEPS = 20

Cell = tuple[str, Kind]


class Case(NamedTuple):
    error: float
    """1 for a flower and 0 for a skull, less the uncorrected chance."""
    cells: dict[Cell, float]
    """The corrections that apply to it, and how far."""


class Corrector:
    def __init__(self) -> None:
        self.cases: list[Case] = []

    def watch_game(self, levels: Levels, stream: Stream) -> None:
        hard, seen = levels[Kind.HARD], set()
        table = [hard, *[levels[stream.pick(RIVALS)]] * (stream.pick(TABLE_SIZES) - 1)]
        for state, seat, action in play(table, stream):
            if isinstance(action, Flip) and action.seat != seat and table[seat] is hard:
                view = GAME.view(state, seat)
                for at, owner in enumerate(position_of(view, hard.tells).seats):
                    discs = state.players[at].face_down
                    if discs and (disc := (view.round_number, at, len(discs))) not in seen:
                        seen.add(disc)
                        self.cases.append(_case(owner.reading, discs[-1]))

    def rows(self) -> list[str]:
        offsets, rows = self._fit(), []
        for stacked, knot in product((False, True), KNOTS[1:-1]):
            name = key(knot, stacked=stacked)
            wanted = (round(100 * offsets.get((name, kind), 0)) for kind in Kind)
            # No correction may make a disc certain.
            rows.append(" ".join([name, *(str(min(max(n, 1 - knot), 99 - knot)) for n in wanted)]))
        return rows

    def _fit(self) -> dict[Cell, float]:
        """Ridge regression, by coordinate descent."""
        errors = [case.error for case in self.cases]
        columns: defaultdict[Cell, list[tuple[int, float]]] = defaultdict(list)
        for at, case in enumerate(self.cases):
            for cell, weight in case.cells.items():
                columns[cell].append((at, weight))
        offsets = dict.fromkeys(columns, 0.0)
        for _, (cell, column) in product(range(SWEEPS), columns.items()):
            pull = fsum(weight * errors[at] for at, weight in column) - DOUBT * offsets[cell]
            step = pull / (fsum(weight * weight for _, weight in column) + DOUBT)
            offsets[cell] += step
            for at, weight in column:
                errors[at] -= step * weight
        return offsets


def _case(reading: Reading, top: Disc) -> Case:
    chances, kinds = reading.uncorrected, dict(zip(Kind, reading.kinds, strict=True))
    stacked = len(chances) > 1
    fixed = (key(KNOTS[0], stacked=stacked), key(KNOTS[-1], stacked=stacked))
    cells = {
        (knot, kind): weight * kinds[kind]
        for (knot, weight), kind in product(blend(chances[0], stacked=stacked), LEVELS)
        if knot not in fixed
    }
    return Case((top is not Disc.SKULL) - chances[0], cells)
