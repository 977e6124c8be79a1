"""A pad's last screen: the podium that a played game ends on, and a way to play on."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node

from ....games.skull_king.pad import Pad
from ....games.skull_king.pad.entries import Resume
from ....storage.format.results import end_of
from ....storage.format.saves import Save
from ....ui.shell.sharing import Ending, Sharer
from ....ui.skull_king.table.last_screen import of_sheet
from ....ui.text import say, say_as
from ....ui.widgets.controls import control
from ....ui.widgets.friendly import Friendly
from ....ui.widgets.icons import icon
from ....ui.widgets.last_screen import last_screen
from .menu import add_round_button, undo_button
from .scene import Scene, SheetName


class Ways(NamedTuple):
    go_home: Callable[[], None]
    resume: Callable[[], None]
    undo: Callable[[], None]
    rematch: Callable[[], None]
    sharer: Sharer
    friendly: Friendly


def render(scene: Scene, save: Save, ways: Ways, *, inert: bool) -> Node:
    pad = scene.pad
    result = of_sheet(pad.sheet, scene.names, scene.looks, pad.rules)
    shared = Ending(save.game, save.id, end_of(save), result.by_seat, result.stopped_after)
    buttons = (
        control(ways.go_home)[say("Home")],
        control(scene.taps.open_sheet, SheetName.SCORES)[icon("scroll"), say("Scores")],
        ways.sharer.button(shared),
        scene.allows(Resume()) and control(ways.resume)[icon("undo"), _word_resume(pad)],
        # In a tie, the tie-break is the round to add.
        not pad.is_tied and add_round_button(scene),
        undo_button(scene, ways.undo),
        control(ways.rematch, look=".primary")[say("Play again")],
    )
    return last_screen(result, buttons, inert=inert, friendly=ways.friendly)


def _word_resume(pad: Pad) -> str:
    return say("Carry on") if pad.has_rounds_left else say_as("plays one more round", "Tie-break")
