"""Lists, numbers, dates and names, as they are written inside a sentence."""

import unicodedata
from collections.abc import Iterable

from ...people.names import SOMEBODY, YOU, number_of_unnamed
from .catalogue import intl_in_use, say, say_as, written_number
from .intl import TimeUnit
from .second_person import You

_MILLISECONDS: dict[TimeUnit, int] = {"day": 86_400_000, "hour": 3_600_000, "minute": 60_000}


def listed(items: Iterable[str]) -> str:
    """If one of them is "You", it comes first, and the sentence round the list can tell."""
    words = tuple(sorted(items, key=lambda each: not isinstance(each, You)))
    text = intl_in_use().list(words, "conjunction")
    if words and isinstance(words[0], You):
        text = You(text)
        text.others = listed(words[1:])
    return text


def either(items: Iterable[str]) -> str:
    return intl_in_use().list(tuple(items), "disjunction")


def series(clauses: Iterable[str]) -> str:
    """For clauses, which an "and" would not fit. Empty ones are left out."""
    return ", ".join(filter(None, clauses))


def sentences(*whole: str) -> str:
    """One after another. Empty ones are left out."""
    return " ".join(filter(None, whole))


def number(value: int) -> str:
    return written_number(value)


def signed(points: int) -> str:
    return f"+{number(points)}" if points > 0 else number(points)


def decimal(value: float) -> str:
    """To one place, and never minus zero."""
    return written_number(round(value, 1) + 0, 1)


def hundredths(part: int, whole: int) -> int:
    """Rounded, but never to none or to all."""
    share = (200 * part + whole) // (2 * whole)
    return min(max(share, int(part > 0)), 100 - (part < whole))


def percent(part: int, whole: int) -> str:
    return intl_in_use().percent(hundredths(part, whole))


def date(milliseconds: float) -> str:
    return intl_in_use().date(milliseconds)


def ago(milliseconds: float) -> str:
    for unit, length in _MILLISECONDS.items():
        if milliseconds >= length:
            return intl_in_use().ago(int(milliseconds // length), unit)
    return say("just now")


def isolated(name: str) -> str:
    """A name as it is shown. A right-to-left one is kept from reordering the words around it."""
    if name == YOU:
        return You(say_as("the only person in a game against computers", "You"))
    if name == SOMEBODY:
        return say_as("the name of a person who played alone on another device", "Somebody")
    if (seat := number_of_unnamed(name)) is not None:
        return say_as("the name of somebody who gave none", "Player {n}", n=seat)
    backwards = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"\u2068{name}\u2069" if backwards else name
