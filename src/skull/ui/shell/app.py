"""Routes taps to the screen that is showing, and redraws it. Knows no DOM."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from htpy import fragment

from ...games import GAMES
from ...storage.codec import DecodeError
from ...storage.game_store import DeletedError, Fate, GameStore, OvertakenError
from ...storage.library import Library
from ...storage.ports import Clock, Storage, Trouble
from ...storage.saves import Save, Unreadable
from ...storage.settings import Settings
from ...table.table import Table
from ..screens import notices
from ..screens.history import History
from ..screens.home import Home
from ..screens.setup import Setup
from ..table.host import Host
from ..table.screen import Play
from .guard import Guard
from .navigation import HOME, Navigation
from .news import News
from .ports import Address, Device, Page
from .screen import Screen
from .transfers import Transfers


class App:
    """Also the `Clock` for its screens: their timers run under the same safety net as taps."""

    def __init__(
        self,
        storage: Storage,
        tab_storage: Storage,
        clock: Clock,
        page: Page,
        address: Address,
        device: Device,
    ) -> None:
        self.page, self.device, self._clock = page, device, clock
        self._stale = self._refresh_is_due = False
        self.news = News(self.redraw)
        self.store = GameStore(storage, tab_storage)
        self.store.on_conflict = self._report_conflict
        # Before the settings, which put back the key by which a cleared store is known.
        self.store.flush()
        self.settings = Settings(storage, tab_storage)
        self.library = Library(self.store, self.settings, clock)
        self.transfers = Transfers(self.library, device, self, self.news)
        self.navigation = Navigation(address, self, self._show_route, lambda: self.screen.dismiss())
        self.guard = Guard(self, self._guard_dropped)
        self.screen: Screen = Screen(self)
        self.watchers: list[Callable[[Screen], None]] = []
        """Each is told of every new screen."""

    # What the browser reports.

    def start(self) -> None:
        self.run(self.navigation.start)

    def tap(self, intent: str, argument: str = "") -> None:
        method = f"on_{intent.replace('-', '_')}"
        handlers = (getattr(each, method, None) for each in (self._front, self.screen, self))
        handler = next(filter(None, handlers), None)

        def guarded() -> None:
            assert handler
            changes_the_screen = intent not in self._front.steady
            handler(argument)
            if changes_the_screen:
                self.guard.hold()

        if handler and not self.navigation.is_travelling:
            self.run(guarded)
            self.page.shield(self.guard.up)

    def typed(self, field: str, value: str) -> None:
        self.run(lambda: self._front.typed(field, value))

    def escape(self) -> None:
        self.run(self.screen.dismiss)

    def hidden(self) -> None:
        self.run(self.screen.hidden)

    def refresh(self) -> None:
        self.run(self.redraw)

    def address_changed(self) -> None:
        self.run(self.navigation.moved)

    def storage_changed(self, game_id: str | None = None) -> None:
        """Another tab has written that game, or with no id, may have written anything."""
        self.library.changed(game_id)
        if not self._refresh_is_due:  # Deleting or importing many games sends a report for each.
            self._refresh_is_due = True
            self.later(0, self._catch_up)

    def claimed_elsewhere(self, game_id: str) -> None:
        if isinstance(self.screen, Host) and self.screen.table.save.id == game_id:
            self.run(lambda: self.show(notices.Elsewhere(self, moved_on=False)))

    # What screens ask for.

    @property
    def trouble(self) -> Trouble | None:
        return self.store.trouble or (Trouble.BLOCKED if self.settings.blocked else None)

    @property
    def may_update(self) -> bool:
        """Updating reloads the page, so it waits until nothing is unsaved or under way."""
        return self.device.update_ready and not (self.store.unsaved or self.transfers.busy)

    def now(self) -> float:
        return self._clock.now()

    def later(self, milliseconds: float, task: Callable[[], None]) -> None:
        """The page is redrawn only if the task calls `redraw`."""
        self._clock.later(milliseconds, lambda: self.run(task, redraw=False))

    def redraw(self) -> None:
        """Asks for one, at the end of the current `run`."""
        self._stale = True

    def run(self, task: Callable[[], object], *, redraw: bool = True) -> None:
        """Every way into the app passes here, so that no fault leaves the page dead."""
        self._stale |= redraw
        try:
            try:
                task()
            except OvertakenError:
                self.show(notices.Elsewhere(self, moved_on=True))
            except DeletedError:
                last_seen = self.screen.table.save if isinstance(self.screen, Host) else None
                self.show(notices.Deleted(self, last_seen))
            if self._stale and not self.navigation.is_travelling:
                self._draw()
        except Exception as error:
            self.show(notices.Crash(self, error))
            self._draw()

    def show(self, screen: Screen) -> None:
        previous, self.screen = self.screen, screen
        previous.leave()
        for watcher in self.watchers:
            watcher(screen)
        self.redraw()

    def with_pairing(self, task: Callable[[ModuleType], None]) -> None:
        """Fetches the code for second devices, and hands its entry module to the task."""
        asked_on = self.screen

        def loaded(ok: bool) -> None:
            if self.screen is not asked_on:
                return
            if ok:
                task(import_module("skull.pairing.wiring"))
            else:
                text = "The part of the app that joins devices did not download. Try again online."
                self.show(notices.Notice(self, "Pairing could not start", text, retry=True))

        self.device.load_pairing(loaded)

    def begin(self, save: Save) -> None:
        self.library.add(save)
        self.device.ask_to_keep_storage()
        self.navigation.go_instead(f"game/{save.id}")

    def restore(self, save: Save) -> None:
        """Brings back a game that was deleted, beside any other copy that has appeared since."""
        self.navigation.go_instead(f"game/{self.store.keep(save)}")

    # Controls that any screen may have.

    def on_go(self, route: str) -> None:
        self.navigation.go(route)

    def on_home(self, _: str = "") -> None:
        self.show(Screen(self))
        self.navigation.go_home()

    def on_reopen(self, _: str) -> None:
        self._show_route(self.navigation.route)

    def on_update(self, _: str) -> None:
        self.device.update()

    def on_export_one(self, game_id: str) -> None:
        self.transfers.export_one(game_id)

    def on_accept_news(self, _: str) -> None:
        self.news.accept()

    def on_dismiss_news(self, _: str) -> None:
        self.news.dismiss()

    @property
    def _front(self) -> Screen:
        panel = self.screen.panel if isinstance(self.screen, Play) else None
        return panel or self.screen

    def _guard_dropped(self) -> None:
        self.page.shield(False)
        if isinstance(self.screen, Play):
            self.redraw()

    def _catch_up(self) -> None:
        self._refresh_is_due = False
        self.redraw()
        self.store.flush()
        self.screen.storage_changed()

    def _report_conflict(self, fate: Fate) -> None:
        self.news.tell("conflict", notices.FATES[fate])

    def _show_route(self, route: str) -> None:
        self.show(Screen(self))
        self.store.flush()
        self.settings.flush()
        self.library.changed()
        match route.split("/", 1):
            case ["setup", game] if game in GAMES:
                self.show(Setup(self, game))
            case ["game", game_id]:
                self.show(self._game_screen(game_id))
            case ["history"]:
                self.show(History(self))
            case ["join", *offer]:
                self.show(notices.Notice(self, "Joining a table", "One moment."))
                self.with_pairing(lambda pairing: pairing.join(self, "".join(offer)))
            case _:
                self.navigation.rename(HOME)
                self.show(Home(self))

    def _game_screen(self, game_id: str) -> Screen:
        writer, entry = self.library.writer(game_id), self.library.find(game_id)
        if entry is None:
            return notices.missing_game(self)
        if isinstance(entry, Unreadable):
            return notices.unreadable_game(self, entry)
        try:
            table = Table(entry, writer.write)
        except DecodeError as error:
            return notices.unreadable_game(self, self.library.set_aside(game_id, error))
        self.device.claim(game_id)
        return Host(self, table, writer)

    def _draw(self) -> None:
        screen = self.screen
        if self.settings.blocked:
            self.settings.flush()
        if screen.has_sheet:
            self.navigation.sheet_is_open()
        above = notices.storage_warning(self.trouble), self.news.render()
        html = str(fragment[above, screen.render()])
        self._stale = False
        self.device.ask_before_leaving(bool(self.store.unsaved) or self.transfers.busy)
        self.page.show(html, screen.name, screen.moves, screen.moment)
