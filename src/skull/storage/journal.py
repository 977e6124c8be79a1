"""A second copy of what was written lately, for when the browser is killed.

Chromium writes a busy localStorage to disk only about once a minute, but IndexedDB at once.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from ..games.steps import finish
from .deleting import delete_games, forget_link_people
from .format.codec import to_json
from .format.results import Result, Source, is_current, read_result, replaces, write_result
from .format.saves import Save, read_entry
from .library import Library
from .ports import Clock, JournalStorage, Storage, StorageError
from .stores.crew import KEY as PEOPLE
from .stores.crew import CrewStore
from .stores.days import PREFIX as DAY
from .stores.deletions import PREFIX as DELETED
from .stores.deletions import Deletion, read_deletion
from .stores.friendly import PREFIX as FRIENDLY
from .stores.friendly import read_mark
from .stores.games import LIVE
from .stores.results import PREFIX as RESULT
from .stores.seasons import PREFIX as SEASON
from .stores.seasons import read_season
from .stores.settings import ID_KEY, Settings

WRITE_AFTER_MS = 100
"""The move is painted first."""
KEPT_MS = 3_600_000
"""By then the store is on disk, and an entry that adds nothing to it can go."""


class _Entry(NamedTuple):
    written_at: int
    text: str


def restore_id(storage: Storage, entries: Mapping[str, str]) -> None:
    """Before `Settings` makes a new one: old people's ids and phones' credentials rest on it."""
    with suppress(StorageError):
        if ID_KEY in entries and storage.get(ID_KEY) is None:
            storage.set(ID_KEY, to_json(entries[ID_KEY]))


class Journal:
    def __init__(
        self,
        storage: JournalStorage,
        library: Library,
        crew: CrewStore,
        settings: Settings,
        clock: Clock,
    ) -> None:
        self._storage, self._library, self._crew = storage, library, crew
        self._settings, self._clock = settings, clock
        self._due: dict[str, str | None] = {}
        """None removes the key."""
        self._known: dict[str, str | None] = {}
        """The entries that this tab has written or taken in, which need no second look."""
        library.store.on_played = lambda game_id, text: self._note(LIVE + game_id, text)
        library.store.deletions.on_write = self._note_deletion
        library.store.days.on_write = lambda game_id, text: self._note(DAY + game_id, text)
        library.store.marks.on_write = lambda game_id, text: self._note(FRIENDLY + game_id, text)
        library.store.seasons.on_write = lambda day, text: self._note(SEASON + day, text)
        library.on_added = lambda result: self._note(RESULT + result.id, write_result(result))
        crew.on_write = self._note_people

    def take_in(self, entries: Mapping[str, str]) -> None:
        """Stores whatever the journal has that the store lacks, which journals it afresh."""
        store = self._library.store
        if store.key_count() is None:  # It is blocked, so there is no telling what it lacks.
            return
        store.flush()
        if (own_id := self._settings.get(ID_KEY, "")) and entries.get(ID_KEY) != own_id:
            self._write(ID_KEY, own_id)
        read = {key: _read(text) for key, text in entries.items() if key != ID_KEY}
        new = {key: read[key] for key in read if entries[key] != self._known.get(key)}
        self._known |= entries
        if PEOPLE in new:
            self._crew.take_in(new[PEOPLE].text)
        waiting = self._take_in_deletions(_texts(read, DELETED), _texts(read, LIVE))
        for game_id, text in _texts(new, LIVE).items():
            if game_id not in waiting:
                self._take_in_game(game_id, text)
        for game_id, text in _texts(new, DAY).items():
            store.days.take_in(game_id, text)
        marks = _texts(new, FRIENDLY)
        self._library.take_marks({game_id: read_mark(text) for game_id, text in marks.items()})
        store.seasons.take_in({day: read_season(text) for day, text in _texts(new, SEASON).items()})
        refused = self._take_in_results(_texts(read, RESULT))

        needed = {LIVE + each for each in (*store.unsaved, *waiting)}
        needed |= {DELETED + each for each in (*store.deletions.unsaved, *waiting)}
        needed |= {DAY + each for each in store.days.unsaved}
        needed |= {FRIENDLY + each for each in store.marks.unsaved}
        needed |= {SEASON + each for each in store.seasons.unsaved}
        needed |= {RESULT + each for each in refused}
        needed |= set() if self._crew.is_saved else {PEOPLE}
        for key in read.keys() - needed - self._due.keys():
            if abs(self._clock.now() - read[key].written_at) > KEPT_MS:
                self._write(key, None)

    def _take_in_game(self, game_id: str, text: str) -> None:
        store = self._library.store
        if text != store.text(game_id) and isinstance(save := read_entry(game_id, text), Save):
            store.keep(save, self._library.find)

    def _take_in_results(self, texts: Mapping[str, str]) -> set[str]:
        """Those that no game would give again. Gives the ones that there is no room for."""
        library, refused = self._library, set()
        for game_id, text in texts.items():
            result = read_result(game_id, text)
            is_wanted = not (library.result_was_deleted(game_id) or library.store.text(game_id))
            stored = library.result_store.get(game_id)
            if is_wanted and isinstance(result, Result) and replaces(result, stored):
                try:
                    library.correct_result(result)
                except StorageError:
                    refused.add(game_id)
        return refused

    def _take_in_deletions(self, texts: Mapping[str, str], games: Mapping[str, str]) -> set[str]:
        """Gives the games that must wait to be deleted until there is room for their results."""
        deletions = self._library.store.deletions
        stored = deletions.texts() if texts else {}
        missed: dict[str, Deletion] = {}
        for game_id, text in texts.items():
            if text == stored.get(game_id):
                continue
            deletion = read_deletion(text)
            if deletion <= deletions.get(game_id):
                continue
            if not deletion.game:
                deletions.record(game_id, deletion)
            elif not self._was_played_since(game_id, deletion):
                missed[game_id] = deletion
        return self._delete(missed, games) if missed else set()

    def _delete(self, missed: Mapping[str, Deletion], games: Mapping[str, str]) -> set[str]:
        library = self._library
        finish(delete_games(library, [each for each in missed if not missed[each].result]))
        for game_id, deletion in missed.items():
            with suppress(StorageError):
                if deletion.result:
                    result = library.result_store.get(game_id)
                    library.delete(game_id, with_result=True)
                    if isinstance(result, Result) and result.source is Source.LINK:
                        forget_link_people(library, self._crew, [result])
                if library.was_deleted(game_id):  # Never earlier than it was, whatever the clock.
                    library.store.deletions.record(game_id, deletion)
                if game_id in games and not deletion.result:
                    self._keep_result(game_id, games[game_id])
        return {each for each in missed if not library.was_deleted(each)}

    def _was_played_since(self, game_id: str, deletion: Deletion) -> bool:
        """As it can be, after a start at which the journal did not answer."""
        save = self._library.find(game_id)
        return isinstance(save, Save) and save.saved_at > deletion.at

    def _keep_result(self, game_id: str, text: str) -> None:
        """Of a game that ended and was deleted before the store reached the disk."""
        library, save = self._library, read_entry(game_id, text)
        if not isinstance(save, Save) or is_current(library.result_store.get(game_id), save):
            return
        if save.is_over and (result := finish(library.result_of(save))):
            library.store_result(result)
            self._note(LIVE + game_id, text)  # The deletion has just dropped it.

    def _note_people(self, text: str) -> None:
        """At once: the next start would take an older copy's people back in."""
        self._note(PEOPLE, text)
        self._flush()

    def _note_deletion(self, game_id: str, text: str) -> None:
        self._note(DELETED + game_id, text)
        # A result that stays may have to be worked out again from its game.
        if self._library.result_store.text(game_id) is None:
            self._write(LIVE + game_id, None)

    def _note(self, key: str, text: str) -> None:
        self._write(key, f"{int(self._clock.now())} {text}")

    def _write(self, key: str, text: str | None) -> None:
        if not self._due:
            self._clock.later(WRITE_AFTER_MS, self._flush)
        self._due[key] = text

    def _flush(self) -> None:
        due, self._due = self._due, {}
        if due:
            self._known |= due
            self._storage.write(due)


def _read(entry: str) -> _Entry:
    written_at, _, text = entry.partition(" ")
    is_a_time = written_at.isdecimal() and len(written_at) < 20
    return _Entry(int(written_at), text) if is_a_time else _Entry(0, "")


def _texts(entries: Mapping[str, _Entry], prefix: str) -> dict[str, str]:
    keys = (key for key in entries if key.startswith(prefix))
    return {key.removeprefix(prefix): entries[key].text for key in keys}
