"""The players' totals, read from the score sheet."""

from collections.abc import Sequence
from itertools import accumulate

from ...games.skull_king.state import RoundRecord


def running_totals(sheet: Sequence[RoundRecord]) -> list[list[int]]:
    """For each seat, the total before the first round and after each."""
    by_seat = zip(*(line.scores for line in sheet), strict=True)
    return [list(accumulate((score.total for score in each), initial=0)) for each in by_seat]
