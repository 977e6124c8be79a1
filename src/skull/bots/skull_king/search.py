"""`hard`: plays each option out in many trial deals, dropping the worse ones as it goes."""

from collections.abc import Generator
from dataclasses import dataclass

from ...games.chance import Stream
from ...games.skull_king.view import View
from ..bot import Choice, Thinking
from .deals import Dealer, TrialDeal, dealer_for
from .knowledge import Knowledge, know
from .model import model_for
from .options import Option, options
from .playout import play_out, scores
from .prospects import Prospects
from .reasons import AllAlike, OnlyMove, RoundOver, Trials

# Work is counted in cards played, never in time, so that every device makes the same choice.
WORK_A_MOVE = 40_000
WORK_A_SLICE = 1_000
WORK_TO_SCORE = 10
WORK_TO_ASK_ENGINE = 25
MOST_DEALS_A_HEAT = 150


@dataclass
class _Tally:
    option: Option
    value: int = 0
    made: int = 0
    deals: int = 0


def hard(view: View, stream: Stream) -> Thinking:
    if len(view.legal) == 1:
        return Choice(view.legal[0], OnlyMove())
    model = yield from model_for(view.rules, len(view.totals), view.round_number)
    known = know(view, model)
    tallies = [_Tally(option) for option in options(known)]
    if len(tallies) == 1:
        return Choice(tallies[0].option.action, AllAlike())
    yield
    dealer = yield from dealer_for(known, stream)
    best = yield from _race(known, dealer, tallies)
    if not known.position.tricks_left:
        return Choice(best.option.action, RoundOver(made=best.made > 0))
    return Choice(best.option.action, Trials(best.made, best.deals))


def _race(known: Knowledge, dealer: Dealer, tallies: list[_Tally]) -> Generator[None, None, _Tally]:
    """Each heat has an equal share of the work, and the better half of the options go on."""
    prospects, trial_work, unbroken = Prospects(known), _trial_work(known), 0
    heats = (len(tallies) - 1).bit_length()
    for _ in range(heats):
        deal_work = dealer.hidden + trial_work * len(tallies)
        for _ in range(min(WORK_A_MOVE // heats // deal_work + 1, MOST_DEALS_A_HEAT)):
            # All options meet the same deal, so that luck cancels out between them.
            deal = dealer.deal()
            for tally in tallies:
                _try(known, prospects, deal, tally)
            unbroken += deal_work
            if unbroken >= WORK_A_SLICE:
                unbroken = 0
                yield
        tallies = sorted(tallies, key=lambda tally: -tally.value)[: (len(tallies) + 1) // 2]
    return tallies[0]


def _try(known: Knowledge, prospects: Prospects, deal: TrialDeal, tally: _Tally) -> None:
    option, seat = tally.option, known.seat
    hands, strengths = deal.hands.copy(), deal.strengths.copy()
    hands[seat], strengths[seat] = option.hand, option.strength
    outcome = play_out(known.model, option.position, hands, strengths, deal.policies)
    made = outcome.needs[seat] == 0
    tally.value += prospects.value(scores(known.model, option.position, outcome), made)
    tally.made += made
    tally.deals += 1


def _trial_work(known: Knowledge) -> int:
    model, rules = known.model, known.model.rules
    cards = known.position.tricks_left * model.hands
    tangling_cards = 1 + rules.kraken + rules.white_whale + 2 * rules.loot
    asking = WORK_TO_ASK_ENGINE * tangling_cards * cards // len(model.pack.deck)
    return cards + asking + WORK_TO_SCORE
