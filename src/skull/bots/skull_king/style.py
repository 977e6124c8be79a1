"""The numbers behind the rules of thumb. `benchmarks/bots_tune.py` searches for better ones."""

from dataclasses import dataclass

TRICK = 100
"""Strength counts in hundredths of a trick: sums of floats differ between Python versions."""


@dataclass(frozen=True)
class Style:
    # How much a card's chance suffers from each kind of card that beats it, in per cent.
    fear_of_suit: int = 480
    fear_of_trumps: int = 45
    fear_of_characters: int = 60
    fear_among_trumps: int = 100
    fear_among_characters: int = 20
    table_strength: int = 106
    """The strength of all the hands together, for each trick."""
    escape: int = -10
    """The strength of a card that cannot win."""

    # Bidding.
    round_up: int = 80
    zero_below: int = 35
    zero_per_card: int = 11

    # Play. A hand's spare strength is what it has beyond the tricks that it still needs.
    lead_plain_from: int = 10
    """The least strength of a plain card that is led to win."""
    follow_plain_from: int = 15
    """The same, for one that is played on a trick with others still to come."""
    lead_best_from: int = -15
    """The least spare strength at which a trump or a character is led."""
    lead_low_to: int = 5
    """The highest number that is led to lose while there is an Escape to keep."""
    safe_step: int = 15
    """The strength a winning card needs to count as safe, for each player to come beyond two."""
    shed_losing_from: int = -75
    """The least spare strength left after throwing a good card on a trick that is lost anyway."""
    shed_from: int = 75
    """The same, on a trick that might be won."""
    shed_last_from: int = -5
    """The same, as the last to play."""
    overshoot: int = 60
    """The most spare strength left after winning cheaply."""
