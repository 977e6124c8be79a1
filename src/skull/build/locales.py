"""Reads, checks and compiles the translations in `ui/text/locales/`, with Babel."""

from collections.abc import Callable, Iterator
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import TypeVar

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from ..ui.text.catalogue import speaking
from ..ui.text.languages import ENGLISH, LANGUAGES

T = TypeVar("T")

LOCALES = Path(__file__).parents[1] / "ui" / "text" / "locales"
TRANSLATED = tuple(code for code in LANGUAGES if code != ENGLISH)


def read(code: str) -> Catalog:
    return read_po(BytesIO((LOCALES / f"{code}.po").read_bytes()), abort_invalid=True)


@cache
def compiled(code: str) -> bytes:
    """Without any entry that has a fault, so that the app falls back on its English."""
    catalogue, file = read(code), BytesIO()
    for message in [each for each in catalogue if each.id and _fault(each)]:
        catalogue.delete(message.id, message.context)
    write_mo(file, catalogue)
    return file.getvalue()


def in_each_language(words: Callable[[], T]) -> dict[str, T]:
    def said_in(code: str) -> T:
        with speaking(code, GNUTranslations(BytesIO(compiled(code)))):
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
