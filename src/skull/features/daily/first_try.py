"""One day as this tab has it open: it stores each move, and has the Captain play meanwhile."""

from collections.abc import Callable, Generator
from dataclasses import replace
from datetime import date

from ...storage.format.days import Day
from ...storage.format.saves import Save
from ...storage.stores.days import Days
from ...storage.stores.games import OvertakenError, stamped
from ...table.slices import in_slices
from ...ui.shell.loop import Loop
from .captain import Round, captains_game, compare
from .dates import ONE_DAY, date_at
from .deal import is_the_days_game, new_game


class FirstTry:
    def __init__(
        self, when: date, day: Day, days: Days, loop: Loop, is_showing: Callable[[], bool]
    ) -> None:
        """`day` is as it is stored now."""
        self.date, self.id = when, day.save.id
        captain = day.captain
        is_sound = captain and captain.is_over and is_the_days_game(captain, self.id)
        self.day = day if is_sound else replace(day, captain=None)
        self.rounds: list[Round] = []
        """Once both games are over."""
        self._days, self._loop, self._is_showing = days, loop, is_showing
        self._seen, self._is_working = days.text(self.id), False
        self._work()

    @property
    def is_saved(self) -> bool:
        return self.id not in self._days.unsaved

    def confirm(self) -> None:
        """Raises `OvertakenError` if another tab, the journal or an import has changed the day."""
        if self._days.text(self.id) not in (self._seen, None):
            raise OvertakenError

    def write(self, save: Save) -> None:
        now = int(self._loop.now())
        # A game that runs past midnight is in time. One that is left lying for days is not.
        is_late = self.day.is_late or date_at(now) > self.date + ONE_DAY
        self._store(replace(self.day, save=stamped(save, self.day.save, now), is_late=is_late))
        if save.is_over:
            self._work()

    def _store(self, day: Day) -> None:
        self.confirm()
        self._seen, self.day = self._days.write(day), day

    def _work(self) -> None:
        if not self._is_working:
            self._is_working = True
            in_slices(self._play_and_compare(), self._loop, lambda _: None, self._is_showing)

    def _play_and_compare(self) -> Generator[None, None, None]:
        if not (captain := self.day.captain):
            captain = yield from captains_game(new_game(self.date.isoformat(), self.day.save.seats))
            yield
            self._store(replace(self.day, captain=captain))
        if self.day.save.is_over:
            self.rounds = yield from compare(self.day.save, captain)
            self._loop.redraw()
            yield from self._days.shorten_old(but=self.id)
        self._is_working = False
