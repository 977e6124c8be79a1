"""The saved games, one storage key each. Finished ones stay, and are the history."""

from dataclasses import dataclass, replace

from .codec import DecodeError
from .ports import Clock
from .saves import Save, read_save, write_save
from .shelf import Shelf
from .table import Table

PREFIX = "game:"


class OvertakenError(Exception):
    """Another tab has written this game since this one read it."""


@dataclass(frozen=True)
class Unreadable:
    """A save that cannot be opened. It stays as it is until somebody deletes it."""

    id: str
    cause: str


class Library:
    def __init__(self, shelf: Shelf, clock: Clock) -> None:
        self._shelf, self._clock = shelf, clock
        self._read: dict[str, tuple[str, Save | Unreadable]] = {}

    def text(self, game_id: str) -> str | None:
        return self._shelf.get(PREFIX + game_id)

    def find(self, game_id: str) -> Save | Unreadable | None:
        text = self.text(game_id)
        if text is None:
            return None
        if game_id not in self._read or self._read[game_id][0] != text:
            self._read[game_id] = text, _entry(game_id, text)
        return self._read[game_id][1]

    def entries(self) -> list[Save | Unreadable]:
        """Newest first."""
        keys = (key for key in self._shelf.names() if key.startswith(PREFIX))
        found = filter(None, (self.find(key.removeprefix(PREFIX)) for key in keys))
        return sorted(found, key=lambda entry: (-getattr(entry, "saved_at", 0), entry.id))

    def saves(self) -> list[Save]:
        return [entry for entry in self.entries() if isinstance(entry, Save)]

    def add(self, save: Save) -> None:
        self._shelf.set(PREFIX + save.id, write_save(save))

    def delete(self, game_id: str) -> None:
        self._shelf.remove(PREFIX + game_id)
        self._read.pop(game_id, None)

    def set_aside(self, game_id: str, cause: DecodeError) -> Unreadable:
        """Lists a save that looked sound, but did not replay, as unreadable."""
        entry = Unreadable(game_id, str(cause))
        self._read[game_id] = self.text(game_id) or "", entry
        return entry

    def open(self, save: Save) -> Table | Unreadable:
        """The table's moves raise `OvertakenError` once another tab has written the game."""
        key = PREFIX + save.id
        ours = {self._shelf.stored(key), self._shelf.get(key)}

        def write(changed: Save) -> None:
            nonlocal ours
            stored = self._shelf.stored(key)
            if stored is not None and stored not in ours:
                raise OvertakenError
            text = write_save(replace(changed, saved_at=int(self._clock.now())))
            self._shelf.set(key, text)
            ours = {text, self._shelf.stored(key)}

        try:
            return Table(save, write)
        except DecodeError as error:
            return self.set_aside(save.id, error)


def _entry(game_id: str, text: str) -> Save | Unreadable:
    try:
        return replace(read_save(text), id=game_id)
    except DecodeError as error:
        return Unreadable(game_id, str(error))
