"""Two copies of one game: which to keep, or where to keep both."""

import re
import zlib
from collections.abc import Callable
from dataclasses import replace

from .saves import Entry, Save

_COPY = re.compile(r".{1,12}-[0-9a-f]{8}")


def place_for(save: Save, find: Callable[[str], Entry | None]) -> str | None:
    """The id under which to store the save so that no move is lost, or None if it adds nothing."""
    here = find(save.id)
    if isinstance(here, Save) and _includes(here, save):
        return None
    if here is None or (isinstance(here, Save) and _includes(save, here)):
        return save.id
    digest = zlib.crc32(repr((save.id, save.seed, save.log)).encode())
    return place_for(replace(save, id=f"{save.id[:12]}-{digest:08x}"), find)


def is_copy(save: Save) -> bool:
    """Whether it was put beside another that went a different way."""
    return bool(_COPY.fullmatch(save.id))


def _includes(longer: Save, shorter: Save) -> bool:
    # The older of the two may lack a rule that was added since.
    same_rules = longer.rules | shorter.rules == shorter.rules | longer.rules
    same_game = (longer.game, longer.seed) == (shorter.game, shorter.seed) and same_rules
    return same_game and longer.log[: len(shorter.log)] == shorter.log
