"""What a hand is worth to its bid, and whether a card will hold a trick, without playing on.

A hand has power, the tricks that it can take if it tries, and risk, those that it may be unable to
duck. The bid is safe while the need lies between the two. Results are whole numbers, so that
platforms' rounding of `exp` and `pow` cannot matter.
"""

from functools import cache
from math import exp, pow

from ...games.skull_king import Suit
from .deck import BitDeck, lowest, places
from .judgement import TUNED_CARDS, TUNED_RIVALS, Judgement
from .model import Model
from .strength import TRICK

SURE = 1_000
"""Chances count in thousandths, and so do the points that are weighed by them."""


class Forecast:
    def __init__(self, model: Model, judgement: Judgement) -> None:
        self._model, self._judgement = model, judgement
        self._measure = cache(_HandMeasures(model, judgement).of)
        self._exact_pays = [
            model.points(bid, bid, 0, False) - model.points(bid, bid + 1, 0, False)
            for bid in range(model.size + 1)
        ]
        """For each bid, the points for making it, beyond those for one trick too many."""

    def worth(self, hand: int, bid: int, need: int, wanted: int, leads: bool) -> int:
        """Its points beyond a narrow miss, between tricks. The others want `wanted` more."""
        (cards, power, risk), by = self._measure(hand), self._judgement
        if not 0 <= need <= cards:
            off = risk - TRICK * (need + 1) if need < 0 else TRICK * (need - 1) - power
            return by.off_the_bid * off * SURE // TRICK if bid else 0
        chance: float = SURE
        if need:
            margin = by.short_margin + by.short_if_wanted * wanted + by.short_if_leading * leads
            chance /= 1 + exp((TRICK * need - power - margin) / by.short_doubt)
        if need < cards:
            margin = by.over_margin + by.over_if_wanted * wanted + by.over_if_leading * leads
            doubt = by.over_doubt + by.over_doubt_a_card * cards
            chance /= 1 + exp((risk - TRICK * need - margin) / doubt)
        return self._exact_pays[bid] * round(chance)

    def hold(self, card: int, wanting: int, ducking: int, cards: int) -> int:
        """The chance that a winning card gets past the seats to come, who hold so many cards."""
        model, deck, by = self._model, self._model.deck, self._judgement
        if deck.escapes >> card & 1:
            return 0
        fear = _by_kind(deck, card, by.plain_fear, by.trump_fear, by.character_fear) / 100
        # A larger hand is likelier to have a better card, and strength allows for the whole table.
        rivals = wanting * min(cards, TUNED_CARDS) / TUNED_CARDS * TUNED_RIVALS / (model.hands - 1)
        chance = pow(max(model.strengths[card], 1) / TRICK, fear * rivals)
        if deck.plain >> card & 1:
            chance *= exp(-by.fear_of_ducking / 100 * ducking * (1 - _height(deck, card)) ** 2)
        return round(SURE * chance)


class _HandMeasures:
    def __init__(self, model: Model, judgement: Judgement) -> None:
        deck = model.deck
        self._model, self._deck, self._judgement = model, deck, judgement
        self._suits = [deck.of_suit(suit) & ~deck.any_suit for suit in Suit]
        self._suitless = deck.everything ^ sum(self._suits)
        self._groups: dict[int, tuple[int, int]] = {}

    def of(self, hand: int) -> tuple[int, int, int]:
        """Its number of cards, its power and its risk."""
        power, risk = self._of_group(hand & self._suitless)
        for suit in self._suits:
            if cards := hand & suit:
                its_power, its_risk = self._of_group(cards)
                power += its_power
                risk += its_risk
            else:
                risk += self._judgement.void_risk
        return (hand & self._deck.whole).bit_count(), power, risk

    def _of_group(self, cards: int) -> tuple[int, int]:
        if cards not in self._groups:
            power = risk = guards = 0
            for card in places(cards & self._deck.whole):
                power += self._power(card)
                risk += 100 * self._risk(card) // (100 + self._judgement.guard * guards)
                guards += (self._deck.plain & ~self._suitless) >> card & 1
            self._groups[cards] = power, risk
        return self._groups[cards]

    def _power(self, card: int) -> int:
        deck, by = self._deck, self._judgement
        if deck.escapes >> card & 1:
            return by.escape_power
        factor = _by_kind(deck, card, by.plain_power, by.trump_power, by.character_power)
        return self._model.strengths[card] * factor // 100

    def _risk(self, card: int) -> int:
        """Of the card's weakest play, so a Tigress is as safe as an Escape."""
        deck, by = self._deck, self._judgement
        card = lowest(deck.bits[card])
        if deck.escapes >> card & 1:
            return by.escape_risk
        height, crowd = _height(deck, card), (self._model.hands - 1) / TUNED_RIVALS
        plain = round(by.plain_risk * pow(height, by.risk_curve / 100 * crowd))
        trump = round(by.trump_risk + (by.top_trump_risk - by.trump_risk) * height)
        return _by_kind(deck, card, plain, trump, by.character_risk)


def _by_kind(deck: BitDeck, card: int, plain: int, trump: int, character: int) -> int:
    if deck.plain >> card & 1:
        return plain
    return trump if deck.numbers >> card & 1 else character


def _height(deck: BitDeck, card: int) -> float:
    """Where a number stands in its suit, from 0 to 1."""
    return min(max((deck.cards[card].traits.strength - 0.5) / deck.rules.top_rank, 0), 1)
