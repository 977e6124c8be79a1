"""Skull King's computer players."""

from ..bot import Bot
from .habits import easy, normal
from .search import hard

BOTS: dict[str, Bot] = {"easy": easy, "normal": normal, "hard": hard}
