"""The sheet of this round's earlier tricks."""

from htpy import Node, div, h3, p, span

from ...games.skull_king.view import View
from ..table.scene import Scene
from ..text import say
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
        span[cards.picture(card, winning=seat == trick.winner), who(scene, seat)]
        for seat, card in zip(trick.seats, trick.cards, strict=True)
    ]
    title = say("Trick {number}", number=at + 1)
    return h3[title], div(".replay")[plays], p[word_outcome(scene, at)]
