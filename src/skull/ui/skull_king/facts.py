"""Words the facts behind a hint or a verdict."""

from collections import Counter
from collections.abc import Sequence

from ...bots.skull_king.reasons import Effect, Fact, Fate, Holding, Need, Parting, Place, Purpose
from ...games.skull_king import Card
from ...games.skull_king.actions import Action, Bid, Discard, Load, NameLeader, Play, Stake
from ..text import Phrase, listed, say, say_n, sentences
from .names import card_name

MOST_NAMED, MOST_THREATS_NAMED = 3, 2
"""A longer list of cards is given as a count."""

_PURPOSES = {
    Purpose.NONE_WINS: Phrase("No card that you may play would be winning."),
    Purpose.ALL_WIN: Phrase("Every card that you may play would be winning."),
    Purpose.KEEPS_STRONGER: Phrase("That keeps a stronger card for later."),
    Purpose.GIVES_UP: Phrase("That gives up your bid as it stands, and keeps a stronger card."),
    Purpose.SHEDS: Phrase("Shedding it guards against a trick too many."),
    Purpose.STRONGEST_LOSER: Phrase("It is the strongest card that you can duck with."),
    Purpose.CHEAPEST_WINNER: Phrase("It is your cheapest way to go on top."),
}
_PLACES = {
    Place.FIRST: Phrase("Leading lets you choose the suit."),
    Place.BETWEEN: Phrase("You play neither first nor last."),
    Place.LAST: Phrase("Playing last, you see every other card first."),
}


def word_fact(fact: Fact) -> str:
    """A fact about a card calls it "it", so the card must have just been named."""
    match fact:
        case Need():
            return _need(fact)
        case Holding():
            return _holding(fact)
        case Effect():
            return _effect(fact)
        case Purpose():
            return _PURPOSES[fact]()
        case Place():
            return _PLACES[fact]()
        case Parting(_, None, _):
            return say("It is no card to win a trick with.")
        case Parting(_, 0, _):
            return say("No unseen card beats it.")
        case Parting(_, int(threats), unseen):
            return _threats(threats, unseen)
    raise ValueError(fact)


def move_name(action: Action, names: Sequence[str]) -> str:
    """A label, for a list or for after a colon. `names` has each seat's."""
    match action:
        case Play(card) | Discard(card):
            return card_name(card)
        case Bid(tricks):
            return say("Bid {n}", n=tricks)
        case Load(cannonball):
            return say("Load the cannonball") if cannonball else say("Keep the usual scoring")
        case NameLeader(seat):
            return say("Let {name} lead", name=names[seat])
        case Stake(points):
            return say("Stake {points}", points=points)
    raise ValueError(action)


def word_wager(action: Load | Stake) -> str:
    if isinstance(action, Load):
        return say("The cannonball pays more, but only for an exact bid.")
    return say("A stake is won by an exact bid, and otherwise lost.")


def word_odds(made: int, deals: int) -> str:
    return say("You make the bid about {n}% of the time.", n=percent(made, deals))


def percent(made: int, deals: int) -> int:
    """0 only for never, and 100 only for always."""
    return 100 * made // deals if made in (0, deals) else min(max(round(100 * made / deals), 1), 99)


def _need(need: Need) -> str:
    tricks, left = need.tricks, need.left
    if tricks < 0:
        return say_n(
            "You are {n} trick over your bid.", "You are {n} tricks over your bid.", -tricks
        )
    if tricks == 0:
        return say("Your bid needs no more tricks.")
    if tricks > left:
        return say("Your bid needs more tricks than are left.")
    if tricks == left:
        return say("You need every trick that is left.")
    return say_n(
        "You need {n} of the {left} tricks left.",
        "You need {n} of the {left} tricks left.",
        tricks,
        left=left,
    )


def _holding(holding: Holding) -> str:
    likely, possible, escapes = holding.likely, len(holding.possible), holding.escapes
    if not likely and possible:
        winners = say("No card is a safe winner.")
    elif not likely:
        winners = say("No card is likely to take a trick.")
    elif len(likely) > MOST_NAMED:
        winners = say_n("You hold {n} likely winner.", "You hold {n} likely winners.", len(likely))
    else:
        winners = say("Likely to win: {cards}.", cards=_counted(likely))
    if not possible:
        maybe = ""
    elif len(likely) + possible > MOST_NAMED:
        maybe = say_n("{n} weaker card might win.", "{n} weaker cards might win.", possible)
    else:
        maybe = say("Might win: {cards}.", cards=_counted(holding.possible))
    ducks = say_n("{n} card helps you lose a trick.", "{n} cards help you lose tricks.", escapes)
    return sentences(winners, maybe, ducks if escapes else "")


def _counted(cards: Sequence[Card]) -> str:
    counts = Counter(map(card_name, cards))
    return listed(
        name if n == 1 else f"{name}\N{NO-BREAK SPACE}\N{MULTIPLICATION SIGN}{n}"
        for name, n in counts.items()
    )


def _effect(effect: Effect) -> str:
    match effect.fate:
        case Fate.TAKES if effect.bonus > 0:
            return say("It takes this trick, which holds {n} in bonuses.", n=effect.bonus)
        case Fate.TAKES:
            return say("It is sure to take this trick.")
        case Fate.AHEAD:
            names = dict.fromkeys(map(card_name, effect.threats))
            if len(names) > MOST_THREATS_NAMED:
                return _threats(len(effect.threats), effect.unseen)
            return say("Still out to beat it: {cards}.", cards=listed(names))
        case Fate.BEHIND:
            return say("It does not beat what is on the table.")
        case Fate.LOSES:
            return say("It cannot win this trick.")
        case Fate.SINKS:
            return say("It leaves this trick to nobody.")


def _threats(threats: int, unseen: int) -> str:
    return say_n(
        "{n} of the {unseen} unseen cards beats it.",
        "{n} of the {unseen} unseen cards beat it.",
        threats,
        unseen=unseen,
    )
