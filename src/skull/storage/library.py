"""The saved games and their results, as lists to choose from."""

import re
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, TypeVar

from ..games.steps import finish
from .format.copies import first_id, original_of
from .format.errors import Cause, DecodeError
from .format.results import DamagedResult, Result, is_current, once_each, withdraws
from .format.saves import Entry, Save, Unreadable, read_entry, write_save
from .ports import Clock, StorageError
from .replay import replay, result_of
from .stores.deletions import Deletion
from .stores.friendly import Mark
from .stores.games import GameStore, Writer, stamped
from .stores.results import ResultStore
from .stores.settings import Settings

T = TypeVar("T")

ROOM_TO_SPARE = 800_000
"""In characters: a sixth of Chromium's quota."""
COUNTED_AT_ONCE = 2
"""If more games than this await their results, a list does not wait for them."""
_HAS_WINNERS = re.compile(r'"winners":\[\d')


@dataclass(frozen=True)
class Finished:
    results: list[Result]
    """The last to end first, second copies too."""
    damaged: list[DamagedResult]
    logs: set[str]
    """The games that can still be opened."""
    uncounted: list[str]
    to_recount: list[str]
    """The games that are still here, whose results are damaged or have no terms."""

    @cached_property
    def lost(self) -> set[str]:
        """The damaged results whose games are counted in no other way."""
        counted = (*(result.id for result in self.results), *self.logs) if self.damaged else ()
        originals = set(map(original_of, counted))
        return {each.id for each in self.damaged if original_of(each.id) not in originals}


class _Derived(Generic[T]):
    """A value that is worked out again when it is wanted and its source has changed."""

    def __init__(self, derive: Callable[[], T], version: Callable[[], object]) -> None:
        self._derive, self._version = derive, version
        self._seen: object = None
        self.last: T | None = None

    def __call__(self) -> T:
        if self.last is None or self._seen != self._version():
            self.last = self._derive()
            self._seen = self._version()
        return self.last


