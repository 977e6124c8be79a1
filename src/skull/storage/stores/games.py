"""Games' texts in a store that other tabs share, and that may be full, blocked or cleared.

A move goes from the game's `Writer` to the `GameStore`. Every write names the text that it
replaces, so that no tab overwrites a move it has not seen.

A game is live while it is played, and archived once it is over: compressed, under a key that the
start never reads. It reads the same either way, so archiving disturbs no tab that has it open.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto

from ..format.codec import decode, encode, from_json, to_json
from ..format.compression import compress, decompress, is_compressed
from ..format.copies import is_same_game, place_for
from ..format.errors import DecodeError
from ..format.saves import Entry, Save, course, read_entry, write_save
from ..ports import Clock, Storage, StorageError, Trouble
from .days import Days
from .deletions import Deletions
from .friendly import FriendlyMarks
from .seasons import SeasonStore
from .settings import ID_KEY
from .unsaved import UnsavedTexts

LIVE, ARCHIVED = "game:", "log:"
"""The keys' prefixes. Where a game has both, the live one counts."""
TAKE_BACKS_KEPT = 8
"""A copy from before an earlier one is kept beside the game."""


class OvertakenError(Exception):
    """The stored game is no longer the one that this tab was playing."""


class DeletedError(Exception):
    """Another tab has deleted the game."""


class Conflict(Enum):
    """What became of unsaved moves, when another tab had changed their game in the meantime."""

    KEPT_AS_COPY = auto()
    DELETED = auto()


@dataclass(frozen=True)
class _Unsaved:
    text: str
    replaces: str | None


