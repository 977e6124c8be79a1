"""What Bayes' rule over the tells still gets wrong, as measured at the end of training.

The tells do not see how good a raise looked to the player who passed it up. Challenges happen where
it looked good, so there a pass means a skull more often than it does on average.
"""

from bisect import bisect
from math import fsum

from .rows import Rows

KNOTS = (0, 10, 30, 50, 70, 90, 100)
"""Percentages. The first and last have no row, so what is certain stays so."""

Blend = list[tuple[str, float]]
"""The keys of the knots on either side of a chance, each with its weight."""


def blend(chance: float, *, stacked: bool) -> Blend:
    """`stacked` says whether the disc's owner has more face down beneath it."""
    above = bisect(KNOTS, 100 * chance, hi=len(KNOTS) - 1)
    low, high = KNOTS[above - 1 : above + 1]
    share = (100 * chance - low) / (high - low)
    return [(key(low, stacked=stacked), 1 - share), (key(high, stacked=stacked), share)]


def key(knot: int, *, stacked: bool) -> str:
    return f"C{stacked:d}/{knot}"


def corrected(rows: Rows, chance: float, kinds: tuple[float, ...], *, stacked: bool) -> float:
    """Each row holds the percentage points to add for each kind of owner."""
    points = [
        weight * likelihood * offset
        for knot, weight in blend(chance, stacked=stacked)
        for likelihood, offset in zip(kinds, rows[knot], strict=False)
    ]
    return chance + fsum(points) / 100
