"""Exports and imports. They outlast the screen that began them, and report through the news."""

from collections.abc import Sequence

from ...storage import backup
from ...storage.backup import Contents
from ...storage.crew_store import CrewStore
from ...storage.faults import DecodeError
from ...storage.importing import NoRoomError, import_file
from ...storage.library import Library
from ...storage.ports import StorageError
from ..text import Phrase, say, sentences
from ..text import transfer_reports as reports
from .chores import Chores, Work
from .news import News, Offer, Topic, Words
from .ports import Delivery, Files, Piece

BACKUP_FILE = "skull-games.json"
_PARTS_PER_PIECE = 128
"""At most about a megabyte."""
_IMPORTING = Phrase("Importing…")


class Transfers:
    def __init__(
        self, library: Library, crew: CrewStore, files: Files, chores: Chores, news: News
    ) -> None:
        self._library, self._crew, self._files = library, crew, files
        self._chores, self._news = chores, news

    @property
    def busy(self) -> bool:
        return self._chores.busy

    def export_one(self, game_id: str) -> None:
        self._export_text(f"skull-game-{game_id}.json", self._library.store.text(game_id))

    def export_result(self, game_id: str) -> None:
        """One that is damaged, as it is."""
        self._export_text(f"skull-result-{game_id}.json", self._library.result_store.text(game_id))

    def export_all(self) -> None:
        self._start(Phrase("Making the backup…"), self._export())

    def import_file(self, content: bytes) -> None:
        self._start(_IMPORTING, self._import(content))

    def refuse_file(self, error: DecodeError) -> None:
        self._tell(lambda: reports.refused(error))

    def _export_text(self, name: str, text: str | None) -> None:
        if text is None:
            self._tell(Phrase("Nothing was exported: that game is no longer here."))
        else:
            self.deliver(name, text, Phrase("Exported the game."))

    def _export(self) -> Work:
        made = yield from backup.export_file(self._library, self._crew, self._chores.progress)
        pieces = []
        for start in range(0, len(made.parts), _PARTS_PER_PIECE):
            yield
            pieces.append(self._files.piece("".join(made.parts[start : start + _PARTS_PER_PIECE])))

        def deliver() -> None:
            self._hand_over(BACKUP_FILE, pieces, lambda: reports.exported(made))

        if not (made.games or made.results or made.left_out or made.people):
            self._tell(Phrase("Nothing was exported: no game was found."))
        elif self._files.shares_files:
            offer = Offer(Phrase("Save the file"), deliver)
            self._tell(Phrase("The backup is ready to be saved."), offer)
        else:
            deliver()

    def deliver(self, name: str, text: str, report: Words) -> None:
        self._hand_over(name, [self._files.piece(text)], report)

    def _hand_over(self, name: str, pieces: Sequence[Piece], report: Words) -> None:
        def downloaded() -> str:
            return sentences(report(), say("Look for {file} in your downloads.", file=name))

        def done(delivery: Delivery) -> None:
            again = Offer(Phrase("Try again"), lambda: self._hand_over(name, pieces, report))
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

        self._files.deliver(name, pieces, done)

    def _import(self, content: bytes) -> Work:
        try:
            contents = yield from backup.read_file(content, self._chores.progress)
        except DecodeError as error:
            self.refuse_file(error)
        else:
            yield from self._store(contents)

    def _store(self, contents: Contents) -> Work:
        try:
            result = yield from import_file(self._library, self._crew, contents)
        except NoRoomError as error:
            self._no_room(error.new, error.room, error.fitting)
        except StorageError:
            self._tell(Phrase("Nothing was imported, because this browser is blocking storage."))
        else:
            self._tell(lambda: reports.imported(result))

    def _no_room(self, new: int, room: int, fitting: Contents) -> None:
        offer = Offer(
            lambda: say("Import the latest {n}", n=room),
            lambda: self._start(_IMPORTING, self._store(fitting)),
        )
        self._tell(lambda: reports.no_room(new, room), offer if room else None)

    def _start(self, title: Words, work: Work) -> None:
        self._news.withdraw(Topic.FILES)
        self._chores.start(title, work)

    def _tell(self, words: Words, offer: Offer | None = None) -> None:
        self._news.tell(Topic.FILES, words, offer)
