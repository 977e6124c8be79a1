"""The Skull bots: three levels, and four scripts to test them against."""

from ...games.skull.view import View
from ..bot import BotFor
from . import scripts
from .plain import rule_of_thumb
from .player import Player
from .strategy import half_trained, trained

BOTS: dict[str, BotFor[View]] = {
    "easy": Player(rule_of_thumb, remembers=False, guesses=True),
    "normal": Player(half_trained),
    "hard": Player(trained),
    "honest": Player(scripts.honest),
    "flowers": Player(scripts.flowers),
    "bluffer": Player(scripts.bluffer),
    "timid": Player(scripts.timid),
}
