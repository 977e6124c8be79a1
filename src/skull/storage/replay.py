"""Rebuilds a game's state from its save, checking every move."""

from collections.abc import Generator
from typing import Any

from ..games import game_named
from ..games.game import CHANCE, RefusedError
from .codec import DecodeError
from .saves import Save, read_rules


def replay(save: Save) -> Generator[None, None, Any]:
    """Yields after each move and returns the state. Raises `DecodeError`."""
    game = game_named(save.game)
    try:
        state = game.start(read_rules(save.game, save.rules), len(save.seats))
    except RefusedError:
        raise DecodeError("its rules cannot be played by its seats") from None
    actors = {"*": CHANCE} | {str(seat): seat for seat in range(len(save.seats))}
    for number, entry in enumerate(save.log, 1):
        actor, _, text = entry.partition(" ")
        try:
            state, _ = game.apply(state, actors[actor], game.parse_action(text))
        except (KeyError, ValueError):
            # The entry itself is left out: it could be somebody's hand.
            raise DecodeError(f"its move {number} breaks the rules") from None
        yield
    if (game.round_scores(state), game.winners(state)) != (save.scores, save.winners):
        raise DecodeError("its scores do not match its moves")
    return state
