"""The numbers behind the rules of thumb. `benchmarks/bots_tune.py` searches for better ones."""

from dataclasses import dataclass

TRICK = 100
"""Strength counts in hundredths of a trick: sums of floats differ between Python versions."""


@dataclass(frozen=True)
class Style:
    # How much a card's chance suffers from each kind of card that beats it, in per cent.
    fear_of_suit: int = 520
    fear_of_trumps: int = 45
    fear_of_characters: int = 60
    fear_among_trumps: int = 100
    fear_among_characters: int = 40
    short_hand: int = 100
    """Per cent of a plain card's chance lost in a hand of one, where its suit is seldom led."""
    escape: int = -10
    """The strength of a card that cannot win."""

    # Bidding.
    round_up: int = 80
    zero_below: int = 50
    zero_per_card: int = 11

    # Play. A hand's spare strength is what it has beyond the tricks that it still needs.
    lead_plain_from: int = 25
    """The least strength of a plain card that is led to win."""
    lead_best_from: int = 15
    """The least spare strength at which the best card is led."""
    lead_low_to: int = 7
    """The highest number that is led to lose while there is an Escape to keep."""
    safe_from: int = 0
    """The least strength of a card that is trusted to hold off two more players."""
    safe_step: int = 15
    """How much more it takes for each further player."""
    shed_from: int = -45
    """The least spare strength left after throwing away a good card."""
    shed_winning_from: int = 75
    """The same, when the trick could be won instead."""
    overshoot: int = 50
    """The most spare strength left after winning cheaply."""
    gamble_below: int = 0
    """The spare strength below which a doubtful winner is tried."""
