"""A finished game as the steps of a replay, each with the whole truth before and after it."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Generic, cast

from ..games.game import CHANCE, A, Event, Game, R, S, V
from ..storage.replay import replay
from ..storage.saves import Save, read_rules


@dataclass(frozen=True)
class Move(Generic[A]):
    index: int
    """Its place in the log."""
    seat: int
    action: A


@dataclass(frozen=True)
class Moment(Generic[S, A]):
    round: int
    moves: tuple[Move[A], ...]
    """One, unless several seats chose at once, as they do their bids."""
    before: S
    after: S
    events: tuple[Event, ...]
    """Those of its last move."""

    def move_of(self, seat: int | None) -> Move[A] | None:
        return next((move for move in self.moves if move.seat == seat), None)


def moments_of(
    game: Game[R, S, A, V], save: Save, round_of: Callable[[S], int]
) -> Generator[None, None, tuple[Moment[S, A], ...]]:
    """Without the moves by which chance begins a round. Raises `DecodeError`."""
    yield from replay(save)
    before = state = game.start(cast(R, read_rules(save.game, save.rules)), len(save.seats))
    found: list[Moment[S, A]] = []
    moves: tuple[Move[A], ...] = ()
    for index, entry in enumerate(save.log):
        who, _, text = entry.partition(" ")
        move = Move(index, CHANCE if who == "*" else int(who), game.parse_action(text))
        moves, others_to_choose = (*moves, move), len(game.turn(state).seats) > 1
        state, events = game.apply(state, move.seat, move.action)
        if not others_to_choose:
            if index and round_of(state) == round_of(before):
                found.append(Moment(round_of(state), moves, before, state, events))
            before, moves = state, ()
        yield
    return tuple(found)
