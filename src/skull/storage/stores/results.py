"""The results. Each has a key of its own, so that two tabs' writes add up."""

from collections.abc import Generator
from contextlib import suppress

from ..format.copies import copy_id
from ..format.results import DamagedResult, Result, read_result, write_result
from ..ports import Storage, StorageError

PREFIX = "result:"


class ResultStore:
    """A blocked store reads as empty. Writing raises `StorageError`."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._read: dict[tuple[str, str], Result | DamagedResult] = {}
        self.changes = 0
        """How often this tab has written or removed one."""

    def ids(self) -> list[str]:
        with suppress(StorageError):
            return self._storage.names(PREFIX)
        return []

    def text(self, game_id: str) -> str | None:
        with suppress(StorageError):
            return self._storage.get(PREFIX + game_id)
        return None

    def get(self, game_id: str) -> Result | DamagedResult | None:
        text = self.text(game_id)
        return None if text is None else read_result(game_id, text)

    def all(self) -> list[Result | DamagedResult]:
        known = self._read
        self._read = {each: known.get(each) or read_result(*each) for each in self._texts()}
        return list(self._read.values())

    def read_ahead(self) -> Generator[None, None, None]:
        """In short steps, so that `all` finds little left to do."""
        for each in self._texts():
            yield
            if each not in self._read:
                self._read[each] = read_result(*each)

    def put(self, result: Result) -> None:
        """A damaged one that is in the way is moved beside it."""
        old = self._storage.get(PREFIX + result.id)
        if old is not None and isinstance(read_result(result.id, old), DamagedResult):
            self._storage.set(PREFIX + copy_id(result.id, old), old)
        text = write_result(result)
        self._storage.set(PREFIX + result.id, text)
        self._read[result.id, text] = result._replace(friendly=False)
        self.changes += 1

    def remove(self, game_id: str) -> None:
        self._storage.remove(PREFIX + game_id)
        self.changes += 1

    def _texts(self) -> list[tuple[str, str]]:
        with suppress(StorageError):
            return list(self._storage.texts(PREFIX).items())
        return []
