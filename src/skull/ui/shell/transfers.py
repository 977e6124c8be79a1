"""Exports and imports. They outlast the screen that began them, and report through the news."""

from collections.abc import Generator, Sequence

from ...storage import backup
from ...storage.backup import Incoming, NoRoomError
from ...storage.codec import DecodeError
from ...storage.library import Library
from ...storage.ports import Clock, StorageError
from ...table.slices import in_slices
from ..text.formats import count
from .news import News, Offer
from .ports import Delivery, Device

BACKUP_FILE = "skull-games.json"
PROGRESS_MS = 300
TOPIC = "files"

Work = Generator[None, None, None]


class Transfers:
    def __init__(self, library: Library, device: Device, clock: Clock, news: News) -> None:
        self._library, self._device, self._clock, self._news = library, device, clock, news
        self._waiting: list[tuple[str, Work]] = []
        """The first is under way."""
        self._shown_at = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def export_one(self, game_id: str) -> None:
        text = self._library.store.text(game_id)
        if text is None:
            self._tell("Nothing was exported: that game is no longer here.")
        else:
            self._deliver(f"skull-game-{game_id}.json", text, "Exported the game.")

    def export_all(self) -> None:
        self._start("Making the backup…", self._export())

    def import_file(self, content: bytes) -> None:
        self._start("Importing…", self._import(content))

    def refuse_file(self, *, too_large: bool) -> None:
        cause = backup.too_large() if too_large else "the browser could not read it"
        self._tell(f"Nothing was imported from that file, because {cause}.")

    def _export(self) -> Work:
        made = yield from backup.export_file(self._library, self._progress)
        if not (made.games or made.left_out):
            self._tell("Nothing was exported: no game was found.")
            return
        report = f"Exported {count(made.games, 'game')}."
        if made.left_out:
            report += (
                f" Left out {count(made.left_out, 'damaged save')}, which can be exported alone."
            )
        if self._device.shares_files:
            offer = Offer("Save the file", lambda: self._deliver(BACKUP_FILE, made.text, report))
            self._tell("The backup is ready to be saved.", offer)
        else:
            self._deliver(BACKUP_FILE, made.text, report)

    def _deliver(self, name: str, text: str, report: str) -> None:
        def done(delivery: Delivery) -> None:
            again = Offer("Try again", lambda: self._deliver(name, text, report))
            match delivery:
                case Delivery.DOWNLOADED:
                    self._tell(f"{report} Look for {name} in your downloads.")
                case Delivery.SHARED:
                    self._tell(report)
                case Delivery.CANCELLED:
                    self._tell("The file was not saved.", again)
                case Delivery.FAILED:
                    self._tell("The file was not saved: the browser refused to share it.", again)

        self._device.deliver(name, text, done)

    def _import(self, content: bytes) -> Work:
        try:
            games = yield from backup.read_file(content, self._progress)
        except DecodeError as error:
            self._tell(f"Nothing was imported from that file, because {error}.")
        else:
            yield from self._store(games)

    def _store(self, games: Sequence[Incoming]) -> Work:
        try:
            result = yield from backup.import_games(self._library, games)
        except NoRoomError as error:
            self._no_room(error.new, error.fitting)
        except StorageError:
            self._tell("Nothing was imported, because this browser is blocking storage.")
        else:
            known = f" Already here: {result.already_here}." if result.already_here else ""
            refused = f" Storage then failed, and left out {result.refused}." * bool(result.refused)
            self._tell(f"Imported {count(result.added, 'game')}.{known}{refused}")

    def _no_room(self, new: int, fitting: Sequence[Incoming]) -> None:
        text = (
            f"Nothing was imported, because storage is too full: there is room for {len(fitting)}"
            f" of {count(new, 'new game')}. Delete old games in History, then import again."
        )
        offer = Offer(
            f"Import the latest {len(fitting)}",
            lambda: self._start("Importing…", self._store(fitting)),
        )
        self._tell(text, offer if fitting else None)

    def _start(self, title: str, work: Work) -> None:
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

        self._news.withdraw(TOPIC)
        self._news.show_progress(title)
        in_slices(to_its_end(), self._clock, done=lambda _: None, wanted=lambda: True)

    def _progress(self, done: int, total: int) -> None:
        if not 0 <= self._clock.now() - self._shown_at < PROGRESS_MS:
            self._shown_at = self._clock.now()
            self._news.show_progress(self._waiting[0][0], done, total)

    def _tell(self, text: str, offer: Offer | None = None) -> None:
        self._news.tell(TOPIC, text, offer)
