"""Two copies of one game: which to keep, or where to keep both."""

import re
import zlib
from collections.abc import Callable
from dataclasses import replace

from .saves import Entry, Save

_COPY = re.compile(r".{1,12}-[0-9a-f]{8}")


def place_for(
    save: Save,
    find: Callable[[str], Entry | None],
    is_taken: Callable[[Save], bool] = lambda _: False,
) -> str | None:
    """The id under which to store the save so that no move is lost, or None if it adds nothing."""
    here = find(save.id)
    if includes(here, save):
        return None
    if (here is None or includes(save, here)) and not is_taken(save):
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


def includes(longer: Entry | None, shorter: Entry) -> bool:
    if not (isinstance(longer, Save) and isinstance(shorter, Save)):
        return False
    # The older of the two may lack a rule that was added since.
    same_rules = longer.rules | shorter.rules == shorter.rules | longer.rules
    same_game = (longer.game, longer.pad, longer.seed) == (shorter.game, shorter.pad, shorter.seed)
    return same_game and same_rules and longer.log[: len(shorter.log)] == shorter.log
