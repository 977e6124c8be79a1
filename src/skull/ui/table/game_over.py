"""The last screen of a game that was played at the table."""

from htpy import Node

from ...games.game import View
from ..text import say
from ..widgets.controls import control
from ..widgets.icons import icon
from ..widgets.last_screen import last_screen
from .game_screens import OpaqueScreens
from .scene import Scene, SheetName
from .sheets import TITLES

_RECORDS = {SheetName.SCORES: "scroll", SheetName.HISTORY: "scroll"}
_ON_A_PHONE = _RECORDS | {SheetName.TRICKS: "tricks"}
"""A guest's phone holds no log, and so no review. It has all that the table saw."""


def game_over(scene: Scene[View], screens: OpaqueScreens, afterwards: Node, *, inert: bool) -> Node:
    records = (
        control(scene.taps.open_sheet, name)[icon(picture), TITLES[name]()]
        for name, picture in (_ON_A_PHONE if scene.is_own_phone else _RECORDS).items()
        if name in screens.sheets
    )
    buttons = scene.control(scene.taps.go_home)[say("Home")], records, afterwards
    return last_screen(screens.result(scene), buttons, inert=inert)
