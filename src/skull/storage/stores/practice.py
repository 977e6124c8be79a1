"""Puzzles and reviewed games. Each has a key of its own, apart from the game that it came from."""

from collections import Counter
from collections.abc import Generator, Iterable
from contextlib import suppress
from typing import Generic

from ..format.codec import encode, from_json, to_json
from ..format.errors import DecodeError
from ..format.practice import K, Puzzle, Record, Reviewed, is_news, record_from_data
from ..ports import Storage, StorageError

PUZZLES_EACH, PUZZLES_IN_ALL = 60, 200
MOST_RETIRED = 500
REVIEWS_EACH, REVIEWS_IN_ALL = 40, 300


class Records(Generic[K]):
    """One that cannot be read counts as missing, so a review or a backup can replace it."""

    def __init__(self, storage: Storage, prefix: str, kind: type[K]) -> None:
        self._storage, self._prefix, self.kind = storage, prefix, kind
        self._parsed: dict[str, tuple[str, K | None]] = {}
        """Each with what it was read from, so that it cannot be out of date."""

    def get(self, record_id: str) -> K | None:
        with suppress(StorageError):
            return self._read(record_id, self._storage.get(self._prefix + record_id) or "")
        return None

    def all(self) -> Generator[None, None, list[K]]:
        """Those from the latest game first."""
        found = []
        with suppress(StorageError):
            for record_id, text in self._storage.texts(self._prefix).items():
                if record := self._read(record_id, text):
                    found.append(record)
                yield
        return sorted(found, key=lambda each: (-each.played_at, each.id))

    def put(self, record: K) -> None:
        """Raises `StorageError`."""
        self._storage.set(self._prefix + record.id, to_json(encode(record)))

    def offer(self, copy: K) -> bool:
        """Stores it if it is news, and says whether it was. Raises `StorageError`."""
        if wanted := is_news(copy, self.get(copy.id)):
            self.put(copy)
        return wanted

    def remove(self, record_id: str) -> None:
        self._parsed.pop(record_id, None)
        with suppress(StorageError):
            self._storage.remove(self._prefix + record_id)

    def _read(self, record_id: str, text: str) -> K | None:
        known, record = self._parsed.get(record_id, ("", None))
        if known != text:
            try:
                record = record_from_data(self.kind, from_json(text))
            except DecodeError:
                record = None
            self._parsed[record_id] = text, record
        return record if record and record.id == record_id else None


class PracticeStore:
    def __init__(self, storage: Storage) -> None:
        self.puzzles = Records(storage, "puzzle:", Puzzle)
        self.reviewed = Records(storage, "reviewed:", Reviewed)

    def trim(self) -> Generator[None, None, None]:
        """To the caps. Those from the oldest games go first."""
        puzzles, reviewed = (yield from self.puzzles.all()), (yield from self.reviewed.all())
        waiting = [each for each in puzzles if not each.is_retired]
        retired = [each for each in puzzles if each.is_retired]
        for puzzle in (*_surplus(waiting, PUZZLES_EACH, PUZZLES_IN_ALL), *retired[MOST_RETIRED:]):
            self.puzzles.remove(puzzle.id)
            yield
        for game in {each.game for each in reviewed}:  # One must not crowd out the other's chart.
            of_it = (each for each in reviewed if each.game == game)
            for record in _surplus(of_it, REVIEWS_EACH, REVIEWS_IN_ALL):
                self.reviewed.remove(record.id)
                yield


def _surplus(records: Iterable[Record], each: int, in_all: int) -> list[Record]:
    kept: Counter[str] = Counter()
    surplus = []
    for record in records:
        if kept[record.person] < each and kept.total() < in_all:
            kept[record.person] += 1
        else:
            surplus.append(record)
    return surplus
