"""Lists, numbers, dates and names, as they are written inside a sentence."""

import re
import unicodedata
from collections.abc import Iterable
from functools import reduce
from time import localtime

from ...people.names import number_of_unnamed
from .catalogue import Phrase, PhraseAs, say, say_as

_MONTHS = (
    *(Phrase("January"), Phrase("February"), Phrase("March"), Phrase("April")),
    *(Phrase("May"), Phrase("June"), Phrase("July"), Phrase("August")),
    *(Phrase("September"), Phrase("October"), Phrase("November"), Phrase("December")),
)
_DATE = PhraseAs("date", "{day} {month} {year}")
_FIRST_OF_A_MONTH = PhraseAs("date, on the first of a month", "{day} {month} {year}")
"""French writes 1er mars."""

# Spanish has other words for "and" and "or" before these: Ana e Inés, 7 u 8.
_SOUND_OF_I = re.compile(r"(?i)[ií]|h[ií](?![aeo])")
_SOUND_OF_O = re.compile(r"(?i)h?[oó]|8|11\b")


def series(items: Iterable[str]) -> str:
    """With commas alone. Empty items are left out."""
    first, *rest = list(filter(None, items)) or [""]
    return reduce(lambda so_far, item: say("{items}, {item}", items=so_far, item=item), rest, first)


def listed(items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    if not others:
        return last
    if _SOUND_OF_I.match(last):
        return say_as(
            "before the sound of i", "{items} and {item}", items=series(others), item=last
        )
    return say("{items} and {item}", items=series(others), item=last)


def either(items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    if not others:
        return last
    if _SOUND_OF_O.match(last):
        return say_as("before the sound of o", "{items} or {item}", items=series(others), item=last)
    return say("{items} or {item}", items=series(others), item=last)


def sentences(*whole: str) -> str:
    """One after another. Empty ones are left out."""
    return " ".join(filter(None, whole))


def number(points: int) -> str:
    """Four digits need no separator."""
    digits = str(points)
    if abs(points) >= 10_000:
        digits = reduce(_thousands, f"{points:,}".split(","))
    return digits.replace("-", "−")


def _thousands(thousands: str, units: str) -> str:
    return say_as("a large number", "{thousands},{units}", thousands=thousands, units=units)


def signed(points: int) -> str:
    return f"+{number(points)}" if points > 0 else number(points)


def decimal(value: float) -> str:
    """To one place."""
    whole, tenths = f"{round(value, 1) + 0:.1f}".replace("-", "−").split(".")
    return say_as("a decimal number", "{whole}.{tenths}", whole=whole, tenths=tenths)


def percent(part: int, whole: int) -> str:
    """Rounded, but never to none or to all."""
    share = (200 * part + whole) // (2 * whole)
    return say("{n}%", n=min(max(share, int(part > 0)), 100 - (part < whole)))


def date(milliseconds: float) -> str:
    """By the device's own calendar."""
    year, month, day = localtime(milliseconds // 1000)[:3]
    form = _FIRST_OF_A_MONTH if day == 1 else _DATE
    return form(day=day, month=_MONTHS[month - 1](), year=year)


def isolated(name: str) -> str:
    """A name as it is shown. A right-to-left one is kept from reordering the words around it."""
    if (seat := number_of_unnamed(name)) is not None:
        return say_as("the name of somebody who gave none", "Player {n}", n=seat)
    backwards = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"\u2068{name}\u2069" if backwards else name
