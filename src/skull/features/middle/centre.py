"""What the whole table reads or taps. Each thing is there twice, once for each long side."""

import re
from collections.abc import Callable, Sequence

from htpy import Node, div, nav, p, span, strong
from markupsafe import Markup

from ...games.game import View
from ...ui.table.frame import ICONS
from ...ui.table.game_screens import OpaqueScreens
from ...ui.table.scene import Scene, SheetName
from ...ui.table.sheets import TITLES
from ...ui.text import cached_text, say, say_as
from ...ui.widgets.bindings import Label, bind_tap
from ...ui.widgets.controls import bare_button
from ...ui.widgets.friendly import friendly_badge
from ...ui.widgets.icons import icon
from .parts import drawn

_ONCE_IN_A_PAGE = re.compile(r' (?:data-(?:next|menu|focus)\b|aria-labelledby="[^"]*")')
_TAGS = re.compile(r"<[^>]*>")
WORDY = 160
"""News of more letters than this is set smaller, to keep it off the cards."""


def both_ways(look: str, content: Node, between: Node = None) -> Node:
    """The far side's copy is for eyes and fingers alone."""
    near = str(drawn(content))
    if not near:
        return None
    far = _ONCE_IN_A_PAGE.sub("", near).replace(' id="', ' id="far-')
    far = far.replace("<button", '<button tabindex="-1"')
    is_wordy = len(_TAGS.sub("", near)) > WORDY
    return div(class_=["both-ways", look, {"wordy": is_wordy}])[
        div(".for-far", aria_hidden="true")[Markup(far)], between, div(".for-near")[Markup(near)]
    ]


def status(scene: Scene[View], round_name: str, state: str) -> Node:
    badge = scene.is_friendly and friendly_badge()
    if scene.last_round and not scene.view.turn.is_over:
        last = say("Round {number} is the last", number=scene.last_round)
        return badge, strong(".last-round")[last], " ", state
    return badge, " · ".join(filter(None, (round_name, state)))


def way_on(scene: Scene[View], screens: OpaqueScreens) -> Node:
    text = say("See the result") if scene.view.turn.is_over else screens.next_round(scene.view)
    look = ".button.primary"
    return scene.control(scene.taps.move_on, look=look, data_next=True, data_focus=True)[text]


def sheet_buttons(names: Sequence[SheetName], open_: Callable[[SheetName, bool], None]) -> Node:
    return [
        _sheet_buttons(tuple((name, bind_tap(open_, name, far)) for name in names), far=far)
        for far in (False, True)
    ]


@cached_text
def _sheet_buttons(sheets: tuple[tuple[SheetName, Label], ...], *, far: bool) -> Markup:
    buttons = [
        bare_button(
            tap,
            ".button.tool",
            data_menu=name is SheetName.MENU and not far,
            tabindex="-1" if far else None,
        )[icon(ICONS[name]), span[TITLES[name]()]]
        for name, tap in sheets
    ]
    if far:
        return Markup(div(".sheet-keys.for-far", aria_hidden="true", data_spot=True)[buttons])
    label = say_as("the buttons above a game", "Table")
    return Markup(nav(".sheet-keys", aria_label=label, data_spot=True)[buttons])


def practice_steps() -> Node:
    """The styles show the one that fits the practice's `data-state`."""
    return [
        p(".step.at-first")[say("Try it here first: hold this crest.")],
        p(".step.when-held")[say("Keep holding. Slide onto one, and rest there.")],
        p(".step.when-picked")[say("Now slide out onto the felt, and let go.")],
    ]
