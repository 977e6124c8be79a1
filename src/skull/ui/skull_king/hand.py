"""The dock: a seat's open hand and its choices, or what the table sees instead."""

from collections import Counter

from htpy import Node, div, li, span, strong, ul

from ...games.game import Refusal
from ...games.skull_king.actions import Bid, Discard, Load, NameLeader, Play
from ...games.skull_king.cards import Ability, Card
from ...games.skull_king.scoring import CANNONBALL_POINTS, RASCAL_POINTS
from ...games.skull_king.state import Phase
from ...games.skull_king.view import Secrets, View
from ..table.game_screens import Dock
from ..table.scene import Scene, SheetName
from ..text import listed, say, say_n, sentences, series
from ..text.people import won_by
from ..widgets.icons import icon
from . import cards
from .abilities import word_earned
from .felt import is_scored
from .names import PIRATES, SUITS, card_name, card_title, who
from .outcomes import last_outcome
from .wording import word_action, word_refusal

ROW_ON_A_PHONE = 5


def public_dock(scene: Scene[View]) -> Dock:
    view = scene.view
    if is_scored(view):
        return _scored(scene)
    if scene.actor is None:
        return Dock(cards=_last_trick(scene))
    name = who(scene, scene.actor)
    if view.ability:
        prompt = "" if view.turn.private else _use(view.ability, name)
        return Dock(prompt, word_earned(view.ability), choices=_choices(scene))
    if view.phase is Phase.BID:
        return Dock("", say("Time to bid."))
    if view.phase is not Phase.PLAY:
        return Dock("", say("Cannonball or not?"))
    if not view.turn.private:
        prompt = say("{name}, tap your last card", name=name)
        return Dock(prompt, say("It is face down on the table."), _last_trick(scene))
    detail = say("Time to play a card.") if view.trick else say("Time to lead.")
    return Dock("", detail, _last_trick(scene))


def _scored(scene: Scene[View]) -> Dock:
    view, number = scene.view, scene.view.round_number
    scores = scene.control(scene.taps.open_sheet, SheetName.SCORES)[say("What the points were for")]
    if view.winners:
        winners = won_by([scene.names[seat] for seat in view.winners])
        return Dock(winners, say("Round {number} is scored.", number=number), choices=scores)
    first, *level = (seat for seat, total in enumerate(view.totals) if total == max(view.totals))
    ahead = say("The lead is shared.") if level else say("{name} is ahead.", name=who(scene, first))
    return Dock(say("Round {number} is scored", number=number), ahead, choices=scores)


def private_dock(scene: Scene[View], mine: View) -> Dock:
    assert mine.secrets
    secrets = mine.secrets
    prompt, detail = _prompt(scene, mine, secrets)
    if scene.picked:
        detail = say("{move}? Tap it again.", move=word_action(scene.picked.action, scene))
    if isinstance(scene.note, Refusal):
        detail = word_refusal(scene.note)
    held = _undealt(secrets.undealt) if secrets.undealt else _hand(scene, secrets)
    return Dock(prompt, detail, held, _choices(scene))


def _prompt(scene: Scene[View], mine: View, secrets: Secrets) -> tuple[str, str]:
    if scene.actor is None:
        return "", _reminder(mine, secrets)
    name = who(scene, scene.actor)
    if mine.ability is Ability.BENDT:
        extra = len(secrets.hand) + len(mine.tricks) - mine.hand_size
        prompt = say_n("{name}, discard {n} card", "{name}, discard {n} cards", extra, name=name)
        return prompt, say("Bendt has drawn for you from the undealt cards.")
    if mine.ability is Ability.JUANITA:
        return say("{name}, see what is left", name=name), say("Juanita shows the undealt cards.")
    if mine.ability:
        return _use(mine.ability, name), word_earned(mine.ability)
    if mine.phase is Phase.BID:
        return say("{name}, place your bid", name=name), say("How many tricks will you win?")
    if mine.phase is Phase.LOAD:
        return say("{name}, choose your scoring", name=name), _reminder(mine, secrets)
    if mine.trick:
        return say("{name}, play a card", name=name), _reminder(mine, secrets)
    return say("{name}, lead a card", name=name), _reminder(mine, secrets)


