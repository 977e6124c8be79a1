"""The pad's menu: the ways out, who is at the table, and who deals."""

from collections.abc import Callable

from htpy import Node, div, h3, li, p, span, strong, ul

from ...games.skull_king.pad import Pad
from ...games.skull_king.pad.entries import Leave
from ...ui.text import say, say_as
from ...ui.widgets.controls import control
from ...ui.widgets.crest import crest
from .joining import obstacle
from .page import dealer_chooser
from .scene import Scene, SheetName


def last_round_if_ended(pad: Pad) -> int:
    """The open round counts if nothing is missing from it, and it adds up."""
    is_whole = all(line.is_complete for line in pad.open.lines) and not pad.open.surplus
    return len(pad.scored) + is_whole


def render(
    scene: Scene, ways_out: Node, end: Callable[[], None], leave: Callable[[int], None]
) -> Node:
    pad, open_sheet = scene.pad, scene.taps.open_sheet
    last = 0 if pad.is_over else last_round_if_ended(pad)
    return (
        div(".row")[
            ways_out,
            control(open_sheet, SheetName.RULES)[say("Rules")],
            bool(last) and control(end)[say("End the game after round {number}", number=last)],
        ],
        not pad.is_over and _players(scene, leave),
    )


def _players(scene: Scene, leave: Callable[[int], None]) -> Node:
    round_, why_not = scene.pad.open, obstacle(scene.pad)

    def player(seat: int) -> Node:
        name = scene.names[seat]
        words = say("{name} leaves", name=name)
        button = control(leave, seat, disabled=not scene.allows(Leave(seat)), aria_label=words)
        return li[
            crest(scene.looks[seat]),
            strong[name],
            button[say_as("a player leaves the game", "Leaves")],
        ]

    join = control(
        scene.taps.open_sheet, SheetName.JOIN, disabled=bool(why_not), data_add_player=True
    )
    return (
        h3[say("Who plays round {number}", number=round_.number)],
        p(".muted")[say("Whoever leaves keeps their total, and may come back.")],
        ul(".menu-seats")[map(player, round_.players)],
        div(".option")[join[say("Somebody joins")], why_not and span(".muted")[why_not]],
        dealer_chooser(scene),
    )
