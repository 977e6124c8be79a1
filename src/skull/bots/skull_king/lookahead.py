"""The seat's own play in a trial deal: each card is judged by the hand that it would leave.

Trials that played the seat by rule of thumb would undervalue every bid and line that needs care.
It reads no other hand, only the table and the bids. In a trial the ghost has a bid too: the one
that `normal` would make with the pile that was dealt to it there.
"""

from functools import cache

from ...games.skull_king import Special
from .deck import places
from .forecast import SURE, Forecast
from .judgement import TUNED_CARDS, Judgement, judgement_for
from .model import Model
from .playout import Outcome
from .tricks import TrickSoFar

WORK_TO_WEIGH = 12
"""A position that is met for the first time, in cards played. More with a very large hand."""


class Lookahead:
    """For one move. Its trials keep meeting the same positions, so every answer is kept."""

    def __init__(self, model: Model, seat: int, judgement: Judgement | None = None) -> None:
        judgement = judgement or judgement_for(model.rules)
        self._seat, self._size, self._judgement = seat, model.size, judgement
        self._work_to_weigh = WORK_TO_WEIGH * max(model.size, TUNED_CARDS) // TUNED_CARDS
        self._paying = model.deck.paying
        self._weigher = _Weigher(model, judgement)
        self._best = cache(self._weigher.best)

    @property
    def work(self) -> int:
        """So far, beyond what a card by rule of thumb costs."""
        return self._work_to_weigh * self._weigher.positions

    def choose(
        self,
        hand: int,
        trick: TrickSoFar,
        cards: list[int],
        order: list[int],
        winner: int,
        so_far: Outcome,
    ) -> int:
        legal = hand & (trick.allowed if hand & trick.suit else trick.free)
        if not legal & legal - 1:
            return legal.bit_length() - 1
        bids, needs, by, place = so_far.bids, so_far.needs, self._judgement, len(cards)
        wanted = wanting = ducked = bait = table = 0
        for seat in order[place + 1 :]:
            if needs[seat] > 0:
                wanted += needs[seat]
                wanting += 1
            elif not (bids[seat] or needs[seat]):
                bait = by.baiting_zero * self._size
        if cards:
            for at in range(place):
                table |= 1 << cards[at]
                if needs[order[at]] > 0:
                    wanted += needs[order[at]]
            if needs[winner] > 0:
                ducked = by.feeding
            elif not needs[winner]:
                ducked = by.spoiling if bids[winner] else by.spoiling_zero * self._size
        winners, ducking = legal & trick.takers, len(order) - place - 1 - wanting
        return self._best(
            hand,
            winners,
            legal ^ winners,
            bids[self._seat],
            needs[self._seat],
            wanted,
            wanting,
            ducking,
            table & self._paying,
            ducked,
            0 if wanting else bait,
        )


class _Weigher:
    def __init__(self, model: Model, judgement: Judgement) -> None:
        forecast = Forecast(model, judgement)
        self._worth, self._hold = cache(forecast.worth), cache(forecast.hold)
        self._deck, self._judgement, self._places = model.deck, judgement, cache(places)
        self._king = model.deck.where(lambda card: card.special is Special.SKULL_KING)
        self.positions = 0
        """How many it has weighed."""

    def best(
        self,
        hand: int,
        winners: int,
        losers: int,
        bid: int,
        need: int,
        wanted: int,
        wanting: int,
        ducking: int,
        table: int,
        ducked: int,
        bait: int,
    ) -> int:
        """Takes bare numbers: kept in any container, they would make work for the collector.

        The others want `wanted` tricks. Of the seats to come, `wanting` want one, `ducking` do not.
        `table` has the trick's cards that can pay. Losing the trick is worth `ducked` points, or
        `bait` with a card that is overtaken.
        """
        self.positions += 1
        deck, worth, by = self._deck, self._worth, self._judgement
        size, best, best_value = (hand & deck.whole).bit_count(), -1, 0
        for card in self._places(winners | losers):
            rest = hand ^ deck.bits[card]
            if losers >> card & 1:
                is_fed = wanting > 0 or ducked < 0
                value = worth(rest, bid, need, wanted - is_fed, False) + SURE * ducked
            else:
                value = worth(rest, bid, need - 1, wanted, True)
                for each in self._places(table | deck.paying & deck.numbers & 1 << card):
                    value += deck.prices[card][each] * by.bonus * SURE // 100
                if wanting or ducking:
                    lost = worth(rest, bid, need, wanted - (wanting > 0), False) + SURE * bait
                    value = lost + (value - lost) * self._hold(card, wanting, ducking, size) // SURE
            if self._king >> card & 1:
                value -= SURE * by.keeping_the_king
            if value > best_value or best < 0:
                best, best_value = card, value
        return best
