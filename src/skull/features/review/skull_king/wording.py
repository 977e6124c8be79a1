"""A verdict in words that suit anybody's move, so none says "you". `names` has each seat's name."""

from collections.abc import Sequence
from typing import assert_never

from ....bots.skull_king.reasons import (
    Effect,
    Holding,
    Need,
    Outlook,
    PlayOrder,
    Removal,
    SecondCard,
)
from ....games.skull_king import Rules
from ....games.skull_king.actions import Bid, Discard, Load, Play, Stake
from ....ui.skull_king.words.events import move_name
from ....ui.skull_king.words.hints import (
    Want,
    want_of,
    word_ducks,
    word_fact,
    word_likely,
    word_wager,
)
from ....ui.skull_king.words.names import card_name
from ....ui.text import Phrase, number, say, say_n, sentences, signed
from ....ui.text.formats import percent
from .contest import Edge, Gain
from .verdict import Grade, Verdict

_GRADES = {
    Grade.BEST: Phrase("The best choice"),
    Grade.CLOSE: Phrase("A fair choice"),
    Grade.FOR_THE_WIN: Phrase("A play for the win"),
    Grade.HINTED: Phrase("The hint’s choice"),
}
_EXCUSES = {
    Grade.CLOSE: Phrase("The gap is too small, or too unsure, to call a mistake."),
    Grade.FOR_THE_WIN: Phrase("The move played gives up points, but helps to win the game."),
    Grade.HINTED: Phrase("A hint advises the move played, so it is no mistake."),
}
_OUTLOOKS = {
    Outlook.TAKES: Phrase("{card} is sure to take this trick."),
    Outlook.AHEAD: Phrase("{card} is winning for now."),
    Outlook.BEHIND: Phrase("{card} does not beat what is on the table."),
    Outlook.LOSES: Phrase("{card} cannot win this trick."),
    Outlook.SINKS: Phrase("{card} leaves this trick to nobody."),
    Outlook.AT_THE_PLANK: Phrase("{card} is at the mercy of the Plank."),
}
_HOPE = {
    Outlook.TAKES: 3,
    Outlook.AHEAD: 2,
    Outlook.AT_THE_PLANK: 2,
    Outlook.BEHIND: 1,
    Outlook.LOSES: 0,
    Outlook.SINKS: 0,
}
"""Of two cards, the one with more is the likelier to take the trick."""


def headline(verdict: Verdict) -> str:
    """A cost is an average over many deals. In the one that was played, the move may have paid."""
    if not verdict.mistake:
        return _GRADES[verdict.grade]()
    if verdict.reasons.risky:
        return say("Risky: on average it scores {n} less", n=number(verdict.cost))
    return say("On average it scores {n} less", n=number(verdict.cost))


def word_best(verdict: Verdict, names: Sequence[str]) -> str:
    return say("Best: {move}.", move=move_name(verdict.best, names, verdict.rules))


def word_instead(verdict: Verdict, names: Sequence[str]) -> str:
    played = say("Played: {move}.", move=move_name(verdict.played, names, verdict.rules))
    return sentences(played, word_best(verdict, names))


def explanation(verdict: Verdict, names: Sequence[str]) -> str:
    """Why the best move is better than the one played, or why that was the best."""
    reasons, best = verdict.reasons, word_best(verdict, names)
    if reasons.edge is None:
        return sentences(_need(reasons.need), *_of_the_best(verdict, names))
    figures = _figures(reasons.edge, verdict.deals)
    if not verdict.mistake:
        return sentences(_need(reasons.need), best, figures, _EXCUSES[verdict.grade]())
    match reasons.edge.gain:
        case Gain.FEWER_OVER:
            before, after = _for_fewer_tricks(verdict)
            way = say("The move played more often ends with too many tricks.")
        case Gain.FEWER_SHORT:
            before, after = _for_more_tricks(verdict)
            way = say("The move played more often ends with too few tricks.")
        case _:
            (before, after), way = _for_points(verdict), ""
    return sentences(before, best, after, figures, way)


def _of_the_best(verdict: Verdict, names: Sequence[str]) -> list[str]:
    facts, rival, rules = verdict.reasons.played, verdict.rival, verdict.rules
    said = [
        _effect(fact, rules) if isinstance(fact, Effect) else word_fact(fact, rules)
        for fact in facts
    ]
    if any(isinstance(fact, SecondCard) for fact in facts):
        said.insert(0, word_best(verdict, names))
    if rival is None:
        return [*said, say("Every playable card would do the same.")]
    mine, move = verdict.tried(verdict.played), move_name(rival, names, verdict.rules)
    if verdict.tried(rival).points == mine.points:
        runner_up = say("Just as good: {move}.", move=move)
    else:
        runner_up = say("Next best: {move}.", move=move)
    odds = say(
        "The bid is made about {share} of the time.", share=percent(mine.made, verdict.deals)
    )
    return [*said, odds, runner_up]


# Each of the next three gives what to say before the best move is named, and after. They pick only
# the facts that bear its edge out: any other would argue for the move played.


