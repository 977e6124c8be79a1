"""What a player has decided, such as to delete a game. The later decision holds."""

from collections.abc import Callable, Mapping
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
        self.prefix, self.read = prefix, read
        self.changes = 0
        """How often this tab has recorded one."""
        self.on_write: Callable[[str, str], None] = lambda _name, _text: None

    @property
    def unsaved(self) -> list[str]:
        return self._unsaved.names()

    def get(self, name: str) -> T:
        held = self.read(self._unsaved.get(name))
        with suppress(StorageError):
            return max(held, self.read(self._storage.get(self.prefix + name)))
        return held

    def texts(self) -> dict[str, str]:
        """The stored ones, by name."""
        with suppress(StorageError):
            return self._storage.texts(self.prefix)
        return {}

    def record(self, name: str, decision: T) -> None:
        """It replaces the last, even if the clock has been set back since."""
        text = to_json(decision._replace(at=max(decision.at, self.get(name).at + 1)))
        self._write(name, text)
        self.changes += 1
        self.on_write(name, text)

    def all(self) -> dict[str, T]:
        stored = {name: self.read(text) for name, text in self.texts().items()}
        return stored | {name: self.get(name) for name in self.unsaved}

    def take_in(self, decisions: Mapping[str, T]) -> int:
        """Keeps those that are later than its own. Gives how many of them decide otherwise."""
        differing = 0
        for name, decision in decisions.items():
            if decision > (own := self.get(name)):
                self.record(name, decision)
                differing += decision._replace(at=own.at) != own
        return differing

    def flush(self) -> None:
        """Tries again to store whatever was refused."""
        for name in self.unsaved:
            self._write(name, to_json(self.get(name)))

    def _write(self, name: str, text: str) -> None:
        try:
            self._storage.set(self.prefix + name, text)
        except StorageError:
            self._unsaved.set(name, text)
        else:
            self._unsaved.remove(name)
