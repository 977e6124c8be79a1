"""The saved games, as a list to choose from. Finished ones stay, and are the history."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from ..games.steps import finish
from .counting import count
from .faults import Cause, DecodeError
from .game_store import GameStore
from .ports import Clock, StorageError
from .replay import replay
from .results import Result, once_each
from .saves import Entry, Save, Unreadable, read_entry, write_save
from .settings import Settings

ROOM_TO_SPARE = 800_000
"""In characters: a sixth of Chromium's quota, or some fifty six-player games of Skull King."""


class Library:
    def __init__(self, store: GameStore, settings: Settings, clock: Clock) -> None:
        self.store, self._settings, self._clock = store, settings, clock
        self._read: dict[str, tuple[str, Entry]] = {}
        self._listed: dict[str, Entry | None] | None = None
        """None for a game that must be read again, or in place of a list that must be."""
        store.on_change = self.changed

    def find(self, game_id: str) -> Entry | None:
        text = self.store.text(game_id)
        if text is None:
            self._read.pop(game_id, None)
            return None
        if game_id not in self._read or self._read[game_id][0] != text:
            self._read[game_id] = text, self._checked(read_entry(game_id, text))
        return self._read[game_id][1]

    def entries(self) -> list[Entry]:
        """Newest first. A full store is slow to read, so this relies on `changed`."""
        listed = dict.fromkeys(self.store.ids()) if self._listed is None else self._listed
        found = [entry for id_, known in listed.items() if (entry := known or self.find(id_))]
        self._listed = {entry.id: entry for entry in found}
        return sorted(found, key=_newest_first)

    def saves(self) -> list[Save]:
        return [entry for entry in self.entries() if isinstance(entry, Save)]

    def results(self) -> list[Result]:
        """What the standings count: each finished game once, the last to end first."""
        results = []
        for save in self.saves():
            with suppress(DecodeError):
                results += [finish(count(save))] if save.winners else []
        return once_each(sorted(results, key=lambda each: (-each.ended_at, each.id)))

    @property
    def uncounted(self) -> int:
        """How many finished games `results` still lacks. They are counted in the background."""
        return 0

    def changed(self, game_id: str | None = None) -> None:
        """Says that a game may have changed; with no id, that any may have."""
        if game_id is None:
            self._listed = None
        elif self._listed is not None:
            self._listed[game_id] = None

    def is_nearly_full(self) -> bool:
        with suppress(StorageError):
            return not self.store.has_room(ROOM_TO_SPARE)
        return False

    def add(self, save: Save) -> None:
        """A game that is not here. Raises `OvertakenError` if it is."""
        self.store.write(save.id, write_save(save), seen=None)

    def delete(self, game_ids: Iterable[str]) -> None:
        """Raises `StorageError`."""
        for game_id in game_ids:
            self.store.remove(game_id)
            self._read.pop(game_id, None)
        self.store.flush()
        self._settings.flush()

    def set_aside(self, game_id: str, cause: Cause) -> Unreadable:
        """Lists a save that looked sound, but did not replay, as unreadable."""
        entry = Unreadable(game_id, cause)
        self._read[game_id] = self.store.text(game_id) or "", entry
        self.changed(game_id)
        still_here = set(self._suspects()) & set(self.store.ids())
        self._settings.set("damaged", " ".join(sorted({*still_here, game_id})))
        return entry

    def writer(self, game_id: str) -> "Writer":
        return Writer(self.store, self._clock, game_id)

    def _checked(self, entry: Entry) -> Entry:
        """Replaying every game would be too slow, so only those that failed before are tried."""
        if isinstance(entry, Save) and entry.id in self._suspects():
            try:
                finish(replay(entry))
            except DecodeError as error:
                return Unreadable(entry.id, error.cause)
        return entry

    def _suspects(self) -> list[str]:
        return self._settings.get("damaged", "").split()


class Writer:
    """Saves one game as it is played. Raises `OvertakenError` or `DeletedError` if it may not."""

    def __init__(self, store: GameStore, clock: Clock, game_id: str) -> None:
        self._store, self._clock, self._id = store, clock, game_id
        self._seen = store.text(game_id)

    @property
    def is_saved(self) -> bool:
        """False while the game's latest move exists only in this tab."""
        return self._id not in self._store.unsaved

    def confirm(self) -> None:
        self._store.confirm(self._id, self._seen)

    def write(self, save: Save) -> None:
        text = write_save(replace(save, saved_at=int(self._clock.now())))
        self._store.write(self._id, text, self._seen)
        self._seen = text


def _newest_first(entry: Entry) -> tuple[int, str]:
    return -entry.saved_at if isinstance(entry, Save) else 0, entry.id
