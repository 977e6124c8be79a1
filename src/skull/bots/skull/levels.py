"""The three levels, from the two tables that training writes."""

from dataclasses import dataclass, replace

from ...games.chance import Stream
from ...games.skull.actions import Action, Bid, Pass
from ...games.skull.view import Secrets
from .plain import lay, rule_of_thumb
from .player import Player, Style
from .position import Position, safe_bid
from .strategy import Strategy
from .tells import Kind, Tells

_NAIVELY = replace(rule_of_thumb, skull=0.3, patience=0.2)
"""It lays the skull about as often as `hard` does, and a second disc does not give that away."""


def trained(strategy: Strategy, tells: Tells) -> Player:
    def style(position: Position, mine: Secrets, stream: Stream) -> Action:
        return _easy_point(position, mine) or strategy.trained(position, mine, stream)

    return Player(style, runner_up=strategy.runner_up, tells=tells)


def _easy_point(position: Position, mine: Secrets) -> Action | None:
    """Timid company lets any bid stand. Training meets it too seldom to stop bluffing there."""
    if position.seats[position.me].company.kind != Kind.TIMID.value or position.high_bid:
        return None
    if not mine.stack:
        return lay(mine, skull=False)
    return Bid(sure) if (sure := safe_bid(mine)) else None


def levels(hard: Player) -> dict[str, Player]:
    easy = Lapses(hard.style, timid=0.27, naive=0.75)
    normal = Lapses(hard.style, timid=0.14, naive=0.23)
    return {
        "easy": Player(easy, guesses=True, tells=hard.tells),
        "normal": Player(normal, careless=True, tells=hard.tells),
        "hard": hard,
    }


@dataclass(frozen=True)
class Lapses:
    """A style, played badly.

    The rule of thumb seldom bluffs, so its pass suggests a skull, and a timid pass suggests none.
    Mixed, a pass means about the same at every level, so one set of odds can serve them all.
    """

    style: Style
    timid: float
    """How often it passes unthinkingly, when a raise would need a rival's disc."""
    naive: float
    """Otherwise, how often it goes by the rule of thumb."""

    def __call__(self, position: Position, mine: Secrets, stream: Stream) -> Action:
        if position.high_bid >= len(mine.stack) > 0 and stream.random() < self.timid:
            return Pass()
        style = _NAIVELY if stream.random() < self.naive else self.style
        return style(position, mine, stream)
