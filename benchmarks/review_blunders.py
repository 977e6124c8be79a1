"""The blunders that `review.py` plants: each takes a view, and gives a move or None.

They go by the rules and by counting cards. None consults the review or a computer player.
"""

from skull.games.skull_king import Special, lead_suit, resolve_trick
from skull.games.skull_king.actions import Bid, Play
from skull.games.skull_king.state import Phase

CHARACTERS = (Special.MERMAID, Special.TIGRESS, Special.PIRATE, Special.SKULL_KING)


def hopeless_bid(view):
    """Two tricks more than the hand has good cards, or 0 with the Skull King and a Pirate."""
    if view.phase is not Phase.BID:
        return None
    specials = {card.special for card in view.secrets.hand}
    if {Special.SKULL_KING, Special.PIRATE} <= specials:
        return Bid(0)
    # With fewer hands, lower numbers win.
    high = 7 if len(view.players) < 4 else 11
    bid = Bid(good_cards(view.secrets.hand, view.rules, high) + 2)
    return bid if bid in view.legal else None


def needed_trick_thrown(view):
    """Playing last, it ducks a trick that it could take, and its bid needs every trick left."""
    winning, losing = last_cards(view)
    if not (winning and losing):
        return None
    me = view.players[view.seat]
    return losing[0] if me.bid - me.tricks_won == me.cards else None


def wanted_trick_thrown(view):
    """Playing last, it ducks a trick, and is left with fewer good cards than it needs tricks."""
    winning, losing = last_cards(view)
    if not (winning and losing):
        return None
    me, kept = view.players[view.seat], list(view.secrets.hand)
    kept.remove(losing[0].card.in_hand)
    need = me.bid - me.tricks_won
    return losing[0] if good_cards(kept, view.rules, 11) < need <= len(kept) + 1 else None


def zero_sunk(view):
    """Playing last, with a bid of 0 still whole, it takes a trick that it could have ducked."""
    winning, losing = last_cards(view)
    me = view.players[view.seat]
    return winning[0] if winning and losing and me.bid == me.tricks_won == 0 else None


def good_cards(hand, rules, high):
    """Characters, trumps and high numbers."""
    return sum(
        card.special in CHARACTERS
        if card.special
        else card.suit is rules.trump or card.rank >= high
        for card in hand
    )


def last_cards(view):
    """The plays that take the trick and those that do not, if the seat plays last."""
    winning, losing = [], []
    if isinstance(view.legal[0], Play) and view.order[-1] == view.seat:
        for play in view.legal:
            cards = (*view.trick.cards, play.card)
            winner = resolve_trick(cards, lead_suit(cards, view.rules), view.rules).winner
            (winning if winner == len(cards) - 1 else losing).append(play)
    return winning, losing


DOUBTFUL = "A wanted trick ducked"
"""Shown, but not held to the target: a duck keeps the winning card, and is often the best move."""
BLUNDERS = {
    "A hopeless bid": hopeless_bid,
    "A needed trick thrown": needed_trick_thrown,
    DOUBTFUL: wanted_trick_thrown,
    "A zero sunk by choice": zero_sunk,
}
