"""Laying and bidding by rule of thumb."""

from dataclasses import dataclass

from ...games.chance import Stream
from ...games.skull.actions import Action, Bid, Lay, Pass
from ...games.skull.discs import Disc
from ...games.skull.view import Secrets
from .position import Position, bid_odds, safe_bid


@dataclass(frozen=True)
class Habits:
    """A way to play that takes no notice of the score."""

    skull: float
    """How often it lays the skull when it has the choice."""
    patience: float
    """How often it lays another disc rather than open the bidding."""
    bluff: float
    """How often it bids with its skull down as if it were a flower."""
    caution: float
    """The worst odds that it bids at."""
    haste: float = 0.0
    """How often it jumps straight to its limit."""

    def __call__(self, position: Position, mine: Secrets, stream: Stream) -> Action:
        limit = self._limit(position, mine, stream) if mine.stack else 0
        if position.high_bid:
            if limit <= position.high_bid:
                return Pass()
        elif mine.hand and (not limit or stream.random() < self.patience):
            return lay(mine, Disc.SKULL if stream.random() < self.skull else Disc.FLOWER)
        least = max(position.high_bid + 1, safe_bid(mine))
        return Bid(max(least, limit) if stream.random() < self.haste else least)

    def _limit(self, position: Position, mine: Secrets, stream: Stream) -> int:
        limit = sum(chance >= self.caution for chance in bid_odds(position)) - 1
        if Disc.SKULL not in mine.stack:
            return limit
        # A bluff has to leave room for somebody to outbid it.
        return min(limit, position.on_table - 2) if stream.random() < self.bluff else safe_bid(mine)


def lay(mine: Secrets, wanted: Disc) -> Lay:
    """The wanted disc, or failing that whatever is in hand."""
    return Lay(wanted if wanted in mine.hand else mine.hand[0])


by_whim = Habits(skull=0.3, patience=0.5, bluff=0.5, caution=0.25, haste=0.3)
by_the_odds = Habits(skull=0.35, patience=0.35, bluff=0.2, caution=0.5)
