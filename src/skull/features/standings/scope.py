"""Which results a page of the standings counts, and those results as they are stored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from enum import StrEnum
from math import inf
from operator import attrgetter
from time import localtime, mktime
from typing import NamedTuple

from ...games import REGISTRY
from ...storage.format.evenings import evening_of, evening_span, start_of
from ...storage.format.results import Result
from ...storage.library import Library
from ...storage.ports import Clock
from ...storage.stores.crew import CrewStore
from ...storage.stores.seasons import SeasonRecord, is_sound, read_date
from ...storage.stores.settings import Settings
from .careers import Careers, careers_in
from .people import people_of, players_in

KEY = "standings"
_DAY = timedelta(days=1)
_is_person = attrgetter("is_person")


class Period(StrEnum):
    TONIGHT = "tonight"
    SEASON = "season"
    MONTH = "month"
    YEAR = "year"
    ALL_TIME = "all-time"


class Season(NamedTuple):
    """Its days are evenings, so one that runs past midnight is in one season."""

    first_day: date
    last_day: date | None

    @property
    def key(self) -> str:
        return str(self.first_day)

    @property
    def span(self) -> tuple[float, float]:
        return start_of(self.first_day), start_of(self.last_day + _DAY) if self.last_day else inf


class Seasons:
    def __init__(self, library: Library, clock: Clock) -> None:
        self._store, self._kept, self._clock = library.store.seasons, library.seasons, clock

    @property
    def today(self) -> date:
        return evening_of(self._clock.now())

    @property
    def _last_days(self) -> dict[str, str]:
        kept = self._kept().items()
        return {day: each.last_day for day, each in kept if each.exists and is_sound(day, each)}

    def all(self) -> list[Season]:
        """The latest first. One with no last day of its own runs until the next begins."""
        seasons: list[Season] = []
        for first, last in sorted(self._last_days.items(), reverse=True):
            eve_of_next = seasons[-1].first_day - _DAY if seasons else None
            seasons.append(Season(date.fromisoformat(first), read_date(last) or eve_of_next))
        return seasons

    def find(self, key: str) -> Season | None:
        return next((each for each in self.all() if each.key == key), None)

    def running(self) -> Season | None:
        now = self._clock.now()
        return next((each for each in self.all() if each.span[0] <= now < each.span[1]), None)

    def latest(self) -> Season | None:
        """The one that is running, or else the last to have begun."""
        begun = (each for each in self.all() if each.first_day <= self.today)
        return self.running() or next(begun, None)

    def own_last_day(self, key: str) -> str:
        return self._last_days.get(key, "")

    def put(self, first_day: str, last_day: str) -> None:
        self._store.record(first_day, SeasonRecord(int(self._clock.now()), True, last_day))

    def remove(self, key: str) -> None:
        self._store.record(key, SeasonRecord(int(self._clock.now())))


@dataclass(frozen=True)
class Scope:
    game: str = next(iter(REGISTRY))
    period: Period = Period.ALL_TIME
    solo: bool = False
    season: str = ""
    """Its key, if the period is a season."""

    def select(self, results: Iterable[Result], since: float, until: float) -> list[Result]:
        return [
            result
            for result in results
            if result.game == self.game
            and since <= result.ended_at < until
            and is_solo(result) == self.solo
            and _counts(result)
        ]


def _counts(result: Result) -> bool:
    """A game that nobody won is nobody's loss either."""
    return not result.ended_early or bool(result.winners)


def is_solo(result: Result) -> bool:
    """Computers may fill a group's table, but it takes two people to make a group."""
    return sum(map(_is_person, result.players)) < 2


def likeliest(newest_first: Sequence[Result]) -> Scope:
    """The game that the group played last; or else the last solo game, or friendly one."""
    alone = None
    for result in newest_first:
        if _counts(result) and not result.friendly:
            if not is_solo(result):
                return Scope(result.game)
            alone = alone or Scope(result.game, solo=True)
    friendly = (Scope(each.game, solo=is_solo(each)) for each in newest_first if each.friendly)
    return alone or next(friendly, Scope())


def span_of(period: Period, now: float) -> tuple[float, float]:
    """A month or a year turns at midnight, by the device's own calendar."""
    year, month = localtime(now // 1000)[:2]
    match period:
        case Period.TONIGHT:
            return evening_span(now)
        case Period.MONTH:
            return _first_of(year, month), _first_of(year + month // 12, month % 12 + 1)
        case Period.YEAR:
            return _first_of(year, 1), _first_of(year + 1, 1)
    return -inf, inf


def _first_of(year: int, month: int) -> float:
    return 1000 * mktime((year, month, 1, 0, 0, 0, 0, 0, -1))


@dataclass(frozen=True)
class _Chosen:
    scope: Scope = field(default_factory=Scope)
    latest: str = "?"
    """The last game to have ended by then. The next one is a reason to choose afresh."""
    evening: str = ""
    """Tonight is chosen for that evening alone, however many games end in it."""


class InScope(NamedTuple):
    results: list[Result]
    careers: Careers
    friendly: list[Result]
    """Those that were left out."""


class Standings:
    """The results and the crew as they are stored, and the scope that the player has chosen."""

    def __init__(self, library: Library, crew: CrewStore, settings: Settings, clock: Clock) -> None:
        self._library, self._crew, self._settings, self._clock = library, crew, settings, clock
        self.seasons = Seasons(library, clock)
        self.read()
        self._chosen = settings.get(KEY, _Chosen())

    @property
    def scope(self) -> Scope:
        """Unless another is chosen, it is of the season that is running, if one is."""
        chosen, scope = self._chosen, self._chosen.scope
        is_tonight = scope.period is Period.TONIGHT
        has_lapsed = (is_tonight and chosen.evening != str(self.seasons.today)) or (
            scope.period is Period.SEASON and not self.seasons.find(scope.season)
        )
        if chosen.latest != self._latest or scope.game not in REGISTRY:
            scope = replace(self._likeliest, period=scope.period)
            has_lapsed = has_lapsed or not is_tonight
        if not has_lapsed:
            return scope
        if season := self.seasons.running():
            return replace(scope, period=Period.SEASON, season=season.key)
        return replace(scope, period=Period.ALL_TIME)

    @property
    def _latest(self) -> str:
        return self.results[0].id if self.results else ""

    def read(self) -> None:
        self.results = self._library.results(with_friendly=True)
        """The friendly ones too, which `in_scope` sets apart."""
        self.uncounted, self.lost = self._library.uncounted, len(self._library.finished().lost)
        self._likeliest = likeliest(self.results)
        players = players_in(self.results)
        self._crew.adopt(player.seat for player in players)
        self.people = people_of(players, self._crew.crew)

    def choose(self, scope: Scope) -> None:
        self._chosen = _Chosen(scope, self._latest, str(self.seasons.today))
        self._settings.set(KEY, self._chosen)

    def in_scope(self) -> InScope:
        scope = self.scope
        season = self.seasons.find(scope.season) if scope.period is Period.SEASON else None
        span = season.span if season else span_of(scope.period, self._clock.now())
        played = scope.select(self.results, *span)
        counted = [result for result in played if not result.friendly]
        friendly = [result for result in played if result.friendly]
        return InScope(counted, careers_in(counted, self.people), friendly)
