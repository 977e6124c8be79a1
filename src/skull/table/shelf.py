"""Storage that never fails: what the browser will not keep is kept in memory, with a warning."""

from contextlib import suppress

from .ports import Storage, StorageError


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        self._replaces: dict[str, str | None] = {}
        """For each unsaved text, the stored one that it is meant to replace."""
        self._cause = ""

    @property
    def trouble(self) -> str:
        """`full` or `blocked` while something exists only in this tab."""
        return self._cause if self._unsaved else ""

    def get(self, key: str) -> str | None:
        self._drop_overtaken()
        return self._unsaved.get(key) or self.stored(key)

    def stored(self, key: str) -> str | None:
        """What other tabs see."""
        with suppress(StorageError):
            return self._storage.get(key)
        return None

    def set(self, key: str, text: str) -> None:
        self._unsaved[key], self._replaces[key] = text, self.stored(key)
        self._flush()

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        with suppress(StorageError):
            self._storage.remove(key)
        self._flush()

    def names(self) -> list[str]:
        with suppress(StorageError):
            return list(dict.fromkeys([*self._storage.names(), *self._unsaved]))
        return list(self._unsaved)

    def _drop_overtaken(self) -> None:
        """What another tab has stored since then counts for more than this tab's unsaved copy."""
        for key in tuple(self._unsaved):
            if self.stored(key) not in (None, self._replaces[key]):
                del self._unsaved[key]

    def _flush(self) -> None:
        self._drop_overtaken()
        for key, text in tuple(self._unsaved.items()):
            try:
                self._storage.set(key, text)
                del self._unsaved[key]
            except StorageError as error:
                self._cause = str(error)
