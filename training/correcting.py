"""Fits the corrections: gradient-boosted trees, from the readings at challenges to the truth."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from skull.bots.skull.clues import clues
from skull.bots.skull.corrections import DEPTH, FORKS, LEAF_UNIT, key, log_odds
from skull.bots.skull.history import position_of
from skull.bots.skull.levels import levels
from skull.bots.skull.player import Player
from skull.bots.skull.position import Position
from skull.bots.skull.tells import Kind
from skull.games.chance import Stream
from skull.games.skull import GAME, Disc, GameState
from skull.games.skull.actions import Flip

from .tables import TABLE_SIZES, Regulars, play, seat_players

TREES = 120
STEP = 0.2
FEWEST_CASES = 60
"""In a leaf."""
DOUBT = 10
"""Draws a leaf towards no correction, as forty even chances that needed none would."""
WITH_PARTNERS = 0.2
"""The share of games at training's own mixed tables. In the rest, `hard` meets one level."""


class Case(NamedTuple):
    chance: float
    clues: tuple[int, ...]
    is_flower: bool


def cases(regulars: Regulars, stream: Stream) -> Iterator[Case]:
    """Of one game: each uncertain disc that a challenger could have reached."""
    tells = regulars[Kind.HARD].tells
    for state, seat, action in play(_table(regulars, stream), stream):
        if isinstance(action, Flip) and not any(player.turned for player in state.players):
            yield from _of_challenge(state, position_of(GAME.view(state, seat), tells))


def fitted_rows(seen: Sequence[Case]) -> list[str]:
    """Each tree takes a Newton step on the log loss that those before it leave."""
    known, truth = np.array([c.clues for c in seen]), np.array([c.is_flower for c in seen])
    scores, rows = np.array([log_odds(case.chance) for case in seen]), []
    for number in range(TREES):
        chances = 1 / (1 + np.exp(-scores))
        errors, weights = truth - chances, chances * (1 - chances)
        model = DecisionTreeRegressor(
            max_depth=DEPTH, min_samples_leaf=FEWEST_CASES, max_features=0.5, random_state=number
        )
        leaves = model.fit(known, errors / weights, sample_weight=weights).apply(known)
        steps = STEP * np.bincount(leaves, errors) / (np.bincount(leaves, weights) + DOUBT)
        units = np.rint(steps / LEAF_UNIT).astype(int)
        scores += units[leaves] * LEAF_UNIT
        rows.append(" ".join([key(number), *map(str, _row(model.tree_, units.tolist()))]))
    return rows


def _table(regulars: Regulars, stream: Stream) -> list[Player]:
    if stream.random() < WITH_PARTNERS:
        return [player for _, player in seat_players(regulars, stream)]
    hard = regulars[Kind.HARD]
    rival = stream.pick(list(levels(hard).values()))
    return [hard, *[rival] * (stream.pick(TABLE_SIZES) - 1)]


def _of_challenge(state: GameState, position: Position) -> Iterator[Case]:
    for at, player in enumerate(state.players):
        for disc in reversed(player.face_down) if at != position.me else ():
            if 0 < (chance := position.seats[at].reading.flowers[0]) < 1:
                yield Case(chance, clues(position, at), disc is not Disc.SKULL)
            if disc is Disc.SKULL:
                break
            position = position.after_turning(at, disc)


def _row(tree: Any, units: Sequence[int]) -> list[int]:
    """As a full tree: a leaf that comes early forks into two of itself."""
    nodes = [0]
    for fork in range(FORKS):
        node = nodes[fork]
        children = tree.children_left[node], tree.children_right[node]
        nodes += children if min(children) >= 0 else (node, node)
    forks = [(tree.feature[node], tree.threshold[node] // 1) for node in nodes[:FORKS]]
    indexes, limits = zip(*[fork if fork[0] >= 0 else (0, 0) for fork in forks], strict=True)
    return [*map(int, indexes + limits), *(units[node] for node in nodes[FORKS:])]
