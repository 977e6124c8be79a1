"""Opens this device's storage, and tells the player whenever something is not safe in it."""

from collections.abc import Generator

from htpy import Node, div

from ...storage.archiving import archive_all
from ...storage.journal import Journal, restore_id
from ...storage.library import Library
from ...storage.ports import Trouble
from ...storage.stores.crew import CrewStore
from ...storage.stores.games import Conflict, GameStore
from ...storage.stores.results import ResultStore
from ...storage.stores.settings import Settings
from ...table.slices import in_slices
from ..text import Phrase
from .jobs import Jobs
from .loop import Loop
from .notifications import Notifications, Topic
from .ports import Browser
from .transfers import Transfers

RETRY_MS = 1000
REDRAW_MS = 1000
SETTLE_MS = 250
"""The screen that woke the archiver is painted first."""

_WARNINGS = {
    Trouble.FULL: Phrase(
        "Storage is full, so new moves are not being saved. Play on, but keep this tab open;"
        " deleting old games in the Club, under History, makes room."
    ),
    Trouble.BLOCKED: Phrase(
        "This browser is blocking storage, so games are not being saved. Play on, but keep this"
        " tab open, or export them in the Club, under History."
    ),
}
_CONFLICTS = {
    Conflict.KEPT_AS_COPY: Phrase(
        "A game went two ways. Both are kept: one is listed as a second copy."
    ),
    Conflict.DELETED: Phrase("A game with unsaved moves in this tab was deleted in another."),
}


class Stores:
    def __init__(self, browser: Browser, loop: Loop, notifications: Notifications) -> None:
        self._loop, self._retry_is_due = loop, False
        self.store = GameStore(browser.storage, browser.tab_storage)
        self.store.on_conflict = lambda conflict: notifications.tell(
            Topic.CONFLICT, _CONFLICTS[conflict]
        )
        # Before the settings, which put back the key by which a cleared store is known.
        self.store.flush()
        restore_id(browser.storage, browser.journal.at_load() or {})
        self.settings = Settings(browser.storage, browser.tab_storage)
        self.library = Library(self.store, ResultStore(browser.storage), self.settings, loop)
        self.crew = CrewStore(browser.storage, browser.tab_storage, self.settings, loop)
        self.journal = Journal(browser.journal, self.library, self.crew, self.settings, loop)
        self.jobs = Jobs(loop, notifications)
        self.transfers = Transfers(
            self.library, self.crew, self.settings, browser.device, self.jobs, notifications
        )
        self._archiver = Archiver(self.library, self.crew, loop)
        self.library.on_due = self._archiver.wake

    @property
    def trouble(self) -> Trouble | None:
        return self.store.trouble or (Trouble.BLOCKED if self.settings.blocked else None)

    @property
    def is_unfinished(self) -> bool:
        """Whether a reload would cut off a transfer, or leave a game unsaved."""
        return bool(self.store.unsaved) or self.jobs.busy

    def refresh(self) -> None:
        """Between screens: stores whatever was refused, and forgets other tabs' games."""
        self._flush()
        self.library.look_again()
        self.library.in_play = None
        self.transfers.leave_screen()
        self._archiver.wake()

    def catch_up(self) -> None:
        """After another tab has written something."""
        self.store.flush()
        self.store.rescue()
        self._archiver.wake()

    def warning(self) -> Node:
        if self.settings.blocked:
            self.settings.flush()  # No event says when a browser stops blocking.
        trouble = self.trouble
        return trouble and div("#warning.warning", role="alert")[_WARNINGS[trouble]()]

    def keep_trying(self) -> None:
        """For as long as anything is unsaved, since no event says when there is room again."""
        is_unsaved = self.trouble or self.store.has_unsaved_decisions or not self.crew.is_saved
        if is_unsaved and not self._retry_is_due:
            self._retry_is_due = True
            self._loop.later(RETRY_MS, self._retry)

    def _retry(self) -> None:
        self._retry_is_due = False
        before = self.trouble, self.store.changes, self.crew.is_saved
        self._flush()
        if before != (self.trouble, self.store.changes, self.crew.is_saved):
            self._loop.redraw()
            self._archiver.wake()
        self.keep_trying()

    def _flush(self) -> None:
        self.library.flush()
        self.crew.flush()


class Archiver:
    """Archives finished games in the background, unasked and without a word."""

    def __init__(self, library: Library, crew: CrewStore, loop: Loop) -> None:
        self._library, self._crew, self._loop = library, crew, loop
        self._is_wanted = self._is_working = False
        self._reading_ahead = library.result_store.read_ahead()

    def wake(self) -> None:
        self._is_wanted = True
        # A fault leaves it "working", so that its report does not return on every screen.
        if not self._is_working:
            self._is_working = True
            self._loop.later(SETTLE_MS, self._start)

    def _start(self) -> None:
        in_slices(self._work(), self._loop, done=lambda _: None, wanted=lambda: True)

    def _work(self) -> Generator[None, None, None]:
        while self._is_wanted:
            self._is_wanted, drawn_at, did_something = False, self._loop.now(), False
            for _ in archive_all(self._library, self._crew):
                did_something = True
                if not 0 <= self._loop.now() - drawn_at < REDRAW_MS:
                    drawn_at = self._loop.now()
                    self._loop.redraw()
                yield
            if did_something:
                self._loop.redraw()
            if not self._library.in_play:
                yield from self._get_lists_ready()
        self._is_working = False

    def _get_lists_ready(self) -> Generator[None, None, None]:
        """So that the standings and History open at a tap."""
        yield from self._reading_ahead  # Only the first time is there much to read.
        self._library.finished()