def _for_more_tricks(verdict: Verdict) -> tuple[str, str]:
    reasons, rules, need = verdict.reasons, verdict.rules, _need(verdict.reasons.need)
    match verdict.played, verdict.best, reasons.played, reasons.best:
        case _, _, (Effect() as mine, *_), (Effect() as best, *_) if _is_likelier(best, mine):
            return sentences(need, _effect(mine, rules)), _is_on_top(best, rules)
        case _, _, _, (SecondCard() as second,):
            return need, word_fact(second, rules)
        case _, Play() | Discard(), _, _ if reasons.spends_stronger is False:
            return need, say("It keeps the stronger card for a later trick.")
        case Bid(), Bid(), _, (Holding(likely=()),):
            return say("No card is a safe winner."), ""
        case Bid(), Bid(bid), _, (Holding() as hand,) if len(hand.likely) <= bid:
            return word_likely(hand.likely, rules), ""
        case _, _, _, (PlayOrder.FIRST | PlayOrder.LAST as place,):
            return need, word_fact(place, rules)
    return need, ""


def _for_fewer_tricks(verdict: Verdict) -> tuple[str, str]:
    reasons, rules, need = verdict.reasons, verdict.rules, _need(verdict.reasons.need, only=True)
    match verdict.played, verdict.best, reasons.played, reasons.best:
        case _, _, (Effect() as mine, *_), (Effect() as best, *_) if _is_likelier(mine, best):
            hope = _OUTLOOKS[mine.outlook](card=card_name(mine.card, rules))
            return sentences(need, "" if mine.outlook is Outlook.BEHIND else hope), word_fact(
                best, rules
            )
        case _, _, _, (SecondCard() as second,):
            return need, word_fact(second, rules)
        case _, Play() | Discard(), _, _ if reasons.spends_stronger:
            return need, say("It sheds the stronger card, which could take a trick too many later.")
        case Bid(bid), Bid(), _, (Holding() as hand,) if len(hand.likely) > bid:
            return word_likely(hand.likely, rules), ""
        case _, _, _, (PlayOrder.LAST as place,):
            return need, word_fact(place, rules)
    return need, ""


def _for_points(verdict: Verdict) -> tuple[str, str]:
    reasons, rules, need = verdict.reasons, verdict.rules, verdict.reasons.need
    lost = _need(need) if need and want_of(need) in (Want.OVERSHOT, Want.TOO_MANY) else ""
    match verdict.best, reasons.played, reasons.best:
        case _, (Effect() as mine, *_), (Effect() as best, *_) if best.bonus > max(mine.bonus, 0):
            return lost, word_fact(best, rules)
        case _, _, (Effect(), Removal(monsters) as removal) if monsters:
            return lost, word_fact(removal, rules)
        case (Load() | Stake()) as wager, _, _:
            return word_wager(wager), ""
        case Bid(), _, (Holding(wants_none=True) as hand,):
            return word_ducks(hand.escapes), ""
    return lost, ""


def _is_likelier(one: Effect, other: Effect) -> bool:
    return _HOPE[one.outlook] > _HOPE[other.outlook]


def _is_on_top(effect: Effect, rules: Rules) -> str:
    if effect.outlook is Outlook.TAKES:
        return word_fact(effect, rules)
    return say("It has a chance of this trick.")


def _figures(edge: Edge, deals: int) -> str:
    match edge.gain:
        case Gain.FEWER_OVER | Gain.FEWER_SHORT:
            return say(
                "With it, the bid is made about {best} of the time, against {played}.",
                best=percent(edge.best, deals),
                played=percent(edge.played, deals),
            )
        case Gain.PAYS_MORE:
            return say(
                "With it, a made bid pays more: {best} on average, against {played}.",
                best=signed(edge.best),
                played=signed(edge.played),
            )
        case Gain.MISSES_BETTER:
            return say(
                "With it, a miss hurts less: {best} on average, against {played}.",
                best=signed(edge.best),
                played=signed(edge.played),
            )
    assert_never(edge.gain)


def _need(need: Need | None, *, only: bool = False) -> str:
    if need is None:
        return ""
    sits_out = say("The seat sits out the last trick.") if need.sits_out and need.tricks > 0 else ""
    return sentences(_tricks_needed(need, only=only), sits_out)


def _tricks_needed(need: Need, *, only: bool) -> str:
    tricks = need.tricks
    match want_of(need):
        case Want.OVERSHOT:
            return say_n(
                "The bid is overshot by {n} trick.", "The bid is overshot by {n} tricks.", -tricks
            )
        case Want.NONE:
            return say("The bid needs no more tricks.")
        case Want.TOO_MANY:
            return say("The bid needs more tricks than are left.")
        case Want.ALL:
            return say("The bid needs every trick that is left.")
        case Want.SOME if only:
            return say_n(
                "The bid needs only {n} more trick.", "The bid needs only {n} more tricks.", tricks
            )
        case Want.SOME:
            return say("The bid needs {n} of the {left} tricks left.", n=tricks, left=need.left)


def _effect(effect: Effect, rules: Rules) -> str:
    card = card_name(effect.card, rules)
    if effect.bonus > 0:
        return say("{card} takes this trick, with {n} in bonuses.", card=card, n=effect.bonus)
    return sentences(
        _OUTLOOKS[effect.outlook](card=card), word_fact(effect, rules) if effect.threats else ""
    )
