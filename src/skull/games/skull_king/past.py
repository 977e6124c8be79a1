"""A finished round's tricks, as text.

Every view holds all of them, and goes to each phone at every move. As text they are an eighth of
the size, and cost nothing to send or to read until somebody looks.
"""

from .cards import Card
from .following import lead_suit
from .rules import Rules
from .state import Trick
from .tricks import resolve_trick


def write_trick(trick: Trick) -> str:
    """Each seat and its card, in order of play: `2 green-9, 0 pirate, 1 green-3`."""
    return ", ".join(f"{seat} {card}" for seat, card in zip(trick.seats, trick.cards, strict=True))


def read_trick(text: str, rules: Rules) -> Trick:
    """Its `next_leader` holds only where the winner leads. Raises `ValueError`."""
    plays = [play.split(" ") for play in text.split(", ")]
    seats, cards = tuple(int(s) for s, _ in plays), tuple(Card.parse(card) for _, card in plays)
    return Trick(seats, cards, resolve_trick(cards, lead_suit(cards, rules), rules))
