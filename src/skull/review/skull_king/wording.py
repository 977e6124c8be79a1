"""A verdict in a player's words. `names` has each seat's name."""

from collections.abc import Sequence

from ...bots.skull_king.reasons import Effect, Fate
from ...games.skull_king.actions import Bid, Discard, Load, Play, Stake
from ...ui.skull_king.facts import move_name, percent, word_fact, word_odds, word_wager
from ...ui.skull_king.names import card_name
from ...ui.text import Phrase, say, say_n, sentences
from .verdict import Grade, Verdict

_GRADES = {
    Grade.BEST: Phrase("The best choice"),
    Grade.CLOSE: Phrase("A fair choice"),
    Grade.FOR_THE_WIN: Phrase("A play for the win"),
}
_FATES = {
    Fate.TAKES: Phrase("{card} is sure to take this trick."),
    Fate.AHEAD: Phrase("{card} is winning for now."),
    Fate.BEHIND: Phrase("{card} does not beat what is on the table."),
    Fate.LOSES: Phrase("{card} cannot win this trick."),
    Fate.SINKS: Phrase("{card} leaves this trick to nobody."),
}
_SHARED_FATES = {
    Fate.TAKES: Phrase("Either card takes this trick."),
    Fate.LOSES: Phrase("Neither card can win this trick."),
}


def headline(verdict: Verdict) -> str:
    if not verdict.mistake:
        return _GRADES[verdict.grade]()
    match verdict.played:
        case Play(card):
            return say_n(
                "{card} cost about {n} point",
                "{card} cost about {n} points",
                verdict.cost,
                card=card_name(card),
            )
        case Bid(bid):
            return say_n(
                "Bidding {bid} cost about {n} point",
                "Bidding {bid} cost about {n} points",
                verdict.cost,
                bid=bid,
            )
    return say_n(
        "This choice cost about {n} point", "This choice cost about {n} points", verdict.cost
    )


def word_best(verdict: Verdict, names: Sequence[str]) -> str:
    return say("Best: {move}.", move=move_name(verdict.best, names))


def explanation(verdict: Verdict, names: Sequence[str]) -> str:
    """What the bid needs, then the move beside the best, or the runner-up if it was the best."""
    need = word_fact(verdict.reasons.need) if verdict.reasons.need else ""
    if verdict.grade is Grade.BEST:
        return sentences(need, *_of_the_best(verdict, names))
    return sentences(need, *_compared(verdict, names), _odds(verdict), _excuse(verdict))


def _of_the_best(verdict: Verdict, names: Sequence[str]) -> list[str]:
    facts, rival = verdict.reasons.played, verdict.rival
    said = [_effect(fact) if isinstance(fact, Effect) else word_fact(fact) for fact in facts]
    if rival is None:
        return [*said, say("All the cards you may play would do the same.")]
    mine, move = verdict.tried(verdict.played), move_name(rival, names)
    if verdict.tried(rival).points == mine.points:
        runner_up = say("Just as good: {move}.", move=move)
    else:
        runner_up = say("Next best: {move}.", move=move)
    return [*said, word_odds(mine.made, verdict.deals), runner_up]


def _compared(verdict: Verdict, names: Sequence[str]) -> list[str]:
    reasons, best_move = verdict.reasons, word_best(verdict, names)
    match reasons.played, reasons.best:
        case (Effect() as mine, *_), (Effect() as best, *_):
            if (mine.fate, mine.bonus) == (best.fate, best.bonus) and best.fate in _SHARED_FATES:
                return [_SHARED_FATES[best.fate](), _what_is_kept(verdict) or best_move]
            return [_effect(mine), best_move, word_fact(best)]
    match verdict.best:
        case Discard():
            return [_what_is_kept(verdict) or best_move]
        case Load() | Stake():
            return [word_wager(verdict.best), best_move]
    return [best_move, *map(word_fact, reasons.best)]


def _effect(effect: Effect) -> str:
    card = card_name(effect.card)
    if effect.bonus > 0:
        return say("{card} takes this trick, with {n} in bonuses.", card=card, n=effect.bonus)
    return sentences(_FATES[effect.fate](card=card), word_fact(effect) if effect.threats else "")


def _what_is_kept(verdict: Verdict) -> str:
    if not verdict.mistake:
        return ""
    match verdict.best, verdict.reasons.spends_stronger:
        case Play(card) | Discard(card), True:
            return say("Better to part with the stronger one: {card}.", card=card_name(card))
        case Play(card) | Discard(card), False:
            return say("Better to part with the weaker one: {card}.", card=card_name(card))
    return ""


def _odds(verdict: Verdict) -> str:
    best = percent(verdict.options[0].made, verdict.deals)
    mine = percent(verdict.tried(verdict.played).made, verdict.deals)
    if best == mine:
        return say("Either way, you make the bid about {n}% of the time.", n=mine)
    if best < mine:
        return say("The best choice makes the bid less often, but scores more on average.")
    return say(
        "The best choice makes the bid about {best}% of the time, and yours {mine}%.",
        best=best,
        mine=mine,
    )


def _excuse(verdict: Verdict) -> str:
    if verdict.grade is Grade.FOR_THE_WIN:
        return say("Yours gives up points, but leaves you better placed to win the game.")
    if verdict.grade is Grade.CLOSE:
        return say("The gap is too small, or too unsure, to call a mistake.")
    return ""
