"""One person's puzzles and recent games, and what there are enough of them to say."""

from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from ....games.tally import Tally
from ....people.crew import Crew
from ....people.seats import LEVELS
from ....storage.format.days import date_in
from ....storage.format.errors import DecodeError
from ....storage.format.practice import ALONE, Puzzle, Reviewed
from ....storage.format.results import Result
from ....storage.library import Library
from ....storage.replay import result_of
from ....storage.stores.days import Days
from ....storage.stores.practice import PracticeStore
from .collecting import person_at

RECENT = 12
FEWEST_GAMES = 3
"""For a chart, and for a habit."""
FEWEST_SLIPS = 3
"""Of one kind, in more than one game, before they are called a habit."""
FEWEST_RIVALS = 3
WINS_TO_MOVE_UP, AMONG_THE_LAST = 4, 6
"""One of four equal players does that in 4% of such runs."""


class Played(NamedTuple):
    result: Result
    seat: int

    @property
    def tally(self) -> Tally:
        return self.result.tallies[self.seat]

    @property
    def level(self) -> str | None:
        """Of a whole game against three or more computers, all of one level."""
        result = self.result
        rivals = [each for at, each in enumerate(result.players) if at != self.seat]
        levels = {None if each.is_person else each.bot for each in rivals}
        counts = len(rivals) >= FEWEST_RIVALS and len(levels) == 1 and not result.ended_early
        return levels.pop() if counts else None


@dataclass
class History:
    """Of one person at one game. Each list has the latest first."""

    puzzles: list[Puzzle] = field(default_factory=list)
    reviewed: list[Reviewed] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)

    @property
    def waiting(self) -> list[Puzzle]:
        """Those never tried, and then those tried longest ago."""
        kept = (each for each in self.puzzles if not each.is_retired)
        return sorted(kept, key=lambda each: each.tried_at)

    @property
    def latest(self) -> int:
        ends = (each.result.ended_at for each in self.played[:1])
        return max((*ends, *(each.played_at for each in self.puzzles[:1])), default=0)


Histories = dict[str, dict[str, History]]
"""By who a person is today, and then by game."""


def read_histories(
    store: PracticeStore, crew: Crew, library: Library, own: str
) -> Generator[None, None, Histories]:
    """Without those who have left the crew. What was played alone under no name is `own`'s.

    A friendly game gives its puzzles, and nothing else.
    """
    yield from library.result_store.read_ahead()
    daily = yield from _daily_results(library.store.days)
    results = sorted((*library.results(), *daily), key=lambda each: -each.ended_at)
    yield
    found: Histories = {}

    def history(person: str | None, game: str) -> History:
        person = own if person == ALONE else person
        member = crew.find(person or "")
        if person != ALONE and (member is None or member.removed):
            return History()
        return found.setdefault(member.id if member else ALONE, {}).setdefault(game, History())

    for puzzle in (yield from store.puzzles.all()):
        history(puzzle.person, puzzle.game).puzzles.append(puzzle)
    yield
    for reviewed in (yield from store.reviewed.all()):
        yield
        if not library.is_friendly(reviewed.game_id):
            history(reviewed.person, reviewed.game).reviewed.append(reviewed)
    for result in results:
        yield
        for seat in result.people if result.has_figures else ():
            if result.tallies[seat].rounds and not result.players[seat].computer_share:
                person = person_at(crew, result, seat)
                history(person, result.game).played.append(Played(result, seat))
    return found


def _daily_results(days: Days) -> Generator[None, None, list[Result]]:
    """Of the latest dates, as many as a chart has room for. No result is stored for a day."""
    results: list[Result] = []
    for game_id in reversed(days.ids()):
        if len(results) == RECENT:
            break
        yield
        if (save := days.game(game_id)) and save.is_over:
            with suppress(DecodeError):
                results.append((yield from result_of(save)))
    return results


class Habit(NamedTuple):
    key: str
    slips: int
    cost: int


def costliest_habit(games: Sequence[Reviewed]) -> Habit | None:
    """None unless one kind of mistake costs more than any other, and keeps happening."""
    costs: Counter[str] = Counter()
    for key, cost in (each for game in games for each in game.mistakes if each[0]):
        costs[key] += cost
    if len(games) < FEWEST_GAMES or not costs:
        return None
    (key, cost), *second = costs.most_common(2)
    by_game = [sum(each == key for each, _ in game.mistakes) for game in games]
    is_repeated = sum(by_game) >= FEWEST_SLIPS and max(by_game) < sum(by_game)
    is_ahead = all(cost > other for _, other in second)
    return Habit(key, sum(by_game), cost) if is_repeated and is_ahead else None


class Promotion(NamedTuple):
    next_level: str
    wins: int
    games: int


def promotion(played: Sequence[Played]) -> Promotion | None:
    """From the level of the latest game against computers. Nobody chooses a daily deal's."""
    played = [each for each in played if not date_in(each.result.id)][: 2 * RECENT]
    level = next(filter(None, (each.level for each in played)), None)
    if level is None or level == LEVELS[-1]:
        return None
    games = [each for each in played if each.level == level][:AMONG_THE_LAST]
    wins = sum(each.tally.won for each in games)
    next_level = LEVELS[LEVELS.index(level) + 1]
    return Promotion(next_level, wins, len(games)) if wins >= WINS_TO_MOVE_UP else None
