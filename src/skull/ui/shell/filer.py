"""Files finished games in the background, unasked and without a word."""

from collections.abc import Generator

from ...storage.crew_store import CrewStore
from ...storage.filing import file_all
from ...storage.library import Library
from ...table.slices import in_slices
from .loop import Loop

REDRAW_MS = 1000


class Filer:
    def __init__(self, library: Library, crew: CrewStore, loop: Loop) -> None:
        self._library, self._crew, self._loop = library, crew, loop
        self._is_wanted = self._is_working = False

    def wake(self) -> None:
        self._is_wanted = True
        # A fault leaves it "working", so that its report does not return on every screen.
        if not self._is_working:
            self._is_working = True
            in_slices(self._work(), self._loop, done=lambda _: None, wanted=lambda: True)

    def _work(self) -> Generator[None, None, None]:
        while self._is_wanted:
            self._is_wanted, drawn_at, did_something = False, self._loop.now(), False
            for _ in file_all(self._library, self._crew):
                did_something = True
                if not 0 <= self._loop.now() - drawn_at < REDRAW_MS:
                    drawn_at = self._loop.now()
                    self._loop.redraw()
                yield
            if did_something:
                self._loop.redraw()
        self._is_working = False
