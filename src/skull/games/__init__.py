"""The rules of each game: pure functions over frozen state, standard library only."""

from importlib import import_module

from .game import AnyGame, OpaqueGame

GAMES = {"skull": "skull", "skull-king": "skull_king"}
"""Each game's name, and its folder here, in `bots` and in `ui`."""


def game_named(name: str) -> AnyGame:
    """Imports the game on first use, so that the home screen loads without either engine."""
    game: AnyGame = import_module(f"{__name__}.{GAMES[name]}").GAME
    return game


def opaque_game(name: str) -> OpaqueGame:
    return game_named(name)