class GameStore:
    def __init__(self, storage: Storage, tab_storage: Storage) -> None:
        self._storage, self._unsaved = storage, UnsavedTexts(tab_storage, LIVE)
        self.deletions = Deletions(storage, tab_storage)
        self.marks = FriendlyMarks(storage, tab_storage)
        self.seasons = SeasonStore(storage, tab_storage)
        self.days = Days(storage, tab_storage)
        self._trouble: Trouble | None = None
        self._written: dict[str, str] = {}
        """The last text that this tab stored of each game that it played."""
        self.on_played: Callable[[str, str], None] = lambda _game_id, _text: None
        """Given each text that comes of play, saved or not. An import's are not."""
        self.changes = 0
        """How often this tab has written or removed a game."""
        self.on_conflict: Callable[[Conflict], None] = lambda _: None

    @property
    def storage(self) -> Storage:
        """For a store that the start does not need, such as that of the puzzles."""
        return self._storage

    @property
    def unsaved(self) -> list[str]:
        """The games whose latest state exists only in this tab."""
        return self._unsaved.names()

    @property
    def has_unsaved_decisions(self) -> bool:
        return bool(self.deletions.unsaved or self.marks.unsaved or self.seasons.unsaved)

    @property
    def trouble(self) -> Trouble | None:
        """Why some game is unsaved, if one is."""
        return self._trouble if self.unsaved else self.days.trouble

    def ids(self) -> list[str]:
        return list(dict.fromkeys([*self.live_ids(), *self.archived_ids()]))

    def live_ids(self) -> list[str]:
        """The unsaved too."""
        with suppress(StorageError):
            return list(dict.fromkeys([*self._storage.names(LIVE), *self.unsaved]))
        return self.unsaved

    def archived_ids(self) -> list[str]:
        with suppress(StorageError):
            return self._storage.names(ARCHIVED)
        return []

    def is_live(self, game_id: str) -> bool:
        with suppress(StorageError):
            return game_id in self.unsaved or self._storage.get(LIVE + game_id) is not None
        return False

    def text(self, game_id: str) -> str | None:
        """As this tab knows the game, saved or not."""
        if held := self._held(game_id):
            return held.text
        with suppress(StorageError):
            return self._stored(game_id)
        return None

    def stored_at(self, key: str) -> str | None:
        """Decompressed, unless it is damaged. Raises `StorageError`."""
        text = self._storage.get(key)
        with suppress(DecodeError):
            return decompress(text) if text and is_compressed(text) else text
        return text

    def confirm(self, game_id: str, seen: str | None) -> str | None:
        """Raises unless `seen` is still the game. Returns the stored text that it stands on."""
        held = self._held(game_id)
        if held and held.text != seen:
            raise OvertakenError
        base = held.replaces if held else seen
        with suppress(StorageError):  # A store that cannot be read is asked again by `flush`.
            stored = self._stored(game_id)
            if self._is_unchanged(game_id, base, stored):
                return stored
            self.flush()
            if held and self.text(game_id) == seen:  # This tab's moves were the furthest.
                return self.confirm(game_id, seen)
            raise DeletedError if stored is None else OvertakenError
        return base

    def write(self, game_id: str, text: str, seen: str | None) -> None:
        """Raises as `confirm` does. What the store refuses is kept in this tab, as `unsaved`."""
        self._store_or_hold(game_id, _Unsaved(text, self.confirm(game_id, seen)))

    def keep(self, save: Save, find: Callable[[str], Entry | None] | None = None) -> str:
        """Keeps the save's moves, unless its game was deleted. Gives the id that they are under.

        If the game went two ways, the one that is further on has its id, and the other lies beside.
        """
        find = find or self._entry
        seen, here, place = self.text(save.id), find(save.id), place_for(save, find)
        if place is None or self._is_deleted(place):
            return save.id
        if place == save.id:
            self.write(save.id, write_save(save), seen)
            return save.id
        self.on_conflict(Conflict.KEPT_AS_COPY)
        if isinstance(here, Save) and _is_further(save, here):
            self._put_beside(here, save, find)
            self.write(save.id, write_save(save), seen)
            return save.id
        self._put_beside(save, here, find)
        return place

    def put(self, game_id: str, text: str) -> None:
        """Stores the text now, or raises `StorageError` and keeps nothing."""
        self._storage.set(LIVE + game_id, text)
        self._settle(game_id)

    def archive(self, game_id: str, text: str) -> None:
        """As `put`, for a finished game whose result is stored."""
        self._storage.set(ARCHIVED + game_id, text if is_compressed(text) else compress(text))
        self._storage.remove(LIVE + game_id)
        self._settle(game_id)

    def shrink(self, game_id: str) -> None:
        """Compresses a live game where it lies, which even a full store allows."""
        if (text := self._storage.get(LIVE + game_id)) and not is_compressed(text):
            self._storage.set(LIVE + game_id, compress(text))

    def remove_key(self, key: str) -> None:
        """Of a game that is both live and archived. Raises `StorageError`."""
        self._storage.remove(key)
        self.changes += 1

    def remove(self, game_id: str) -> None:
        """Raises `StorageError`, unless the game was never stored."""
        held = self._held(game_id)
        try:
            # In this order, an interruption cannot bring an earlier version to light.
            self._storage.remove(ARCHIVED + game_id)
            self._storage.remove(LIVE + game_id)
        except StorageError:
            if not held or held.replaces is not None:
                raise
        self._written.pop(game_id, None)
        self._settle(game_id)

    def key_count(self) -> int | None:
        with suppress(StorageError):
            return self._storage.key_count()
        return None

    def has_room(self, characters: int, keys: int = 1) -> bool:
        """For that much, the keys included. Raises `StorageError` where storage is blocked."""
        return self._storage.has_room(characters, keys)

    def flush(self) -> None:
        """Tries again to store each unsaved game."""
        self.deletions.flush()
        self.marks.flush()
        self.seasons.flush()
        self.days.flush()
        for game_id in self.unsaved:
            try:
                self._flush(game_id)
            except StorageError as error:
                self._trouble = error.trouble

    def rescue(self) -> None:
        """Keeps this tab's moves again, if another tab has stored a game that lacks them.

        Web storage has no lock, so two tabs that write in the same instant both pass `confirm`.
        """
        for game_id, text in list(self._written.items()):
            now = self.text(game_id)
            if now != text:
                del self._written[game_id]
                if now is not None and isinstance(ours := read_entry(game_id, text), Save):
                    self.keep(ours)

    def _put_beside(
        self, save: Save, main: Entry | None, find: Callable[[str], Entry | None]
    ) -> None:
        place = place_for(save, lambda each: main if each == save.id else find(each))
        if place is None or self._is_deleted(place):
            return
        if isinstance(main, Save):  # Or Continue, which offers the newest, would offer the copy.
            save = replace(save, saved_at=min(save.saved_at, main.saved_at))
        self.write(place, write_save(replace(save, id=place)), seen=self.text(place))

    def _stored(self, game_id: str) -> str | None:
        live = self.stored_at(LIVE + game_id)
        return self.stored_at(ARCHIVED + game_id) if live is None else live

    def _settle(self, game_id: str) -> None:
        """After the store has changed, this tab holds nothing newer."""
        self._unsaved.remove(game_id)
        self.changes += 1

    def _put_played(self, game_id: str, text: str) -> None:
        self.put(game_id, text)
        self._written[game_id] = text
        self.on_played(game_id, text)

    def _flush(self, game_id: str) -> None:
        held, stored = self._held(game_id), self._stored(game_id)
        if held is None:
            return
        if self._is_unchanged(game_id, held.replaces, stored):
            self._put_played(game_id, held.text)
            return
        self._settle(game_id)
        if stored is None:
            self.on_conflict(Conflict.DELETED)
        elif isinstance(ours := read_entry(game_id, held.text), Save):
            self.keep(ours)

    def _store_or_hold(self, game_id: str, game: _Unsaved) -> None:
        try:
            self._put_played(game_id, game.text)
        except StorageError as error:
            self._trouble = error.trouble
            self._unsaved.set(game_id, to_json(encode(game)))
            self._written.pop(game_id, None)
            self.changes += 1
            self.on_played(game_id, game.text)
        else:
            self.flush()

    def _is_unchanged(self, game_id: str, base: str | None, stored: str | None) -> bool:
        if stored is not None:
            return stored == base
        # A store that was cleared from outside has deleted nothing on a player's word.
        is_new_or_cleared = base is None or self._storage.get(ID_KEY) is None
        return is_new_or_cleared and not self.deletions.get(game_id).game

    def _is_deleted(self, game_id: str) -> bool:
        return self.deletions.get(game_id).game and self.text(game_id) is None

    def _entry(self, game_id: str) -> Entry | None:
        text = self.text(game_id)
        return None if text is None else read_entry(game_id, text)

    def _held(self, game_id: str) -> _Unsaved | None:
        text = self._unsaved.get(game_id)
        return None if text is None else decode(_Unsaved, from_json(text))


