"""A score pad for a game with real cards. It keeps what was entered, and works out the points."""

from .checks import check
from .entries import Entry, parse_entry
from .keeping import accepting, apply, coming_back, start, starters, would_end
from .state import Line, Pad, Round

__all__ = [
    "Entry",
    "Line",
    "Pad",
    "Round",
    "accepting",
    "apply",
    "check",
    "coming_back",
    "parse_entry",
    "start",
    "starters",
    "would_end",
]
