"""The dock: a seat's open hand and its choices, or what the table sees instead."""

from dataclasses import replace

from htpy import Node, div, small, span, strong

from ....games.game import Refusal
from ....games.skull_king.actions import (
    Bid,
    Discard,
    Load,
    NameHand,
    NameLeader,
    Play,
    Remove,
    Stake,
)
from ....games.skull_king.cards import Ability
from ....games.skull_king.scoring import CANNONBALL_POINTS, RASCAL_POINTS
from ....games.skull_king.state import Phase
from ....games.skull_king.view import Secrets, View
from ...table.game_screens import Dock
from ...table.scene import Scene, SheetName
from ...table.stage import look_of, person_label
from ...text import listed, say, say_n, sentences
from ...widgets.icons import crest, icon
from ..words.events import (
    word_action,
    word_forced,
    word_latest_use,
    word_plank,
    word_power,
    word_refusal,
    word_second_card,
)
from ..words.names import PIRATES, card_name, suit_name, who
from ..words.outcomes import last_outcome
from . import cards, held
from .felt import is_scored
from .held import up_next


def public_dock(scene: Scene[View]) -> Dock:
    view = scene.view
    if is_scored(view):
        scores = scene.control(scene.taps.open_sheet, SheetName.SCORES, look=".button.beside")
        prompt = say("Round {number} is scored", number=view.round_number)
        return Dock(prompt, "", _last_trick(scene), scores[icon("scroll"), say("All scores")])
    earlier = _last_trick(scene) if view.trick and view.tricks else None
    if scene.actor is None:
        return Dock(cards=earlier)
    name, backs = who(scene, scene.actor), cards.fan(view.players[scene.actor].cards)
    if view.ability and view.turn.private:
        return Dock("", say("Time to use {pirate}.", pirate=PIRATES[view.ability]()), backs)
    if view.ability:
        return Dock(_use(view.ability, name), word_power(view.ability), None, choice_buttons(scene))
    if view.phase is Phase.PLANK:
        return Dock(*_plank(scene), None, choice_buttons(scene))
    if view.phase is Phase.BID:
        return Dock("", say("Time to bid."), backs)
    if view.phase is not Phase.PLAY:
        return Dock("", say("Cannonball or not?"), backs)
    if not view.turn.private:
        return _last_card(scene, scene.actor, earlier)
    task = "" if view.trick else say("Time to lead.")
    detail = _duty(scene, scene.actor) or sentences(task, _need(view, scene.actor))
    return Dock("", detail, [earlier, backs])


def _duty(scene: Scene[View], seat: int) -> str:
    """What Mary or the Volley asks of the seat that is to play, as the whole table knows it."""
    return word_forced(scene, seat) if scene.view.players[seat].forced else word_second_card(scene)


def _plank(scene: Scene[View]) -> tuple[str, str]:
    return word_plank(scene), say("That Pirate is taken out of the trick.")


def _last_card(scene: Scene[View], seat: int, earlier: Node) -> Dock:
    """Drawn from the public view alone, so that it cannot tell of a card that leaves a choice."""
    view, name = scene.view, who(scene, seat)
    to_come = view.order[len(view.trick.cards) if view.trick else 0 :]
    is_last_trick = len(view.tricks) == view.hand_size - 1
    if scene.playing_out or (is_last_trick and sum(each in scene.here for each in to_come) > 1):
        scene, look = replace(scene, ready=not scene.playing_out), ".button.primary.large"
        button = scene.control(
            scene.taps.only_move, True, look=look, moves=True, data_move="last trick"
        )
        detail = say("One tap plays every last card on this device.")
        way_on = button[say("Play the last trick")]
        return Dock(say("The last trick"), detail, earlier, way_on, needs_hand=False)
    label = say("Play {name}’s last card", name=name)
    card = scene.control(
        scene.taps.only_move,
        False,
        look=".card.last",
        moves=True,
        data_move="last card",
        aria_label=label,
    )
    prompt = say("{name}, tap your last card", name=name)
    detail = word_second_card(scene) or _need(view, seat)
    return Dock(prompt, detail, [earlier, card[cards.back()]], needs_hand=False)


def _need(view: View, seat: int) -> str:
    short = (view.players[seat].bid or 0) - view.players[seat].tricks_won
    if short > 0:
        return say_n("{n} trick short of the bid.", "{n} tricks short of the bid.", short)
    if short < 0:
        return say_n("{n} trick over the bid.", "{n} tricks over the bid.", -short)
    return say("On the bid: no more tricks wanted.")


def private_dock(scene: Scene[View], mine: View) -> Dock:
    assert mine.secrets
    prompt, detail = _prompt(scene, mine, mine.secrets)
    if scene.note == held.NAME_A_SUIT:
        detail = say("Choose the Monkey’s suit with the buttons.")
    elif isinstance(scene.note, Refusal):
        detail = word_refusal(scene.note, mine.rules)
    choices = _suit_buttons(scene, mine.secrets) or choice_buttons(scene)
    return Dock(prompt, detail, held.render(scene, mine, mine.secrets), choices)


