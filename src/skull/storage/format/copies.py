"""Two copies of one game, from the journal, a tab or a backup: which to keep, or else both."""

import re
import zlib
from collections.abc import Callable
from dataclasses import replace

from .errors import Fault
from .saves import Entry, Save, Unreadable, course

_COPY = re.compile(r".{1,12}-[0-9a-f]{8}")


def place_for(
    save: Save,
    find: Callable[[str], Entry | None],
    is_taken: Callable[[Save], bool] = lambda _: False,
) -> str | None:
    """The id under which to store the save so that no move is lost, or None if it adds nothing."""
    here = find(save.id)
    if supersedes(here, save):
        return None
    if (here is None or supersedes(save, here)) and not is_taken(save):
        return save.id
    beside = replace(save, id=copy_id(save.id, (save.id, save.seed, save.log)))
    return place_for(beside, find, is_taken)


def copy_id(game_id: str, content: object) -> str:
    return f"{game_id[:12]}-{zlib.crc32(repr(content).encode()):08x}"


def is_copy(game_id: str) -> bool:
    """Whether it was put beside another that went a different way."""
    return bool(_COPY.fullmatch(game_id))


def original_of(game_id: str) -> str:
    """As much of the first game's id as its copies keep."""
    while is_copy(game_id):
        game_id = game_id.rpartition("-")[0]
    return game_id[:12]


def first_id(game_id: str) -> str:
    """Its own, unless it is a second copy."""
    return original_of(game_id) if is_copy(game_id) else game_id


def supersedes(one: Entry | None, other: Entry) -> bool:
    """Whether nothing is lost if `one` is kept in place of `other`."""
    if not isinstance(one, Save):
        return False
    if isinstance(other, Unreadable):
        return other.cause.fault is not Fault.NEWER_FORMAT
    if not is_same_game(one, other):
        return False
    if one.log == other.log:  # The later may have a change of seats.
        return one.writes >= other.writes or one.is_over
    if one.log[: len(other.log)] == other.log:
        return not _took_back(other, one)
    return _took_back(one, other)


def is_same_game(one: Save, other: Save) -> bool:
    """Seats do not count, since an import gives them this device's people."""
    # The older of the two may lack a rule that was added since.
    same_rules = one.rules | other.rules == other.rules | one.rules
    return same_rules and (one.game, one.kind, one.seed) == (other.game, other.kind, other.seed)


def _took_back(later: Save, earlier: Save) -> bool:
    """Whether `later` came of taking back the last move of `earlier`, and perhaps playing on."""
    return later.writes > earlier.writes and course(earlier.log) in later.taken_back
