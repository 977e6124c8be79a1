"""The Skull bots: three levels, and four scripts to test them against."""

from ...games.skull.view import View
from ..bot import BotFor
from . import scripts, strategy
from .levels import levels, trained
from .player import Player
from .rows import shipped
from .tells import TELLS

BOTS: dict[str, BotFor[View]] = {
    **levels(trained(strategy.Strategy(shipped(strategy.FILE_NAME)), TELLS)),
    "honest": Player(scripts.honest),
    "flowers": Player(scripts.flowers),
    "bluffer": Player(scripts.bluffer),
    "timid": Player(scripts.timid),
}
