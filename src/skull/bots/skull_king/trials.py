"""Options, played out in trial deals: what each end is worth, and what it counts as work.

Work is counted in cards played, never in time, so that every device reaches the same answer.
"""

from collections.abc import Sequence
from functools import cache, partial
from math import exp, sqrt
from typing import NamedTuple

from .deals import Dealer, TrialDeal
from .knowledge import Knowledge
from .lookahead import Lookahead
from .options import Option
from .playout import scores

WORK_A_SLICE = 1_000
WORK_TO_SCORE = 10
WORK_TO_ASK_ENGINE = 25


class Trial(NamedTuple):
    scores: list[int]
    """Each seat's points for the round."""
    short: int
    """By how many tricks this seat fell short of its bid. Below 0 if it took too many."""

    @property
    def made(self) -> bool:
        return not self.short


class TrialRunner:
    """Deals and plays the trials of one decision, for `hard` or the review, and counts the work."""

    def __init__(self, known: Knowledge, dealer: Dealer) -> None:
        self._known, self._dealer = known, dealer
        self._lookahead = Lookahead(known.model, known.seat)
        self._trial_work = trial_work(known)
        self._plain_work = self._paused_at = 0

    @property
    def work(self) -> int:
        """So far."""
        return self._plain_work + self._lookahead.work

    def least_work(self, options: int) -> int:
        """Of one deal with so many options. Looking ahead adds to it."""
        return self._dealer.work + options * self._trial_work

    def deal(self) -> TrialDeal:
        self._plain_work += self._dealer.work
        return self._dealer.deal()

    def try_out(self, option: Option, deal: TrialDeal) -> Trial:
        known, round_ = self._known, option.round
        outcome = deal.play_out(known, round_, option.hand, option.strength, self._lookahead.choose)
        self._plain_work += self._trial_work
        return Trial(scores(known.model, round_, outcome), outcome.needs[known.seat])

    def ends_slice(self) -> bool:
        """True once for each slice of work, when the caller should yield."""
        if (work := self.work) - self._paused_at < WORK_A_SLICE:
            return False
        self._paused_at = work
        return True


def trial_work(known: Knowledge) -> int:
    model = known.model
    cards = known.round.tricks_left * model.hands
    tangling_cards = 1 + model.deck.tangling.bit_count()
    asking = WORK_TO_ASK_ENGINE * tangling_cards * cards // len(model.deck.physical)
    work = cards + asking + WORK_TO_SCORE
    # The Expansion's cards make every trick a little slower to play.
    return work * 3 // 2 if model.rules.has_expansion_cards else work


CERTAIN = 1_000_000
"""The value of a sure win. Values are integers, so platforms' rounding of `exp` cannot matter."""
POINT = 150
"""The value of one point, which keeps play sensible once the game is as good as decided."""
MADE_BID = 25_000
"""The value of an exact bid. A bot that misses bids looks weak and gives poor hints."""
LEAST_DOUBT = 6
VAST = 10**9
"""A cap on leads and hand sizes, which in an imported game can be too large for a float."""


class Prospects:
    """What the end of a round is worth to a seat: mostly, its chance of winning the game."""

    def __init__(self, known: Knowledge, edge: int = 0) -> None:
        """The seat expects to gain `edge` points on each rival, for each card of later rounds."""
        view = known.view
        self._seat = known.seat
        # A round's score varies by about 10 points, and 5 more for each card.
        later = [min(size, VAST) for size in view.rules.schedule[view.round_number :]]
        doubt = LEAST_DOUBT + 0.6 * sqrt(sum((10 + 5 * size) ** 2 for size in later))
        self._odds = cache(partial(_odds, doubt))
        mine = view.totals[known.seat] + edge * sum(later)
        self._leads = [(seat, total - mine) for seat, total in enumerate(view.totals)]
        del self._leads[known.seat]

    def value(self, scores: Sequence[int], made_bid: bool) -> int:
        mine, field = scores[self._seat], 1.0
        for seat, lead in self._leads:
            field += self._odds(lead + scores[seat] - mine)
        return round(CERTAIN / field) + POINT * mine + MADE_BID * made_bid


def _odds(doubt: float, lead: int) -> float:
    """That a rival who is so far ahead will finish above the seat."""
    return exp(min(max(-VAST, min(lead, VAST)) / doubt, 30))
