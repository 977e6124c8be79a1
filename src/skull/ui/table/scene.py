"""The public table at one moment, as a game's screens are given it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from htpy import Element

from ...games.game import View
from ...people.seats import Seat
from ..text.formats import isolated
from ..widgets.controls import bare_control

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Scene(Generic[V]):
    view: V
    """Always the whole table's."""
    seats: tuple[Seat, ...]
    actor: int | None = None
    """The seat that may move on this device now."""
    legal: Sequence[Any] = ()
    """What it may do with what is showing."""
    open: int | None = None
    may_look: tuple[int, ...] = ()
    away: tuple[int, ...] = ()
    picked: str = ""
    """The control that has had its first tap."""
    guarded: bool = False

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(isolated(seat.name) for seat in self.seats)

    @property
    def picked_action(self) -> Any:
        text = self.picked.partition("|")[2]
        return next((action for action in self.legal if str(action) == text), None)

    def move(self, action: object, look: str, **attributes: Any) -> Element:
        """A control that makes the move with one tap."""
        return self.control("move", str(action), look, data_move=str(action), **attributes)

    def pick(self, action: object, look: str, place: int = 0, **attributes: Any) -> Element:
        """A control that takes two. `place` tells identical cards apart."""
        key = f"{place}|{action}"
        pressed = "true" if key == self.picked else "false"
        return self.control(
            "pick", key, look, data_move=str(action), aria_pressed=pressed, **attributes
        )

    def control(self, intent: str, argument: str, look: str, **attributes: Any) -> Element:
        return bare_control(intent, argument, look, disabled=self.guarded, **attributes)
