"""What the readings still get wrong about a disc, as decision trees that end the tells' file.

The tells do not see how good a raise looked to the player who passed it up. Challenges happen where
it looked good, so there a pass means a skull more often than it does on average.

The trees' answer is then tempered. Casual players' moves say less than it supposes and careful
players' more, by too little at any one fork for a tree to notice.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import count, takewhile
from math import exp, fsum, log
from operator import mul

from .rows import Rows

DEPTH = 5
FORKS = 2**DEPTH - 1
"""A tree's row holds a clue's index for each fork, level by level, then the highest value that goes
left at each, then the leaves."""
LEAF_UNIT = 0.001
"""In log odds."""
SUREST = 0.999
TEMPERING = "CT"
"""The key of the row that weighs `tempering_terms`, in the same unit."""


class Corrections:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._shift = lru_cache(maxsize=256)(self._sum_of_leaves)

    def __bool__(self) -> bool:
        """There are none until the end of training."""
        return bool(self._trees)

    def applied(self, chance: float, clues: tuple[int, ...]) -> float:
        """For a chance that is not certain, and stays so."""
        score = self.untempered(chance, clues)
        if weights := self._rows[TEMPERING]:
            score = LEAF_UNIT * fsum(map(mul, weights, tempering_terms(score, clues)))
        return 1 / (1 + exp(-score))

    def untempered(self, chance: float, clues: tuple[int, ...]) -> float:
        """In log odds."""
        return log_odds(chance) + self._shift(clues)

    @cached_property
    def _trees(self) -> list[tuple[int, ...]]:
        return list(takewhile(bool, (self._rows[key(number)] for number in count())))

    def _sum_of_leaves(self, clues: Sequence[int]) -> float:
        total = 0
        for tree in self._trees:
            node = 0
            while node < FORKS:
                node = 2 * node + 1 + (clues[tree[node]] > tree[FORKS + node])
            total += tree[FORKS + node]
        return total * LEAF_UNIT


def tempering_terms(score: float, clues: Sequence[int]) -> list[float]:
    """How casual the table is may both shift the log odds and scale them."""
    shifts = [1, *(percent / 100 for percent in clues[-2:])]
    return [*shifts, *(score * each for each in shifts)]


def key(number: int) -> str:
    return f"C{number}"


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - SUREST), SUREST)
    return log(chance / (1 - chance))
