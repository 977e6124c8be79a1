"""The trained table: for each spot, how often to make each move."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from pkgutil import get_data

from ...games.chance import Stream
from ...games.skull.actions import Action
from ...games.skull.view import Secrets
from .abstraction import spot
from .plain import rule_of_thumb
from .position import Position

FILE_NAME = "strategy.txt"
LAPSES = 0.3


def trained(position: Position, mine: Secrets, stream: Stream, *, detailed: bool = True) -> Action:
    """Follows the most detailed row that training met often enough to keep, or just the outline."""
    (outline, details), actions = spot(position, mine)
    if len(actions) == 1:
        return actions[0]
    for key in (details, outline) if detailed else (outline,):
        if weights := _row(key):
            return actions[draw(weights, stream)]
    return rule_of_thumb(position, mine, stream)


def half_trained(position: Position, mine: Secrets, stream: Stream) -> Action:
    """Uses only the table's coarse rows, and for a share of its moves the rule of thumb instead."""
    if stream.random() < LAPSES:
        return rule_of_thumb(position, mine, stream)
    return trained(position, mine, stream, detailed=False)


def draw(weights: Sequence[float], stream: Stream) -> int:
    """A random index, with a probability in proportion to its weight."""
    bounds = list(accumulate(weights))
    return bisect(bounds, stream.random() * bounds[-1])


def _row(key: str) -> list[int]:
    """Searching the text for one row is far quicker than parsing all of it, and needs no pause."""
    table = _table()
    start = table.find(f"\n{key} ".encode())
    if start < 0:
        return []
    return [int(weight) for weight in table[start : table.index(b"\n", start + 1)].split()[1:]]


@cache
def _table() -> bytes:
    table = get_data(__name__, FILE_NAME)
    if table is None:
        raise FileNotFoundError(FILE_NAME)
    return table
