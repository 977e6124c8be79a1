"""The switch that makes a game friendly, and the badge that says it is."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, strong

from ...storage.library import Library
from ..text import say, say_as
from .controls import setting, switch


class Friendly(NamedTuple):
    """One game's mark."""

    library: Library
    game_id: str

    def set_friendly(self, friendly: bool) -> None:
        self.library.mark_friendly(self.game_id, friendly)

    def switch(self) -> Node:
        return friendly_setting(self.set_friendly, on=self.library.is_friendly(self.game_id))

    def badge(self) -> Node:
        return self.library.is_friendly(self.game_id) and (
            strong(".friendly")[say_as("a game that does not count", "Friendly")],
            " ",
        )


def friendly_setting(set_friendly: Callable[[bool], None], *, on: bool) -> Node:
    why = say("A friendly game counts in no standings or records.")
    return setting(say("Friendly game"), why, switch(set_friendly, on=on), "friendly")
