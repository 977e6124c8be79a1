"""What the readings still get wrong about a disc, as decision trees that end the tells' file.

The tells do not see how good a raise looked to the player who passed it up. Challenges happen where
it looked good, so there a pass means a skull more often than it does on average.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import count, takewhile
from math import exp, log

from .rows import Rows

DEPTH = 5
FORKS = 2**DEPTH - 1
"""A tree's row holds a clue's index for each fork, level by level, then the highest value that goes
left at each, then the leaves."""
LEAF_UNIT = 0.001
"""In log odds."""
SUREST = 0.999


class Corrections:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._shift = lru_cache(maxsize=256)(self._sum_of_leaves)

    def __bool__(self) -> bool:
        """There are none until the end of training."""
        return bool(self._trees)

    def applied(self, chance: float, clues: tuple[int, ...]) -> float:
        """For a chance that is not certain, and stays so."""
        return 1 / (1 + exp(-log_odds(chance) - self._shift(clues)))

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


def key(number: int) -> str:
    return f"C{number}"


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - SUREST), SUREST)
    return log(chance / (1 - chance))
