"""Everything that the bots work out once for a table and a hand size."""

from collections.abc import Generator
from functools import lru_cache

from ...games.skull_king import Rules, score_round
from .deck import BitDeck
from .policy import Policy, RuleOfThumb
from .strength import TRICK, Style, bid_for, card_strengths
from .tricks import TrickStates

_KEPT = 2
_learned: dict[Rules, tuple[BitDeck, TrickStates]] = {}


class Model:
    def __init__(
        self, deck: BitDeck, tricks: TrickStates, seats: int, number: int, style: Style
    ) -> None:
        self.deck, self.tricks, self.style = deck, tricks, style
        self.rules = deck.rules
        self.seats = seats
        self.hands = seats + self.rules.ghost
        self.size = self.rules.hand_size(number, seats)
        self.strengths = card_strengths(deck, self.hands, self.size, style)
        self.policy: Policy = RuleOfThumb(
            deck, tricks.empty, self.strengths, self.hands, style
        ).choose
        self._number, self._lowest_bid = number, self.rules.lowest_bid
        self._payouts: dict[tuple[int, int, bool], tuple[int, int]] = {}

    def strength(self, hand: int) -> int:
        return sum(self.strengths[card] for card in self.deck.held(hand))

    def bid(self, hand: int, strength: int) -> int:
        by_strength = bid_for(strength, self.size, self._lowest_bid, self.style)
        return max(by_strength, self.least_bid(hand))

    def least_bid(self, hand: int) -> int:
        """However weak the other cards are."""
        deck = self.deck
        return ((hand & deck.winners).bit_count() or 1) if hand & deck.bold else self._lowest_bid

    def harrys_bid(self, bid: int, won: int, strength: int) -> int:
        """The bid within reach that leaves the tricks needed nearest to the hand's strength."""
        bids = range(max(bid - 1, self.rules.lowest_bid), min(bid + 1, self.size) + 1)
        return min(bids, key=lambda new: abs(TRICK * (new - won) - max(strength, 0)))

    def points(self, bid: int, won: int, bonus: int, cannonball: bool) -> int:
        key = bid, won, cannonball
        points, halves = self._payouts.get(key) or self._payouts.setdefault(key, self._ask(*key))
        return points + bonus * halves // 2

    def _ask(self, bid: int, won: int, cannonball: bool) -> tuple[int, int]:
        """The bid's points, and how many halves of a bonus are kept."""
        all_ = self.seats
        score = score_round(
            [bid] * all_, [won] * all_, [2] * all_, self._number, self.rules, [cannonball] * all_
        )[0]
        return score.bid_points, score.bonus


def model_for(rules: Rules, seats: int, round_number: int) -> Generator[None, None, Model]:
    """Slow only the first time that it meets the rules."""
    if rules not in _learned:
        deck = BitDeck(rules)
        yield from deck.learn()
        if len(_learned) >= _KEPT:
            del _learned[next(iter(_learned))]
        _learned[rules] = deck, TrickStates(deck)
    learned = _learned[rules]
    yield
    return _model(*learned, seats, round_number)


@lru_cache(maxsize=16)
def _model(deck: BitDeck, tricks: TrickStates, seats: int, round_number: int) -> Model:
    return Model(deck, tricks, seats, round_number, Style())
