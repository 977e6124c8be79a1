"""The two ways that the levels lay and bid, from the two tables that training writes."""

from .plain import rule_of_thumb
from .player import Player
from .strategy import Strategy
from .tells import Kind, Tells


def levels(strategy: Strategy, tells: Tells) -> dict[Kind, Player]:
    return {
        Kind.EASY: Player(rule_of_thumb, guesses=True, tells=tells),
        Kind.HARD: Player(strategy.trained, runner_up=strategy.runner_up, tells=tells),
    }
