"""Reads, checks and compiles the translations in `ui/text/locales/`, with Babel."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import TypeVar

from babel.dates import format_date, format_timedelta
from babel.lists import format_list
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent

from ...ui.text.catalogue import ENGLISH, LANGUAGES, speaking
from ...ui.text.intl import Intl, ListKind, PlainEnglish, TimeUnit

T = TypeVar("T")

LOCALES = Path(__file__).parents[2] / "ui" / "text" / "locales"
TRANSLATED = tuple(code for code in LANGUAGES if code != ENGLISH)


def read(code: str) -> Catalog:
    return read_po(BytesIO((LOCALES / f"{code}.po").read_bytes()), abort_invalid=True)


@cache
def compiled(code: str) -> bytes:
    """Without any entry that has a fault, so that the app falls back on its English."""
    catalogue, file = read(code), BytesIO()
    for message in [each for each in catalogue if each.id and _fault(each)]:
        catalogue.delete(message.id, message.context)
    # Babel would write the time of day, and so make another release of the same sources.
    catalogue.creation_date = datetime.fromtimestamp(0, UTC)
    write_mo(file, catalogue)
    return file.getvalue()


def intl_for(code: str) -> Intl:
    """Stands in for the browser's, for words that are written before there is a browser."""
    return PlainEnglish() if code == ENGLISH else _BabelIntl(code)


class _BabelIntl:
    def __init__(self, code: str) -> None:
        self._code = code

    def list(self, items: tuple[str, ...], kind: ListKind) -> str:
        return format_list(items, "standard" if kind == "conjunction" else "or", self._code)

    def number(self, value: float, places: int = 0) -> str:
        return format_decimal(value, f"#,##0.{'0' * places}".rstrip("."), self._code)

    def percent(self, hundredths: int) -> str:
        return format_percent(hundredths / 100, locale=self._code)

    def date(self, milliseconds: float) -> str:
        return format_date(datetime.fromtimestamp(milliseconds / 1000), "long", self._code)

    def ago(self, count: int, unit: TimeUnit) -> str:
        since = -timedelta(**{f"{unit}s": count})
        return format_timedelta(since, unit, count + 1, add_direction=True, locale=self._code)


def in_each_language(words: Callable[[], T]) -> dict[str, T]:
    def said_in(code: str) -> T:
        with speaking(code, GNUTranslations(BytesIO(compiled(code))), intl_for(code)):
            return words()

    return {ENGLISH: words()} | {code: said_in(code) for code in TRANSLATED}


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """Each entry that is missing, stale or fuzzy, or whose placeholders are not the English's."""
    have, wanted = ({(m.context, m.id): m for m in each if m.id} for each in (catalogue, template))
    for key in wanted:
        if fault := _fault(have[key]) if key in have else "missing":
            yield f"{fault}: {key[1]!r}"
    unwanted = [have[key] for key in have if key not in wanted]
    for message in (*unwanted, *catalogue.obsolete.values()):
        yield f"stale: {message.id!r}"


def _fault(message: Message) -> str:
    english, forms = _forms(message.id), _forms(message.string)
    if not all(forms):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    try:
        fewest, all_ = _placeholders(english[0]), _placeholders("".join(english))
        first, *others = map(_placeholders, forms)
    except ValueError:
        return "a stray brace"
    # Only a singular may do without the number, and only if the English one does.
    fits = fewest <= first <= all_ and all(each == all_ for each in others)
    return "" if fits else "mismatched placeholders"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if isinstance(text, str | None) else tuple(text)


def _placeholders(text: str) -> set[tuple[str | None, ...]]:
    """Each with its format and conversion."""
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
