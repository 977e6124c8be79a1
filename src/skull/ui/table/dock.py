"""The strip below the table: the hand-over, the open hand, or the way to the next round."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from htpy import Element, Node, div, h2, p, section

from ...games.game import CHANCE, Pause
from ..text.formats import listed
from ..widgets.controls import control
from .game_screens import Dock
from .scene import Scene

if TYPE_CHECKING:
    from .screen import Play


def render_dock(play: "Play", scene: Scene[Any]) -> Node:
    if play.cover.looker is not None:
        return _look(play, scene, play.cover.looker)
    if scene.open is not None:
        return _open_hand(play, scene, scene.open)
    dock = play.face.public_dock(scene)
    if _is_resting(scene):
        text = "See the result" if scene.view.winners else play.face.next_round(scene.view)
        return _layout(dock, play.tools(), _next(scene, "next")[text])
    if scene.actor is None:
        own = play.cover.alone and _show(play, scene, play.board.here[0], only_way_on=False)
        waiting = replace(dock, prompt=_waiting_for(scene))
        return _layout(waiting, play.tools(), play.waiting_choices() or own)
    if not scene.view.turn.private:
        return _layout(dock, play.tools())
    name = scene.names[scene.actor]
    prompt = dock.prompt or (f"{name}, your turn" if play.cover.alone else f"Pass to {name}")
    return _layout(replace(dock, prompt=prompt), play.tools(), _show(play, scene, scene.actor))


def _is_resting(scene: Scene[Any]) -> bool:
    return scene.view.turn.pause is Pause.TAP or bool(scene.view.winners)


def _look(play: "Play", scene: Scene[Any], seat: int) -> Node:
    dock = Dock(f"Pass to {scene.names[seat]}", "Just a look: everyone else, eyes away.")
    return _layout(
        dock, control("hide", disabled=scene.guarded)["Cancel"], _show(play, scene, seat)
    )


def _open_hand(play: "Play", scene: Scene[Any], seat: int) -> Node:
    dock = play.face.private_dock(scene, play.board.view(seat))
    choices, waits = dock.choices, play.cover.alone and not _is_resting(scene)
    if scene.actor is None:
        prompt = _waiting_for(scene) if waits else f"{scene.names[seat]}, just looking"
        dock = replace(dock, prompt=prompt)
        choices = waits and play.waiting_choices()
    moves_on = scene.actor is None and not waits
    hide = control("hide", disabled=scene.guarded, data_next=moves_on)["Hide"]
    dock = replace(dock, detail=play.note or dock.detail, choices=choices)
    return _layout(dock, [play.tools(), hide], private=True)


def _waiting_for(scene: Scene[Any]) -> str:
    seats = [seat for seat in scene.view.turn.seats if seat != CHANCE]
    if away := [seat for seat in seats if seat in scene.away]:
        return f"{scene.names[away[0]]}’s phone is away"
    if len(seats) > 2:
        return f"Waiting for {len(seats)} players"
    return f"Waiting for {listed(scene.names[seat] for seat in seats)}" if seats else "One moment"


def _show(play: "Play", scene: Scene[Any], seat: int, *, only_way_on: bool = True) -> Node:
    text = f"I’m {scene.names[seat]}: show my {play.face.holding}"
    if only_way_on:
        return _next(scene, "show", str(seat))[text]
    return scene.control("show", str(seat), ".button")[text]


def _next(scene: Scene[Any], intent: str, argument: str = "") -> Element:
    return scene.control(intent, argument, ".button.primary.large", data_next=True)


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
