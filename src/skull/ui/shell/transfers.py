"""Exports and imports. They outlast the screen that began them, and report in a notification."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ...people.who_is_who import Answers
from ...storage.backup import BACKUP_FILE, importing
from ...storage.backup.export import export_file, export_game
from ...storage.backup.importing import Asked, LeftOut, NoRoomError
from ...storage.backup.reading import Contents, read_file
from ...storage.format.errors import DecodeError
from ...storage.library import Library
from ...storage.ports import StorageError
from ...storage.stores.crew import CrewStore
from ...storage.stores.settings import Settings
from ..text import Phrase, say, sentences
from ..text import transfer_reports as reports
from .jobs import Jobs, Work
from .notifications import LazyText, Notifications, Offer, Topic
from .ports import Delivery, Files, Piece

_PARTS_PER_PIECE = 128
"""At most about a megabyte."""
_IMPORTING = Phrase("Importing…")
_BLOCKED = Phrase("Nothing was imported, because this browser is blocking storage.")


@dataclass
class Waiting:
    """An import that has questions, with the answers so far."""

    contents: Contents
    asked: Asked
    answers: Answers
    undelete: bool = False
    is_claimed: bool = False


class Transfers:
    def __init__(
        self,
        library: Library,
        crew: CrewStore,
        settings: Settings,
        files: Files,
        jobs: Jobs,
        notifications: Notifications,
    ) -> None:
        self._library, self._crew, self._files = library, crew, files
        self._jobs, self._notifications, self._settings = jobs, notifications, settings
        self.waiting: Waiting | None = None
        self._shows_success = False
        self.on_questions: Callable[[], None] = lambda: None
        self.on_settings: Callable[[], None] = lambda: None

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def export_one(self, game_id: str) -> None:
        self._export_text(f"skull-game-{game_id}.json", export_game(self._library, game_id))

    def export_result(self, game_id: str) -> None:
        """One that is damaged, as it is."""
        self._export_text(f"skull-result-{game_id}.json", self._library.result_store.text(game_id))

    def export_damaged_crew(self) -> None:
        if damage := self._crew.damage:
            self.deliver("skull-crew.json", damage.text, Phrase("Exported the damaged record."))

    def export_all(self) -> None:
        self._start(Phrase("Making the backup…"), self._export())

    def import_file(self, content: bytes) -> None:
        self._start(_IMPORTING, self._import(content))

    def go_on(self) -> None:
        """With the answers as they stand."""
        waiting, self.waiting = self.waiting, None
        if waiting:
            self._start(_IMPORTING, self._store(waiting))

    def cancel_import(self) -> None:
        if self.waiting:
            self.waiting = None
            self._tell(Phrase("Nothing was imported."), is_success=True)

    def leave_screen(self) -> None:
        """A report that all went well does not follow the player. Any other waits to be read."""
        if self._shows_success:
            self._withdraw()

    def refuse_file(self, error: DecodeError) -> None:
        self._tell(lambda: reports.refused(error))

    def _export_text(self, name: str, text: str | None) -> None:
        if text is None:
            self._tell(Phrase("Nothing was exported: that game is no longer here."))
        else:
            self.deliver(name, text, Phrase("Exported the game."))

    def _export(self) -> Work:
        library, progress = self._library, self._jobs.progress
        made = yield from export_file(library, self._crew, self._settings, progress)
        pieces = []
        for start in range(0, len(made.parts), _PARTS_PER_PIECE):
            yield
            pieces.append(self._files.piece("".join(made.parts[start : start + _PARTS_PER_PIECE])))

        def deliver() -> None:
            report = partial(reports.exported, made)
            self._hand_over(BACKUP_FILE, pieces, report, is_whole=not made.left_out)

        if not (made.games or made.results or made.left_out or made.people or made.puzzles):
            self._tell(Phrase("Nothing was exported: no game was found."))
        elif self._files.shares_files:
            offer = Offer(Phrase("Save the file"), deliver)
            self._tell(Phrase("The backup is ready to be saved."), offer)
        else:
            deliver()

    def deliver(self, name: str, text: str, report: LazyText) -> None:
        self._hand_over(name, [self._files.piece(text)], report, is_whole=True)

    def _hand_over(
        self, name: str, pieces: Sequence[Piece], report: LazyText, *, is_whole: bool
    ) -> None:
        def downloaded() -> str:
            return sentences(report(), say("Look for {file} in your downloads.", file=name))

        def done(delivery: Delivery) -> None:
            again = Offer(
                Phrase("Try again"),
                lambda: self._hand_over(name, pieces, report, is_whole=is_whole),
            )
            match delivery:
                case Delivery.DOWNLOADED:
                    self._tell(downloaded, is_success=is_whole)
                case Delivery.SHARED:
                    self._tell(report, is_success=is_whole)
                case Delivery.CANCELLED:
                    self._tell(Phrase("The file was not saved."), again)
                case Delivery.FAILED:
                    refused = Phrase("The file was not saved: the browser refused to share it.")
                    self._tell(refused, again)

        self._files.deliver(name, pieces, done)

    def _import(self, content: bytes) -> Work:
        self.waiting = None
        try:
            contents = yield from read_file(content, self._jobs.progress)
            asked = yield from importing.ask(self._library, self._crew, contents)
        except DecodeError as error:
            self.refuse_file(error)
        except StorageError:
            self._tell(_BLOCKED)
        else:
            job = Waiting(contents, asked, asked.proposals(), is_claimed=asked.is_restoring)
            if asked:
                self.waiting = job
                self.on_questions()
            else:
                yield from self._store(job)

    def _store(self, job: Waiting) -> Work:
        is_new_device = importing.is_new_device(self._library)
        try:
            result = yield from importing.import_file(
                self._library,
                self._crew,
                job.contents,
                job.answers,
                undelete=job.undelete,
                is_claimed=job.is_claimed,
            )
        except NoRoomError as error:
            self._no_room(error.left_out, replace(job, contents=error.fitting))
        except StorageError:
            self._tell(_BLOCKED)
        else:
            if is_new_device:
                importing.take_settings(self._settings, job.contents)
                self.on_settings()
            self._tell(lambda: reports.imported(result), is_success=not result.refused)

    def _no_room(self, left_out: LeftOut, fitting: Waiting) -> None:
        fits = bool(fitting.contents.games or fitting.contents.results)
        offer = Offer(
            Phrase("Import what fits"), lambda: self._start(_IMPORTING, self._store(fitting))
        )
        self._tell(lambda: reports.no_room(left_out, some_fit=fits), offer if fits else None)

    def _start(self, title: LazyText, work: Work) -> None:
        self._withdraw()
        self._jobs.start(title, work)

    def _tell(
        self, words: LazyText, offer: Offer | None = None, *, is_success: bool = False
    ) -> None:
        self._shows_success = is_success
        self._notifications.tell(Topic.FILES, words, offer)

    def _withdraw(self) -> None:
        self._shows_success = False
        self._notifications.withdraw(Topic.FILES)
