"""The Skull bots: three levels, and four scripts to test them against."""

from ...games.skull.view import View
from ..bot import BotFor
from . import scripts, strategy
from .levels import levels
from .player import Player
from .rows import shipped
from .tells import TELLS, Kind

NORMAL_LAPSES = 0.7

_LEVELS = levels(strategy.Strategy(shipped(strategy.FILE_NAME)), TELLS)

BOTS: dict[str, BotFor[View]] = {
    "easy": _LEVELS[Kind.EASY],
    "normal": Player(_LEVELS[Kind.HARD].style, lapses=NORMAL_LAPSES),
    "hard": _LEVELS[Kind.HARD],
    "honest": Player(scripts.honest),
    "flowers": Player(scripts.flowers),
    "bluffer": Player(scripts.bluffer),
    "timid": Player(scripts.timid),
}
