"""Looks each sentence up in the language in use, and fills in its named placeholders.

The English is the key, and must be a literal, so that Babel can find it for `messages.pot`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from gettext import NullTranslations
from typing import ParamSpec, TypeVar, cast

from .languages import ENGLISH

P = ParamSpec("P")
T = TypeVar("T")

_code, _language = ENGLISH, NullTranslations()
_cache_clearers: list[Callable[[], None]] = []


def use_language(code: str, translations: NullTranslations) -> None:
    global _code, _language
    _code, _language = code, translations
    for clear in _cache_clearers:
        clear()


@contextmanager
def speaking(code: str, translations: NullTranslations) -> Iterator[None]:
    before = _code, _language
    use_language(code, translations)
    try:
        yield
    finally:
        use_language(*before)


def language_in_use() -> str:
    return _code


def say(english: str, /, **values: object) -> str:
    return _language.gettext(english).format(**values)


def say_n(one: str, several: str, n: int, /, **values: object) -> str:
    """In the plural form for `n`, which also fills `{n}`."""
    return _language.ngettext(one, several, n).format(n=n, **values)


def say_as(context: str, english: str, /, **values: object) -> str:
    """For words that mean more than one thing. The context is for the translator."""
    return _language.pgettext(context, english).format(**values)


class Phrase:
    """A sentence in a table. It is looked up when it is called, not when the table is made."""

    def __init__(self, english: str, /) -> None:
        self._english = english

    def __call__(self, **values: object) -> str:
        return _language.gettext(self._english).format(**values)


class PhraseAs(Phrase):
    """One with a context, as in `say_as`."""

    def __init__(self, context: str, english: str, /) -> None:
        super().__init__(english)
        self._context = context

    def __call__(self, **values: object) -> str:
        return _language.pgettext(self._context, self._english).format(**values)


def cached_text(function: Callable[P, T]) -> Callable[P, T]:
    """Remembers recent results, until the language changes."""
    cached = lru_cache(maxsize=256)(function)
    _cache_clearers.append(cached.cache_clear)
    return cast(Callable[P, T], cached)
