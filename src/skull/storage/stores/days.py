"""The daily deal's days. They lie apart from the games, and nothing deletes one's result."""

from collections.abc import Callable, Generator
from contextlib import suppress
from time import gmtime, strftime

from ..format.days import (
    AnyDay,
    Day,
    ShortDay,
    Summary,
    first_try,
    id_for,
    is_short,
    read_day,
    read_summary,
    shortened,
    write_day,
)
from ..format.errors import Fault
from ..format.saves import Save, Unreadable
from ..ports import Storage, StorageError, Trouble
from .unsaved import UnsavedTexts

PREFIX = "day:"
SECONDS_A_DAY = 86_400
KEPT_WHOLE = 100
"""Of the finished days, those begun last keep their games."""


class Days:
    """Each has a key of its own, by its game's id. One that is refused waits in the tab."""

    def __init__(self, storage: Storage, tab_storage: Storage) -> None:
        self._storage, self._unsaved = storage, UnsavedTexts(tab_storage, PREFIX)
        self._trouble: Trouble | None = None
        self.on_write: Callable[[str, str], None] = lambda _game_id, _text: None

    @property
    def unsaved(self) -> list[str]:
        return self._unsaved.names()

    @property
    def trouble(self) -> Trouble | None:
        return self._trouble if self.unsaved else None

    def ids(self) -> list[str]:
        with suppress(StorageError):
            return sorted({*self._storage.names(PREFIX), *self.unsaved})
        return self.unsaved

    def text(self, game_id: str) -> str | None:
        with suppress(StorageError):
            return self._unsaved.get(game_id) or self._storage.get(PREFIX + game_id)
        return None

    def summary(self, game_id: str) -> Summary | None:
        return read_summary(text) if (text := self.text(game_id)) else None

    def summary_on(self, day: int) -> Summary | None:
        """Counted from 1 January 1970, so that the start need not load `datetime`."""
        return self.summary(id_for(strftime("%Y-%m-%d", gmtime(day * SECONDS_A_DAY))))

    def streak(self, today: int) -> int:
        """Days in a row that were finished in time. Today breaks nothing until it has gone by."""

        def counts(day: int) -> bool:
            summary = self.summary_on(day)
            return summary is not None and summary.score is not None and not summary.is_late

        last = today if counts(today) else today - 1
        length = 0
        while counts(last - length):
            length += 1
        return length

    def find(self, game_id: str) -> AnyDay | Unreadable | None:
        return read_day(game_id, text) if (text := self.text(game_id)) else None

    def game(self, game_id: str) -> Save | None:
        return day.save if isinstance(day := self.find(game_id), Day) else None

    def write(self, day: AnyDay) -> str:
        """Gives its text."""
        self._store_or_hold(day.id, text := write_day(day))
        self.on_write(day.id, text)
        return text

    def put(self, day: AnyDay) -> None:
        """Stores it now, or raises `StorageError` and keeps nothing."""
        self._storage.set(PREFIX + day.id, write_day(day))
        self._unsaved.remove(day.id)

    def shorten_old(self, but: str) -> Generator[None, None, None]:
        """`but` is the day that is open. A full store allows it, as each text gets shorter."""
        with suppress(StorageError):
            texts = self._storage.texts(PREFIX)
            yield
            whole = [game_id for game_id, text in texts.items() if not is_short(text)]
            finished = []
            for game_id in whole if len(whole) > KEPT_WHOLE else ():
                if isinstance(day := self.find(game_id), Day) and (short := shortened(day)):
                    finished.append(short)
                yield
            for short in sorted(finished, key=lambda each: -each.began_at)[KEPT_WHOLE:]:
                if short.id != but:
                    self.put(short)
                yield

    def news_in(self, copy: AnyDay) -> AnyDay | None:
        """What to store in view of that copy, or None if it adds nothing."""
        match self.find(copy.id):
            case Day() | ShortDay() as here:
                return kept if (kept := first_try(here, copy)) != here else None
            case Unreadable(cause=cause) if cause.fault is Fault.NEWER_FORMAT:
                return None
        return copy

    def take_in(self, game_id: str, text: str) -> None:
        """A copy from the journal."""
        is_other = text != self.text(game_id)
        copy = read_day(game_id, text) if is_other else None
        if isinstance(copy, Day) and (news := self.news_in(copy)):
            self.write(news)

    def flush(self) -> None:
        """Tries again to store whatever was refused. Another tab may have played on meanwhile."""
        for game_id in self.unsaved:
            held = self.find(game_id)
            self._unsaved.remove(game_id)
            if isinstance(held, Day) and (news := self.news_in(held)):
                self._store_or_hold(game_id, write_day(news))

    def _store_or_hold(self, game_id: str, text: str) -> None:
        try:
            self._storage.set(PREFIX + game_id, text)
        except StorageError as error:
            self._trouble = error.trouble
            self._unsaved.set(game_id, text)
        else:
            self._unsaved.remove(game_id)
