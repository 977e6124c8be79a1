"""The dock: a seat's own discs and its choices, or what the table sees instead."""

from collections import Counter
from secrets import token_hex

from htpy import Node, div, span

from ...games.chance import Stream
from ...games.skull.actions import Action, Bid, Lay, Lose, NameStarter, Pass
from ...games.skull.discs import Disc
from ...games.skull.rules import POINTS_TO_WIN
from ...games.skull.state import IN_PLAY, Phase
from ...games.skull.view import Secrets, View
from ..table.game_screens import Dock
from ..text.formats import count, listed, sentence, won_by
from . import discs
from .wording import DISCS, Table, word_action

_SHUFFLE = token_hex(8)
"""Where each disc lies in a hand changes with every turn, so that a finger is no tell."""


def public_dock(scene: Table) -> Dock:
    view = scene.view
    if view.winners:
        winner = view.winners[0]
        on_points = view.players[winner].points == POINTS_TO_WIN
        why = "Two challenges won." if on_points else "Nobody else has a disc."
        return Dock(won_by([scene.names[winner]]), why)
    if view.phase is Phase.GATHER:
        return Dock(
            f"Round {view.round_number} is over", f"{scene.names[view.starter]} starts the next."
        )
    if scene.actor is None:
        return Dock()
    task, detail = _task(scene, scene.actor)
    if view.turn.private and not scene.legal:
        return Dock("", f"Time to {task}.")
    return Dock(f"{scene.names[scene.actor]}, {task}", detail, choices=_choices(scene))


def private_dock(scene: Table, mine: View) -> Dock:
    assert mine.secrets
    assert mine.seat is not None
    secrets, seat = mine.secrets, mine.seat
    task, detail = _task(scene, seat) if scene.actor is not None else ("", "")
    detail = _reminder(mine, secrets) or detail
    if picked := scene.picked_action:
        detail = f"{word_action(picked, scene)}? Tap it again."
    stream = Stream(_SHUFFLE, seat, mine.round_number, mine.phase, len(secrets.hand))
    hand = div("#held", class_=f"hand own-discs seat-{seat}")[
        (_held(scene, disc, place) for place, disc in enumerate(stream.shuffled(secrets.hand)))
    ]
    return Dock(f"{scene.names[seat]}, {task}", detail, hand, _choices(scene))


def _task(scene: Table, seat: int) -> tuple[str, str]:
    view = scene.view
    match view.phase:
        case Phase.FIRST_DISCS:
            return "lay a first disc", "It goes face down."
        case Phase.LAY if view.turn.private:
            return "lay or bid", "Lay another disc, or bid how many flowers you can turn."
        case Phase.LAY:
            return "you must bid", "You have no disc left to lay."
        case Phase.BID:
            return "raise or pass", "A pass lasts for the round."
        case Phase.CHALLENGE:
            own = view.players[seat].face_down
            where = "Your own stack comes first: tap it." if own else "Tap the top of any stack."
            return f"turn {view.high_bid - view.turned}{' more' * bool(view.turned)}", where
        case Phase.LOSE if view.players[seat].discs == 1:
            return "give up your last disc", "It puts you out of the game."
        case Phase.LOSE:
            return "give up a disc", "Nobody else will learn which."
        case _:
            return "name who starts", "Your last say in this game."


def _reminder(mine: View, secrets: Secrets) -> str:
    assert mine.seat is not None
    parts = []
    face_down = secrets.stack[: len(mine.players[mine.seat].face_down)]
    if face_down and mine.phase in IN_PLAY:
        laid = ", ".join(DISCS[disc] for disc in reversed(face_down))
        parts.append(f"Your stack{', from the top' * (len(face_down) > 1)}: {laid}.")
    if lost := Counter(disc for disc in secrets.lost if disc is not Disc.LAST_CHANCE):
        parts.append(f"You have lost {listed(count(n, DISCS[disc]) for disc, n in lost.items())}.")
    return " ".join(parts)


def _held(scene: Table, disc: Disc, place: int) -> Node:
    label = sentence(DISCS[disc])
    for action in (Lay(disc), Lose(disc)):
        if action in scene.legal:
            return scene.pick(action, ".disc", place, aria_label=label)[discs.face(disc)]
    return span(".disc", role="img", aria_label=label, tabindex="0")[discs.face(disc)]


def _choices(scene: Table) -> Node:
    bids = [_choice(scene, each) for each in scene.legal if isinstance(each, Bid)]
    others = [_choice(scene, each) for each in scene.legal if isinstance(each, Pass | NameStarter)]
    return [*others, span(".choices-label")["Bid"], *bids] if bids else others


def _choice(scene: Table, action: Action) -> Node:
    label = word_action(action, scene)
    match action:
        case Bid(bid):
            return scene.move(action, ".button.chip", aria_label=label)[bid]
        case NameStarter(seat):
            return scene.move(action, ".button.person", aria_label=label)[scene.names[seat]]
        case _:
            return scene.move(action, ".button.wide")[label]
