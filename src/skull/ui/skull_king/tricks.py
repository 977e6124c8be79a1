"""The sheet of this round's earlier tricks."""

from htpy import Node, div, h3, p, span

from . import cards
from .wording import Table, trick_outcome, who


def render(scene: Table, _detail: str) -> Node:
    if not scene.view.tricks:
        return p["No trick of this round is finished yet."]
    return [_replay(scene, at) for at in reversed(range(len(scene.view.tricks)))]


def _replay(scene: Table, at: int) -> Node:
    trick = scene.view.tricks[at]
    plays = [
        span[cards.picture(card, winning=seat == trick.winner), who(scene, seat)]
        for seat, card in zip(trick.seats, trick.cards, strict=True)
    ]
    return h3[f"Trick {at + 1}"], div(".replay")[plays], p[". ".join(trick_outcome(scene, at))]
