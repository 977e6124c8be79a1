"""The daily deal's days in a backup. A report counts each as a game."""

from collections import Counter
from collections.abc import Generator, Sequence
from enum import Enum, auto

from ..format.codec import encode, to_json
from ..format.days import AnyDay, Day, write_day
from ..format.errors import DecodeError
from ..format.saves import Save
from ..ports import StorageError
from ..replay import replay
from ..stores.days import PREFIX, Days
from .whose import Whose


class Fate(Enum):
    NEW = auto()
    FURTHER = auto()
    """More of the try that this device has."""
    ALREADY_HERE = auto()
    OTHER_TRY = auto()
    """This device has another try at that day, which stands."""
    NOT_YOURS = auto()
    REFUSED = auto()


def saves_of(day: AnyDay) -> list[Save]:
    return list(filter(None, (day.save, day.captain))) if isinstance(day, Day) else []


def replay_day(day: AnyDay) -> Generator[None, None, None]:
    """Raises `DecodeError`."""
    for save in saves_of(day):
        yield from replay(save)


def export_days(days: Days) -> Generator[None, None, tuple[list[str], int]]:
    """Those that an import would take, as JSON, and how many others there are."""
    texts, ids = [], days.ids()
    for game_id in ids:
        yield
        if isinstance(day := days.find(game_id), AnyDay):
            try:
                yield from replay_day(day)
            except DecodeError:
                continue
            texts.append(to_json(encode(day)))
    return texts, len(ids) - len(texts)


def room_for_days(days: Days, copies: Sequence[AnyDay]) -> Generator[None, None, int]:
    room = 0
    for day in copies:
        yield
        if days.text(day.id) is None:
            room += len(PREFIX + day.id + write_day(day))
    return room


def has_unclaimed_days(
    days: Days, whose: Whose, copies: Sequence[AnyDay]
) -> Generator[None, None, bool]:
    """Whether any would come in, if the importer said that it is theirs."""
    for day in copies:
        yield
        if whose.is_mine(day.member) is None and _fate(days, day) is Fate.NEW:
            return True
    return False


def import_days(
    days: Days, whose: Whose, copies: Sequence[AnyDay]
) -> Generator[None, None, Counter[Fate]]:
    """Only those known to be this player's: another person's would use up their tries."""
    fates: Counter[Fate] = Counter()
    for day in copies:
        yield
        fate = _fate(days, day)
        if fate is Fate.NEW and not whose.is_mine(day.member):
            fate = Fate.NOT_YOURS
        elif fate is not Fate.OTHER_TRY and (news := days.news_in(day)):
            try:
                days.put(news)
            except StorageError:
                fate = Fate.REFUSED
        fates[fate] += 1
    return fates


def _fate(days: Days, copy: AnyDay) -> Fate:
    """Whoever played it."""
    here, news = days.find(copy.id), days.news_in(copy)
    if isinstance(here, AnyDay) and _is_the_same_try(here, copy):
        return Fate.FURTHER if news else Fate.ALREADY_HERE
    return Fate.NEW if news and saves_of(news)[:1] == saves_of(copy)[:1] else Fate.OTHER_TRY


def _is_the_same_try(one: AnyDay, other: AnyDay) -> bool:
    if not (isinstance(one, Day) and isinstance(other, Day)):
        return one.began_at == other.began_at
    moves = zip(one.save.log, other.save.log, strict=False)
    return one.began_at == other.began_at and all(mine == theirs for mine, theirs in moves)
