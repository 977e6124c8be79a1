"""Routes taps to the screen that is showing, and redraws it. Knows no DOM."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from htpy import fragment

from ..games import GAMES
from ..table.library import Library, OvertakenError
from ..table.ports import Clock, Storage
from ..table.profile import Profile
from ..table.saves import Save
from ..table.shelf import Shelf
from ..table.table import Table
from .history import History
from .home import Home
from .host import Host
from .notices import Crash, Elsewhere, Notice, storage_warning
from .play import Play
from .ports import Device, Page
from .screen import Screen
from .setup import Setup


class App:
    """Also the `Clock` for its screens: their timers run under the same safety net as taps."""

    def __init__(self, storage: Storage, clock: Clock, page: Page, device: Device) -> None:
        self.page, self.device = page, device
        self.shelf = Shelf(storage)
        self.library = Library(self.shelf, clock)
        self.profile = Profile(self.shelf)
        self.screen: Screen = Screen(self)
        self.watchers: list[Callable[[Screen], None]] = []
        """Each is told of every new screen."""
        self._clock = clock
        self._route = ""
        self._stale = False
        self._leaving = False
        """True between asking the browser to go back and hearing that it has."""

    # What the browser reports.

    def start(self) -> None:
        self.run(lambda: self._show_route(self.device.route))

    def tap(self, intent: str, argument: str = "") -> None:
        if self._leaving:
            return
        method = f"on_{intent.replace('-', '_')}"
        handlers = (getattr(each, method, None) for each in (self._front, self.screen, self))
        if handler := next(filter(None, handlers), None):
            self.run(lambda: handler(argument))

    def typed(self, field: str, value: str) -> None:
        self.run(lambda: self._front.typed(field, value))

    def escape(self) -> None:
        self.run(self.screen.dismiss)

    def hidden(self) -> None:
        self.run(self.screen.hidden)

    def refresh(self) -> None:
        self.run(self.redraw)

    def address_changed(self) -> None:
        def follow() -> None:
            if not self.device.route and self._route and self.screen.dismiss():
                self.device.set_route(self._route, push=True)
            elif self.device.route != self._route or self._leaving:
                self._show_route(self.device.route)

        self.run(follow)

    def file_chosen(self, content: bytes | None) -> None:
        if isinstance(screen := self.screen, History):
            self.run(lambda: screen.import_games(content))

    def claimed_elsewhere(self, game_id: str) -> None:
        if isinstance(self.screen, Host) and self.screen.table.save.id == game_id:
            self.run(lambda: self.show(Elsewhere(self)))

    # What screens ask for.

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
        self._stale = redraw
        try:
            try:
                task()
            except OvertakenError:
                self.show(Elsewhere(self))
            if self._stale and not self._leaving:
                self._draw()
        except Exception as error:
            self.show(Crash(self, error))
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
                task(import_module("skull.pairing.entry"))
            else:
                text = "The part of the app that joins devices did not download. Try again online."
                self.show(Notice(self, "Pairing could not start", text, retry=True))

        self.device.load_pairing(lambda ok: self.run(lambda: loaded(ok)))

    def begin(self, save: Save) -> None:
        self.library.add(save)
        self.device.ask_to_keep_storage()
        self.on_go(f"game/{save.id}")

    def set_route(self, route: str) -> None:
        """The history holds the home screen and at most one more, so Back always leads home."""
        self.device.set_route(route, push=not self._route)
        self._route = route

    # Controls that any screen may have.

    def on_go(self, route: str) -> None:
        self.set_route(route)
        self._show_route(route)

    def on_home(self, _: str = "") -> None:
        if self._route and self.device.step_back():
            self.show(Screen(self))
            self._leaving = True
        else:
            self.device.set_route("", push=False)
            self._show_route("")

    def on_reopen(self, _: str) -> None:
        self._show_route(self._route)

    def on_copy(self, field_id: str) -> None:
        self.device.copy(field_id)
        self.page.announce("Copied.")

    def on_export_one(self, game_id: str) -> None:
        self.device.download(f"skull-game-{game_id}.json", self.library.text(game_id) or "")

    @property
    def _front(self) -> Screen:
        panel = self.screen.panel if isinstance(self.screen, Play) else None
        return panel or self.screen

    def _show_route(self, route: str) -> None:
        self._route, self._leaving = route, False
        self.show(Screen(self))
        match route.split("/", 1):
            case ["setup", game] if game in GAMES:
                self.show(Setup(self, game))
            case ["game", game_id]:
                self.show(self._game_screen(game_id))
            case ["history"]:
                self.show(History(self))
            case ["join", *offer]:
                self.show(Notice(self, "Joining a table", "One moment."))
                self.with_pairing(lambda pairing: pairing.join(self, "".join(offer)))
            case _:
                self.device.set_route("", push=False)
                self._route = ""
                self.show(Home(self))

    def _game_screen(self, game_id: str) -> Screen:
        entry = self.library.find(game_id)
        opened = self.library.open(entry) if isinstance(entry, Save) else entry
        if isinstance(opened, Table):
            self.device.claim(game_id)
            return Host(self, opened)
        if opened is None:
            text = "It was deleted, or it was played in another browser."
            return Notice(self, "That game is not on this device", text)
        text = f"It cannot be opened because {opened.cause}. It is kept just as it is."
        return Notice(self, "This game cannot be opened", text, export=game_id)

    def _draw(self) -> None:
        screen = self.screen
        html = str(fragment[storage_warning(self.shelf.trouble), screen.render()])
        self._stale = False
        self.page.show(html, screen.name, screen.moves, screen.moment)
