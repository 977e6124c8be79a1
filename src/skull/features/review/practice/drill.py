"""What each game gives to practice, beside its review."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from ....games import REGISTRY
from ....games.game import A, V, View
from ....games.tally import Tally
from ....ui.table.scene import Scene
from ....ui.text import Phrase
from ..analysis import Decision, J


class Bids(NamedTuple):
    """A game's measure of bidding well."""

    title: Phrase
    title_with_share: Phrase
    made: Callable[[Tally], int]
    tried: Callable[[Tally], int]
    footnote: Phrase


@dataclass(frozen=True)
class Drill(Generic[A, V, J]):
    reason: Callable[[J, Sequence[str]], str]
    """The review's own words for a verdict, given everybody's names."""
    fault: Callable[[J, Sequence[str]], str]
    """What was wrong with a mistake, in short."""
    best: Callable[[J], A | None]
    """The move to make instead of a mistake."""
    label: Callable[[A, Scene[V]], str]
    """Names a move, for after a colon."""
    habit: Callable[[Decision[A, V], J], str]
    """A mistake's key in `habits`, or blank. Puzzles store it."""
    habits: Mapping[str, Phrase]
    bids: Bids
    costs_points: bool
    """If not, its mistakes are only counted."""
    sample_rules: object
    """Of the computers' games in which puzzles are looked for."""
    suspects: Callable[[V, A], Sequence[A]]
    """Given a computer's move, those to judge. The moment is a puzzle if one is a mistake."""


OpaqueDrill = Drill[object, View, object]


def games_to_practise() -> list[str]:
    return [game for game, spec in REGISTRY.items() if spec.review and spec.drill]


def drill_for(game: str) -> OpaqueDrill:
    load = REGISTRY[game].drill
    assert load
    found: OpaqueDrill = load()
    return found
