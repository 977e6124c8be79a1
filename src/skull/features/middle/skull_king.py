"""Skull King in the middle."""

from collections.abc import Iterator, Sequence
from functools import cache

from htpy import Node, div, h2, p, small, span
from markupsafe import Markup

from ...games.chance import Stream
from ...games.game import Refusal
from ...games.skull_king.actions import Bid, Discard, Load, Play, Stake
from ...games.skull_king.cards import Ability, Card
from ...games.skull_king.deck import build_deck
from ...games.skull_king.legality import FORCED_CARD
from ...games.skull_king.rules import Rules
from ...games.skull_king.state import Phase
from ...games.skull_king.tricks import worth
from ...games.skull_king.view import Secrets, View
from ...ui.skull_king.table import cards, felt, hand, held, round_end, row
from ...ui.skull_king.words.events import (
    word_action,
    word_latest_use,
    word_plank,
    word_power,
    word_refusal,
    word_second_card,
)
from ...ui.skull_king.words.names import card_name, card_title, is_scary_mary, rank_text, who
from ...ui.skull_king.words.outcomes import last_outcome, sitting_out
from ...ui.table.scene import Scene
from ...ui.text import cached_text, say, say_n, signed
from ...ui.widgets.icons import icon
from .parts import GameMiddle, Hand, Place, Size, Tile, number_tile, person_tile, word_tile

CELLS_OF_A_LOAD = 3
ROWS_OF_UNDEALT = 9
"""More than any dock has."""
_PRACTICE_HAND = tuple(map(Card.parse, ("green-4", "yellow-11", "black-7", "pirate")))


def _places(scene: Scene[View]) -> list[Place]:
    view = scene.view
    choices = [_choice(scene, action) for action in view.legal]
    return [
        Place(
            felt.plaque(scene, seat),
            _on_felt(scene, seat),
            _prompt(scene) if seat in view.turn.seats else "",
            choices,
            _prompt_to_pick_up(view),
        )
        for seat in range(len(view.players))
    ]


def _on_felt(scene: Scene[View], seat: int) -> Node:
    """A finished trick stays until the next card is led. A seat may have two cards in it."""
    view = scene.view
    trick = view.trick or (view.tricks[-1] if view.tricks else None)
    if trick is None:
        token = row.bid_token(view, seat, is_ghost=seat == len(scene.seats))
        return _either_way_up(token, view.players[seat].bid)
    played = [
        _either_way_up(row.played(scene, trick, at), card.rank)
        for at, (player, card) in enumerate(trick.plays)
        if player == seat
    ]
    if view.trick and view.phase is Phase.PLAY and view.turn.seats == (seat,):
        return played, span(".gap")[say("Slide here") if seat in scene.here else ""]
    return played, row.haul(scene, seat)


def _either_way_up(thing: Node, number: int | None) -> Node:
    """Half of the table sees it upside down, so a 6 and a 9 are underlined."""
    return span(".underlined")[thing] if number in (6, 9) else thing


def _prompt(scene: Scene[View]) -> str:
    view = scene.view
    if view.phase is Phase.PLANK:
        return word_plank(scene)
    if view.ability is Ability.BENDT:
        return say_n(
            "Discard {n} card: hold, rest on it, slide out.",
            "Discard {n} cards: hold, rest on one, slide out.",
            _left_to_discard(view),
        )
    if view.ability:
        return word_power(view.ability)
    if view.phase is Phase.BID:
        return say("Hold your crest, and slide to a number.")
    if view.phase is Phase.LOAD:
        return say("Cannonball or not?")
    usual = say("Hold, rest on a card, slide out.") if view.trick else say("Time to lead.")
    return word_second_card(scene) or usual


def _left_to_discard(view: View) -> int:
    (seat,) = view.turn.seats
    has_played = len(view.tricks) + (seat == sitting_out(view.tricks))
    return view.players[seat].cards - (view.hand_size - has_played)


def _prompt_to_pick_up(view: View) -> str:
    is_juanita = view.ability is Ability.JUANITA
    return say("Pick the tablet up, and hold to see the undealt cards.") if is_juanita else ""


def _status(view: View) -> tuple[str, str]:
    if view.trick or view.tricks:
        return felt.round_name(view), felt.round_state(view)
    return ("", felt.round_state(view)) if view.phase is Phase.BID else (felt.round_name(view), "")


def _size(view: View, seat: int) -> Size:
    held_cards, note = view.players[seat].cards, int(_has_note(view, seat))
    if seat not in view.turn.seats:
        return Size(held_cards, note=note)
    if view.ability is Ability.JUANITA:
        return Size(held_cards, 2, ROWS_OF_UNDEALT)
    if view.phase is Phase.BID:
        return Size(held_cards, view.hand_size + 1)
    if view.phase is Phase.LOAD:
        return Size(held_cards, 2 * CELLS_OF_A_LOAD)
    if view.phase is Phase.PLAY:
        return Size(held_cards + _spare_cells(view.rules), note=note)
    return Size(held_cards)


