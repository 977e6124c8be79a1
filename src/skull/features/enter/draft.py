"""A result as far as it has been typed, and the `Result` that it makes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from secrets import token_hex

from ...games import REGISTRY
from ...games.tally import Tally, Terms, places
from ...people.crew import Crew, Member
from ...people.names import NameFault, clean_name, is_too_long, name_key
from ...storage.format.results import Player, Result, Source
from ...ui.text.typed import read_number

LARGEST_SCORE = 99_999
_IN_THE_EVENING = time(20)


@dataclass(frozen=True)
class Row:
    name: str = ""
    member: str = ""
    """Set until the name is typed over. It may be somebody who has since been removed."""
    score: str = ""
    won: bool = False

    def person(self, crew: Crew) -> Member | None:
        return crew.find(self.member) or crew.named(self.name)

    def as_today(self, crew: Crew) -> "Row":
        """Under the name of whoever would be credited."""
        person = crew.find(self.member)
        return replace(self, name=person.name) if person else self


@dataclass(frozen=True)
class Draft:
    game: str = ""
    day: str = ""
    rows: tuple[Row, ...] = ()
    friendly: bool = False

    @property
    def has_totals(self) -> bool:
        return REGISTRY[self.game].has_totals

    def name_faults(self, crew: Crew) -> list[NameFault | None]:
        """Of two rows that mean one person, the later is at fault."""
        names = [clean_name(row.name) for row in self.rows]
        people = [row.person(crew) for row in self.rows]
        keys = [who or name_key(name) for who, name in zip(people, names, strict=True)]

        def fault(at: int) -> NameFault | None:
            if is_too_long(names[at]):
                return NameFault.TOO_LONG
            return NameFault.TAKEN if names[at] and keys[at] in keys[:at] else None

        return list(map(fault, range(len(names))))


def read_score(text: str) -> int | None:
    return read_number(text, LARGEST_SCORE)


def day_of(at: float) -> date:
    return datetime.fromtimestamp(at / 1000).date()


def draft_of(result: Result, crew: Crew) -> Draft:
    def row(player: Player, tally: Tally) -> Row:
        score = str(tally.score) if has_totals else ""
        return Row(player.name, player.member, score, tally.won).as_today(crew)

    has_totals = REGISTRY[result.game].has_totals
    rows = tuple(map(row, result.players, result.tallies))
    return Draft(result.game, str(day_of(result.ended_at)), rows, result.friendly)


def time_on(day: date, now: int, others: Sequence[Result]) -> int:
    """One that falls in that day's evening, and keeps a night's results in the order entered."""
    if day == day_of(now):
        return now
    evening = int(1000 * datetime.combine(day, _IN_THE_EVENING).timestamp())
    same_day = (each for each in others if not each.has_figures and day_of(each.ended_at) == day)
    return max([evening, *(each.ended_at + 1 for each in same_day)])


def result_of(draft: Draft, players: Sequence[Player], ended_at: int, old: Result | None) -> Result:
    """Of a draft that is complete. `old` is the result that it corrects."""
    scores = [(read_score(row.score) or 0) * draft.has_totals for row in draft.rows]
    merits = scores if draft.has_totals else [row.won for row in draft.rows]
    ranks = places([(merit,) for merit in merits])
    return Result(
        id=old.id if old else token_hex(6),
        game=draft.game,
        ended_at=ended_at,
        pad=False,
        ruleset="",
        rounds=0,
        moves=old.moves + 1 if old else 1,
        deal=0,
        course=0,
        players=tuple(players),
        tallies=tuple(Tally(score, place, 0) for score, place in zip(scores, ranks, strict=True)),
        terms=None if draft.has_totals else Terms(),
        source=Source.ENTERED,
    )
