"""Skull King's part of practice, and the habits that its mistakes are sorted into."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from ....games.skull_king import GAME
from ....games.skull_king.actions import Action, Bid, Play
from ....games.skull_king.state import Phase
from ....games.skull_king.view import View
from ....ui.skull_king.words.events import move_name
from ....ui.text import Phrase, sentences
from ..analysis import Decision
from ..skull_king import Verdict
from ..skull_king.contest import Gain
from ..skull_king.wording import explanation, headline
from .drill import Bids, Drill


class Habit(StrEnum):
    OVERBID = "overbid"
    UNDERBID = "underbid"
    MISSED_ZERO = "missed-zero"
    EARLY_WINNER = "early-winner"
    TOO_FEW = "too-few"
    TOO_MANY = "too-many"


def habit(decision: Decision[Action, View], verdict: Verdict) -> str:
    reasons = verdict.reasons
    gain = reasons.edge.gain if reasons.edge else None
    match verdict.played, verdict.best:
        case Bid(played), Bid(best) if decision.view.phase is Phase.BID:
            if best == 0:
                return Habit.MISSED_ZERO
            return Habit.OVERBID if played > best else Habit.UNDERBID
        case Play(), Play() if gain is Gain.FEWER_SHORT:
            return Habit.EARLY_WINNER if reasons.spends_stronger is False else Habit.TOO_FEW
        case Play(), Play() if gain is Gain.FEWER_OVER:
            return Habit.TOO_MANY
    return ""


def _fault(verdict: Verdict, _names: Sequence[str]) -> str:
    return f"{headline(verdict)}."


def _reason(verdict: Verdict, names: Sequence[str]) -> str:
    return sentences(_fault(verdict, names), explanation(verdict, names))


DRILL: Drill[Action, View, Verdict] = Drill(
    reason=_reason,
    fault=_fault,
    best=lambda verdict: verdict.best,
    label=lambda action, scene: move_name(action, scene.names, scene.view.rules),
    habit=habit,
    habits={
        Habit.OVERBID: Phrase("Bidding too high"),
        Habit.UNDERBID: Phrase("Bidding too low"),
        Habit.MISSED_ZERO: Phrase("Passing up a bid of zero"),
        Habit.EARLY_WINNER: Phrase("Spending a winner too early"),
        Habit.TOO_FEW: Phrase("Taking too few tricks"),
        Habit.TOO_MANY: Phrase("Taking too many tricks"),
    },
    bids=Bids(
        title=Phrase("Exact bids"),
        title_with_share=Phrase("Exact bids: {share}"),
        made=lambda tally: tally.exact_bids,
        tried=lambda tally: tally.rounds,
        footnote=Phrase("A game counts for the cost of mistakes once it has been reviewed."),
    ),
    costs_points=True,
    sample_rules=replace(GAME.rulesets["standard"], schedule=(4, 5, 6)),
    suspects=lambda _view, played: (played,),
)
