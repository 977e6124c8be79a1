"""What Bayes' rule over the tells still gets wrong, as measured at the end of training.

The tells do not see how good a raise looked to the player who passed it up. Challenges happen where
it looked good, so there a pass means a skull more often than it does on average.
"""

from bisect import bisect
from collections.abc import Sequence
from enum import StrEnum
from math import fsum

from .rows import Rows

KNOTS = (0, 10, 30, 50, 70, 90, 100)
"""Percentages. The first and last have no row, so what is certain stays so."""

Blend = list[tuple[str, float]]
"""The keys of the knots on either side of a chance, each with its weight."""


class Subject(StrEnum):
    """What a chance is of."""

    LAST_DISC = "0"
    STACKED_DISC = "1"
    """Its owner has more face down beneath it."""
    BID = "B"


def of_disc(*, stacked: bool) -> Subject:
    return Subject.STACKED_DISC if stacked else Subject.LAST_DISC


def blend(subject: Subject, chance: float) -> Blend:
    above = bisect(KNOTS, 100 * chance, hi=len(KNOTS) - 1)
    low, high = KNOTS[above - 1 : above + 1]
    share = (100 * chance - low) / (high - low)
    return [(key(subject, low), 1 - share), (key(subject, high), share)]


def key(subject: Subject, knot: int) -> str:
    return f"C{subject}/{knot}"


def corrected(rows: Rows, subject: Subject, chance: float, kinds: Sequence[float]) -> float:
    """Each row holds the percentage points to add for each kind of owner, or of rival."""
    if not rows[key(subject, KNOTS[1])]:  # As in training, until its end.
        return chance
    points = [
        weight * likelihood * offset
        for knot, weight in blend(subject, chance)
        for likelihood, offset in zip(kinds, rows[knot], strict=False)
    ]
    return chance + fsum(points) / 100
