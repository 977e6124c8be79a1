"""What the corrections know of a disc in a challenge, as whole numbers.

Their order is part of the trained file. None depends on what was turned in other stacks.
"""

from collections.abc import Sequence
from math import fsum

from .position import Position, Seat
from .rough import rough_odds
from .tells import Kind

NO_CHOICE = (-1,) * 8
BENEFIT_OF_DOUBT = 0.2
"""Counts as one earlier choice, made with middling care."""


def clues(position: Position, at: int) -> tuple[int, ...]:
    """For the top face-down disc of that seat."""
    seats, leader = position.seats, position.leader
    assert leader is not None
    owner, challenger = seats[at], seats[leader]
    playing = [seat for seat in seats if seat.discs]
    face_down = owner.reading.flowers
    return (
        *_percents(face_down[0], *owner.reading.kinds, *owner.reading.prior[:3]),
        len(face_down),
        len(owner.stack) - len(face_down),
        owner.stance,
        owner.bid,
        owner.bid - len(owner.stack),
        owner.discs,
        owner.points,
        *owner.company,
        owner.record.skulls,
        owner.record.skulls - owner.record.flowers,
        owner.record.bluffs - owner.record.true_bids,
        (at - position.starter) % len(seats),
        (at - leader) % len(seats),
        challenger.points,
        position.high_bid - len(challenger.stack),
        position.on_table - position.high_bid,
        position.on_table - len(playing),
        len(playing),
        sum(seat.points for seat in seats),
        sum(seat.points - seat.discs + 4 for seat in seats),  # About the rounds played.
        *_last_choice(owner),
        *_casualness([seat for other, seat in enumerate(seats) if other != leader]),
    )


def _casualness(rivals: Sequence[Seat]) -> list[int]:
    """How carelessly the challenger's rivals turn discs, and how far they go by the rule of thumb.

    They are taken together, since groups often play alike. The tempering reads these last two.
    """
    forgone, at_random = map(fsum, zip(*(seat.care for seat in rivals), strict=True))
    carelessness = (forgone + BENEFIT_OF_DOUBT / 2) / (at_random + BENEFIT_OF_DOUBT)
    naivety = fsum(seat.reading.kinds[Kind.NAIVE.value - 1] for seat in rivals) / len(rivals)
    return _percents(carelessness, naivety)


def _last_choice(owner: Seat) -> tuple[int, ...]:
    """How the least bid looked when they last bid or passed."""
    then = owner.chose_in
    if then is None:
        return NO_CHOICE
    least = then.high_bid + 1
    return (
        *_percents(*rough_odds(then, least)),
        int(owner.passed),
        least - len(owner.stack),
        then.on_table - least,
        -1 if then.leader is None else then.seats[then.leader].points,
        sum(seat.passed for seat in then.seats),
        sum(seat.bid > 0 for seat in then.seats),
    )


def _percents(*chances: float) -> list[int]:
    return [round(100 * chance) for chance in chances]
