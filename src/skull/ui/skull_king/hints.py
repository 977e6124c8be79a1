"""Words the reason for a hint. The screen shows the move itself."""

from ...bots import Choice
from ...bots.skull_king.reasons import AllAlike, OnlyMove, RoundOver, Trials
from ...games.skull_king.actions import Bid
from ...games.skull_king.view import View
from ..text import say


def explain(choice: Choice, view: View) -> str:
    match choice.reason:
        case OnlyMove():
            return say("It is the only move you have.")
        case AllAlike():
            return say("All the cards you may play would do the same.")
        case RoundOver(made=True):
            return say("It matches the tricks you won.")
        case RoundOver():
            return say("No bid in reach matches the tricks you won, and this one scores best.")
        case Trials() as trials:
            return _trials(trials, bidding=isinstance(view.legal[0], Bid))
    raise ValueError(choice.reason)


def _trials(trials: Trials, *, bidding: bool) -> str:
    made, deals = trials.made, trials.deals
    if not made and bidding:
        return say("It left you best placed, though you missed this bid in every trial deal.")
    if not made:
        return say("It left you best placed, though you missed your bid in every trial deal.")
    if 2 * made >= deals and bidding:
        return say("You made this bid in {n} of {deals} trial deals.", n=made, deals=deals)
    if 2 * made >= deals:
        return say("It made your bid in {n} of {deals} trial deals.", n=made, deals=deals)
    if bidding:
        return say(
            "It left you best placed, though you made this bid in only {n} of {deals} trial deals.",
            n=made,
            deals=deals,
        )
    return say(
        "It left you best placed, though you made your bid in only {n} of {deals} trial deals.",
        n=made,
        deals=deals,
    )