def _suit_buttons(scene: Scene[View], secrets: Secrets) -> list[Node]:
    """For the Monkey, with no suit to follow."""
    rules = scene.view.rules
    return [
        scene.pick(
            Play(play),
            f".button.as-suit.{cards.colour_of(play, rules)}",
            aria_label=card_name(play, rules),
        )[icon("monkey"), icon(play.suit), span[suit_name(play.suit, rules)]]
        for card in secrets.hand
        if len(plays := held.ways(scene, card)) > held.MOST_WAYS_ON_A_CARD
        for play in plays
        if play.suit
    ]


def _prompt(scene: Scene[View], mine: View, secrets: Secrets) -> tuple[str, str]:
    if scene.actor is None:
        return "", reminder(mine, secrets)
    name = who(scene, scene.actor)
    if mine.ability is Ability.BENDT:
        extra = len(secrets.drawn) - len(secrets.discards)
        prompt = say_n("{name}, discard {n} card", "{name}, discard {n} cards", extra, name=name)
        return prompt, say("Bendt has drawn for you from the undealt cards.")
    if mine.ability is Ability.JUANITA:
        return say("{name}, see what is left", name=name), say("Juanita shows the undealt cards.")
    if mine.ability:
        return _use(mine.ability, name), word_power(mine.ability)
    if mine.phase is Phase.PLANK:
        return _plank(scene)
    if mine.phase is Phase.BID:
        return say("{name}, place your bid", name=name), say("How many tricks will you win?")
    if mine.phase is Phase.LOAD:
        return say("{name}, choose your scoring", name=name), reminder(mine, secrets)
    if mine.trick:
        detail = word_second_card(scene) or reminder(mine, secrets)
        return say("{name}, play a card", name=name), detail
    return say("{name}, lead a card", name=name), reminder(mine, secrets)


def _use(ability: Ability, name: str) -> str:
    return say("{name}, use {pirate}", name=name, pirate=PIRATES[ability]())


def reminder(mine: View, secrets: Secrets) -> str:
    if secrets.bid is None or mine.seat is None:
        return ""
    if secrets.forced:
        return say("Mary drew your next card: {card}.", card=card_name(secrets.forced, mine.rules))
    bid, won, gone = secrets.bid, mine.players[mine.seat].tricks_won, secrets.discards
    discarded = listed(card_name(card, mine.rules) for card in gone) if gone else ""
    return sentences(
        say("You bid {bid}, with the cannonball, and have won {n}.", bid=bid, n=won)
        if secrets.cannonball
        else say("You bid {bid}, and have won {n}.", bid=bid, n=won),
        say("Discarded: {cards}.", cards=discarded) if gone else "",
    )


def _last_trick(scene: Scene[View]) -> Node:
    """For when a new trick, or the standings, have taken its place on the felt."""
    trick = scene.view.tricks[-1]
    headline, why = last_outcome(scene)
    # Until the round is scored, the felt says it.
    use = word_latest_use(scene) if is_scored(scene.view) else ""
    return div(".last-trick")[
        span[say("Last trick: {headline}.", headline=headline), " ", span(".why")[why]],
        bool(use) and span(".ability-used")[use],
        cards.strip(trick.cards, scene.view.rules, trick.result.winner),
    ]


def choice_buttons(scene: Scene[View]) -> Node:
    """For every move that is not a card."""
    return [_choice(scene, each) for each in scene.legal if not isinstance(each, Play | Discard)]


def _choice(scene: Scene[View], action: object) -> Node:
    view, label = scene.view, word_action(action, scene)
    if isinstance(action, NameLeader | NameHand | Remove):
        label = person_label(who(scene, action.seat), label)
    match action:
        case Bid(tricks) if view.phase is Phase.BID:
            return scene.choice(action, ".button.chip", then=up_next(scene), aria_label=label)[
                tricks
            ]
        case Bid(tricks):
            return _offer(scene, action, label, _harry(view, tricks))
        case Stake(points) if points:
            return _offer(scene, action, label, say("+{n} if made, −{n} if missed", n=points))
        case Stake():
            return _offer(scene, action, label, say("nothing to lose"))
        case Load(cannonball=True):
            worth = CANNONBALL_POINTS * view.hand_size
            return _offer(
                scene, action, say("Cannonball"), say("{points} or nothing", points=worth)
            )
        case Load():
            terms = say("{points}, or half if one off", points=RASCAL_POINTS * view.hand_size)
            return _offer(scene, action, say("Usual scoring"), terms)
        case NameLeader(seat):
            return scene.move(action, ".button.person", aria_label=label)[_person(scene, seat)]
        case NameHand(seat):
            return scene.pick(action, ".button.person", aria_label=label)[_person(scene, seat)]
        case Remove(seat):
            button = scene.choice(action, ".button.person", then=up_next(scene), aria_label=label)
            return button[_person(scene, seat)]
        case _:
            return scene.move(action, ".button")[label]


def _person(scene: Scene[View], seat: int) -> Node:
    return crest(look_of(scene, seat)), span[who(scene, seat)]


def _offer(scene: Scene[View], action: object, title: str, terms: str) -> Node:
    button = scene.choice(action, ".button.offer", then=up_next(scene))
    return button[strong[title], " ", small[terms]]


def _harry(view: View, tricks: int) -> str:
    bid = view.players[view.turn.seats[0]].bid or 0
    return (
        say("your bid now") if tricks == bid else say("one up") if tricks > bid else say("one down")
    )