def _use(ability: Ability, name: str) -> str:
    return say("{name}, use {pirate}", name=name, pirate=PIRATES[ability]())


def _reminder(mine: View, secrets: Secrets) -> str:
    if secrets.bid is None or mine.seat is None:
        return ""
    bid, won, gone = secrets.bid, mine.players[mine.seat].tricks_won, secrets.discards
    return sentences(
        say("You bid {bid}, with the cannonball, and have won {n}.", bid=bid, n=won)
        if secrets.cannonball
        else say("You bid {bid}, and have won {n}.", bid=bid, n=won),
        say("Discarded: {cards}.", cards=listed(map(card_name, gone))) if gone else "",
    )


def _undealt(undealt: tuple[Card, ...]) -> Node:
    """As lists: fifty pictures would not fit."""
    ranks = {suit: [str(card.rank) for card in undealt if card.suit is suit] for suit in SUITS}
    specials = Counter(card for card in undealt if card.special)
    others = series(card_name(card) + f" ×{n}" * (n > 1) for card, n in specials.items())
    return ul("#held.undealt")[
        (
            li[strong[icon(suit), name()], " ".join(ranks[suit]) or say("none")]
            for suit, name in SUITS.items()
        ),
        li(".others")[strong[say("Special")], others or say("none")],
    ]


def _hand(scene: Scene[View], secrets: Secrets) -> Node:
    size = len(secrets.hand)
    per_row = size if size <= ROW_ON_A_PHONE else (size + 1) // 2
    return div("#held.hand", style=f"--cards:{size};--row:{per_row}")[
        (_held(scene, secrets, place) for place in range(size))
    ]


def _held(scene: Scene[View], secrets: Secrets, place: int) -> Node:
    card, refusal = secrets.hand[place], secrets.refusals[place]
    label = card_name(card)
    if Discard(card) in scene.legal:
        return scene.pick(Discard(card), ".card", place, aria_label=label)[cards.face(card)]
    if Play(card) in scene.legal:
        return scene.pick(Play(card), ".card", place, aria_label=label)[cards.face(card)]
    if refusal is None:
        return _tigress(scene, card)
    if refusal.data and scene.view.phase is Phase.PLAY:
        label = say("{card}, cannot be played", card=label)
        dimmed = scene.control(
            scene.taps.explain, refusal, look=".card.dimmed", steady=True, aria_label=label
        )
        return dimmed[cards.face(card)]
    # Focusable, so that a keyboard can read the hand, but not a control.
    return span(".card", role="img", aria_label=label, tabindex="0")[cards.face(card)]


def _tigress(scene: Scene[View], card: Card) -> Node:
    """Her two halves are the two ways to play her."""
    return span(".card.two-ways")[
        cards.face(card),
        (
            scene.pick(Play(play), ".half", aria_label=card_name(play))[
                icon(str(play.declared)), span[card_title(play)]
            ]
            for play in card.plays
        ),
    ]


def _choices(scene: Scene[View]) -> Node:
    return [_choice(scene, each) for each in scene.legal if not isinstance(each, Play | Discard)]


def _choice(scene: Scene[View], action: object) -> Node:
    label = word_action(action, scene)
    match action:
        case Bid(tricks) if scene.view.phase is Phase.BID:
            return scene.pick(action, ".button.chip", aria_label=label)[tricks]
        case Load(cannonball):
            worth = (CANNONBALL_POINTS if cannonball else RASCAL_POINTS) * scene.view.hand_size
            return scene.pick(action, ".button")[
                say("Cannonball: {points} or nothing", points=worth)
                if cannonball
                else say("Usual: {points}, or half if one off", points=worth)
            ]
        case NameLeader(seat):
            return scene.move(action, ".button.person", aria_label=label)[who(scene, seat)]
        case _:
            return scene.move(action, ".button")[label]


def _last_trick(scene: Scene[View]) -> Node:
    """Once a new trick has pushed it off the felt."""
    if not (scene.view.trick and scene.view.tricks):
        return None
    trick = scene.view.tricks[-1]
    headline, why = last_outcome(scene)
    return div(".last-trick")[
        cards.strip(trick.cards, trick.result.winner),
        span[say("Last trick: {headline}. {reason}", headline=headline, reason=why)],
    ]
