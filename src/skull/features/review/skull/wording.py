"""Skull's verdicts in sentences. They name no decider, so they suit any player's decision."""

from collections.abc import Sequence

from ....bots.skull.odds import tenths
from ....games.skull.actions import Action, Bid, Flip
from ....ui.text import Phrase, say, sentences
from .mistakes import Mistake
from .verdict import Verdict

MISTAKES = {
    Mistake.MISSED_WIN: Phrase("Every disc had to be a flower: bidding them all would have won."),
    Mistake.TIMID_PASS: Phrase("A higher bid could not fail, and would win the game if it stood."),
    Mistake.DOOMED_BID: Phrase("Nobody could raise this bid, and it was sure to meet a skull."),
    Mistake.KNOWN_SKULL: Phrase("This disc had to be a skull, and the bid could still be made."),
    Mistake.NEEDLESS_RISK: Phrase("Discs known to be flowers were enough to make the bid."),
}
SOME_BID_ODDS = Phrase("If nobody raised, this bid’s chance was about {n} in 10.")
BID_ODDS = {
    0: Phrase("If nobody raised, this bid’s chance was under 1 in 10."),
    10: Phrase("If nobody raised, this bid’s chance was over 9 in 10."),
}
SOME_DISC_ODDS = Phrase("The chance of a flower was about {n} in 10.")
DISC_ODDS = {
    0: Phrase("The chance of a flower was under 1 in 10."),
    10: Phrase("The chance of a flower was over 9 in 10."),
}


def word_verdict(verdict: Verdict, names: Sequence[str]) -> str:
    """A fault and the better move, or else the odds. Empty for a move with neither."""
    if verdict.fault is None or verdict.better is None:
        return word_odds(verdict)
    better = _word_better(verdict.better, names)
    return sentences(MISTAKES[verdict.fault](), better, _word_gain(verdict.fault, verdict.better))


def word_chance(chance: float) -> str:
    """A label, as for one of `Verdict.discs`."""
    if chance in (0, 1):
        return say("Certain") if chance else say("No chance")
    if tenths(chance) in (0, 10):
        return say("Over 9 in 10") if tenths(chance) else say("Under 1 in 10")
    return say("{n} in 10", n=tenths(chance))


def word_odds(verdict: Verdict) -> str:
    match verdict.played, verdict.chance:
        case _, None:
            return ""
        case Bid(), _ if verdict.bluff:
            return say("A bluff: it needed somebody to bid higher.")
        case Bid(), _ if verdict.sacrifice and not verdict.fault:
            return say("This bid was sure to meet a skull, but kept everybody else from scoring.")
        case Bid(), 0:
            return say("This bid was sure to meet a skull.")
        case Bid(), 1:
            return say("This bid could not fail.")
        case Bid(), float(chance):
            return BID_ODDS.get(n := tenths(chance), SOME_BID_ODDS)(n=n)
        case _, 0:
            return say("This disc had to be a skull.")
        case _, 1:
            return say("This disc had to be a flower.")
        case _, chance:
            return DISC_ODDS.get(n := tenths(chance), SOME_DISC_ODDS)(n=n)


def _word_better(better: Action, names: Sequence[str]) -> str:
    match better:
        case Bid(discs):
            return say("Better: bid {n}.", n=discs)
        case Flip(owner):
            return say("Better: turn {name}’s top disc.", name=names[owner])
        case _:
            return say("Better: pass.")


def _word_gain(fault: Mistake, better: Action) -> str:
    """For the faults whose own sentence does not say what the better move would have done."""
    match fault, better:
        case Mistake.DOOMED_BID, Bid():
            return say("That bid could be made, and no higher one could.")
        case Mistake.DOOMED_BID, _:
            return say("That loses no disc, and no rival’s bid could be made.")
        case Mistake.KNOWN_SKULL, _:
            return say("That one could be a flower.")
        case Mistake.NEEDLESS_RISK, _:
            return say("That one had to be a flower.")
    return ""
