"""One day's first try at the daily deal, with the Captain's game on the same cards."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from .codec import decode, encode, from_json, to_json
from .compression import compress, decompress
from .errors import DecodeError, Fault, refuse_first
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


def _score(save: Save | None) -> int | None:
    return sum(line[YOU] for line in save.scores) if save and save.is_over else None


def first_try(here: Day, other: Day) -> Day:
    """Of two copies of a day, from the journal, a tab or a backup. Never an earlier position, and
    never a try that began later.
    """
    is_further = not here.save.is_over and len(other.save.log) > len(here.save.log)
    kept = other if is_further and other.began_at <= here.began_at else here
    return replace(kept, captain=here.captain or other.captain)


def write_day(day: Day) -> str:
    """The summary stands outside, so that it is read without unpacking the games."""
    return to_json([list(day.summary), compress(to_json(encode(day)))])


def read_summary(text: str) -> Summary | None:
    with suppress(DecodeError):
        match from_json(text):
            case [[bool(is_late), int() | None as score, int() | None as captains], _]:
                return Summary(is_late, score, captains)
    return None


def read_day(game_id: str, text: str) -> Day | Unreadable:
    try:
        _, packed = decode(tuple[object, str], from_json(text))
        day = day_from_data(from_json(decompress(packed)))
        refuse_first({Fault.BAD_ID: day.save.id != game_id})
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


def day_from_data(data: object) -> Day:
    """Raises `DecodeError`. Only `replay` checks the two logs."""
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
