"""What a finished game leaves in the standings. Reading it needs neither engine."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol


class Tally(NamedTuple):
    """One seat's game. The other game's figures are 0.

    Results are stored in this order, so a new figure goes last.
    """

    score: int
    """Skull King's total, or Skull's points."""
    place: int
    """From 1, shared in a tie. 0 in a game that nobody won, or with no round played on a pad."""
    rounds: int
    """Fewer than the game's for whoever joined late, left early or was knocked out."""

    exact_bids: int = 0
    zeros_bid: int = 0
    zeros_made: int = 0
    best_round: int = 0
    bonuses: int = 0
    """The points that captures earned."""

    challenges: int = 0
    challenges_won: int = 0
    bluffs: int = 0
    """Rounds with a bid that the player's own skull would have sunk."""
    bluffs_worked: int = 0
    """Those in which a rival bid higher, and turned that skull."""

    rounds_missed: int = 0
    """On a pad, of the rounds before any tie-break."""

    @property
    def won(self) -> bool:
        return self.place == 1


class Terms(NamedTuple):
    """What games must share for their scores to be compared. Skull's are all blank."""

    scoring: str = ""
    """`classic`, `rascal`, or `cannonball` for the Rascal's with it."""
    points: str = ""
    """The ruleset whose point values it has, or a digest of the table's own."""
    rounds: int = 0
    tricks: int = 0
    """Both leave out a tie-break."""


class Tallier(Protocol):
    """A game's `tally` module. It is given the last state of a finished game."""

    def tallies(self, state: object, log: Sequence[str], /) -> tuple[Tally, ...]: ...

    def terms(self, state: object, /) -> Terms: ...


def places(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """Each one's place, from 1. More is better, and equal merits share a place."""
    best_first = sorted(merits, reverse=True)
    return [1 + best_first.index(merit) for merit in merits]


def follow_scores(tallies: Sequence[Tally]) -> bool:
    """Whether the places are those of the scores. Whoever has none is left out."""
    placed = [each for each in tallies if each.place]
    return [each.place for each in placed] == places([(each.score,) for each in placed])


def ruleset_of(rules: object, rulesets: Mapping[str, object], fields: Sequence[str]) -> str:
    """The one that agrees in all those fields, or "" if house rules have changed any."""
    for name, ruleset in rulesets.items():
        if all(getattr(rules, field) == getattr(ruleset, field) for field in fields):
            return name
    return ""
