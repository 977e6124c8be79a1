"""Words the reason for a hint. The screen shows the move itself."""

from ...bots import Choice
from ...bots.skull_king.reasons import AllAlike, OnlyMove, RoundOver, Trials
from ...games.skull_king.actions import Bid
from ...games.skull_king.view import View


def explain(choice: Choice, view: View) -> str:
    match choice.reason:
        case OnlyMove():
            return "It is the only move you have."
        case AllAlike():
            return "All the cards you may play would do the same."
        case RoundOver(made=True):
            return "It matches the tricks you won."
        case RoundOver():
            return "No bid in reach matches the tricks you won, and this one scores best."
        case Trials() as trials:
            return _trials(trials, bidding=isinstance(view.legal[0], Bid))
    raise ValueError(f"{choice.reason!r} is not a reason that hard gives")


def _trials(trials: Trials, *, bidding: bool) -> str:
    bid = "this bid" if bidding else "your bid"
    count = f"{trials.made} of {trials.deals} trial deals"
    if not trials.made:
        return f"It left you best placed, though you missed {bid} in every trial deal."
    if 2 * trials.made < trials.deals:
        return f"It left you best placed, though you made {bid} in only {count}."
    return f"You made this bid in {count}." if bidding else f"It made your bid in {count}."