@cache
def _spare_cells(rules: Rules) -> int:
    """For the card that has the most ways of being played."""
    return max(len(card.plays) for card in build_deck(rules)) - 1


def _has_note(view: View, seat: int) -> bool:
    """Whether the seat has chosen something that the table has not seen."""
    has_discards = any(use.seat == seat and use.ability is Ability.BENDT for use in view.uses)
    return view.phase is Phase.BID or view.rules.cannonball or has_discards


def _hand(scene: Scene[View], mine: View, stream: Stream) -> Hand:
    secrets, seat = mine.secrets, mine.seat
    assert secrets
    assert seat is not None
    others = [_choice(scene, each) for each in mine.legal if not isinstance(each, Play | Discard)]
    tiles = list(_cards(mine, secrets))
    if secrets.undealt:
        return Hand(tiles, others, _undealt(secrets.undealt, mine.rules, others[0]))
    if others and scene.view.legal:
        return Hand(tiles, extras=others)
    first = stream.below(len(others))
    note = hand.reminder(mine, secrets) if _size(scene.view, seat).note else None
    return Hand(tiles, others[first:] + others[:first], note)


def _undealt(undealt: tuple[Card, ...], rules: Rules, way_on: Tile) -> Node:
    return [
        h2[say("Juanita shows the undealt cards.")],
        held.list_undealt(undealt, rules),
        p(".way-on")[say("To play on, slide onto “{choice}” and let go.", choice=way_on.label)],
    ]


def _cards(mine: View, secrets: Secrets) -> Iterator[Tile]:
    """A tile for each legal way to play a card, or one for a card that has none."""
    rules = mine.rules
    for card, refusal in zip(secrets.hand, secrets.refusals, strict=True):
        moves = [
            each
            for each in mine.legal
            if isinstance(each, Play | Discard) and each.card.in_hand == card
        ]
        for move in moves:
            yield Tile(_face(move.card, rules), card_name(move.card, rules), move)
        if not moves:
            why_not = _why_not(card, refusal, secrets, rules)
            yield Tile(_face(card, rules), card_name(card, rules), why_not=why_not)


def _why_not(card: Card, refusal: Refusal | None, secrets: Secrets, rules: Rules) -> str:
    """The card that Mary drew stands out from the moment that it is drawn."""
    if secrets.forced not in (None, card):
        return word_refusal(FORCED_CARD, rules)
    return word_refusal(refusal, rules) if refusal and refusal.data else ""


@cached_text
def _face(card: Card, rules: Rules) -> Markup:
    """Dim, and no more than tells it from the others."""
    picture = "scary-mary" if is_scary_mary(card, rules) else str(card.special or card.suit)
    parts: list[Node]
    if card.special is None:
        bonus = worth(card, rules) if card.variant else 0
        parts = [
            span(".digits")[rank_text(card)],
            icon(picture),
            bool(bonus) and small(data_mark=signed(bonus)),
        ]
    elif way := card.declared or card.suit:
        parts = [icon(picture), icon(str(way))]
    elif card.ability:
        parts = [icon(picture), span(".initial")[card_title(card, rules)]]
    else:
        parts = [icon(picture)]
    look = f"glimpse {cards.colour_of(card, rules)}{' one-way' * (card != card.in_hand)}"
    return Markup(span(class_=look)[parts])


def _choice(scene: Scene[View], action: object) -> Tile:
    label = word_action(action, scene)
    match action:
        case Bid(number) | Stake(number):
            return number_tile(action, number, label)
        case Load(cannonball):
            way = say("Cannonball") if cannonball else say("Usual scoring")
            return word_tile(action, way, CELLS_OF_A_LOAD)
    if isinstance(seat := getattr(action, "seat", None), int):
        return person_tile(scene, action, seat, who(scene, seat), label)
    return word_tile(action, label)


def _scores(scene: Scene[View]) -> Node:
    view = scene.view
    if not felt.is_scored(view):
        return None
    return round_end.render(scene), bool(view.tricks) and _last_trick(scene)


def _last_trick(scene: Scene[View]) -> Node:
    trick, (headline, why) = scene.view.tricks[-1], last_outcome(scene)
    lines = say("Last trick: {headline}.", headline=headline), why, word_latest_use(scene)
    return div(".last-word")[
        cards.strip(trick.cards, scene.view.rules, trick.result.winner),
        [p[line] for line in lines if line],
    ]


def _practice(view: View) -> Sequence[Node]:
    return [_face(card, view.rules) for card in _PRACTICE_HAND]


MIDDLE: GameMiddle[View] = GameMiddle(
    seats=lambda view: len(view.players),
    places=_places,
    size=_size,
    hand=_hand,
    words=felt.words,
    status=_status,
    scores=_scores,
    between=lambda _: None,
    is_opening=lambda view: view.phase is Phase.BID,
    practice=_practice,
)
