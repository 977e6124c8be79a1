"""One day's first try at the daily deal, with the Captain's game on the same cards."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...people.crew import ID
from .codec import decode, encode, from_json, to_json
from .compression import compress, decompress
from .errors import DecodeError, Fault, refuse_first
from .results import LARGEST_FIGURE
from .saves import LAST_DATE, Save, Unreadable, save_from_data

YOU = 0
"""The seat that the person plays, and in the other game the Captain."""
_ID = re.compile(r"daily-([0-9]{4}-[0-9]{2}-[0-9]{2})")


def id_for(date: str) -> str:
    """Of that day's game. A date is written as in 2027-01-15."""
    return f"daily-{date}"


def date_in(game_id: str) -> str | None:
    """None for any other game."""
    return match[1] if (match := _ID.fullmatch(game_id)) else None


class Summary(NamedTuple):
    """All that a streak needs. A score is None until that game is over."""

    is_late: bool
    score: int | None
    captains_score: int | None


@dataclass(frozen=True)
class Day:
    began_at: int
    is_late: bool
    save: Save
    captain: Save | None = None
    """Kept as it was played here, since a later release's Captain may play otherwise."""

    @property
    def id(self) -> str:
        return self.save.id

    @property
    def member(self) -> str:
        """Who played it, if they have a name."""
        return self.save.seats[YOU].member

    @property
    def summary(self) -> Summary:
        return Summary(self.is_late, _score(self.save), _score(self.captain))


@dataclass(frozen=True)
class ShortDay:
    """All that stays of an old day: ten years of whole ones would fill the store."""

    id: str
    began_at: int
    is_late: bool
    member: str
    score: int
    captains_score: int

    @property
    def summary(self) -> Summary:
        return Summary(self.is_late, self.score, self.captains_score)


AnyDay = Day | ShortDay


def shortened(day: AnyDay) -> ShortDay | None:
    """None until both games are over."""
    is_late, score, captains = day.summary
    if score is None or captains is None:
        return None
    return ShortDay(day.id, day.began_at, is_late, day.member, score, captains)


def _score(save: Save | None) -> int | None:
    return sum(line[YOU] for line in save.scores) if save and save.is_over else None


def first_try(here: AnyDay, other: AnyDay) -> AnyDay:
    """Of two copies of a day, from the journal, a tab or a backup. Never an earlier position, and
    never a try that began later.
    """
    if isinstance(here, ShortDay):
        return here
    if isinstance(other, ShortDay):
        return other if not here.save.is_over and other.began_at <= here.began_at else here
    is_further = not here.save.is_over and len(other.save.log) > len(here.save.log)
    kept = other if is_further and other.began_at <= here.began_at else here
    return replace(kept, captain=here.captain or other.captain)


def write_day(day: AnyDay) -> str:
    """The summary stands outside, so that it is read without unpacking the games."""
    if isinstance(day, ShortDay):
        return to_json([list(day.summary), [day.began_at, day.member]])
    return to_json([list(day.summary), compress(to_json(encode(day)))])


def read_summary(text: str) -> Summary | None:
    with suppress(DecodeError):
        match from_json(text):
            case [[bool(is_late), int() | None as score, int() | None as captains], _]:
                return Summary(is_late, score, captains)
    return None


def is_short(text: str) -> bool:
    """Without reading it: a whole day ends in its packed games."""
    return text.endswith("]]")


def read_day(game_id: str, text: str) -> AnyDay | Unreadable:
    try:
        if is_short(text):
            figures = decode(tuple[tuple[bool, int, int], tuple[int, str]], from_json(text))
            (is_late, score, captains), (began_at, member) = figures
            return _checked(ShortDay(game_id, began_at, is_late, member, score, captains))
        _, packed = decode(tuple[object, str], from_json(text))
        day = day_from_data(from_json(decompress(packed)))
        refuse_first({Fault.BAD_ID: day.id != game_id})
    except DecodeError as error:
        return Unreadable(game_id, error.cause)
    return day


@dataclass(frozen=True)
class _Fields:
    """Its saves may be of an older format."""

    began_at: int
    is_late: bool
    save: object
    captain: object


def day_from_data(data: object) -> AnyDay:
    """Raises `DecodeError`. Only `replay` checks the two logs."""
    if isinstance(data, dict) and "score" in data:
        return _checked(decode(ShortDay, data, "daily"))
    fields = decode(_Fields, data, "daily")
    save = save_from_data(fields.save)
    captain = None if fields.captain is None else save_from_data(fields.captain)
    faults = {
        Fault.BAD_ID: date_in(save.id) is None,
        Fault.BAD_DATE: not 0 <= fields.began_at < LAST_DATE,
        Fault.BAD_SEAT: not all(each.seats for each in (save, captain) if each),
    }
    refuse_first(faults)
    return Day(fields.began_at, fields.is_late, save, captain)


def _checked(day: ShortDay) -> ShortDay:
    faults = {
        Fault.BAD_ID: date_in(day.id) is None,
        Fault.BAD_DATE: not 0 <= day.began_at < LAST_DATE,
        Fault.BAD_SEAT: not ID.fullmatch(day.member or "-"),
        Fault.POINTS_TOO_LARGE: max(abs(day.score), abs(day.captains_score)) > LARGEST_FIGURE,
    }
    refuse_first(faults)
    return day
