"""The strip below the table: the hand-over, the open hand, or the way to the next round."""

from typing import NamedTuple

from htpy import Node, div, h2, p, section

from ...bots import Choice
from ...games.game import CHANCE, View
from ..text import listed, say, say_n
from .game_screens import Dock, OpaqueScreens
from .scene import Scene, Thinking

_WAY_ON = ".button.primary.large"


class Extras(NamedTuple):
    """The controls that only the table's own device has."""

    tools: Node = None
    """Small buttons beside the prompt."""
    while_waiting: Node = None
    """For when the game waits for a seat that is not on this device."""
    afterwards: Node = None
    """On the last screen."""


def render(scene: Scene[View], mine: View | None, screens: OpaqueScreens, extras: Extras) -> Node:
    """`mine` is the open hand's view."""
    if scene.looker is not None:
        return _look(scene, screens, scene.looker)
    if mine is not None:
        return _open_hand(scene, mine, screens, extras)
    dock, alone = screens.public_dock(scene), len(scene.here) == 1
    if scene.is_resting:
        text = say("See the result") if scene.view.winners else screens.next_round(scene.view)
        move_on = scene.control(scene.taps.move_on, look=_WAY_ON, data_next=True)[text]
        return _layout(dock, extras.tools, move_on)
    if scene.actor is None:
        own = alone and _show(scene, screens, scene.here[0], only_way_on=False)
        waiting = dock._replace(prompt=_waiting_for(scene))
        return _layout(waiting, extras.tools, extras.while_waiting or own)
    if not scene.view.turn.private:
        return _layout(dock, extras.tools)
    name = scene.names[scene.actor]
    hand_over = say("{name}, your turn", name=name) if alone else say("Pass to {name}", name=name)
    dock = dock._replace(prompt=dock.prompt or hand_over)
    return _layout(dock, extras.tools, _show(scene, screens, scene.actor))


def _look(scene: Scene[View], screens: OpaqueScreens, seat: int) -> Node:
    dock = Dock(
        say("Pass to {name}", name=scene.names[seat]), say("Just a look: everyone else, eyes away.")
    )
    return _layout(dock, scene.control(scene.taps.hide)[say("Cancel")], _show(scene, screens, seat))


def _open_hand(scene: Scene[View], mine: View, screens: OpaqueScreens, extras: Extras) -> Node:
    assert mine.seat is not None
    dock = screens.private_dock(scene, mine)
    waits = len(scene.here) == 1 and not scene.is_resting
    if scene.actor is None and waits:
        dock = dock._replace(prompt=_waiting_for(scene), choices=extras.while_waiting)
    elif scene.actor is None:
        looking = say("{name}, just looking", name=scene.names[mine.seat])
        dock = dock._replace(prompt=looking, choices=None)
    dock = dock._replace(detail=_hint(scene, mine, screens) or dock.detail)
    hide = scene.control(scene.taps.hide, data_next=scene.actor is None and not waits)[say("Hide")]
    return _layout(dock, [extras.tools, hide], private=True)


def _hint(scene: Scene[View], mine: View, screens: OpaqueScreens) -> str:
    match scene.note:
        case Thinking():
            return say("Thinking…")
        case Choice() as choice:
            move, why = screens.word_action(choice.action, scene), screens.word_hint(choice, mine)
            return say("{headline}. {reason}", headline=move, reason=why)
    return ""


def _waiting_for(scene: Scene[View]) -> str:
    seats = [seat for seat in scene.view.turn.seats if seat != CHANCE]
    if away := [seat for seat in seats if seat in scene.away]:
        return say("{name}’s phone is away", name=scene.names[away[0]])
    if len(seats) > 2:
        return say_n("Waiting for {n} player", "Waiting for {n} players", len(seats))
    if seats:
        return say("Waiting for {names}", names=listed(scene.names[seat] for seat in seats))
    return say("One moment")


def _show(
    scene: Scene[View], screens: OpaqueScreens, seat: int, *, only_way_on: bool = True
) -> Node:
    # Steady, because its handler raises the guard itself, and for less long.
    look = _WAY_ON if only_way_on else ".button"
    button = scene.control(scene.taps.show, seat, look=look, steady=True, data_next=only_way_on)
    return button[screens.show_hand(name=scene.names[seat])]


def _layout(dock: Dock, tools: Node, way_on: Node = None, *, private: bool = False) -> Node:
    # The ids differ so that nothing of an open hand is reused for the hand-over.
    return section(
        "#hand.dock.open" if private else "#dock.dock",
        data_private=private,
        aria_labelledby="prompt",
        aria_describedby="held" if private else None,
    )[
        div(".dock-head")[
            div(".dock-words")[
                h2("#prompt", tabindex="-1", data_focus=True)[dock.prompt],
                p(".dock-detail", aria_live="polite" if private else None)[dock.detail],
            ],
            div(".dock-tools")[tools],
        ],
        dock.cards,
        bool(dock.choices) and div(".choices")[dock.choices],
        bool(way_on) and div(".way-on")[way_on],
    ]
