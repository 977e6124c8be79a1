"""The third hand in a game for two: it turns cards, and neither bids nor scores."""

from .cards import TIGRESS, TIGRESS_ESCAPE, Card

SEAT = 2


def playing_order(leader: int, opener: int) -> tuple[int, ...]:
    """The ghost plays second. When it leads, whoever opened the round plays second."""
    if leader == SEAT:
        return SEAT, opener, 1 - opener
    return leader, SEAT, 1 - leader


def top_card(pile: tuple[Card, ...]) -> Card:
    """The ghost ignores the led suit, and its Tigress is an Escape."""
    return TIGRESS_ESCAPE if pile[0] == TIGRESS else pile[0]
