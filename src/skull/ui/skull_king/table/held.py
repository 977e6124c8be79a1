"""The cards of an open hand. Each keeps its place until the round ends."""

from collections import Counter
from collections.abc import Iterator

from htpy import Element, Node, div, li, span, strong, ul

from ....games.game import Refusal
from ....games.skull_king.abilities import given_by
from ....games.skull_king.actions import Discard, Play
from ....games.skull_king.cards import Ability, Card, Suit, Variant, sort_cards
from ....games.skull_king.rules import Rules
from ....games.skull_king.state import Phase
from ....games.skull_king.tricks import worth
from ....games.skull_king.view import Secrets, View
from ...table.scene import Scene
from ...text import say, series, signed
from ...widgets.icons import icon
from ..words.names import PIRATES, card_name, card_title, rank_text, suit_name
from . import cards
from .tips import ROUNDS_WITH_TIPS

ROW_ON_A_PHONE = 5
MOST_OVERLAPPING = 10
MOST_IN_TWO_ROWS = 12
MOST_WAYS_ON_A_CARD = 2
"""A third of a card would be too small to tap, so more ways are buttons beside the hand."""
NAME_A_SUIT = Refusal("declare-monkey")


def render(scene: Scene[View], mine: View, secrets: Secrets) -> Node:
    if secrets.undealt:
        return list_undealt(secrets.undealt, scene.view.rules)
    places = list(_places(mine, secrets))
    size = len(places)
    per_row = size if size <= ROW_ON_A_PHONE else (size + 1) // 2
    shape = "many" if size > MOST_IN_TWO_ROWS else "few" if size <= MOST_OVERLAPPING else "some"
    new = Counter(secrets.drawn if mine.ability is Ability.BENDT else ()) - Counter(
        secrets.discards
    )

    def card(place: int | None) -> Node:
        if place is None:
            return span(".gap")
        is_new = new[secrets.hand[place]] > secrets.hand[:place].count(secrets.hand[place])
        return _held(scene, secrets, place, is_new=is_new)

    style = f"--cards:{size};--row:{per_row}"
    is_early = mine.round_number <= ROUNDS_WITH_TIPS
    teaches = is_early and mine.phase is Phase.PLAY and not secrets.forced
    return div("#held", class_=f"hand {shape}{' teach' * teaches}", style=style)[map(card, places)]


def up_next(scene: Scene[View]) -> tuple[int, ...]:
    """Who may move after a bid or an ability's choice: nobody, if it shows something hidden."""
    view = scene.view
    others = tuple(seat for seat in view.turn.seats if seat != scene.actor)
    if others or view.phase is Phase.BID:
        return others
    if view.phase is Phase.PLANK:
        may_show_more = view.rules.abilities or len(view.tricks) + 1 == view.hand_size
        return () if may_show_more else view.order
    has_more = view.ability is not None and view.ability is not given_by(view.tricks[-1])[-1]
    return () if has_more or len(view.tricks) == view.hand_size else view.order[:1]


def ways(scene: Scene[View], card: Card) -> list[Card]:
    """Those in which a card of the open hand may be played now."""
    plays = (each.card for each in scene.legal if isinstance(each, Play))
    return [play for play in plays if play.in_hand == card]


def _places(mine: View, secrets: Secrets) -> Iterator[int | None]:
    """For each card that the seat has had in this round, its place in the hand, if it has one."""
    tricks = (*mine.tricks, *([mine.trick] if mine.trick else ()))
    played = (card.in_hand for trick in tricks for seat, card in trick.plays if seat == mine.seat)
    place = 0
    for card in sort_cards((*secrets.hand, *played, *secrets.discards)):
        is_held = secrets.hand[place : place + 1] == (card,)
        yield place if is_held else None
        place += is_held


def _held(scene: Scene[View], secrets: Secrets, place: int, *, is_new: bool) -> Node:
    card, refusal, rules = secrets.hand[place], secrets.refusals[place], scene.view.rules
    label, face = card_name(card, rules), cards.face_in_play(card, rules)
    if card.special and (rank := rank_text(card)):
        label = f"{label}, {rank}"  # The Monkey's face shows only its number.
    mark = None
    if card == secrets.forced and place == secrets.hand.index(card):
        label = say("{card}, drawn by Mary", card=label)
        mark = span(".new.forced", data_mark=PIRATES[Ability.MARY]())
    if Discard(card) in scene.legal:
        if is_new and not mark:
            label, mark = say("{card}, just drawn", card=label), span(".new", data_mark=say("new"))
        button = scene.choice(Discard(card), ".card", place, then=up_next(scene), aria_label=label)
        return button[face, mark]
    plays = ways(scene, card)
    if len(plays) == 1:
        return scene.pick(Play(plays[0]), ".card", place, aria_label=label)[face, mark]
    if len(plays) > MOST_WAYS_ON_A_CARD:
        return _explained(scene, NAME_A_SUIT, ".card", label)[face, mark]
    if plays:
        return span(".card.two-ways")[face, (_half(scene, play, place) for play in plays), mark]
    if refusal and scene.legal and scene.view.phase is Phase.PLAY:
        label = say("{card}, cannot be played", card=label)
        return _explained(scene, refusal, ".card.dimmed", label)[face]
    # Focusable, so that a keyboard can read the hand, but not a control.
    return span(".card", role="img", aria_label=label, tabindex="0")[face, mark]


def _explained(scene: Scene[View], refusal: Refusal, look: str, label: str) -> Element:
    return scene.control(scene.taps.explain, refusal, look=look, steady=True, aria_label=label)


def _half(scene: Scene[View], play: Card, place: int) -> Node:
    """One way to play a card that asks for a choice."""
    rules = scene.view.rules
    label = card_name(play, rules)
    if play.suit:
        look = f".half.ranked.{cards.colour_of(play, rules)}"
        return scene.pick(Play(play), look, place, aria_label=label)[play.rank, icon(play.suit)]
    return scene.pick(Play(play), ".half", place, aria_label=label)[
        icon(str(play.declared)), span[card_title(play, rules)]
    ]


def _rank(card: Card, rules: Rules) -> str:
    is_extra = card.variant is Variant.EXTRA
    return f"{card.rank}({signed(worth(card, rules))})" if is_extra else rank_text(card)


def list_undealt(undealt: tuple[Card, ...], rules: Rules) -> Node:
    """As lists: fifty pictures would not fit."""
    ranks = {suit: [_rank(c, rules) for c in undealt if c.suit is suit] for suit in Suit}
    specials = Counter(card for card in undealt if card.special)
    others = series(card_name(card, rules) + f" ×{n}" * (n > 1) for card, n in specials.items())
    return ul("#held.undealt")[
        (
            li[strong[icon(suit), suit_name(suit, rules)], " ".join(ranks[suit]) or say("none")]
            for suit in Suit
        ),
        li(".others")[strong[say("Special")], others or say("none")],
    ]
