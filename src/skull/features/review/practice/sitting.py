"""One puzzle after another, and what each answer does to its puzzle."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from secrets import token_hex
from typing import NamedTuple

from ....bots import bots_for
from ....games import opaque_game
from ....storage.format.errors import DecodeError
from ....storage.format.practice import DAYS_TO_WAIT, Puzzle
from ....storage.ports import StorageError
from ....storage.stores.crew import CrewStore
from ....storage.stores.practice import PracticeStore
from ....storage.stores.settings import Settings
from ....table.slices import in_slices
from ....ui.shell.notifications import LazyText
from ....ui.shell.screen import Display, Screen
from ....ui.table.game_screens import screens_for
from ....ui.table.screen import TablePorts
from ....ui.text import Phrase, say, say_n
from ..screens.game_review import review_for
from .drill import drill_for
from .positions import Position, position_in, sample
from .puzzle_screen import PuzzleScreen, Setting


class PracticePorts(NamedTuple):
    store: PracticeStore
    crew: CrewStore
    settings: Settings
    table: TablePorts
    display: Display
    waiting: Callable[[], Screen]
    """What shows while a puzzle is being set up."""


def load_game(game: str) -> Generator[None, None, None]:
    """The imports are steps: all together, they would hold the page."""
    for load in (opaque_game, screens_for, bots_for, review_for, drill_for):
        load(game)
        yield


class Sitting:
    def __init__(self, ports: PracticePorts, done: Callable[[], None]) -> None:
        self._ports, self._done = ports, done

    def practise(self, puzzles: Sequence[Puzzle], at: int = 0) -> None:
        self._show(self._own(puzzles, at))

    def try_a_sample(self, game: str, habit: str) -> None:
        self._show(self._sample(game, habit))

    def _show(self, work: Generator[None, None, Callable[[], None]]) -> None:
        display = self._ports.display
        display.show(waiting := self._ports.waiting())
        loop = self._ports.table.loop

        def is_wanted() -> bool:
            return display.screen is waiting

        def ready(show: Callable[[], None]) -> None:
            loop.later(0, lambda: show() if is_wanted() else None)

        in_slices(work, loop, ready, is_wanted)

    def _own(self, puzzles: Sequence[Puzzle], at: int) -> Generator[None, None, Callable[[], None]]:
        puzzle = puzzles[at]
        onward = partial(self.practise, puzzles, at + 1) if puzzles[at + 1 :] else None
        yield from load_game(puzzle.game)
        try:
            position = yield from position_in(self._ports.crew.as_today(puzzle.save()))
        except DecodeError:
            self._ports.store.puzzles.remove(puzzle.id)
            return onward or self._done

        def title() -> str:
            return say("Puzzle {n} of {total}.", n=at + 1, total=len(puzzles))

        setting = Setting(title, True, partial(self._record, puzzle), onward, self._done)
        return partial(self._open, position, setting)

    def _sample(self, game: str, habit: str) -> Generator[None, None, Callable[[], None]]:
        yield from load_game(game)
        position, kind = yield from sample(game, token_hex(8), habit)
        onward = partial(self.try_a_sample, game, habit)
        title = (
            str if habit in ("", kind) else Phrase("None of that kind came up, so here is another.")
        )
        setting = Setting(title, False, lambda _is_right: str, onward, self._done)
        return partial(self._open, position, setting)

    def _open(self, position: Position, setting: Setting) -> None:
        self._ports.display.show(PuzzleScreen(position, setting, self._ports.table))

    def _record(self, puzzle: Puzzle, is_right: bool) -> LazyText:
        puzzles = self._ports.store.puzzles
        before = puzzles.get(puzzle.id) or puzzle  # Another tab may have tried it since.
        after = before.answered(int(self._ports.table.loop.now()), is_right=is_right)
        try:
            puzzles.put(after)
        except StorageError:
            return Phrase("This answer could not be saved.")
        if after.is_retired:
            return Phrase("Solved for good.")
        if not is_right:
            return Phrase("This puzzle will come back.")
        if after == before:
            return Phrase("It was not due yet, so it will still come back.")
        days = DAYS_TO_WAIT[after.successes]
        return lambda: say_n("It comes back in {n} day.", "It comes back in {n} days.", days)
