"""A quick model of one round's laying and bidding. A test checks it against the engine."""

from typing import NamedTuple

from skull.bots.skull.position import Position, Seat, flower_chances, position_of
from skull.bots.skull.reading import Stance
from skull.games.sequences import put, without
from skull.games.skull import GAME, Disc, GameState
from skull.games.skull.actions import Action, Bid, Lay
from skull.games.skull.view import Secrets


class Round(NamedTuple):
    position: Position
    """`me` is the seat to act, or once the bidding is over, the challenger."""
    secrets: tuple[Secrets, ...]
    bidding_over: bool = False


def round_of(state: GameState) -> Round:
    secrets = tuple(
        Secrets(state.hand(seat), player.stack, player.lost)
        for seat, player in enumerate(state.players)
    )
    return Round(position_of(GAME.view(state, GAME.turn(state).seats[0])), secrets)


def step(now: Round, action: Action) -> Round:
    if isinstance(action, Lay):
        return _lay(now, action.disc)
    seats, me, starter, on_table, high_bid, leader = now.position
    seat = seats[me]
    if isinstance(action, Bid):
        seat = _changed(seat, Stance.RAISED if high_bid else Stance.OPENED, seat.stack)
        high_bid, leader = action.discs, me
    else:
        seat = _changed(seat, max(seat.stance, Stance.PASSED), seat.stack, passed=True)
    seats = put(seats, me, seat)
    following = me if high_bid == on_table else _next(seats, me)
    position = Position(seats, following, starter, on_table, high_bid, leader)
    return Round(position, now.secrets, bidding_over=following == leader)


def _lay(now: Round, disc: Disc) -> Round:
    seats, me, starter, on_table, _, _ = now.position
    mine, seat = now.secrets[me], seats[me]
    back = disc if disc is Disc.LAST_CHANCE else None
    seats = put(seats, me, _changed(seat, seat.stance, (*seat.stack, back)))
    # The starter lays their first disc last, and goes straight on to their turn.
    following = me if me == starter and not mine.stack else _next(seats, me)
    mine = Secrets(without(mine.hand, disc), (*mine.stack, disc), mine.lost)
    return Round(Position(seats, following, starter, on_table + 1), put(now.secrets, me, mine))


def _changed(
    seat: Seat, stance: Stance, stack: tuple[Disc | None, ...], *, passed: bool = False
) -> Seat:
    flowers = flower_chances(seat.reading, stance, stack, seat.discs)
    return Seat(seat.discs, seat.points, seat.reading, stance, passed, stack, flowers)


def _next(seats: tuple[Seat, ...], after: int) -> int:
    at = (after + 1) % len(seats)
    while seats[at].passed or not seats[at].discs:
        at = (at + 1) % len(seats)
    return at
