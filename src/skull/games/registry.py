"""Every game, as one record. No other shared code names a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from .game import AnyGame, OpaqueGame
from .replay import OpaqueReader
from .tally import Tallier, Tally, ruleset_of

T_co = TypeVar("T_co", covariant=True)


class Lazy(Generic[T_co]):
    """A module, or a name in one. Calling it imports it, so the start loads no engine."""

    def __init__(self, module: str, name: str = "") -> None:
        self.module, self.name = module, name

    def __call__(self) -> T_co:
        module: Any = import_module(self.module)
        found: T_co = getattr(module, self.name) if self.name else module
        return found


class SaveKind(NamedTuple):
    """What a save's log holds, and what follows from that."""

    feature: str
    """The one of `features/` that sets it up and opens it. With none, the table does."""
    has_moves: bool
    """Whether it holds each move, as a review needs."""
    reopens: bool
    """Whether it may go on after its end, so that a result can be corrected or withdrawn."""


PLAYED = SaveKind(feature="", has_moves=True, reopens=False)
PAD = SaveKind(feature="pad", has_moves=False, reopens=True)


class LogFormat(NamedTuple):
    """How one game's saves of one kind are replayed, and counted for the standings."""

    reader: Lazy[OpaqueReader]
    tallier: Lazy[Tallier]


_BY_SCORE: Lazy[Callable[[Sequence[Tally]], bool]] = Lazy("skull.games.tally", "follow_scores")


@dataclass(frozen=True)
class GameSpec:
    """A game's parts, each loaded when it is wanted.

    The types of those from `bots` on belong to higher layers, and so do the typed ways to them.
    """

    players: range
    engine: Lazy[AnyGame]
    ruleset_fields: Lazy[tuple[str, ...]]
    """The fields of its `Rules` that choosing a ruleset sets."""
    tallier: Lazy[Tallier]
    bots: Lazy[Any]
    """Its own `Bot`s by name, for `bots_for`."""
    blurb: Lazy[Any]
    """Its `Blurb` on the home screen, for `blurb`."""
    screens: Lazy[Any]
    """Its `GameScreens`, for `screens_for`."""
    figures: Lazy[Any]
    """Its `GameFigures` in the standings, for `figures_for`."""
    has_totals: bool = True
    """Whether the totals alone decide the places. If not, an entered result says only who won."""
    could_end_so: Lazy[Callable[[Sequence[Tally]], bool]] = _BY_SCORE
    """Whether a result's places agree with its other figures. Anyone can write one in a link."""
    course: Lazy[Any] | None = None
    """Its `Course` of lessons, for `course_for`."""
    review: Lazy[Any] | None = None
    """Its `GameReview`, which holds its judge."""
    drill: Lazy[Any] | None = None
    """Its `Drill`, which makes puzzles of what the review finds."""
    report: Lazy[Any] | None = None
    """Its `Report`, for `skull review`."""
    middle: Lazy[Any] | None = None
    """Its `GameMiddle`, for the tablet in the middle."""
    other_kinds: Mapping[SaveKind, LogFormat] = field(default_factory=dict)

    def log_format(self, kind: SaveKind) -> LogFormat | None:
        return (
            LogFormat(self.engine, self.tallier) if kind == PLAYED else self.other_kinds.get(kind)
        )

    def ruleset_of(self, rules: object) -> str:
        """Its name, or "" for house rules."""
        return ruleset_of(rules, self.engine().rulesets, self.ruleset_fields())


REGISTRY = {
    "skull": GameSpec(
        players=range(3, 10),
        engine=Lazy("skull.games.skull", "GAME"),
        ruleset_fields=Lazy("skull.games.skull.rules", "RULESET_FIELDS"),
        tallier=Lazy("skull.games.skull.tally"),
        bots=Lazy("skull.bots.skull", "BOTS"),
        blurb=Lazy("skull.ui.skull", "BLURB"),
        screens=Lazy("skull.ui.skull.screens", "SCREENS"),
        figures=Lazy("skull.features.standings.screens.skull", "FIGURES"),
        has_totals=False,
        could_end_so=Lazy("skull.games.skull.tally", "could_end_so"),
        course=Lazy("skull.features.learn.courses.skull", "COURSE"),
        review=Lazy("skull.features.review.screens.skull", "REVIEW"),
        drill=Lazy("skull.features.review.practice.skull", "DRILL"),
        report=Lazy("skull.cli.review_skull"),
        middle=Lazy("skull.features.middle.skull", "MIDDLE"),
    ),
    "skull-king": GameSpec(
        players=range(2, 10),
        engine=Lazy("skull.games.skull_king", "GAME"),
        ruleset_fields=Lazy("skull.games.skull_king.rules", "RULESET_FIELDS"),
        tallier=Lazy("skull.games.skull_king.tally"),
        bots=Lazy("skull.bots.skull_king", "BOTS"),
        blurb=Lazy("skull.ui.skull_king", "BLURB"),
        screens=Lazy("skull.ui.skull_king.screens", "SCREENS"),
        figures=Lazy("skull.features.standings.screens.skull_king", "FIGURES"),
        course=Lazy("skull.features.learn.courses.skull_king", "COURSE"),
        review=Lazy("skull.features.review.screens.skull_king", "REVIEW"),
        drill=Lazy("skull.features.review.practice.skull_king", "DRILL"),
        report=Lazy("skull.cli.review_skull_king"),
        middle=Lazy("skull.features.middle.skull_king", "MIDDLE"),
        other_kinds={
            PAD: LogFormat(
                reader=Lazy("skull.games.skull_king.pad_tally", "READER"),
                tallier=Lazy("skull.games.skull_king.pad_tally"),
            )
        },
    ),
}
"""By the name that saves and routes use, in the order of the home screen."""


def game_named(name: str) -> AnyGame:
    return REGISTRY[name].engine()


def opaque_game(name: str) -> OpaqueGame:
    return game_named(name)
