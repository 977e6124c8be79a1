"""The dock: a seat's open hand and its choices, or what the table sees instead."""

from collections import Counter

from htpy import Node, div, li, span, strong, ul

from ...games.skull_king.actions import Action, Bid, Discard, Load, NameLeader, Play
from ...games.skull_king.cards import Ability, Card
from ...games.skull_king.scoring import CANNONBALL_POINTS, RASCAL_POINTS
from ...games.skull_king.state import Phase
from ...games.skull_king.view import Secrets, View
from ..table.game_screens import Dock
from ..text.formats import count, listed, won_by
from ..widgets.controls import control, icon
from . import cards
from .felt import is_scored
from .wording import (
    ABILITIES,
    SUITS,
    Table,
    card_name,
    last_outcome,
    who,
    word_action,
    word_refusal,
)

ROW_ON_A_PHONE = 5


def public_dock(scene: Table) -> Dock:
    view = scene.view
    if is_scored(view):
        return _scored(scene)
    if scene.actor is None:
        return Dock(cards=_last_trick(scene))
    name = who(scene, scene.actor)
    if view.ability:
        prompt = "" if view.turn.private else f"{name}, use {view.ability.title()}"
        return Dock(prompt, _ability_line(view.ability), choices=_choices(scene))
    if view.phase is Phase.PLAY and not view.turn.private:
        return Dock(
            f"{name}, tap your last card", "It is face down on the table.", _last_trick(scene)
        )
    if view.phase is not Phase.PLAY:
        return Dock("", "Time to bid." if view.phase is Phase.BID else "Cannonball or not?")
    return Dock("", "Time to play a card." if view.trick else "Time to lead.", _last_trick(scene))


def _scored(scene: Table) -> Dock:
    view = scene.view
    scores = control("sheet", "Scores", disabled=scene.guarded)["What the points were for"]
    if view.winners:
        winners = [scene.names[seat] for seat in view.winners]
        return Dock(won_by(winners), f"Round {view.round_number} is scored.", choices=scores)
    best = [seat for seat, total in enumerate(view.totals) if total == max(view.totals)]
    ahead = f"{who(scene, best[0])} is ahead." if len(best) == 1 else "The lead is shared."
    return Dock(f"Round {view.round_number} is scored", ahead, choices=scores)


def private_dock(scene: Table, mine: View) -> Dock:
    assert mine.secrets
    assert mine.seat is not None
    secrets, name = mine.secrets, who(scene, mine.seat)
    prompt, detail = _prompt(scene, mine, secrets)
    if picked := scene.picked_action:
        detail = f"{word_action(picked, scene)}? Tap it again."
    held = _undealt(secrets.undealt) if secrets.undealt else _hand(scene, secrets)
    return Dock(f"{name}, {prompt}", detail, held, _choices(scene))


def _prompt(scene: Table, mine: View, secrets: Secrets) -> tuple[str, str]:
    if scene.actor is None:
        return "", _reminder(mine, secrets)
    if mine.ability is Ability.BENDT:
        extra = len(secrets.hand) + len(mine.tricks) - mine.hand_size
        return f"discard {count(extra, 'card')}", "Bendt has drawn for you from the undealt cards."
    if mine.ability is Ability.JUANITA:
        return "see what is left", "Juanita shows the undealt cards."
    if mine.ability:
        return f"use {mine.ability.title()}", _ability_line(mine.ability)
    if mine.phase is Phase.BID:
        return "place your bid", "How many tricks will you win?"
    if mine.phase is Phase.LOAD:
        return "choose your scoring", _reminder(mine, secrets)
    return "play a card" if mine.trick else "lead a card", _reminder(mine, secrets)


def _reminder(mine: View, secrets: Secrets) -> str:
    if secrets.bid is None or mine.seat is None:
        return ""
    shot = ", with the cannonball" * bool(secrets.cannonball)
    gone = f" Discarded: {listed(map(card_name, secrets.discards))}." * bool(secrets.discards)
    return f"You bid {secrets.bid}{shot}, and have won {mine.players[mine.seat].tricks_won}.{gone}"


def _ability_line(ability: Ability) -> str:
    return f"{ability.title()} won the trick: {ABILITIES[ability]}."


def _undealt(undealt: tuple[Card, ...]) -> Node:
    """As lists: fifty pictures would not fit."""
    ranks = {suit: [str(card.rank) for card in undealt if card.suit is suit] for suit in SUITS}
    specials = Counter(card_name(card) for card in undealt if card.special)
    others = ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in specials.items())
    return ul("#held.undealt")[
        (li[strong[icon(suit), SUITS[suit]], " ".join(ranks[suit]) or "none"] for suit in SUITS),
        li(".others")[strong["Special"], others or "none"],
    ]


def _hand(scene: Table, secrets: Secrets) -> Node:
    size = len(secrets.hand)
    per_row = size if size <= ROW_ON_A_PHONE else (size + 1) // 2
    return div("#held.hand", style=f"--cards:{size};--row:{per_row}")[
        (_held(scene, secrets, place) for place in range(size))
    ]


def _held(scene: Table, secrets: Secrets, place: int) -> Node:
    card, refusal = secrets.hand[place], secrets.refusals[place]
    label = card_name(card)
    if Discard(card) in scene.legal:
        return scene.pick(Discard(card), ".card", place, aria_label=label)[cards.face(card)]
    if Play(card) in scene.legal:
        return scene.pick(Play(card), ".card", place, aria_label=label)[cards.face(card)]
    if refusal is None:
        return _tigress(scene, card)
    if refusal.data and scene.view.phase is Phase.PLAY:
        label = f"{label}, cannot be played"
        dimmed = scene.control("explain", word_refusal(refusal), ".card.dimmed", aria_label=label)
        return dimmed[cards.face(card)]
    # Focusable, so that a keyboard can read the hand, but not a control.
    return span(".card", role="img", aria_label=label, tabindex="0")[cards.face(card)]


def _tigress(scene: Table, card: Card) -> Node:
    """Her two halves are the two ways to play her."""
    return span(".card.two-ways")[
        cards.face(card),
        (
            scene.pick(Play(play), ".half", aria_label=card_name(play))[
                icon(str(play.declared)), span[f"as {str(play.declared).title()}"]
            ]
            for play in card.plays
        ),
    ]


def _choices(scene: Table) -> Node:
    return [_choice(scene, each) for each in scene.legal if not isinstance(each, Play | Discard)]


def _choice(scene: Table, action: Action) -> Node:
    label = word_action(action, scene)
    match action:
        case Bid(tricks) if scene.view.phase is Phase.BID:
            return scene.pick(action, ".button.chip", aria_label=label)[tricks]
        case Load(cannonball):
            worth = (CANNONBALL_POINTS if cannonball else RASCAL_POINTS) * scene.view.hand_size
            terms = f"{worth} or nothing" if cannonball else f"{worth}, or half if one off"
            return scene.pick(action, ".button")[
                f"{'Cannonball' if cannonball else 'Usual'}: {terms}"
            ]
        case NameLeader(seat):
            return scene.move(action, ".button.person", aria_label=label)[who(scene, seat)]
        case _:
            return scene.move(action, ".button")[label]


def _last_trick(scene: Table) -> Node:
    """Once a new trick has pushed it off the felt."""
    if not (scene.view.trick and scene.view.tricks):
        return None
    trick = scene.view.tricks[-1]
    headline, why = last_outcome(scene)
    return div(".last-trick")[
        cards.strip(trick.cards, trick.result.winner), span[f"Last trick: {headline}. {why}"]
    ]
