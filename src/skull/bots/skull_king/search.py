"""`hard`: plays each option out in many trial deals, until one is clearly the best."""

from collections.abc import Generator
from dataclasses import dataclass, field

from ...games.chance import Stream
from ...games.skull_king.actions import Bid, Load, Stake
from ...games.skull_king.view import View
from ..bot import Choice, Thinking
from .deals import dealer_for
from .facts import advice
from .knowledge import Knowledge, know
from .model import model_for
from .options import Option, options
from .reasons import AllAlike, OnlyMove, RoundOver, Trials
from .trials import CERTAIN, Prospects, TrialRunner

WORK_A_MOVE = 40_000
"""The most. Only a close call takes all of it."""
DEALS_A_HEAT = 12
DEALS_FOR_ODDS = 100
"""The fewest for a bid or a wager, if the work allows: its hint says how often the bid was made."""
EDGE = 2
"""The points that `hard` expects to gain on each rival, for each card of the rounds to come."""

FIRST_BAR, LAST_BAR = 30, 6
"""The lead that drops an option, in tenths of a standard error. It falls as the work runs out."""
TRIFLE = CERTAIN // 1_000
"""Added to a lead, so that no work goes on telling apart options that are as good as equal."""
SURPRISE = CERTAIN // 5
"""The error allows for one deal with such a gap, which the deals so far may have missed."""


@dataclass(eq=False)
class _Tally:
    option: Option
    values: list[int] = field(default_factory=list)
    """One for each deal."""
    made: int = 0


def hard(view: View, stream: Stream) -> Thinking:
    if len(view.legal) == 1:
        return Choice(view.legal[0], OnlyMove())
    model = yield from model_for(view.rules, len(view.totals), view.round_number)
    known = know(view, model)
    tallies = [_Tally(option) for option in options(known)]
    if len(tallies) == 1:
        action = tallies[0].option.action
        return Choice(action, AllAlike((yield from advice(known, action))))
    yield
    dealer = yield from dealer_for(known, stream)
    best, second, *_ = yield from _race(known, TrialRunner(known, dealer), tallies)
    action = best.option.action
    if not known.round.tricks_left:
        return Choice(action, RoundOver(made=best.made > 0))
    facts = yield from advice(known, action)
    return Choice(action, Trials(best.made, len(best.values), facts, second.option.action))


def _race(
    known: Knowledge, runner: TrialRunner, racing: list[_Tally]
) -> Generator[None, None, list[_Tally]]:
    """After each heat, drops the options that are clearly behind. Returns them all, best first."""
    prospects = Prospects(known, EDGE)
    fewest = DEALS_FOR_ODDS if isinstance(known.view.legal[0], Bid | Load | Stake) else 0
    dropped: list[_Tally] = []
    deals = 0
    while runner.work <= WORK_A_MOVE and (len(racing) > 1 or deals < fewest):
        # All options meet the same deal, so that luck cancels out between them.
        deal = runner.deal()
        deals += 1
        for tally in racing:
            scores, short = runner.try_out(tally.option, deal)
            tally.values.append(prospects.value(scores, not short))
            tally.made += not short
            if runner.ends_slice():
                yield
        if deals % DEALS_A_HEAT == 0:
            bar = FIRST_BAR - (FIRST_BAR - LAST_BAR) * runner.work // WORK_A_MOVE
            leader, *rivals = _ranked(racing)
            behind = [each for each in rivals if _is_behind(each, leader, max(bar, LAST_BAR))]
            racing = [each for each in racing if each not in behind]
            dropped = behind + dropped
    return _ranked(racing) + dropped


def _ranked(tallies: list[_Tally]) -> list[_Tally]:
    return sorted(tallies, key=lambda tally: -sum(tally.values))


def _is_behind(rival: _Tally, leader: _Tally, bar: int) -> bool:
    """In whole numbers, so that every platform agrees, whatever points an imported game pays."""
    gaps = [ahead - behind for ahead, behind in zip(leader.values, rival.values, strict=True)]
    lead, deals = sum(gaps), len(gaps)
    variance = sum([gap * gap for gap in gaps]) - lead * lead // deals + SURPRISE**2
    return (10 * (lead + TRIFLE * deals)) ** 2 > bar**2 * variance
