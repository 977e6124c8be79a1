"""The choices that one seat made in a saved game, each with what the seat knew then."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Generic, cast

from ..games.game import CHANCE, A, Game, R, S, V
from ..storage.replay import replay
from ..storage.saves import Save, read_rules


@dataclass(frozen=True)
class Decision(Generic[A, V]):
    index: int
    """Its place in the log, so `save.log[:index]` is the game up to the moment of choosing."""
    view: V
    played: A
    earlier: tuple[V, ...] = field(default=(), repr=False)
    """The seat's view at each of its turns before this one, for what it was shown only once."""


def decisions(
    game: Game[R, S, A, V], save: Save, seat: int
) -> Generator[None, None, tuple[Decision[A, V], ...]]:
    """Those with more than one legal action, in order. Raises `DecodeError` for a damaged save."""
    yield from replay(save)
    state = game.start(cast(R, read_rules(save.game, save.rules)), len(save.seats))
    found: list[Decision[A, V]] = []
    earlier: tuple[V, ...] = ()
    for index, entry in enumerate(save.log):
        who, _, text = entry.partition(" ")
        actor, action = CHANCE if who == "*" else int(who), game.parse_action(text)
        if actor == seat:
            view = game.view(state, seat)
            if len(view.legal) > 1:
                found.append(Decision(index, view, action, earlier))
            earlier += (view,)
        state, _ = game.apply(state, actor, action)
        yield
    return tuple(found)
