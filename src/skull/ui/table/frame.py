"""What surrounds a game: the top bar and the tip, and at its end the last screen."""

from collections.abc import Callable, Collection

from htpy import Node, div, h1, header, main, nav, p, span, strong
from markupsafe import Markup

from ...games.game import View
from ..text import cached_text, say, say_as
from ..widgets.bindings import Label, bind_tap
from ..widgets.controls import bare_button, control, pressed
from ..widgets.friendly import COUNTS_NOWHERE, friendly_badge
from ..widgets.icons import icon
from ..widgets.last_screen import LastScreen, last_screen, with_stand_ins
from .game_screens import OpaqueScreens
from .scene import Scene, SheetName
from .sheets import TITLES

ICONS = {
    SheetName.TRICKS: "tricks",
    SheetName.SCORES: "scroll",
    SheetName.HISTORY: "scroll",
    SheetName.RULES: "book",
    SheetName.MENU: "menu",
}
_RECORDS = {SheetName.SCORES: "scroll", SheetName.HISTORY: "scroll"}
_ON_A_PHONE = _RECORDS | {SheetName.TRICKS: "tricks"}
"""A guest's phone holds no log, and so no review. It has all that the table saw."""


def in_play(
    scene: Scene[View],
    screens: OpaqueScreens,
    game: str,
    body: Node,
    *,
    inert: bool,
    is_panel: bool = False,
) -> Node:
    sheets = (*screens.sheets, SheetName.RULES, SheetName.MENU)
    taps = tuple((name, bind_tap(scene.taps.open_sheet, name)) for name in sheets)
    return div(id="table", class_=f"table theme-{game}", inert=inert, data_takes_over=is_panel)[
        header(".bar")[
            h1[screens.blurb.title()],
            p(".status")[scene.is_friendly and friendly_badge(), status(scene, screens)],
            _buttons(taps, bind_tap(scene.taps.mute, steady=True), muted=scene.muted),
        ],
        body,
    ]


def status(scene: Scene[View], screens: OpaqueScreens) -> Node:
    words = screens.status(scene.view)
    if not scene.last_round or scene.view.turn.is_over:
        return words
    last = say("Round {number} is the last", number=scene.last_round)
    return strong(".last-round")[last], " ", span[words]


def play(scene: Scene[View], screens: OpaqueScreens, tip: str, dock: Node) -> Node:
    hide_tips = control(scene.taps.hide_tips)[say("Hide tips")]
    return main("#play.play")[
        tip and div("#tip.tip")[span[tip], hide_tips], screens.stage(scene), dock
    ]


def game_over(
    scene: Scene[View],
    screens: OpaqueScreens,
    share: Callable[[LastScreen], Node],
    afterwards: Node,
    *,
    inert: bool,
    stand_ins: Collection[int],
) -> Node:
    result = with_stand_ins(screens.result(scene), stand_ins)
    if scene.is_friendly and not scene.friendly:
        result = result._replace(notes=[*result.notes, COUNTS_NOWHERE()])
    records = (
        control(scene.taps.open_sheet, name)[icon(picture), TITLES[name]()]
        for name, picture in (_ON_A_PHONE if scene.is_own_phone else _RECORDS).items()
        if name in screens.sheets
    )
    home = scene.control(scene.taps.go_home)[say("Home")]
    buttons = home, records, share(result), afterwards
    return last_screen(result, buttons, inert=inert, friendly=scene.friendly)


@cached_text
def _buttons(sheets: tuple[tuple[SheetName, Label], ...], mute: Label, *, muted: bool) -> Markup:
    *others, menu = (
        bare_button(tap, ".button.tool", data_menu=name is SheetName.MENU)[
            icon(ICONS[name]), span[TITLES[name]()]
        ]
        for name, tap in sheets
    )
    sound = bare_button(mute, ".button.tool", role="switch", aria_checked=pressed(not muted))[
        icon("muted" if muted else "sound"), span[say("Sound")]
    ]
    return Markup(nav(aria_label=say_as("the buttons above a game", "Table"))[others, sound, menu])
