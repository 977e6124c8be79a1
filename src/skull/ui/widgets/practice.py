"""The way to the puzzles, from Learn, a review and the daily deal."""

from collections.abc import Callable

from htpy import Node, span

from ..text import say_as
from .controls import Args, control
from .icons import icon


def practice_button(
    handler: Callable[[*Args], object], *args: *Args, look: str = ".page-action"
) -> Node:
    words = span[say_as("the way to puzzles", "Practice")]
    return control(handler, *args, look=look)[icon("target"), words]
