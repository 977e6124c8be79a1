"""English helpers."""

import unicodedata
from collections.abc import Iterable


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def number(points: int) -> str:
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def isolated(name: str) -> str:
    """Keeps a right-to-left name from reordering the sentence around it."""
    backwards = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"\u2068{name}\u2069" if backwards else name


def won_by(names: list[str]) -> str:
    return f"{names[0]} wins" if len(names) == 1 else f"{listed(names)} share the win"
