"""A quick model of one round's laying and bidding. A test checks it against the engine."""

from typing import NamedTuple

from skull.bots.skull.history import position_of
from skull.bots.skull.position import Position
from skull.bots.skull.tells import TELLS, Tells
from skull.games.sequences import put, without
from skull.games.skull import GAME, Disc, GameState
from skull.games.skull.actions import Action, Bid, Lay
from skull.games.skull.view import Secrets


class Round(NamedTuple):
    position: Position
    """`me` is the seat to act, or once the bidding is over, the challenger."""
    secrets: tuple[Secrets, ...]
    bidding_over: bool = False


def round_of(state: GameState, tells: Tells = TELLS) -> Round:
    secrets = tuple(
        Secrets(state.hand(seat), player.stack, player.lost)
        for seat, player in enumerate(state.players)
    )
    return Round(position_of(GAME.view(state, GAME.turn(state).seats[0]), tells), secrets)


def step(now: Round, action: Action) -> Round:
    if isinstance(action, Lay):
        return _lay(now, action.disc)
    before = now.position
    after = (
        before.after_bidding(action.discs) if isinstance(action, Bid) else before.after_passing()
    )
    following = after.me if after.high_bid == after.on_table else _next(after)
    return Round(after.seen_from(following), now.secrets, bidding_over=following == after.leader)


def _lay(now: Round, disc: Disc) -> Round:
    after = now.position.after_laying(disc if disc is Disc.LAST_CHANCE else None)
    mine = now.secrets[after.me]
    # The starter lays their first disc last, and goes straight on to their turn.
    following = after.me if after.me == after.starter and not mine.stack else _next(after)
    mine = Secrets(without(mine.hand, disc), (*mine.stack, disc), mine.lost)
    return Round(after.seen_from(following), put(now.secrets, after.me, mine))


def _next(position: Position) -> int:
    seats = position.seats
    at = (position.me + 1) % len(seats)
    while seats[at].passed or not seats[at].discs:
        at = (at + 1) % len(seats)
    return at
