"""Which suit must be followed, and so which cards may be played."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..game import Refusal
from .cards import Card, Special, Suit
from .rules import STANDARD, Rules


@dataclass(frozen=True)
class TrickState:
    leader: int
    cards: tuple[Card, ...] = ()
    """In order of play."""


def lead_suit(cards: Sequence[Card], rules: Rules = STANDARD) -> Suit | None:
    """The suit that the next player must follow."""
    if any(card.special is Special.KRAKEN for card in cards):
        return None
    for card in cards:
        if card.suit:
            return card.suit
        if card.role is Special.WHITE_WHALE:
            return None
        if card.role is not Special.ESCAPE and rules.character_frees_suit:
            return None
    return None


def check_follows(
    card: Card, hand: Sequence[Card], suit: Suit | None, rules: Rules
) -> Refusal | None:
    if suit is None or card.suit is suit or all(held.suit is not suit for held in hand):
        return None
    if card.special is None:
        return Refusal("follow-suit", (str(suit),))
    return None if rules.specials_any_time else Refusal("no-special", (str(suit),))


def get_legal_moves(
    hand: Sequence[Card], trick: TrickState, rules: Rules = STANDARD
) -> tuple[Card, ...]:
    """The cards that may be played, with the Tigress once for each way to declare her."""
    suit = lead_suit(trick.cards, rules)
    allowed = (card for card in hand if not check_follows(card, hand, suit, rules))
    return tuple(play for card in allowed for play in card.plays)
