"""What surrounds a game: the top bar and the tip."""

from htpy import Node, div, h1, header, main, nav, p, span
from markupsafe import Markup

from ...games.game import View
from ..text import cached_text, say, say_as
from ..widgets.bindings import Label, bind_tap
from ..widgets.controls import bare_button, control
from .game_screens import OpaqueScreens
from .scene import Scene, SheetName
from .sheets import TITLES


def in_play(
    scene: Scene[View], screens: OpaqueScreens, game: str, tip: str, dock: Node, *, inert: bool
) -> Node:
    sheets = (*screens.sheets, SheetName.RULES, SheetName.MENU)
    return div(id="table", class_=f"table theme-{game}", inert=inert)[
        header(".bar")[
            h1[screens.blurb.title()],
            p(".status")[screens.status(scene.view)],
            _buttons(*((name, bind_tap(scene.taps.open_sheet, name)) for name in sheets)),
        ],
        main(".play")[
            screens.stage(scene),
            tip and div("#tip.tip")[span[tip], control(scene.taps.hide_tips)[say("Hide tips")]],
            dock,
        ],
    ]


@cached_text
def _buttons(*sheets: tuple[SheetName, Label]) -> Markup:
    return Markup(
        nav(aria_label=say_as("the buttons above a game", "Table"))[
            (
                bare_button(tap, ".button", data_menu=name is SheetName.MENU)[TITLES[name]()]
                for name, tap in sheets
            )
        ]
    )
