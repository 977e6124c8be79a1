"""Which games were deleted here, so that no old copy brings one back unasked."""

from contextlib import suppress
from typing import NamedTuple

from ..format.codec import from_json
from ..format.errors import DecodeError
from ..ports import Storage, StorageError
from .decisions import Decisions

PREFIX = "deleted:"
MOST_REMEMBERED = 2000
"""More games than a store holds."""


class Deletion(NamedTuple):
    """Of two records of one game, the later holds. One that deletes nothing undoes an earlier."""

    at: int = 0
    game: bool = False
    result: bool = False


def read_deletion(text: str | None) -> Deletion:
    with suppress(DecodeError):
        match from_json(text) if text else None:
            case [int(at), bool(game), bool(result)]:
                return Deletion(at, game, result)
    return Deletion()


class Deletions(Decisions[Deletion]):
    def __init__(self, storage: Storage, tab_storage: Storage) -> None:
        super().__init__(storage, tab_storage, PREFIX, read_deletion)

    def forget_oldest(self) -> None:
        with suppress(StorageError):
            if len(texts := self.texts()) > MOST_REMEMBERED:
                oldest_first = sorted(texts, key=lambda each: read_deletion(texts[each]))
                for game_id in oldest_first[:-MOST_REMEMBERED]:
                    self._storage.remove(PREFIX + game_id)
