"""Finds a game's screens by its name."""

from importlib import import_module
from typing import Any, Protocol, cast

from ..games import GAMES
from .table.game_screens import Face


class Box(Protocol):
    """The game's package: just enough for the home screen."""

    TITLE: str
    TAGLINE: str
    PLAYERS: range


def box(game: str) -> Box:
    return cast(Box, import_module(f"{__package__}.{GAMES[game]}"))


def face(game: str) -> Face[Any, Any]:
    found: Face[Any, Any] = import_module(f"{__package__}.{GAMES[game]}.screens").FACE
    return found


def explain_hint(game: str, choice: object, view: object) -> str:
    return str(import_module(f"{__package__}.{GAMES[game]}.hints").explain(choice, view))
