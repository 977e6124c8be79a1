"""All that a renderer is given: the public view, the frozen state of the screen, and its taps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Generic, NamedTuple, TypeVarTuple

from htpy import Element, Node, span

from ...bots import Choice
from ...games.game import Pause, Refusal, V
from ...people.looks import Look, looks_of
from ...people.seats import Seat
from ..text import isolated
from ..widgets.bindings import Label, bind_tap
from ..widgets.controls import Attribute, bare_button, pressed
from ..widgets.friendly import Friendly
from ..widgets.icons import icon

Args = TypeVarTuple("Args")
BESIDE_THE_HAND = -1
"""The place of a choice that is no card or disc, and so cannot be dragged."""


class SheetName(StrEnum):
    MENU = "menu"
    RULES = "rules"
    TRICKS = "tricks"
    SCORES = "scores"
    HISTORY = "history"


class Pick(NamedTuple):
    """A move that has had the first of its two taps."""

    place: int
    """Tells identical cards apart."""
    action: object


class Thinking:
    """A hint that is on its way. Each request has its own, so that a late answer can be told."""


Note = Refusal | Thinking | Choice
"""What the open hand is being told: why a card cannot be played, or a hint."""


class Taps(NamedTuple):
    show: Callable[[int], None]
    hide: Callable[[], None]
    who_looks: Callable[[], None]
    look: Callable[[int], None]
    pick: Callable[[int, object], None]
    move: Callable[[object], None]
    move_for_all: Callable[[object], None]
    only_move: Callable[[bool], None]
    explain: Callable[[Refusal], None]
    move_on: Callable[[], None]
    open_sheet: Callable[[SheetName], None]
    explain_round: Callable[[int], None]
    mute: Callable[[], None]
    hide_tips: Callable[[], None]
    go_home: Callable[[], None]


@dataclass(frozen=True)
class Scene(Generic[V]):
    view: V
    """Always the whole table's."""
    seats: tuple[Seat, ...]
    here: tuple[int, ...]
    """The seats that people play on this device."""
    is_own_phone: bool
    away: tuple[int, ...]
    actor: int | None
    """The seat that may move on this device now."""
    legal: Sequence[object]
    """What it may do with what is showing."""
    open: int | None
    looker: int | None
    choosing_looker: bool
    may_look: tuple[int, ...]
    picked: Pick | None
    note: Note | None
    explained_round: int | None
    muted: bool
    guarded: bool
    """While it is true, every control below the top bar is disabled."""
    ready: bool
    """Whether a move made now would be taken."""
    taps: Taps
    playing_out: bool = False
    """The round's last cards are being played one by one, with no more taps."""
    last_round: int = 0
    """The round after which the table has agreed to stop, if it has."""
    is_friendly: bool = False
    friendly: Friendly | None = None
    """The switch, which is only on the device that keeps the game's result."""
    right_move: object = None
    wrong_move: object = None
    """Marked as such, once a puzzle has been answered."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(isolated(seat.name) for seat in self.seats)

    @cached_property
    def looks(self) -> tuple[Look, ...]:
        return looks_of(self.seats)

    @property
    def is_held(self) -> bool:
        """Whether moves are disabled."""
        return self.guarded or not self.ready

    @property
    def is_watching(self) -> bool:
        """On a guest's phone that has no seat."""
        return self.is_own_phone and not self.here

    @property
    def is_resting(self) -> bool:
        """Between rounds, and at the end."""
        return self.view.turn.pause is Pause.TAP or self.view.turn.is_over

    def move(self, action: object, look: str, **attributes: Attribute) -> Element:
        """A control that makes the move with one tap."""
        tap = bind_tap(self.taps.move, action)
        return self._makes(action, tap, look, attributes)

    def pick(
        self, action: object, look: str, place: int = BESIDE_THE_HAND, **attributes: Attribute
    ) -> Element:
        """A control that takes two, or from a `place` in the hand, a flick to the table."""
        taps = self.taps
        tap = bind_tap(taps.pick, place, action, steady=True, drop=lambda: taps.move(action))
        is_picked = pressed(self.picked == (place, action))
        return self._makes(action, tap, look, {"aria_pressed": is_picked, **attributes})

    def choice(
        self,
        action: object,
        look: str,
        place: int = BESIDE_THE_HAND,
        *,
        then: Sequence[int],
        **attributes: Attribute,
    ) -> Element:
        """One tap where Take back can undo a slip, and otherwise two.

        `then` are the seats that may move next, or none if this move shows something hidden. A
        computer or a phone among them would leave no time to take it back.
        """
        if then and len(self.here) > 1 and all(seat in self.here for seat in then):
            return self.move(action, look, **attributes)
        return self.pick(action, look, place, **attributes)

    def _makes(self, action: object, tap: Label, look: str, more: dict[str, Attribute]) -> Element:
        is_hinted = action == (
            self.note.action if isinstance(self.note, Choice) else self.right_move
        )
        more = {**more, "data_wrong": action == self.wrong_move}
        return bare_button(
            tap, look, disabled=self.is_held, data_move=str(action), data_hinted=is_hinted, **more
        )

    def control(
        self,
        handler: Callable[[*Args], object],
        *args: *Args,
        look: str = ".button",
        steady: bool = False,
        moves: bool = False,
        **attributes: Attribute,
    ) -> Element:
        """One that is disabled while the scene is `guarded`, or if it `moves`, is held."""
        tap = bind_tap(handler, *args, steady=steady)
        return bare_button(
            tap, look, disabled=self.is_held if moves else self.guarded, **attributes
        )

    def tool(
        self,
        handler: Callable[[], object],
        picture: str,
        words: str,
        *,
        steady: bool = False,
        **attributes: Attribute,
    ) -> Node:
        """A small button beside the dock's prompt."""
        button = self.control(
            handler, look=".button.tool", steady=steady, moves=False, **attributes
        )
        return button[icon(picture), span[words]]
