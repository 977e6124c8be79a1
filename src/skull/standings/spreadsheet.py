"""Rows as CSV that a spreadsheet opens without turning a name into anything else."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel does not read the file as UTF-8."""
_FIRST_EMOJI = "\U0001f300"
_TRUTHS = {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso"}

Cell = str | int | None


def as_csv(rows: Iterable[Sequence[Cell]]) -> str:
    file = StringIO()
    csv.writer(file).writerows(rows)
    return BYTE_ORDER_MARK + file.getvalue()


def as_text(name: str) -> str:
    """With an apostrophe before whatever could be read as a formula, a number, a date or a truth.

    Quotes do not prevent that. Dates and currencies differ by locale, so any digit is suspect.
    """
    is_word = name[:1].isalpha() or name >= _FIRST_EMOJI
    is_safe = is_word and not any(map(str.isdigit, name)) and name.casefold() not in _TRUTHS
    return name if is_safe else f"'{name}"
