"""Skull King's part of the standings."""

from collections.abc import Iterator

from ....games.tally import Terms
from ....ui.text import Phrase, say, say_n
from ..careers import Careers, in_one_game, in_whole_games, record
from .figures import GameFigures, Rate, RecordCard, Scoring

_SCORINGS = {
    "classic": Phrase("Classic scoring ({points})"),
    "rascal": Phrase("Rascal scoring ({points})"),
    "cannonball": Phrase("Rascal scoring with cannonball ({points})"),
    "mixed": Phrase("Scoring changed in mid-game ({points})"),
}
RULESETS = {
    "standard": Phrase("Simple"),
    "current": Phrase("Today’s box"),
    "current-expansion": Phrase("Today’s box with the Expansion"),
    "2013": Phrase("First edition, 2013"),
}
"""As set-up names them. Importing its table would load the engine."""


def _records(terms: Terms, careers: Careers) -> Iterator[RecordCard]:
    title = say_n("Best score over {n} round", "Best score over {n} rounds", terms.rounds)
    yield RecordCard(title, record(careers, in_whole_games("score")), None)
    title = say_n("Most exact bids over {n} round", "Most exact bids over {n} rounds", terms.rounds)
    yield RecordCard(title, record(careers, in_whole_games("exact_bids")))
    yield RecordCard(say("Most points in one round"), record(careers, in_one_game("best_round")))


FIGURES = GameFigures(
    rates=(
        Rate(Phrase("Exact bids"), "exact_bids", "rounds"),
        Rate(Phrase("Zeros made"), "zeros_made", "zeros_bid"),
    ),
    columns={
        "exact_bids": Phrase("Exact bids"),
        "zeros_bid": Phrase("Zeros bid"),
        "zeros_made": Phrase("Zeros made"),
        "best_round": Phrase("Most points in one round"),
        "bonuses": Phrase("Bonuses"),
    },
    scoring=Scoring(_SCORINGS, RULESETS, _records),
)
