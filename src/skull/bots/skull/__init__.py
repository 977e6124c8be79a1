"""The Skull bots: three levels, and four scripts to test them against."""

from ...games.skull.view import View
from ..bot import BotFor
from . import scripts, strategy
from .levels import levels
from .player import Player
from .rows import shipped
from .tells import TELLS

_LEVELS = levels(strategy.Strategy(shipped(strategy.FILE_NAME)), TELLS)

BOTS: dict[str, BotFor[View]] = {
    **{kind.name.lower(): player for kind, player in _LEVELS.items()},
    "honest": Player(scripts.honest),
    "flowers": Player(scripts.flowers),
    "bluffer": Player(scripts.bluffer),
    "timid": Player(scripts.timid),
}
