"""What a player has decided about a game, such as to delete it. The later decision holds."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Protocol, Self, TypeVar

from ..format.codec import to_json
from ..ports import Storage, StorageError
from .unsaved import UnsavedTexts


class Decision(Protocol):
    """A named tuple that begins with its time."""

    @property
    def at(self) -> int: ...

    def _replace(self, *, at: int) -> Self: ...

    def __gt__(self, other: Self, /) -> bool: ...


T = TypeVar("T", bound=Decision)


class Decisions(Generic[T]):
    """Each has a key of its own, so that two tabs' add up. One that is refused waits in the tab."""

    def __init__(
        self, storage: Storage, tab_storage: Storage, prefix: str, read: Callable[[str | None], T]
    ) -> None:
        self._storage, self._unsaved = storage, UnsavedTexts(tab_storage, prefix)
        self._prefix, self._read = prefix, read
        self.on_write: Callable[[str, str], None] = lambda _game_id, _text: None

    @property
    def unsaved(self) -> list[str]:
        return self._unsaved.names()

    def get(self, game_id: str) -> T:
        held = self._read(self._unsaved.get(game_id))
        with suppress(StorageError):
            return max(held, self._read(self._storage.get(self._prefix + game_id)))
        return held

    def texts(self) -> dict[str, str]:
        """The stored ones, by game."""
        with suppress(StorageError):
            return self._storage.texts(self._prefix)
        return {}

    def record(self, game_id: str, decision: T) -> None:
        """It replaces the last, even if the clock has been set back since."""
        text = to_json(decision._replace(at=max(decision.at, self.get(game_id).at + 1)))
        self._write(game_id, text)
        self.on_write(game_id, text)

    def flush(self) -> None:
        """Tries again to store whatever was refused."""
        for game_id in self.unsaved:
            self._write(game_id, to_json(self.get(game_id)))

    def _write(self, game_id: str, text: str) -> None:
        try:
            self._storage.set(self._prefix + game_id, text)
        except StorageError:
            self._unsaved.set(game_id, text)
        else:
            self._unsaved.remove(game_id)
