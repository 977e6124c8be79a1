"""Lists, numbers and names, as they are written inside a sentence."""

import unicodedata
from collections.abc import Iterable
from functools import reduce

from .catalogue import say


def series(items: Iterable[str]) -> str:
    """With commas alone. Empty items are left out."""
    first, *rest = list(filter(None, items)) or [""]
    return reduce(lambda so_far, item: say("{items}, {item}", items=so_far, item=item), rest, first)


def listed(items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    return say("{items} and {item}", items=series(others), item=last) if others else last


def either(items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    return say("{items} or {item}", items=series(others), item=last) if others else last


def sentences(*whole: str) -> str:
    """One after another. Empty ones are left out."""
    return " ".join(filter(None, whole))


def number(points: int) -> str:
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


def isolated(name: str) -> str:
    """Keeps a right-to-left name from reordering the sentence around it."""
    backwards = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"\u2068{name}\u2069" if backwards else name
