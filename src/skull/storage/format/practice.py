"""What reviews leave for practice: a puzzle for each mistake, and a summary of each game."""

from dataclasses import dataclass, replace
from typing import TypeVar

from ...games import REGISTRY
from ...people.crew import ID
from .codec import decode
from .compression import decompress
from .errors import Fault, refuse_first, refuse_over
from .results import LARGEST_FIGURE
from .saves import LAST_DATE, LONGEST_LOG, Save, read_save

ALONE = "you"
"""In place of a person's id, for whoever plays alone under no name."""

HOUR = 3_600_000
DAYS_TO_WAIT = (0, 1, 3)
"""Before a puzzle is due, by its successes in a row. One more than these retires it."""
GRACE = 4 * HOUR
"""So that tomorrow evening counts as a day after this one."""
LONGEST_POSITION = 50_000


@dataclass(frozen=True)
class Record:
    id: str
    game: str
    person: str
    """The id that the seat was played under, or `ALONE`."""
    played_at: int

    @property
    def is_valid(self) -> bool:
        named = all(map(ID.fullmatch, (self.id, self.person))) and self.game in REGISTRY
        return named and 0 <= self.played_at < LAST_DATE


@dataclass(frozen=True)
class Puzzle(Record):
    habit: str
    """The kind of mistake, or blank."""
    position: str
    """A compressed save whose last move is the mistake. Blank once the puzzle has retired."""
    successes: int = 0
    tried_at: int = 0

    @property
    def is_retired(self) -> bool:
        return self.successes == len(DAYS_TO_WAIT)

    @property
    def is_valid(self) -> bool:
        counted = 0 <= self.successes <= len(DAYS_TO_WAIT) and 0 <= self.tried_at < LAST_DATE
        whole = self.is_retired != bool(self.position) and len(self.position) <= LONGEST_POSITION
        return super().is_valid and counted and whole and bool(ID.fullmatch(self.habit or "-"))

    def is_due(self, now: float) -> bool:
        """Also if the clock has been put back."""
        if self.is_retired:
            return False
        return not 0 <= now - self.tried_at < DAYS_TO_WAIT[self.successes] * 24 * HOUR - GRACE

    def answered(self, now: int, *, is_right: bool) -> "Puzzle":
        """A success counts only when it is due, and a miss always."""
        if self.is_retired or (is_right and not self.is_due(now)):
            return self
        tried = replace(self, successes=self.successes + 1 if is_right else 0, tried_at=now)
        return replace(tried, position="") if tried.is_retired else tried

    def save(self) -> Save:
        """Raises `DecodeError`. Only `replay` checks its log."""
        save = read_save(decompress(self.position))
        refuse_first({Fault.DAMAGED: save.game != self.game or save.pad or not save.log})
        return save


@dataclass(frozen=True)
class Reviewed(Record):
    """One person's whole game."""

    rounds: int
    mistakes: tuple[tuple[str, int], ...]
    """The habit and the cost of each. In a game with no points, each costs 1."""
    game_id: str = ""
    """By which it can be marked as friendly."""

    @property
    def cost(self) -> int:
        return sum(cost for _, cost in self.mistakes)

    @property
    def is_valid(self) -> bool:
        sane = all(
            ID.fullmatch(habit or "-") and 0 < cost < LARGEST_FIGURE
            for habit, cost in self.mistakes
        )
        named = bool(ID.fullmatch(self.game_id or "-"))
        return super().is_valid and 0 < self.rounds <= LONGEST_LOG and sane and named


K = TypeVar("K", bound=Record)


def record_from_data(kind: type[K], data: object) -> K:
    """Raises `DecodeError`."""
    record = decode(kind, data, "practice", use_defaults=True)
    if isinstance(record, Reviewed):
        refuse_over(LONGEST_LOG, "mistakes", len(record.mistakes))
    refuse_first({Fault.DAMAGED: not record.is_valid})
    return record


def is_news(copy: Record, here: Record | None) -> bool:
    """Of two copies of a puzzle the one tried last is kept, and one that has retired stays so."""
    if isinstance(copy, Puzzle) and isinstance(here, Puzzle):
        is_later = (copy.is_retired, copy.tried_at) > (False, here.tried_at)
        return is_later and not here.is_retired
    return here is None
