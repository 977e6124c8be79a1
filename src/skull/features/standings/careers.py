"""Each person's games, and what they add up to: a place, rivalries and records."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from operator import attrgetter
from typing import NamedTuple

from ...games.tally import Tally, Terms, places
from ...people.names import name_key
from ...storage.format.results import Result
from ...ui.text.formats import hundredths
from .people import People, Person

MOST_GAMES_NEEDED = 5
_place = attrgetter("place")


class Career:
    """Two lists in step, oldest first. A thousand games make six thousand entries at a tap."""

    def __init__(self) -> None:
        self.results: list[Result] = []
        self.tallies: list[Tally] = []
        self.half_points = self.rivals = 0
        """Two for each rival beaten and one for each tie, and how many rivals there were in all.
        Only `careers_in` counts them.
        """

    @property
    def games(self) -> int:
        return len(self.results)

    @cached_property
    def wins(self) -> int:
        return self.column("place").count(1)

    @property
    def beaten(self) -> tuple[int, int]:
        """The share of rivals beaten, as a part and a whole."""
        return self.half_points, 2 * self.rivals

    def column(self, figure: str) -> list[int]:
        """That field of each `Tally`."""
        return list(map(attrgetter(figure), self.tallies))

    def total(self, figure: str) -> int:
        return sum(self.column(figure))

    def played_through(self) -> "Career":
        """Without the games that they joined late or left early, or that were ended early."""
        return self._only(lambda result, tally: not (tally.rounds_missed or result.ended_early))

    def with_figures(self) -> "Career":
        """Without the results that were entered by hand."""
        return self._only(lambda result, _: result.has_figures)

    def _only(self, is_wanted: Callable[[Result, Tally], bool]) -> "Career":
        wanted = map(is_wanted, self.results, self.tallies)
        return self._part([at for at, is_in in enumerate(wanted) if is_in])

    def _part(self, games: Sequence[int]) -> "Career":
        part = Career()
        part.results = [self.results[at] for at in games]
        part.tallies = [self.tallies[at] for at in games]
        return part

    def by_terms(self) -> dict[Terms, "Career"]:
        """The games whose scores can be compared. Those whose terms are not known are in none."""
        games: dict[Terms | None, list[int]] = defaultdict(list)
        for at, result in enumerate(self.results):
            games[result.terms].append(at)
        return {terms: self._part(some) for terms, some in games.items() if terms is not None}


Careers = dict[Person, Career]


def careers_in(newest_first: Sequence[Result], people: People) -> Careers:
    """A rival is anybody else who has a place in the game, be it a computer's or an unnamed one."""
    careers: Careers = defaultdict(Career)
    career_of = {player: careers[person] for player, person in people.items()}.__getitem__
    for result in reversed(newest_first):
        placed = dict(zip(map(career_of, result.players), result.tallies, strict=True))
        ranks = tuple(sorted(map(_place, placed.values())))
        if len(placed) < len(result.players) or not ranks[0]:
            placed = _best_places(zip(map(career_of, result.players), result.tallies, strict=True))
            ranks = tuple(sorted(map(_place, placed.values())))
        half_points, rivals = _half_points(ranks), len(ranks) - 1
        for career, tally in placed.items():
            career.results.append(result)
            career.tallies.append(tally)
            career.half_points += half_points[tally.place]
            career.rivals += rivals
    return {person: career for person, career in careers.items() if career.results}


def _best_places(seats: Iterable[tuple[Career, Tally]]) -> dict[Career, Tally]:
    """Somebody with two seats, after a merge, played once: in the better. One with no place sat
    the whole game out.
    """
    best: dict[Career, Tally] = {}
    for career, tally in sorted(seats, key=lambda seat: seat[1].place):
        if tally.place:
            best.setdefault(career, tally)
    return best


@cache
def _half_points(ranks: tuple[int, ...]) -> dict[int, int]:
    """What each place earns at a table with those places."""
    return {own: 2 * sum(own < rank for rank in ranks) + ranks.count(own) - 1 for own in ranks}


