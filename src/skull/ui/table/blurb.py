"""What a game's folder gives to the home screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from htpy import Node

from ...games import REGISTRY
from ..text import Phrase, number


class Blurb(NamedTuple):
    """A game, as the home screen shows it. None of it may need the game's engine."""

    title: Phrase
    tagline: Phrase
    minutes: int
    """For four people, by the default rules."""
    art: Callable[[], Node]
    word_round: Callable[[str, int, Mapping[str, object]], str]
    """Given a title, the round's number and a save's rules, which nobody has checked."""
    word_lead: Callable[[Sequence[str], int], str]
    """Given who has the most points, and how many."""
    word_score: Callable[[int], str] = number
    """One player's, from a stored result."""


def blurb(game: str) -> Blurb:
    found: Blurb = REGISTRY[game].blurb()
    return found
