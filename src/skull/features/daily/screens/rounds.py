"""The player and the Captain, round by round: their scores, and where they parted."""

from collections.abc import Sequence

from htpy import (
    Node,
    div,
    h2,
    li,
    ol,
    p,
    section,
    small,
    span,
    strong,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
)

from ....games.skull_king.actions import Action, Bid, Play
from ....games.skull_king.state import RoundRecord
from ....storage.format.days import YOU
from ....ui.skull_king.table.cards import picture, strip
from ....ui.text import number, say, say_n, signed
from ..captain import Parting, Round
from ..deal import RULES
from .week import mood


def word_cards(cards: int) -> str:
    return say_n("{n} card", "{n} cards", cards)


def score_table(rounds: Sequence[Round], name: str) -> Node:
    def cell(line: RoundRecord) -> Node:
        score = line.scores[YOU]
        facts = say("Bid {bid}, won {n}", bid=score.bid, n=score.tricks)
        return td[strong(class_=mood(score.total))[signed(score.total)], " ", small[facts]]

    def row(each: Round) -> Node:
        cells = cell(each.yours), cell(each.captains)
        return tr[th(scope="row")[word_cards(each.yours.cards)], cells]

    head = tr[td, th(scope="col", dir="auto")[name], th(scope="col")[say("Captain")]]
    return table("#rounds.duel-rounds")[thead[head], tbody[map(row, rounds)]]


def partings(rounds: Sequence[Round], name: str) -> Node:
    return section("#partings.daily-panel.partings", aria_labelledby="partings-title")[
        h2("#partings-title")[say("Where you first differed")],
        ol[[li[_parting(each.yours.cards, each.parting, name)] for each in rounds]],
    ]


def _parting(cards: int, parting: Parting | None, name: str) -> Node:
    def moment(words: str, shown: Node = None) -> Node:
        return div(".parting-moment")[p[strong[word_cards(cards)], span[" · ", words]], shown]

    if parting is None:
        return moment(say("You made every choice as the Captain did."))
    if parting.seat != YOU:
        return moment(say("A computer chose differently in the Captain’s game."))
    view = parting.view
    assert view.secrets
    if isinstance(parting.yours, Bid):
        where = moment(say("At the bid, with this hand"), strip(view.secrets.hand, RULES))
    elif view.trick:
        words = say_n(
            "In trick {number}, after this card",
            "In trick {number}, after these cards",
            len(view.trick.cards),
            number=len(view.tricks) + 1,
        )
        where = moment(words, strip(view.trick.cards, RULES))
    else:
        words = say("Leading trick {n}, from this hand", n=len(view.tricks) + 1)
        where = moment(words, strip(view.secrets.hand, RULES))
    return where, _choice(name, parting.yours), _choice(say("Captain"), parting.captains)


def _choice(who: str, action: Action) -> Node:
    assert isinstance(action, Bid | Play)
    if isinstance(action, Bid):
        shown: Node = span(".parting-bid")[number(action.tricks)]
    else:
        shown = picture(action.card, RULES)
    return div(".parting-choice")[small(dir="auto")[who], shown]
