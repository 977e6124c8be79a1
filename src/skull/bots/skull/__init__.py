"""The Skull bots: three levels, and four scripts to test them against."""

from ..bot import Bot
from . import scripts
from .plain import by_the_odds, by_whim
from .player import Player
from .strategy import trained

BOTS: dict[str, Bot] = {
    "easy": Player(by_whim, remembers=False, guesses=True),
    "normal": Player(by_the_odds, remembers=False),
    "hard": Player(trained),
    "honest": Player(scripts.honest),
    "flowers": Player(scripts.flowers),
    "bluffer": Player(scripts.bluffer),
    "timid": Player(scripts.timid),
}
