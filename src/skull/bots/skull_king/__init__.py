"""Skull King's computer players."""

from ...games.skull_king.view import View
from ..bot import BotFor
from .habits import easy, normal
from .search import hard

BOTS: dict[str, BotFor[View]] = {"easy": easy, "normal": normal, "hard": hard}