def crew_by_terms(results: Iterable[Result], careers: Careers) -> list[tuple[Terms, Careers]]:
    """The crew's careers in each kind of game, the most played first."""
    alike: dict[Terms, Careers] = defaultdict(dict)
    for person, career in careers.items():
        if person.id:
            for terms, part in career.by_terms().items():
                alike[terms][person] = part
    return [(terms, alike[terms]) for terms in most_played(results) if terms in alike]


def most_played(results: Iterable[Result]) -> list[Terms]:
    """Of those that were played equally often, the longest first."""
    counts = Counter(result.terms for result in results if result.terms is not None)
    return sorted(counts, key=lambda terms: (-counts[terms], -terms.tricks, terms))


class Ranked(NamedTuple):
    place: int
    """0 with too few games for one."""
    person: Person
    career: Career


def games_needed(careers: Careers) -> int:
    """For a place: more than half as many as anybody has, so that it suits one evening too."""
    most = max((career.games for career in careers.values()), default=0)
    return min(most // 2 + 1, MOST_GAMES_NEEDED)


def ranked(careers: Careers, needed: int = 1) -> list[Ranked]:
    """By the share of rivals beaten. Those whose shares read the same on the screen are level."""

    def in_order(row: Ranked) -> tuple[bool, float, int, str]:
        share = row.career.half_points / (row.career.rivals or 1)
        return not row.place, -share, -row.career.games, name_key(row.person.name)

    shown = {
        person: (hundredths(*career.beaten) if career.rivals else 0,)
        for person, career in careers.items()
        if career.games >= needed and not person.stands_in_for
    }
    place_of = dict(zip(shown, places(list(shown.values())), strict=True))
    rows = (Ranked(place_of.get(person, 0), person, career) for person, career in careers.items())
    return sorted(rows, key=in_order)


class Rivalry(NamedTuple):
    """Of the games that both played, in how many the person finished above the rival."""

    rival: Person
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


def rivalries(person: Person, careers: Careers) -> list[Rivalry]:
    """Whoever they met most comes first. An unnamed seat is nobody in particular."""
    own, found = _places_by_game(careers[person]), []
    for rival, career in careers.items():
        if rival != person and (rival.id or rival.bot or rival.stands_in_for):
            leads = [
                place - own[game] for game, place in _places_by_game(career).items() if game in own
            ]
            ahead, level = sum(lead > 0 for lead in leads), leads.count(0)
            found.append(Rivalry(rival, ahead, level, len(leads) - ahead - level))
    met = (each for each in found if each.games)
    return sorted(met, key=lambda each: (-each.games, name_key(each.rival.name)))


def _places_by_game(career: Career) -> dict[str, int]:
    return dict(zip((result.id for result in career.results), career.column("place"), strict=True))


ByGame = Callable[[Career], Sequence[int | None]]
"""For each game of a career, what it counts towards a record, if anything."""


class Record(NamedTuple):
    """The best that anybody in the crew has done. It stands until it is beaten."""

    figure: int
    at: int
    holders: tuple[Person, ...]
    """Several, if they set it in the same game."""


def record(careers: Careers, figures: ByGame, *, lowest: bool = False) -> Record | None:
    bests = []
    for person, career in careers.items():
        by_game = figures(career) if person.id else ()
        if counted := [figure for figure in by_game if figure is not None]:
            best = min(counted) if lowest else max(counted)
            bests.append(Record(best, career.results[by_game.index(best)].ended_at, (person,)))
    if not bests:
        return None
    first = min(bests, key=lambda each: (each.figure if lowest else -each.figure, each.at))
    level = (each.holders[0] for each in bests if (each.figure, each.at) == first[:2])
    return first._replace(holders=tuple(level))


def in_one_game(figure: str) -> ByGame:
    return lambda career: career.column(figure)


def in_whole_games(figure: str) -> ByGame:
    """Only those played from the first round to the last."""
    return lambda career: [
        None if tally.rounds_missed or result.ended_early else getattr(tally, figure)
        for result, tally in zip(career.results, career.tallies, strict=True)
    ]


def streaks(career: Career) -> list[int]:
    """Wins in a row, so far. A game that they sat out breaks nothing."""
    run = 0
    return [run := run + 1 if place == 1 else 0 for place in career.column("place")]


def rounds_to_win(career: Career) -> list[int | None]:
    return [tally.rounds if tally.place == 1 and tally.rounds else None for tally in career.tallies]
