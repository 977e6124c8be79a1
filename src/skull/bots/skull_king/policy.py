"""Which card to play, by rule of thumb. It is `normal`'s play, and a rival's in a trial deal."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

from .deck import BitDeck, lowest, mask
from .strength import TRICK, Style
from .tricks import TrickSoFar

Policy = Callable[[int, TrickSoFar, int, int, int], int]
"""From a hand, the trick, tricks still needed, hand strength and plays to come: a card."""


class RuleOfThumb:
    """Called tens of thousands of times a move, so `deck.highest` and `deck.lowest` are inlined.

    Each rule returns a mask of cards, and the highest of them is played. `cards & -cards` is the
    lowest card alone.
    """

    def __init__(
        self, deck: BitDeck, empty: TrickSoFar, strengths: Sequence[int], hands: int, style: Style
    ) -> None:
        def at_least(strength: int) -> int:
            return mask(card for card, each in enumerate(strengths) if each >= strength)

        self._strengths, self._style, self._empty = strengths, style, empty
        self._numbers, self._escapes, self._whole = deck.numbers, deck.escapes, deck.whole
        self._trumps = deck.numbers ^ deck.plain
        self._good_leads = deck.plain & at_least(style.lead_plain_from)
        self._good_follows = deck.plain & at_least(style.follow_plain_from)
        self._low_leads = deck.plain & deck.where(lambda c: (c.rank or 0) <= style.lead_low_to)
        self._safe = [at_least(style.safe_step * (to_come - 2)) for to_come in range(hands)]

    def choose(self, hand: int, trick: TrickSoFar, need: int, strength: int, to_come: int) -> int:
        if trick is self._empty:
            return self._lead(hand & trick.free, need, strength - TRICK * need).bit_length() - 1
        legal = hand & (trick.allowed if hand & trick.suit else trick.free)
        winners = legal & trick.takers
        losers = legal ^ winners
        if need <= 0:
            # Lose with the best card that can. Failing that, hope to be overtaken, or if nobody
            # is left to do it, be rid of the best card.
            return (losers or (legal & -legal if to_come else legal)).bit_length() - 1
        spare = strength - TRICK * need
        if not winners:
            return self._give_up(losers, spare).bit_length() - 1
        if losers > self._escapes and need < (hand & self._whole).bit_count():
            best = losers.bit_length() - 1
            enough = self._style.shed_from if to_come else self._style.shed_last_from
            if spare - self._strengths[best] >= enough:
                return best
        return self._contest(winners, losers, spare, to_come).bit_length() - 1

    def _lead(self, hand: int, need: int, spare: int) -> int:
        if need <= 0:
            cards = hand & self._low_leads or hand
            return cards & -cards
        if good := hand & self._good_leads:
            return good
        if spare >= self._style.lead_best_from or need >= (hand & self._whole).bit_count():
            # With more tricks to win, lead a trump now and save the characters for later.
            return (hand & self._trumps or hand) if need > 1 else hand
        cards = hand & self._numbers or hand
        return cards & -cards

    def _give_up(self, losers: int, spare: int) -> int:
        if spare - self._strengths[losers.bit_length() - 1] >= self._style.shed_losing_from:
            return losers
        cards = losers & self._numbers or losers
        return cards & -cards

    def _contest(self, winners: int, losers: int, spare: int, to_come: int) -> int:
        if to_come and (good := winners & self._good_follows):
            return good
        if safe := winners & self._safe[to_come]:
            cheapest = safe & -safe
            left = spare + TRICK - self._strengths[cheapest.bit_length() - 1]
            return cheapest if left <= self._style.overshoot else safe
        return winners if spare < 0 or not losers else self._give_up(losers, spare)


P = ParamSpec("P")


def starting_with(
    card: int, policy: Callable[Concatenate[int, P], int]
) -> Callable[Concatenate[int, P], int]:
    """For a hand from which Mary has drawn. `card` is the drawn card's bits."""
    return lambda hand, /, *rest, **named: policy(hand & card or hand, *rest, **named)


def turning(deck: BitDeck, pile: Sequence[int]) -> Policy:
    """The ghost's way: the top card, whatever the trick, and the Tigress as an Escape."""
    plays = [lowest(deck.bits[card]) for card in pile]
    return lambda hand, *_: plays[-(hand & deck.whole).bit_count()]
