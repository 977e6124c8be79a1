"""The switch that makes a game friendly, and the badge that says it is."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, strong

from ...storage.library import Library
from ..text import Phrase, say, say_as
from .controls import setting, switch

COUNTS_NOWHERE = Phrase("A friendly game counts in no standings or records.")


class Friendly(NamedTuple):
    """One game's mark."""

    library: Library
    game_id: str
    on_mark: Callable[[], None] = lambda: None

    @property
    def is_on(self) -> bool:
        return self.library.is_friendly(self.game_id)

    def set_friendly(self, friendly: bool) -> None:
        self.library.mark_friendly(self.game_id, friendly)
        self.on_mark()

    def switch(self) -> Node:
        return friendly_setting(self.set_friendly, on=self.is_on)

    def badge(self) -> Node:
        return self.is_on and friendly_badge()


def friendly_badge() -> Node:
    return strong(".friendly")[say_as("a game that does not count", "Friendly")], " "


def friendly_setting(set_friendly: Callable[[bool], None], *, on: bool) -> Node:
    return setting(say("Friendly game"), COUNTS_NOWHERE(), switch(set_friendly, on=on), "friendly")
