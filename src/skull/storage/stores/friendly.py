"""Which games are friendly, and so count nowhere.

The mark lies beside the game, and in neither its save nor its result. So it can be set before
the first move or after the log is gone, and no recount or correction touches it.
"""

from contextlib import suppress
from typing import NamedTuple

from ..format.codec import from_json
from ..format.copies import first_id
from ..format.errors import DecodeError
from ..ports import Storage
from .decisions import Decisions

PREFIX = "friendly:"


class Mark(NamedTuple):
    at: int = 0
    friendly: bool = False


def read_mark(text: str | None) -> Mark:
    with suppress(DecodeError):
        match from_json(text) if text else None:
            case [int(at), bool(friendly)]:
                return Mark(at, friendly)
    return Mark()


class FriendlyMarks(Decisions[Mark]):
    """By `first_id`: a game and its second copies share one."""

    def __init__(self, storage: Storage, tab_storage: Storage) -> None:
        super().__init__(storage, tab_storage, PREFIX, read_mark)

    def get(self, game_id: str) -> Mark:
        return super().get(first_id(game_id))

    def record(self, game_id: str, decision: Mark) -> None:
        super().record(first_id(game_id), decision)
