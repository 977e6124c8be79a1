"""Exports and imports. They outlast the screen that began them, and report through the news."""

from collections.abc import Generator
from dataclasses import replace

from ...storage import backup
from ...storage.backup import Contents, NoRoomError
from ...storage.crew_store import CrewStore
from ...storage.faults import DecodeError
from ...storage.library import Library
from ...storage.ports import Clock, StorageError
from ...table.slices import in_slices
from ..text import Phrase, say, sentences
from ..text import transfer_reports as reports
from .news import News, Offer, Topic, Words
from .ports import Delivery, Files

BACKUP_FILE = "skull-games.json"
PROGRESS_MS = 300
_IMPORTING = Phrase("Importing…")

Work = Generator[None, None, None]


class Transfers:
    def __init__(
        self, library: Library, crew: CrewStore, files: Files, clock: Clock, news: News
    ) -> None:
        self._crew = crew
        self._library, self._files, self._clock, self._news = library, files, clock, news
        self._waiting: list[tuple[Words, Work]] = []
        """The first is under way."""
        self._shown_at = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def export_one(self, game_id: str) -> None:
        text = self._library.store.text(game_id)
        if text is None:
            self._tell(Phrase("Nothing was exported: that game is no longer here."))
        else:
            self.deliver(f"skull-game-{game_id}.json", text, Phrase("Exported the game."))

    def export_all(self) -> None:
        self._start(Phrase("Making the backup…"), self._export())

    def import_file(self, content: bytes) -> None:
        self._start(_IMPORTING, self._import(content))

    def refuse_file(self, error: DecodeError) -> None:
        self._tell(lambda: reports.refused(error))

    def _export(self) -> Work:
        made = yield from backup.export_file(self._library, self._crew, self._progress)

        def deliver() -> None:
            self.deliver(BACKUP_FILE, made.text, lambda: reports.exported(made))

        if not (made.games or made.left_out or made.people):
            self._tell(Phrase("Nothing was exported: no game was found."))
        elif self._files.shares_files:
            offer = Offer(Phrase("Save the file"), deliver)
            self._tell(Phrase("The backup is ready to be saved."), offer)
        else:
            deliver()

    def deliver(self, name: str, text: str, report: Words) -> None:
        def downloaded() -> str:
            return sentences(report(), say("Look for {file} in your downloads.", file=name))

        def done(delivery: Delivery) -> None:
            again = Offer(Phrase("Try again"), lambda: self.deliver(name, text, report))
            match delivery:
                case Delivery.DOWNLOADED:
                    self._tell(downloaded)
                case Delivery.SHARED:
                    self._tell(report)
                case Delivery.CANCELLED:
                    self._tell(Phrase("The file was not saved."), again)
                case Delivery.FAILED:
                    refused = Phrase("The file was not saved: the browser refused to share it.")
                    self._tell(refused, again)

        self._files.deliver(name, text, done)

    def _import(self, content: bytes) -> Work:
        try:
            contents = yield from backup.read_file(content, self._progress)
        except DecodeError as error:
            self.refuse_file(error)
        else:
            yield from self._store(contents)

    def _store(self, contents: Contents) -> Work:
        try:
            result = yield from backup.import_file(self._library, self._crew, contents)
        except NoRoomError as error:
            self._no_room(error.new, replace(contents, games=error.fitting))
        except StorageError:
            self._tell(Phrase("Nothing was imported, because this browser is blocking storage."))
        else:
            self._tell(lambda: reports.imported(result))

    def _no_room(self, new: int, fitting: Contents) -> None:
        room = len(fitting.games)
        offer = Offer(
            lambda: say("Import the latest {n}", n=room),
            lambda: self._start(_IMPORTING, self._store(fitting)),
        )
        self._tell(lambda: reports.no_room(new, room), offer if room else None)

    def _start(self, title: Words, work: Work) -> None:
        self._waiting.append((title, work))
        if len(self._waiting) == 1:
            self._run_next()

    def _run_next(self) -> None:
        title, work = self._waiting[0]

        def to_its_end() -> Work:
            try:
                yield from work
            finally:  # After a fault too, or no other transfer could ever start.
                self._waiting.pop(0)
                self._news.end_progress()
                if self._waiting:
                    self._run_next()

        self._news.withdraw(Topic.FILES)
        self._news.show_progress(title)
        in_slices(to_its_end(), self._clock, done=lambda _: None, wanted=lambda: True)

    def _progress(self, done: int, total: int) -> None:
        if not 0 <= self._clock.now() - self._shown_at < PROGRESS_MS:
            self._shown_at = self._clock.now()
            self._news.show_progress(self._waiting[0][0], done, total)

    def _tell(self, words: Words, offer: Offer | None = None) -> None:
        self._news.tell(Topic.FILES, words, offer)
