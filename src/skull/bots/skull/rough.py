"""The odds of a bid by the readings alone, which the trained table is keyed by.

A bid is played out only if everybody else passes, and players pass most readily over their own
skull. So each rival who is still bidding is read as if they had passed.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...games.skull.discs import Disc
from ...games.skull.view import Secrets
from .position import Position
from .tells import Move

Stacks = list[Sequence[float]]
"""For each seat, top first: the chance that each disc is a flower, if those above it are."""


class Odds(NamedTuple):
    made: float
    """The chance of making the bid if it stands, supposing that my own discs are all flowers."""
    stands: float
    """The chance that nobody raises it."""


def rough_odds(position: Position, bid: int) -> Odds:
    me = position.me
    stacks, stands = _once_it_stands(position, me, bid)
    needed, stacks[me] = bid - len(stacks[me]), ()
    return Odds(_all_flowers(stacks, stacks, needed), stands)


def leader_odds(position: Position, mine: Secrets) -> float:
    """The chance that the high bid is made if it stands, given what I know of my own discs."""
    leader, made = position.leader, 1.0
    assert leader is not None
    looks, _ = _once_it_stands(position, leader, position.high_bid)
    for chance in looks[leader][: position.high_bid]:
        made *= chance
    needed, looks[leader] = position.high_bid - len(looks[leader]), ()
    truth = [*looks]
    truth[position.me] = [float(disc is not Disc.SKULL) for disc in reversed(mine.stack)]
    return made * _all_flowers(looks, truth, needed)


def _once_it_stands(position: Position, bidder: int, bid: int) -> tuple[Stacks, float]:
    stacks: Stacks = []
    stands, points = 1.0, position.seats[bidder].points
    for at, seat in enumerate(position.seats):
        reading = seat.reading
        if seat.stack and not seat.passed and at != bidder and bid < position.on_table:
            reading = reading.after(seat.facing(bid, position.on_table, points), Move.PASS)
            stands *= reading.weight / seat.reading.weight
        stacks.append(reading.flowers)
    return stacks, stands


def _all_flowers(looks: Stacks, truth: Stacks, needed: int) -> float:
    """For a challenger who each time turns the disc that looks safest."""
    made, turned = 1.0, [0] * len(looks)
    for _ in range(needed):
        owner, best = 0, -1.0
        for at, stack in enumerate(looks):
            if turned[at] < len(stack) and stack[turned[at]] > best:
                owner, best = at, stack[turned[at]]
        made *= truth[owner][turned[owner]]
        turned[owner] += 1
    return made
