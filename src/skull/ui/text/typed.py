"""A whole number as somebody types it, with any keyboard's digits and signs."""

import re

_MINUS = "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"
_PLUS = "+\uff0b"
_NUMBER = re.compile(rf"\s*(?:[{_PLUS}]|([{_MINUS}]))?\s*(\d{{0,9}})\s*")


def read_number(text: str, most: int, *, blank: int | None = None) -> int | None:
    """None unless it is from `-most` to `most`. A sign alone, or nothing, gives `blank`."""
    if not (found := _NUMBER.fullmatch(text)):
        return None
    if not found[2]:
        return blank
    return int(found[2]) * (-1 if found[1] else 1) if int(found[2]) <= most else None


def with_other_sign(text: str) -> str:
    """Also before there is a number."""
    bare = text.strip()
    return bare[1:] if bare.startswith(tuple(_MINUS)) else "-" + bare.lstrip(_PLUS)
