"""What each game gives to the standings apart from wins, and the words for its terms."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from htpy import Node, p

from ....games import REGISTRY
from ....games.tally import Terms
from ....storage.format.results import Result
from ....ui.text import Phrase, say, say_n, sentences, series
from ....ui.text.formats import percent
from ..careers import Career, Careers, Record

NO_FIGURE = "–"
RIVALS_BEATEN = Phrase("Rivals beaten")


class Rate(NamedTuple):
    """So many out of so many."""

    title: Phrase
    part: str
    whole: str
    """Both are fields of `Tally`."""

    def of(self, career: Career) -> tuple[int, int]:
        return career.total(self.part), career.total(self.whole)


class RecordCard(NamedTuple):
    title: str
    record: Record | None
    least: int | None = 1
    """Below it, there is nothing to boast of."""


class Scoring(NamedTuple):
    """For a game whose scores say more than who won. They are compared on like `Terms` only."""

    systems: Mapping[str, Phrase]
    """For `Terms.scoring`. Each has `{points}` in it."""
    rulesets: Mapping[str, Phrase]
    """For `Terms.points`."""
    records: Callable[[Terms, Careers], Iterable[RecordCard]]


class GameFigures(NamedTuple):
    rates: tuple[Rate, ...]
    """The first is also a column of the table."""
    columns: Mapping[str, Phrase]
    """The fields of `Tally` that the game fills, for the spreadsheet."""
    records: Callable[[Careers], Iterable[RecordCard]] = lambda _careers: ()
    scoring: Scoring | None = None
    footnote: Phrase | None = None
    """On a person's page."""


def figures_for(game: str) -> GameFigures:
    found: GameFigures = REGISTRY[game].figures()
    return found


def rate(part: int, whole: int) -> str:
    return percent(part, whole) if whole else NO_FIGURE


class TermWords:
    """The table's own sets of point values are numbered, in the order that they were played."""

    def __init__(self, game: str, newest_first: Sequence[Result]) -> None:
        scoring = figures_for(game).scoring
        self._systems = scoring.systems if scoring else {}
        self._rulesets = scoring.rulesets if scoring else {}
        results = [each for each in reversed(newest_first) if each.game == game]
        played = dict.fromkeys(each.terms.points for each in results if each.terms)
        own = (points for points in played if points and points not in self._rulesets)
        self._numbers = {points: number for number, points in enumerate(own, 1)}

    def whole(self, terms: Terms) -> str:
        return f"{word_length(terms)} · {self.scoring(terms)}"

    def scoring(self, terms: Terms) -> str:
        points = self._points(terms.points)
        system = self._systems.get(terms.scoring)
        return system(points=points) if system else points

    def _points(self, points: str) -> str:
        if points in self._rulesets:
            return self._rulesets[points]()
        if len(self._numbers) > 1 and points in self._numbers:
            return say("House rules {number}", number=self._numbers[points])
        return say("House rules")


def word_length(terms: Terms) -> str:
    rounds = say_n("{n} round", "{n} rounds", terms.rounds)
    return series((rounds, say_n("{n} trick", "{n} tricks", terms.tricks)))


def entered_note(results: int) -> str:
    note = say_n(
        "{n} result was entered by hand, and counts only for places and wins.",
        "{n} results were entered by hand, and count only for places and wins.",
        results,
    )
    return note if results else ""


def what_is_compared(results: Sequence[Result]) -> Node:
    without_terms = [result for result in results if result.terms is None]
    unknown = sum(result.has_figures for result in without_terms)
    by_hand = entered_note(len(without_terms) - unknown)
    has_tie_break = any(each.terms and each.rounds > each.terms.rounds for each in results)
    rule = say(
        "Scores are compared only between games with the same scoring and the same number of"
        " rounds and tricks."
    )
    left_out = say_n(
        "{n} older game is left out of that: its scoring is not known.",
        "{n} older games are left out of that: their scoring is not known.",
        unknown,
    )
    rule = rule if len(without_terms) < len(results) or unknown else ""
    tie_break = say("A tie-break does not change a game’s length.")
    return p(".muted.compared")[
        sentences(rule, left_out if unknown else "", by_hand, tie_break if has_tie_break else "")
    ]
