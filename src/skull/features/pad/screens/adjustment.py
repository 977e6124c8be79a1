"""One player's adjustment in one round, typed or nudged."""

from collections.abc import Callable

from htpy import Node, div, input, label, small, span, strong

from ....games.skull_king.pad import Entry, Round
from ....games.skull_king.pad.checks import LARGEST_ADJUSTMENT
from ....games.skull_king.pad.entries import Adjust
from ....ui.text import say, signed
from ....ui.text.typed import read_number
from ....ui.widgets.controls import control, text_field
from ....ui.widgets.frames import CLOSE_SHEET, fault

NUDGES = (-10, -5, -1, 1, 5, 10)


def read_points(text: str) -> int | None:
    """A sign alone, or nothing, is 0: the number may be still to come."""
    return read_number(text, LARGEST_ADJUSTMENT, blank=0)


class Adjustment:
    def __init__(self, round_: Round, seat: int, enter: Callable[[Entry], None]) -> None:
        self.seat, self._number, self._enter = seat, round_.number, enter
        self._before_typing = round_.line(seat).adjustment
        self._typed: str | None = None

    def render(self, points: int) -> Node:
        is_bad = self._typed is not None and read_points(self._typed) is None
        field = input(
            "#adjustment",
            data_field=text_field(self.set_adjustment),
            value=str(points or "") if self._typed is None else self._typed,
            placeholder="0",
            data_enter=None if is_bad else CLOSE_SHEET,
            enterkeyhint="done",
            inputmode="numeric",
            autocomplete="off",
            aria_invalid="true" if is_bad else None,
        )
        # A phone's keypad may have no minus.
        flip = control(
            self.on_adjust,
            -points,
            look=".square",
            steady=True,
            disabled=is_bad or not points,
            aria_label=say("Change the sign"),
        )
        title, about = say("Adjustment"), say("For house rules. It always counts.")
        return div(".adjustment", role="group", tabindex="-1", aria_label=title)[
            div(".option")[
                label(for_="adjustment")[span[strong[title], small[about]]], field, flip["+/−"]
            ],
            is_bad and fault(_word_fault(points)),
            div(".pad-keys")[(self._nudge(points, by) for by in NUDGES)],
        ]

    def _nudge(self, points: int, by: int) -> Node:
        is_too_far = abs(points + by) > LARGEST_ADJUSTMENT
        button = control(
            self.on_adjust, points + by, look=".square", steady=True, disabled=is_too_far
        )
        return button[signed(by)]

    def on_adjust(self, points: int) -> None:
        self._typed, self._before_typing = None, points
        self._enter(Adjust(self._number, self.seat, points))

    def set_adjustment(self, text: str) -> None:
        """Saved at every key. Bad text takes back the good start that it had, as 150 of 1500."""
        self._typed, points = text, read_points(text)
        self._enter(
            Adjust(self._number, self.seat, self._before_typing if points is None else points)
        )


def _word_fault(points: int) -> str:
    return say(
        "Type a whole number from −{most} to {most}. Until then the adjustment stays at {points}.",
        most=str(LARGEST_ADJUSTMENT),
        points=signed(points),
    )
