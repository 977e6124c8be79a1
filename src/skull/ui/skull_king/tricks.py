"""The sheet of this round's earlier tricks."""

from htpy import Node, div, h3, li, ol, p, section, span

from ...games.skull_king.cards import Card
from ...games.skull_king.view import View
from ..table.scene import Scene
from ..text import say
from ..widgets.crest import GHOST, crest, tint
from . import cards
from .names import who
from .outcomes import word_outcome


def render(scene: Scene[View]) -> Node:
    if not scene.view.tricks:
        return p[say("No trick of this round is finished yet.")]
    return [_replay(scene, at) for at in reversed(range(len(scene.view.tricks)))]


def _replay(scene: Scene[View], at: int) -> Node:
    trick = scene.view.tricks[at]
    plays = [
        _play(scene, seat, card, won=seat == trick.winner)
        for seat, card in zip(trick.seats, trick.cards, strict=True)
    ]
    return section(".past-trick")[
        div[h3[say("Trick {number}", number=at + 1)], p[word_outcome(scene, at)]],
        ol(".replay")[plays],
    ]


def _play(scene: Scene[View], seat: int, card: Card, *, won: bool) -> Node:
    look = (*scene.looks, GHOST)[seat]
    return li(class_=[tint(look), {"took-it": won}])[
        cards.picture(card, winning=won), crest(look), span(".who", dir="auto")[who(scene, seat)]
    ]
