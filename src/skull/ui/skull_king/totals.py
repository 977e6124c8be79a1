"""The players' totals, read from the score sheet."""

from collections.abc import Sequence
from itertools import accumulate

from ...games.skull_king.scoring import ABSENT
from ...games.skull_king.state import RoundRecord
from ...people.looks import Look
from ..text import number, say_n
from ..widgets.ranking import Standing


def running_totals(sheet: Sequence[RoundRecord]) -> list[list[int]]:
    """For each seat, the total before the first round and after each."""
    by_seat = zip(*(line.scores for line in sheet), strict=True)
    return [list(accumulate((score.total for score in each), initial=0)) for each in by_seat]


def rounds_played(sheet: Sequence[RoundRecord]) -> list[int]:
    """For each seat. On a pad, people may join late or leave early."""
    by_seat = zip(*(line.scores for line in sheet), strict=True)
    return [len(each) - each.count(ABSENT) for each in by_seat]


def standings(
    sheet: Sequence[RoundRecord], names: Sequence[str], looks: Sequence[Look]
) -> list[Standing]:
    """By seat. Somebody who has played no round comes last, even behind a total below 0."""

    def standing(name: str, look: Look, totals: Sequence[int], played: int) -> Standing:
        share = say_n("{played} of {n} round", "{played} of {n} rounds", len(sheet), played=played)
        detail, total = share if played < len(sheet) else "", totals[-1]
        return Standing(name, look, (played > 0, total), number(total), detail, total=total)

    return list(map(standing, names, looks, running_totals(sheet), rounds_played(sheet)))
