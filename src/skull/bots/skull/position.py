"""A round as the bots see it: the public table, and the chance that each disc is a flower."""

from typing import NamedTuple

from ...games.skull.discs import Disc
from ...games.skull.view import Secrets, View
from .reading import Reading, Stance, after_flower, records


class Seat(NamedTuple):
    discs: int
    """Without the Last Chance disc."""
    points: int
    reading: Reading
    stance: Stance
    passed: bool
    stack: tuple[Disc | None, ...]
    """The backs of the face-down discs, bottom first."""
    flowers: tuple[float, ...]
    """Top first: the chance that each face-down disc is a flower, if those above it are."""


class Position(NamedTuple):
    """All of it is public. Training makes millions, hence tuples rather than dataclasses."""

    seats: tuple[Seat, ...]
    me: int
    starter: int
    on_table: int
    high_bid: int = 0
    leader: int | None = None
    """Who holds the high bid."""

    @property
    def rivals(self) -> list[Seat]:
        return [seat for at, seat in enumerate(self.seats) if seat.discs and at != self.me]


def position_of(view: View, *, remember: bool = True) -> Position:
    """Without `remember`, every player gets the default `Reading`."""
    assert view.seat is not None
    seats = []
    for player, record in zip(view.players, records(view.history, len(view.players)), strict=True):
        reading = record.reading() if remember else Reading()
        discs, stance, stack = player.discs - player.last_chance, record.stance, player.face_down
        flowers = flower_chances(reading, stance, stack, unseen=discs - record.shown)
        seats.append(Seat(discs, player.points, reading, stance, player.passed, stack, flowers))
    bids = [player.bid for player in view.players]
    leader = bids.index(view.high_bid) if view.high_bid else None
    return Position(tuple(seats), view.seat, view.starter, view.on_table, view.high_bid, leader)


def flower_chances(
    reading: Reading, stance: Stance, stack: tuple[Disc | None, ...], unseen: int
) -> tuple[float, ...]:
    """`unseen` counts the player's discs that are face down or in hand."""
    all_laid = stack.count(None) == unseen
    owns_skull, chances = reading.owns_skull, []
    for back in reversed(stack):
        if back is Disc.LAST_CHANCE:
            chances.append(1.0)
            continue
        rate = 1 / unseen if all_laid else reading.skull_rates[stance]
        chances.append(1 - owns_skull * rate)
        owns_skull, unseen = after_flower(owns_skull, rate), unseen - 1
    return tuple(chances)


def bid_odds(position: Position) -> list[float]:
    """By bid: the chance of making it, supposing that my own discs are all flowers."""
    chances = []
    for rival in position.rivals:
        worst = 1.0
        for chance in rival.flowers:
            # A safe disc is no easier to reach than the risky one on top of it.
            worst = min(worst, chance)
            chances.append(worst)
    odds = [1.0] * (len(position.seats[position.me].stack) + 1)
    for chance in sorted(chances, reverse=True):
        odds.append(odds[-1] * chance)
    return odds


def leader_odds(position: Position, mine: Secrets) -> float:
    """The chance that the high bid is made if it stands, given what I know of my own discs."""
    discs = []
    for at, seat in enumerate(position.seats):
        appeal = 2.0 if at == position.leader else 1.0
        for depth, chance in enumerate(seat.flowers):
            if at != position.leader:
                appeal = min(appeal, chance)
            if at == position.me:
                chance = float(mine.stack[-1 - depth] is not Disc.SKULL)
            discs.append((-appeal, depth, chance))
    odds = 1.0
    for _, _, chance in sorted(discs)[: position.high_bid]:
        odds *= chance
    return odds


def safe_bid(mine: Secrets) -> int:
    """How many of my own discs I can turn without meeting my skull."""
    return mine.stack[::-1].index(Disc.SKULL) if Disc.SKULL in mine.stack else len(mine.stack)


def meets_own_skull(mine: Secrets, bid: int) -> bool:
    return Disc.SKULL in mine.stack[-bid:]
