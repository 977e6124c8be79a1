"""Each person's games, and what they add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple, Self

from ..games.tally import Tally
from ..people.names import name_key
from ..storage.results import Result
from .roll import Person, Roll


class Career:
    """Two lists in step, oldest first. A thousand games make six thousand entries at a tap."""

    def __init__(self) -> None:
        self.results: list[Result] = []
        self.tallies: list[Tally] = []

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return self.column("place").count(1)

    def column(self, figure: str) -> list[int]:
        """That field of each `Tally`."""
        return list(map(attrgetter(figure), self.tallies))

    def total(self, figure: str) -> int:
        return sum(self.column(figure))

    def played_through(self, rounds: int) -> Self:
        """Only the games of that length in which they played every round: those whose scores
        can be compared.
        """
        part = type(self)()
        for result, tally in zip(self.results, self.tallies, strict=True):
            if result.rounds == rounds == tally.rounds:
                part.results.append(result)
                part.tallies.append(tally)
        return part


Careers = dict[Person, Career]


def careers_in(newest_first: Sequence[Result], roll: Roll) -> Careers:
    """Somebody with two seats in a game, after a merge, played it once: in the better."""
    careers: Careers = defaultdict(Career)
    by_player = {player: careers[person] for player, person in roll.items()}
    for result in reversed(newest_first):
        for player, tally in zip(result.players, result.tallies, strict=True):
            if not tally.place:
                continue
            career = by_player[player]
            if not career.results or career.results[-1] is not result:
                career.results.append(result)
                career.tallies.append(tally)
            elif tally.place < career.tallies[-1].place:
                career.tallies[-1] = tally
    return {person: career for person, career in careers.items() if career.results}


def lengths_of(results: Iterable[Result]) -> list[int]:
    """In rounds: the most played first, and of those the longest."""
    counts = Counter(map(attrgetter("rounds"), results))
    return sorted(counts, key=lambda rounds: (counts[rounds], rounds), reverse=True)


class Ranked(NamedTuple):
    place: int
    person: Person
    wins: int
    career: Career


def ranked(careers: Careers) -> list[Ranked]:
    """By wins, and then by fewest games. Those who are level in both, or have no win, share."""
    wins = {person: career.wins for person, career in careers.items()}

    def merit(person: Person) -> tuple[int, int]:
        return -wins[person], careers[person].games if wins[person] else 0

    rows: list[Ranked] = []
    for at, person in enumerate(sorted(wins, key=lambda each: (merit(each), name_key(each.name)))):
        is_level = rows and merit(rows[-1].person) == merit(person)
        place = rows[-1].place if is_level else at + 1
        rows.append(Ranked(place, person, wins[person], careers[person]))
    return rows
