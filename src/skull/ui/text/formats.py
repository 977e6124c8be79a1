"""Lists, numbers, dates and names, as they are written inside a sentence."""

import unicodedata
from collections.abc import Iterable
from functools import reduce
from time import localtime

from .catalogue import Phrase, say, say_as

_MONTHS = (
    *(Phrase("January"), Phrase("February"), Phrase("March"), Phrase("April")),
    *(Phrase("May"), Phrase("June"), Phrase("July"), Phrase("August")),
    *(Phrase("September"), Phrase("October"), Phrase("November"), Phrase("December")),
)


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


def decimal(value: float) -> str:
    """To one place."""
    return f"{round(value, 1) + 0:.1f}".replace("-", "−")


def percent(part: int, whole: int) -> str:
    """Rounded, but never to none or to all."""
    share = (200 * part + whole) // (2 * whole)
    return say("{n}%", n=min(max(share, int(part > 0)), 100 - (part < whole)))


def date(milliseconds: float) -> str:
    """By the device's own calendar."""
    year, month, day = localtime(milliseconds // 1000)[:3]
    return say_as("date", "{day} {month} {year}", day=day, month=_MONTHS[month - 1](), year=year)


def isolated(name: str) -> str:
    """Keeps a right-to-left name from reordering the sentence around it."""
    backwards = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"\u2068{name}\u2069" if backwards else name
