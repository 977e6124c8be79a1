"""Each seat's figures for the standings, from the score sheet of a game or of a pad."""

from collections.abc import Collection, Sequence

from ..tally import Tally, places
from .scoring import Score
from .state import GameState, RoundRecord


def tallies(state: GameState, _log: Sequence[str]) -> tuple[Tally, ...]:
    return of_sheet(state.sheet, state.seats, [range(state.seats)] * len(state.sheet))


def of_sheet(
    sheet: Sequence[RoundRecord], seats: int, players: Sequence[Collection[int]]
) -> tuple[Tally, ...]:
    """`players` has, for each round, the seats that played it."""
    rounds = list(zip(sheet, players, strict=True))
    scores = [[line.scores[seat] for line, at in rounds if seat in at] for seat in range(seats)]
    merits = [(bool(each), sum(score.total for score in each)) for each in scores]
    return tuple(map(_tally, scores, places(merits)))


def _tally(scores: Sequence[Score], place: int) -> Tally:
    return Tally(
        score=sum(each.total for each in scores),
        place=place if scores else 0,
        rounds=len(scores),
        exact_bids=sum(each.bid == each.tricks for each in scores),
        zeros_bid=sum(each.bid == 0 for each in scores),
        zeros_made=sum(each.bid == each.tricks == 0 for each in scores),
        best_round=max((each.total for each in scores), default=0),
        bonuses=sum(each.bonus for each in scores),
    )
