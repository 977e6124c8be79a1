"""The Club's seasons. Each is kept under its first day, so two devices' same season is one."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ..format.codec import from_json
from ..format.errors import DecodeError
from ..ports import Storage
from .decisions import Decisions

PREFIX = "season:"
FIRST_YEAR, LAST_YEAR = 2000, 2999


class SeasonRecord(NamedTuple):
    at: int = 0
    exists: bool = False
    last_day: str = ""
    """Blank if it runs until the next one begins."""


def read_date(text: str) -> date | None:
    """One that is written as in 2027-01-15."""
    with suppress(ValueError):
        day = date.fromisoformat(text)
        return day if str(day) == text and FIRST_YEAR <= day.year <= LAST_YEAR else None
    return None


def read_season(text: str | None) -> SeasonRecord:
    with suppress(DecodeError):
        match from_json(text) if text else None:
            case [int(at), bool(exists), str(last_day)]:
                return SeasonRecord(at, exists, last_day)
    return SeasonRecord()


def is_sound(first_day: str, record: SeasonRecord) -> bool:
    last_day = record.last_day or first_day
    return bool(read_date(first_day) and read_date(last_day)) and first_day <= last_day


class SeasonStore(Decisions[SeasonRecord]):
    def __init__(self, storage: Storage, tab_storage: Storage) -> None:
        super().__init__(storage, tab_storage, PREFIX, read_season)
