"""Pictures of the cards."""

from collections.abc import Iterable
from functools import cache

from htpy import Node, div, span
from markupsafe import Markup

from ...games.skull_king.cards import Card
from ..text import cached_text
from ..widgets.icons import icon
from .names import card_name, card_title


@cached_text
def face(card: Card) -> Markup:
    """Fills whatever holds it, which also gives it its name."""
    kind = str(card.suit or card.special)
    if card.special is None:
        parts: Node = [span(".rank")[str(card.rank)], icon(kind), span(".art")[icon(kind)]]
    else:
        corner = str(card.declared or kind)
        parts = [icon(corner), span(".art")[icon(kind)], span(".title")[card_title(card)]]
    look = "number" if card.suit else "special"
    return Markup(span(class_=f"face {look} {kind}", aria_hidden="true")[parts])


@cache
def back() -> Markup:
    return Markup(span(".face.back", aria_hidden="true")[span(".art")[icon("wheel")]])


@cached_text
def picture(card: Card, *, winning: bool = False) -> Markup:
    look = "card winning" if winning else "card"
    return Markup(span(class_=look, role="img", aria_label=card_name(card))[face(card)])


def strip(cards: Iterable[Card], winner: int | None = None) -> Node:
    return div(".strip")[(picture(card, winning=at == winner) for at, card in enumerate(cards))]
