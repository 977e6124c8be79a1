"""The sheet of this round's earlier tricks."""

from htpy import Node, div, h3, p, span

from . import cards
from .wording import Table, trick_outcome, who


def render(scene: Table, _detail: str) -> Node:
    if not scene.view.tricks:
        return p["No trick of this round is finished yet."]
    return [
        (
            h3[f"Trick {number}"],
            div(".replay")[
                (
                    span[cards.picture(card, winning=at == trick.result.winner), who(scene, seat)]
                    for at, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True))
                )
            ],
            p[". ".join(trick_outcome(trick, scene))],
        )
        for number, trick in reversed(list(enumerate(scene.view.tricks, 1)))
    ]
