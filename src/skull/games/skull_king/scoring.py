"""What a round is worth to each player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .rules import STANDARD, Rules, Scoring
from .tricks import Bonus

ALLIANCE_POINTS = 20
RASCAL_POINTS = 10
CANNONBALL_POINTS = 15


@dataclass(frozen=True)
class Score:
    bid: int
    tricks: int
    bid_points: int
    bonus: int
    """As much of the captured bonuses as the bid allows."""
    alliance: int = 0
    stake: int = 0
    cannonball: bool = False

    @property
    def total(self) -> int:
        return self.bid_points + self.bonus + self.alliance + self.stake


# Only a score pad has these two. They are not fields of `Score`, which bots and phones are sent.


@dataclass(frozen=True)
class Adjusted(Score):
    """With points that the table gave or took by a house rule."""

    adjustment: int = 0

    @property
    def total(self) -> int:
        return super().total + self.adjustment


@dataclass(frozen=True)
class Absent(Score):
    """Of a seat that did not play the round. Its figures are all 0, but it made no bid."""


ABSENT = Absent(0, 0, 0, 0)


def is_exact(score: Score) -> bool:
    return score != ABSENT and score.bid == score.tricks


def adjustment_of(score: Score) -> int:
    return score.adjustment if isinstance(score, Adjusted) else 0


def score_round(
    bids: Sequence[int],
    tricks_won: Sequence[int],
    bonuses: Sequence[int],
    round_number: int,
    rules: Rules = STANDARD,
    cannonballs: Sequence[bool] | None = None,
    *,
    alliances: Sequence[tuple[int, int]] = (),
    stakes: Sequence[int] | None = None,
    if_exact: Sequence[int] | None = None,
    cards: int | None = None,
) -> tuple[Score, ...]:
    """One score for each seat. `alliances` has a pair of seats for each Loot that was won.

    `if_exact` has each seat's points from extra 7s and 8s, which are then not among its `bonuses`.
    `cards` is the hand size, where the table did not deal what the schedule says.
    """
    if not len(bids) == len(tricks_won) == len(bonuses):
        raise ValueError("bids, tricks_won and bonuses need one entry for each seat")
    dealt = cards or rules.hand_size(round_number, len(bids))
    exact = [bid == tricks for bid, tricks in zip(bids, tricks_won, strict=True)]

    def score(seat: int) -> Score:
        bid, tricks, captured = bids[seat], tricks_won[seat], bonuses[seat]
        fired = rules.scoring is Scoring.RASCAL and bool(cannonballs and cannonballs[seat])
        if rules.scoring is Scoring.RASCAL:
            points, bonus = _rascal(abs(bid - tricks), captured, dealt, cannonball=fired)
        else:
            points, bonus = _classic(bid, tricks, captured, dealt, rules)
        bonus += if_exact[seat] if if_exact and exact[seat] else 0
        alliance = sum(alliance_points(pair, exact) for pair in alliances if seat in pair)
        stake = stake_points(stakes[seat] if stakes else 0, exact=exact[seat])
        return Score(bid, tricks, points, bonus, alliance, stake, fired)

    return tuple(map(score, range(len(bids))))


def bonus_points(bonuses: Iterable[Bonus], *, if_exact: bool = False) -> int:
    """A seat's entry in the `bonuses` of `score_round`, or in its `if_exact`."""
    return sum(each.points for each in bonuses if each.taken.traits.needs_exact_bid == if_exact)


def alliance_points(allies: tuple[int, int], exact: Sequence[bool]) -> int:
    """What each ally gets. `exact` says, for each seat, whether its bid was made."""
    return ALLIANCE_POINTS if all(exact[seat] for seat in allies) else 0


def stake_points(stake: int, *, exact: bool) -> int:
    return stake if exact else -stake


def _classic(bid: int, tricks: int, captured: int, dealt: int, rules: Rules) -> tuple[int, int]:
    if bid == tricks:
        return rules.trick_points * bid if bid else rules.zero_bid_points * dealt, captured
    loss = rules.miss_points * abs(bid - tricks) if bid else rules.zero_bid_points * dealt
    return -loss, 0 if rules.bonuses_need_exact_bid else captured


def _rascal(off_by: int, captured: int, dealt: int, *, cannonball: bool) -> tuple[int, int]:
    if off_by == 0:
        return (CANNONBALL_POINTS if cannonball else RASCAL_POINTS) * dealt, captured
    if off_by == 1 and not cannonball:
        return RASCAL_POINTS * dealt // 2, captured // 2
    return 0, 0
