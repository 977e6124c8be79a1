"""The catalogue of every sentence, and how names, lists and numbers are written."""

from .catalogue import Phrase, PhraseAs, cached_text, say, say_as, say_n
from .formats import either, isolated, listed, number, sentences, series, signed

__all__ = [
    "Phrase",
    "PhraseAs",
    "cached_text",
    "either",
    "isolated",
    "listed",
    "number",
    "say",
    "say_as",
    "say_n",
    "sentences",
    "series",
    "signed",
]
