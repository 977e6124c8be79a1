"""Pictures of the cards."""

from collections.abc import Iterable
from functools import cache

from htpy import Node, div, span
from markupsafe import Markup

from ...games.skull_king.cards import Card, Rank
from ...games.skull_king.rules import Rules
from ...games.skull_king.tricks import resolve_trick
from ..text import cached_text, signed
from ..widgets.icons import icon
from .names import card_name, card_title

MOST_IN_FAN = 8


def worth(card: Card, rules: Rules) -> int:
    """The bonus that it carries to whoever wins it."""
    if card.rank is not Rank.FOURTEEN:
        return 0
    return sum(bonus.points for bonus in resolve_trick((card,), card.suit, rules).bonuses)


@cached_text
def face(card: Card, worth: int = 0) -> Markup:
    """Fills whatever holds it, which also gives it its name."""
    kind = str(card.suit or card.special)
    if card.special is None:
        parts: Node = [span(".rank")[str(card.rank)], icon(kind), span(".art")[icon(kind)]]
        parts = [parts, bool(worth) and span(".worth", data_mark=signed(worth))]
    else:
        corner = str(card.declared or kind)
        parts = [icon(corner), span(".art")[icon(kind)], span(".title")[card_title(card)]]
    look = "number" if card.suit else "special"
    return Markup(span(class_=f"face {look} {kind}", aria_hidden="true")[parts])


@cache
def back() -> Markup:
    return Markup(span(".face.back", aria_hidden="true")[span(".art")[icon("wheel")]])


@cache
def fan(held: int) -> Markup:
    """A covered hand."""
    shown = min(held, MOST_IN_FAN)
    backs = (span(".card", style=f"--lean:{n - (shown - 1) / 2}")[back()] for n in range(shown))
    return Markup(div(".fan", aria_hidden="true")[backs])


@cached_text
def picture(card: Card, *, winning: bool = False) -> Markup:
    look = "card winning" if winning else "card"
    return Markup(span(class_=look, role="img", aria_label=card_name(card))[face(card)])


def strip(cards: Iterable[Card], winner: int | None = None) -> Node:
    return div(".strip")[(picture(card, winning=at == winner) for at, card in enumerate(cards))]
