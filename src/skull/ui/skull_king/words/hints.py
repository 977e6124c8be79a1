"""Words the reason for a hint, and the facts behind a hint or a verdict.

A verdict may be on anybody's move, so only what it never quotes says "you": `Need` and the odds.
"""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from ....bots import Choice
from ....bots.skull_king.reasons import (
    AllAlike,
    Drawing,
    Effect,
    Fact,
    Handover,
    Holding,
    Need,
    OnlyMove,
    Outlook,
    Parting,
    PlayOrder,
    Purpose,
    Removal,
    RoundOver,
    SecondCard,
    Trials,
)
from ....games.skull_king import Card, Rules
from ....games.skull_king.actions import (
    Action,
    Discard,
    Load,
    NameHand,
    NameLeader,
    Play,
    Remove,
    Stake,
)
from ....games.skull_king.cards import TIGRESS
from ....games.skull_king.view import View
from ...text import Phrase, listed, say, say_n, sentences
from ...text.formats import percent
from .events import move_name
from .names import card_name

MOST_NAMED, MOST_THREATS_NAMED = 3, 2
"""Of a longer list of cards, some or all are only counted."""

_PURPOSES = {
    Purpose.NONE_WINS: Phrase("No playable card would be winning."),
    Purpose.ALL_WIN: Phrase("Every playable card would be winning."),
    Purpose.KEEPS_STRONGER: Phrase("That keeps a stronger card for later."),
    Purpose.GIVES_UP: Phrase("That gives up the bid as it stands, and keeps a stronger card."),
    Purpose.SHEDS: Phrase("Shedding it guards against a trick too many."),
    Purpose.DUMPS: Phrase(
        "That gets rid of a card that could win later, while others may still beat it."
    ),
    Purpose.STRONGEST_LOSER: Phrase("It is the strongest card that ducks."),
    Purpose.CHEAPEST_WINNER: Phrase("It is the cheapest way to go on top."),
}
_PLACES = {
    PlayOrder.FIRST: Phrase("Whoever leads chooses the suit."),
    PlayOrder.BETWEEN: Phrase("That means playing neither first nor last."),
    PlayOrder.LAST: Phrase("Whoever plays last sees every other card first."),
}
_HANDOVERS = {
    Handover.WANTED: Phrase("The trick then goes to a player who needs it."),
    Handover.UNWANTED: Phrase("The trick then goes to a player who needs no more."),
    Handover.SAME: Phrase("The choice does not change who takes the trick."),
}


def word_fact(fact: Fact, rules: Rules) -> str:
    """A fact about a card calls it "it", so the card must have just been named."""
    match fact:
        case Need():
            sits_out = fact.sits_out and fact.tricks > 0
            return sentences(_need(fact), say("You sit out the last trick.") if sits_out else "")
        case Holding():
            return _holding(fact, rules)
        case Effect():
            return _effect(fact, rules)
        case Purpose():
            return _PURPOSES[fact]()
        case PlayOrder():
            return _PLACES[fact]()
        case SecondCard():
            return say("It brings a second card after the others, but none for the last trick.")
        case Removal(()):
            return say("It removes a Pirate from the trick.")
        case Removal(monsters):
            return say("It removes from the trick: {cards}.", cards=_counted(monsters, rules))
        case Handover():
            return _HANDOVERS[fact]()
        case Drawing(1):
            return say("That hand has only one card, so nothing changes.")
        case Drawing(cards):
            return say("Chance picks which of that hand’s {n} cards is played next.", n=cards)
        case Parting(_, None, _):
            return say("It is no card to win a trick with.")
        case Parting(_, 0, _):
            return say("No unseen card beats it.")
        case Parting(_, int(threats), unseen):
            return _threats(threats, unseen)
    raise ValueError(fact)


def word_wager(action: Load | Stake) -> str:
    if isinstance(action, Load):
        return say("The cannonball pays more, but only for an exact bid.")
    return say("A stake is won by an exact bid, and otherwise lost.")


def word_odds(made: int, deals: int) -> str:
    return say("You make the bid about {share} of the time.", share=percent(made, deals))


class Want(Enum):
    """How many of the tricks that are left a bid needs."""

    OVERSHOT = auto()
    NONE = auto()
    SOME = auto()
    ALL = auto()
    TOO_MANY = auto()


def want_of(need: Need) -> Want:
    if need.tricks <= 0:
        return Want.OVERSHOT if need.tricks else Want.NONE
    if need.tricks < need.left:
        return Want.SOME
    return Want.ALL if need.tricks == need.left else Want.TOO_MANY


def _need(need: Need) -> str:
    match want_of(need):
        case Want.OVERSHOT:
            return say_n(
                "You are {n} trick over your bid.",
                "You are {n} tricks over your bid.",
                -need.tricks,
            )
        case Want.NONE:
            return say("Your bid needs no more tricks.")
        case Want.TOO_MANY:
            return say("Your bid needs more tricks than are left.")
        case Want.ALL:
            return say("You need every trick that is left.")
        case Want.SOME:
            return say_n(
                "You need {n} of the {left} tricks left.",
                "You need {n} of the {left} tricks left.",
                need.tricks,
                left=need.left,
            )


