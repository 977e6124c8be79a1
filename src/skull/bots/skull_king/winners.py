"""Which cards of a hand win tricks, when it is played to win as many as it can."""

from collections.abc import Generator
from dataclasses import replace

from ...games.chance import Stream
from ...games.sequences import put
from ...games.skull_king import Suit
from .deals import dealer_for
from .knowledge import Knowledge
from .trials import WORK_A_SLICE, trial_work

DEALS = 100


def win_rates(known: Knowledge) -> Generator[None, None, dict[int, int]]:
    """For each card held, strongest first: in how many of a hundred deals it takes a trick.

    The trials of a bid would not tell, since a seat that has enough tricks throws its winners away.
    The deals depend on the view alone, so that a hint and the review name the same cards.
    """
    model, seat, round_ = known.model, known.seat, known.round
    every_trick = round_.won[seat] + round_.tricks_left
    round_ = replace(round_, bids=put(round_.bids, seat, every_trick))
    dealer = yield from dealer_for(known, Stream("winners"))
    wins = dict.fromkeys(sorted(model.deck.held(known.hand), reverse=True), 0)
    strength = model.strength(known.hand)
    deals_a_slice = WORK_A_SLICE // (dealer.work + trial_work(known)) + 1
    for number in range(DEALS):
        takers = dealer.deal().play_out(known, round_, known.hand, strength).takers
        for card in wins:
            wins[card] += takers >> card & 1
        if number % deals_a_slice == 0:
            yield
    for suit in Suit:
        # A trick is won as cheaply as it can be, but a higher card could have done the same.
        of_suit = [card for card in wins if model.deck.cards[card].suit is suit]
        wins.update(zip(of_suit, sorted(map(wins.__getitem__, of_suit))[::-1], strict=True))
    return {card: 100 * won // DEALS for card, won in wins.items()}