class Library:
    def __init__(
        self, store: GameStore, result_store: ResultStore, settings: Settings, clock: Clock
    ) -> None:
        self.store, self.result_store = store, result_store
        self._settings, self._clock = settings, clock
        self._changes = self._looks = 0
        """How often `changed` and `look_again` were called."""
        self._keys_when_listed: int | None = None
        self.begun = _Derived(self._list_begun, lambda: (store.changes, self._changes, self._looks))
        """Games in progress, newest first, and unreadable ones."""
        self.finished = _Derived(
            self._list_finished, lambda: (store.changes, result_store.changes, self._changes)
        )
        self.seasons = _Derived(store.seasons.all, lambda: (store.seasons.changes, self._changes))
        """By their first days, removed ones too."""
        self._parsed: dict[str, tuple[tuple[str, bool], Entry]] = {}
        """Each entry with what it was read from, so that it cannot be out of date."""
        self._unstored: dict[str, tuple[Save, Result]] = {}
        """Results that have been worked out, until they are stored."""
        self.in_play: str | None = None
        """The game that this tab has open."""
        self._writer: Writer | None = None
        self.on_due: Callable[[], None] = lambda: None
        """Called when a result may need storing."""
        self.on_added: Callable[[Result], None] = lambda _: None
        """Given each result that was entered, corrected or added by a link."""

    def find(self, game_id: str) -> Entry | None:
        known, entry = self._parsed.pop(game_id, (None, None))
        if (text := self.store.text(game_id)) is None:
            return None
        is_suspect = game_id in self._suspects()
        if entry is None or known != (text, is_suspect):
            entry = self.read(game_id, text)
        if is_suspect or not _is_over(entry):  # There are too many finished games to keep.
            self._parsed[game_id] = (text, is_suspect), entry
        return entry

    def read(self, game_id: str, text: str) -> Entry:
        """Replaying every game would be too slow, so only those that failed before are tried."""
        entry = read_entry(game_id, text)
        if isinstance(entry, Save) and game_id in self._suspects():
            try:
                finish(replay(entry))
            except DecodeError as error:
                return Unreadable(game_id, error.cause)
        return entry

    def in_progress(self) -> list[Save]:
        return [entry for entry in self.begun() if isinstance(entry, Save)]

    def results(self, *, with_friendly: bool = False) -> list[Result]:
        """What counts: each finished game once, the last to end first."""
        results = once_each(self.finished().results)
        return results if with_friendly else [each for each in results if not each.friendly]

    def result(self, game_id: str) -> Result | None:
        return next((each for each in self.finished().results if each.id == game_id), None)

    def has_result(self, game_id: str) -> bool:
        """Whether that game, or a second copy of it, has ended here."""
        finished = self.finished()
        ended = (*(each.id for each in finished.results), *finished.logs)
        return first_id(game_id) in map(first_id, ended)

    def add_result(self, result: Result) -> None:
        """One that has no game here, unless `has_result`. Raises `StorageError`."""
        if self.has_result(result.id):
            return
        self.correct_result(result)
        self.undelete(result.id)
        if result.friendly:
            # Undated, so that any choice that a player makes, here or in a backup, is later.
            self.store.marks.record(result.id, Mark(friendly=True))
            self.changed()

    def correct_result(self, result: Result) -> None:
        """One that was entered. Its mark stays as it is. Raises `StorageError`."""
        self.store_result(result)
        self.on_added(result)

    def is_friendly(self, game_id: str) -> bool:
        return self.store.marks.get(game_id).friendly

    def mark_friendly(self, game_id: str, friendly: bool) -> None:
        """Of a game at any stage, or a result. If the store refuses, it waits in this tab."""
        self.store.marks.record(game_id, Mark(self._now(), friendly))
        self.changed()

    def take_marks(self, marks: Mapping[str, Mark]) -> int:
        """Keeps those that are later than this device's. Gives how many games that changed."""
        if marks:
            self.changed()
        return self.store.marks.take_in(marks)

    @property
    def uncounted(self) -> int:
        """How many finished games `results` still lacks. They are counted in the background."""
        return len(self.finished().uncounted)

    def changed(self) -> None:
        """Says that something has changed which the stores do not count, as another tab's write."""
        self._changes += 1

    def look_again(self) -> None:
        """In case a change went unreported. A thousand results are read again only on a sign."""
        self._looks += 1
        if self.store.key_count() != self._keys_when_listed:
            self.changed()

    def is_nearly_full(self) -> bool:
        with suppress(StorageError):
            return not self.store.has_room(ROOM_TO_SPARE)
        return False

    def add(self, save: Save) -> None:
        """A game that is not here. Raises `OvertakenError` if it is."""
        self.store.write(save.id, write_save(save), seen=None)

    def bring_back(self, save: Save) -> str:
        """A game that another tab deleted. Gives its id, which may be a second copy's."""
        self.undelete(save.id)
        # A table's own save has the count with which it was opened.
        last = replace(save, writes=self._writer.writes) if self._writer else save
        return self.store.keep(stamped(save, last, self._now()))

    def delete(self, game_id: str, *, with_result: bool) -> None:
        """Raises `StorageError`."""
        # The game first: left without a result, it would be counted again.
        self.store.remove(game_id)
        if with_result and self.result_store.text(game_id) is not None:
            self.result_store.remove(game_id)
        # Last, in the room that they have left.
        self.store.deletions.record(game_id, Deletion(self._now(), game=True, result=with_result))

    def was_deleted(self, game_id: str) -> bool:
        return self.store.deletions.get(game_id).game

    def result_was_deleted(self, game_id: str) -> bool:
        return self.store.deletions.get(game_id).result

    def undelete(self, game_id: str) -> None:
        """Forgets that the game and its result were deleted, before either is stored again."""
        if self.was_deleted(game_id):
            self.store.deletions.record(game_id, Deletion(self._now()))

    def writer(self, game_id: str) -> Writer:
        self.in_play = game_id
        self._writer = Writer(self.store, self._clock, game_id, self.find(game_id), self.on_due)
        return self._writer

    def replays(self, save: Save) -> Generator[None, None, bool]:
        """If it does not, it is set aside."""
        return (yield from self._or_set_aside(save, replay(save))) is not None

    def result_of(self, save: Save) -> Generator[None, None, Result | None]:
        """A finished game's. If it does not replay, it is set aside."""
        known, result = self._unstored.get(save.id, (None, None))
        if known != save and (result := (yield from self._or_set_aside(save, result_of(save)))):
            self._unstored[save.id] = save, result
            self.changed()
        return result

    def store_result(self, result: Result) -> None:
        """Raises `StorageError`."""
        self.result_store.put(result)
        self._unstored.pop(result.id, None)

    def flush(self) -> None:
        """Tries again to store whatever was refused."""
        self.store.flush()
        self._settings.flush()

    def set_aside(self, game_id: str, cause: Cause) -> Unreadable:
        """Lists a save that looked sound as unreadable."""
        still_here = set(self._suspects()) & set(self.store.ids())
        self._settings.set("damaged", " ".join(sorted({*still_here, game_id})))
        self.changed()
        return Unreadable(game_id, cause)

    def _or_set_aside(
        self, save: Save, work: Generator[None, None, T]
    ) -> Generator[None, None, T | None]:
        try:
            return (yield from work)
        except DecodeError as error:
            if self.find(save.id) == save:
                self.set_aside(save.id, error.cause)
            return None

    def _list_begun(self) -> list[Entry]:
        # An earlier release left hundreds of finished games live, too many to parse.
        live = self.store.live_ids()
        ids = {each for each in live if not _HAS_WINNERS.search(self.store.text(each) or "")}
        entries = filter(None, map(self.find, ids.union(self._suspects())))
        return sorted((each for each in entries if not _is_over(each)), key=_newest_first)

    def _list_finished(self) -> Finished:
        self._keys_when_listed = self.store.key_count()
        self.seasons()  # Finding them looks at every key, which the standings must not wait for.
        stored, begun = self.result_store.all(), self.begun()
        results = {each.id: each for each in stored if isinstance(each, Result)}
        for entry in begun:
            if isinstance(entry, Save) and withdraws(entry, results.get(entry.id)):
                del results[entry.id]
        live = set(self.store.live_ids())
        logs = live.union(self.store.archived_ids()).difference(entry.id for entry in begun)
        due = (logs - results.keys()) | {
            each for each in live & logs & results.keys() if not self._agrees(results[each])
        }
        outdated = [each.id for each in results.values() if each.terms is None and each.id in logs]
        due.update(outdated)
        uncounted = []
        for game_id in due:
            if len(due) > COUNTED_AT_ONCE and game_id not in self._unstored:
                uncounted.append(game_id)
            elif isinstance(save := self.find(game_id), Save) and save.is_over:
                results |= {game_id: result} if (result := finish(self.result_of(save))) else {}
        damaged = [each for each in stored if isinstance(each, DamagedResult)]
        to_recount = [each.id for each in damaged if each.id in logs] + outdated
        if to_recount:
            self.on_due()
        in_order = sorted(results.values(), key=lambda each: (-each.ended_at, -each.moves, each.id))
        if marks := self.store.marks.all():
            in_order = [_marked(each, marks.get(first_id(each.id))) for each in in_order]
        return Finished(in_order, damaged, logs, uncounted, to_recount)

    def _agrees(self, result: Result) -> bool:
        return not isinstance(save := self.find(result.id), Save) or is_current(result, save)

    def _now(self) -> int:
        return int(self._clock.now())

    def _suspects(self) -> list[str]:
        return self._settings.get("damaged", "").split()


def _marked(result: Result, mark: Mark | None) -> Result:
    return result._replace(friendly=mark.friendly) if mark else result


def _is_over(entry: Entry | None) -> bool:
    return isinstance(entry, Save) and entry.is_over


def _newest_first(entry: Entry) -> tuple[int, str]:
    return -entry.saved_at if isinstance(entry, Save) else 0, entry.id
