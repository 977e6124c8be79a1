"""Finds a game's screens by its name. They are imported when the game is first opened."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from ..games import GAMES
from .table.blurb import Blurb

if TYPE_CHECKING:
    from .table.game_screens import OpaqueScreens


def blurb(game: str) -> Blurb:
    found: Blurb = import_module(f"{__package__}.{GAMES[game]}").BLURB
    return found


def screens_for(game: str) -> OpaqueScreens:
    """They must be given only the rules and views of that game."""
    found: OpaqueScreens = import_module(f"{__package__}.{GAMES[game]}.screens").SCREENS
    return found
