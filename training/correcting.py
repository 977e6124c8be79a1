"""Fits the corrections: compares the odds at `hard`'s challenges with what came of them."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import fsum
from typing import NamedTuple

from skull.bots.skull.corrections import KNOTS, Subject, blend, key, of_disc
from skull.bots.skull.history import position_of
from skull.bots.skull.memory import LEVELS
from skull.bots.skull.odds import uncorrected_odds
from skull.bots.skull.position import Position
from skull.bots.skull.tells import ByKind, Kind
from skull.games.chance import Stream
from skull.games.skull import GAME, Disc, GameState
from skull.games.skull.actions import Bid, Flip

from .tables import TABLE_SIZES, Levels, play

DOUBT = 12
"""A correction is drawn towards nothing, as if by this many cases that needed none."""
SWEEPS = 20

Cell = tuple[str, Kind]


class Case(NamedTuple):
    error: float
    """1 for a flower or a bid made and otherwise 0, less the uncorrected chance."""
    cells: dict[Cell, float]
    """The corrections that apply to it, and how far."""


class Corrector:
    def __init__(self) -> None:
        self.discs: list[Case] = []
        self.bids: list[Case] = []

    def watch_game(self, levels: Levels, stream: Stream) -> None:
        hard, seen = levels[Kind.HARD], set[tuple[int, int, int]]()
        table = [hard, *[stream.pick(list(levels.values()))] * (stream.pick(TABLE_SIZES) - 1)]
        before_the_bid = None
        for state, seat, action in play(table, stream):
            if isinstance(action, Bid):
                before_the_bid = state
            elif isinstance(action, Flip) and action.seat != seat and table[seat] is hard:
                assert before_the_bid is not None
                self._note_discs(state, position_of(GAME.view(state, seat), hard.tells), seen)
                if (made := _outcome(state, seat, action)) is not None:
                    position = position_of(GAME.view(before_the_bid, seat), hard.tells)
                    self._note_bid(position, state.players[seat].bid, made=made)

    def rows(self) -> list[str]:
        offsets, rows = _fit([*self.discs, *self.bids]), []
        for subject, knot in product(Subject, KNOTS[1:-1]):
            name = key(subject, knot)
            wanted = (round(100 * offsets.get((name, kind), 0)) for kind in Kind)
            # No correction may make anything certain.
            rows.append(" ".join([name, *(str(min(max(n, 1 - knot), 99 - knot)) for n in wanted)]))
        return rows

    def _note_discs(
        self, state: GameState, position: Position, seen: set[tuple[int, int, int]]
    ) -> None:
        """Each top disc, once."""
        for at, owner in enumerate(position.seats):
            discs, reading = state.players[at].face_down, owner.reading
            if discs and (disc := (state.round_number, at, len(discs))) not in seen:
                seen.add(disc)
                subject, is_flower = of_disc(stacked=len(discs) > 1), discs[-1] is not Disc.SKULL
                self.discs.append(_case(subject, reading.uncorrected[0], reading.kinds, is_flower))

    def _note_bid(self, position: Position, bid: int, *, made: bool) -> None:
        chance, rivals = uncorrected_odds(position, bid).made, position.seats[position.me].company
        self.bids.append(_case(Subject.BID, chance, rivals.kinds, made))


def _outcome(state: GameState, challenger: int, flip: Flip) -> bool | None:
    """Whether the bid is made, if this disc decides it."""
    if state.players[flip.seat].face_down[-1] is Disc.SKULL:
        return False
    return sum(each.turned for each in state.players) + 1 == state.players[challenger].bid or None


def _case(subject: Subject, chance: float, kinds: ByKind, came_true: bool) -> Case:
    likelihood = dict(zip(Kind, kinds, strict=True))
    fixed = (key(subject, KNOTS[0]), key(subject, KNOTS[-1]))
    cells = {
        (knot, kind): weight * likelihood[kind]
        for (knot, weight), kind in product(blend(subject, chance), LEVELS)
        if knot not in fixed
    }
    return Case(came_true - chance, cells)


def _fit(cases: Sequence[Case]) -> dict[Cell, float]:
    """Ridge regression, by coordinate descent."""
    errors = [case.error for case in cases]
    columns: defaultdict[Cell, list[tuple[int, float]]] = defaultdict(list)
    for at, case in enumerate(cases):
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