def word_likely(likely: Sequence[Card], rules: Rules) -> str:
    return say("Likely to win: {cards}.", cards=_counted(likely, rules))


def word_ducks(escapes: int) -> str:
    ducks = say_n("{n} card can duck a trick.", "{n} cards can duck tricks.", escapes)
    return ducks if escapes else ""


def _holding(holding: Holding, rules: Rules) -> str:
    likely, possible = holding.likely, len(holding.possible)
    if not possible:
        maybe = ""
    elif len(likely) + possible <= MOST_NAMED or not likely:
        maybe = say("Might win: {cards}.", cards=_counted(holding.possible, rules))
    else:
        maybe = say_n("{n} other card might win.", "{n} other cards might win.", possible)
    return sentences(_winners(holding, rules), maybe, word_ducks(holding.escapes))


def _winners(holding: Holding, rules: Rules) -> str:
    if not holding.likely:
        if holding.possible:
            return say("No card is a safe winner.")
        return say("No card is likely to take a trick.")
    if not holding.wants_none:
        return word_likely(holding.likely, rules)
    if dangers := [card for card in holding.likely if not _can_be_played_low(card)]:
        return say("Likely to win, and so the danger: {cards}.", cards=_counted(dangers, rules))
    if holding.likely != (TIGRESS,):
        cards = _counted(holding.likely, rules)
        return say("Likely to win, unless played to lose: {cards}.", cards=cards)
    return say(
        "The only safe winner can also escape: {card}.", card=_counted(holding.likely, rules)
    )


def _can_be_played_low(card: Card) -> bool:
    return card.plays[-1].traits.strength < card.plays[0].traits.strength


def _counted(cards: Sequence[Card], rules: Rules) -> str:
    """Of too many to name, the strongest are named."""
    named = list(Counter(card_name(card, rules) for card in cards).items())[:MOST_NAMED]
    names = [
        name if n == 1 else f"{name}\N{NO-BREAK SPACE}\N{MULTIPLICATION SIGN}{n}"
        for name, n in named
    ]
    if more := len(cards) - sum(n for _, n in named):
        names.append(say_n("{n} more card", "{n} more cards", more))
    return listed(names)


def _effect(effect: Effect, rules: Rules) -> str:
    match effect.outlook:
        case Outlook.TAKES if effect.bonus > 0:
            return say("It takes this trick, which holds {n} in bonuses.", n=effect.bonus)
        case Outlook.TAKES:
            return say("It is sure to take this trick.")
        case Outlook.AHEAD:
            names = dict.fromkeys(card_name(card, rules) for card in effect.threats)
            if len(names) > MOST_THREATS_NAMED:
                return _threats(len(effect.threats), effect.unseen)
            return say("Still out to beat it: {cards}.", cards=listed(names))
        case Outlook.BEHIND:
            return say("It does not beat what is on the table.")
        case Outlook.LOSES:
            return say("It cannot win this trick.")
        case Outlook.SINKS:
            return say("It leaves this trick to nobody.")
        case Outlook.AT_THE_PLANK:
            return say("Its chance depends on which Pirate walks the Plank.")


def _threats(threats: int, unseen: int) -> str:
    return say_n(
        "{n} of the {unseen} unseen cards beats it.",
        "{n} of the {unseen} unseen cards beat it.",
        threats,
        unseen=unseen,
    )


def explain(choice: Choice, view: View) -> str:
    """The screen names the move just before it."""
    rules = view.rules
    match choice.reason:
        case OnlyMove():
            return say("It is your only move.")
        case AllAlike(facts):
            alike = say("Every playable card would do the same.")
            return sentences(*(word_fact(fact, rules) for fact in facts), alike)
        case RoundOver(made=True):
            return say("It matches the tricks you won.")
        case RoundOver():
            return say("No bid in reach matches the tricks you won, and this one scores best.")
        case Trials() as trials:
            return sentences(
                *_why(choice.action, trials, rules), _runner_up(trials.runner_up, view)
            )
    raise ValueError(choice.reason)


def _why(action: object, trials: Trials, rules: Rules) -> Sequence[str]:
    if isinstance(action, Play | Discard | NameLeader | NameHand | Remove):
        return [word_fact(fact, rules) for fact in trials.facts]
    odds = word_odds(trials.made, trials.deals)
    if isinstance(action, Load | Stake):
        return word_wager(action), odds
    return *(word_fact(fact, rules) for fact in trials.facts), odds


def _runner_up(action: Action | None, view: View) -> str:
    match action:
        case None:
            return ""
        case NameLeader(seat) if seat == view.seat:
            return say("Next best: to lead yourself.")
        case NameLeader():
            return say("Next best: to let another player lead.")
        case NameHand(seat) if seat == view.seat:
            return say("Next best: to name your own hand.")
        case NameHand():
            return say("Next best: to name another hand.")
        case Remove():
            return say("Next best: to remove another Pirate.")
    return say("Next best: {move}.", move=move_name(action, (), view.rules))
