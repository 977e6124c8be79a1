"""The odds that players are quoted: the readings, with the corrections applied."""

from ...games.skull.discs import Disc
from .clues import clues
from .position import Position
from .rough import Odds, rough_odds


def tenths(chance: float) -> int:
    """A chance as players are told it: so many in 10."""
    return round(10 * chance)


def top_discs(challenge: Position) -> dict[int, float]:
    """By seat: the chance that its top face-down disc is a flower."""
    return {at: _top_disc(challenge, at) for at in _with_discs_down(challenge)}


def bid_odds(position: Position, bid: int) -> Odds:
    """By the challenge that follows if everybody passes, with the safest disc turned each time."""
    rough, me = rough_odds(position, bid), position.seats[position.me]
    if rough.made in (0, 1) or not me.reading.tells.corrections:
        return rough
    challenge, made = _once_it_stands(position, bid), 1.0
    tops = {at: _top_disc(challenge, at) for at in _with_discs_down(challenge) if at != position.me}
    for _ in range(bid - len(me.stack)):
        owner = max(tops, key=tops.__getitem__)
        made *= tops.pop(owner)
        challenge = challenge.after_turning(owner, Disc.FLOWER)
        if challenge.seats[owner].reading.flowers:
            tops[owner] = _top_disc(challenge, owner)
    return Odds(made, rough.stands)


def _top_disc(challenge: Position, at: int) -> float:
    reading = challenge.seats[at].reading
    chance, corrections = reading.flowers[0], reading.tells.corrections
    if chance in (0, 1) or not corrections:
        return chance
    return corrections.applied(chance, clues(challenge, at))


def _with_discs_down(position: Position) -> list[int]:
    return [at for at, seat in enumerate(position.seats) if seat.reading.flowers]


def _once_it_stands(position: Position, bid: int) -> Position:
    me, seats = position.me, position.seats
    position = position.after_bidding(bid)
    for at in (*range(me + 1, len(seats)), *range(me)):
        if seats[at].stack and not seats[at].passed and bid < position.on_table:
            position = position.seen_from(at).after_passing()
    return position.seen_from(me)