def _is_further(save: Save, here: Save) -> bool:
    """A game that has ended keeps its id, since its result has that too."""
    return is_same_game(save, here) and not here.is_over and len(save.log) > len(here.log)


class Writer:
    """Raises `OvertakenError` or `DeletedError` if it may not write."""

    def __init__(
        self,
        store: GameStore,
        clock: Clock,
        game_id: str,
        stored: Entry | None,
        on_end: Callable[[], None],
    ) -> None:
        self._store, self._clock, self._id, self._on_end = store, clock, game_id, on_end
        self._seen = store.text(game_id)
        self._last = stored if isinstance(stored, Save) else None

    @property
    def is_saved(self) -> bool:
        """False while the game's latest move exists only in this tab."""
        return self._id not in self._store.unsaved

    @property
    def writes(self) -> int:
        return self._last.writes if self._last else 0

    def confirm(self) -> None:
        self._store.confirm(self._id, self._seen)

    def write(self, save: Save) -> None:
        last = self._last or save
        save = stamped(save, last, int(self._clock.now()))
        text = write_save(save)
        self._store.write(self._id, text, self._seen)
        self._seen, self._last = text, save
        if save.is_over or last.is_over:
            self._on_end()


def stamped(save: Save, last: Save, now: int) -> Save:
    """A game that has ended keeps that date until it is played on for another round."""
    ended = last.ended_at or (last.saved_at if last.is_over else 0)
    if not ended or len(save.scores) > len(last.scores):
        ended = now if save.is_over else 0
    taken_back = last.taken_back
    if len(save.log) < len(last.log):
        taken_back = (*taken_back, course(last.log))[-TAKE_BACKS_KEPT:]
    return replace(
        save, saved_at=now, ended_at=ended, writes=last.writes + 1, taken_back=taken_back
    )
