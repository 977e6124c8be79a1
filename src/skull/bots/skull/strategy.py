"""The trained table: for each spot, how often to make each move."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from ...games.chance import Stream
from ...games.skull.actions import Action, Bid, Pass
from ...games.skull.view import Secrets
from .abstraction import holds_up, spot
from .position import Position
from .rows import Rows

FILE_NAME = "strategy.txt"


@dataclass(frozen=True)
class Strategy:
    rows: Rows

    def trained(self, position: Position, mine: Secrets, stream: Stream) -> Action:
        actions, shares = self._mix(position, mine)
        drawn = actions[draw(shares, stream)]
        least = Bid(position.high_bid + 1)
        # One of the last two always holds up. With no bid yet, the least is of my own discs.
        fallbacks = (least, Pass()) if position.high_bid else (least,)
        return next(each for each in (drawn, *fallbacks) if holds_up(each, position, mine))

    def runner_up(self, position: Position, mine: Secrets, chosen: Action) -> Action | None:
        """Of the other moves on offer, the commonest here, or failing that in spots like it."""
        keys, actions = spot(position, mine)
        rows = [row for key in reversed(keys) if (row := self.rows[key])]
        others = [at for at, action in enumerate(actions) if action != chosen]
        others.sort(key=lambda at: [row[at] for row in rows], reverse=True)
        return next((actions[at] for at in others if holds_up(actions[at], position, mine)), None)

    def _mix(self, position: Position, mine: Secrets) -> tuple[Sequence[Action], Sequence[int]]:
        """From the most detailed row that training met often enough to keep.

        With none, it makes the first move on offer, which is the most cautious.
        """
        (outline, details), actions = spot(position, mine)
        shares = self.rows[details] or self.rows[outline]
        return (actions, shares) if shares else (actions[:1], (1,))


def draw(weights: Sequence[float], stream: Stream) -> int:
    """A random index, with a probability in proportion to its weight."""
    bounds = list(accumulate(weights))
    return bisect(bounds, stream.random() * bounds[-1])
