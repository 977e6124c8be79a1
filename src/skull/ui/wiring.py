"""Hands out the app's parts, to the router and to each `wiring.py` that is fetched late."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from ..storage.format.errors import DecodeError
from ..storage.format.saves import Save, Unreadable, read_rules
from ..storage.ports import Trouble
from ..storage.stores.games import Writer
from ..storage.stores.settings import keep_table
from .screens import notices
from .screens.club.saved_games import SavedGames
from .shell.app import App
from .shell.notifications import Topic
from .shell.routes import Route, Section, route_to
from .shell.screen import Screen
from .shell.updates import Updates
from .text import Phrase
from .widgets.copier import Copier

if TYPE_CHECKING:
    from .shell.sharing import Ending, Sheet
    from .table.layouts import Layouts
    from .table.screen import TablePorts


class Services:
    """The parts, and the actions that several screens share. A screen gets only those it uses."""

    def __init__(self, app: App) -> None:
        self.loop, self.display, self.navigation = app.loop, app.display, app.navigation
        self.notifications, self.language = app.notifications, app.language
        self.device, self.announce = app.browser.device, app.browser.page.announce
        self.storage_watchers, self._guard = app.storage_watchers, app.guard
        self._stores = stores = app.stores
        self.library, self.crew, self.settings = stores.library, stores.crew, stores.settings
        self.transfers, self.jobs = stores.transfers, stores.jobs
        self.updates = Updates(self.device, stores)

    @cached_property
    def table_ports(self) -> TablePorts:
        from .table.preferences import Preferences
        from .table.screen import TablePorts

        return TablePorts(
            self.loop,
            self._guard,
            self.navigation,
            Preferences(self.settings, self.language),
            self.announce,
            self.device.keep_awake,
            self.device.speaker,
            self.open_share_sheet,
        )

    @cached_property
    def layouts(self) -> Layouts:
        from .table.layouts import Layouts

        return Layouts(self.settings, self.device.window_size)

    def copier(self) -> Copier:
        return Copier(self.device, self.announce, self.loop.redraw)

    def fetch(self, part: str, then: Callable[[], None], failed: Callable[[], None]) -> None:
        """The one way to code that loads late. Nothing follows if the player has gone on."""
        asked_on = self.display.screen

        def loaded(worked: bool) -> None:
            if self.display.screen is asked_on:
                (then if worked else failed)()

        self.device.load_part(part, loaded)

    def open_share_sheet(self, ending: Ending, show: Callable[[Sheet], None]) -> None:
        def fetched() -> None:
            show(import_module("skull.features.result.wiring").share_sheet(self, ending))
            self.loop.redraw()

        news = Phrase("That part of the app did not download. Try again online.")
        self.fetch(Section.RESULT, fetched, lambda: self.notifications.tell(Topic.FILES, news))

    def crash(self, fault: Exception, carry_on: Callable[[], None]) -> Screen:
        def has_unsaved() -> bool:
            return bool(self.library.store.unsaved)

        copier = self.copier()
        return notices.Crash(fault, carry_on, self.navigation, self.device, copier, has_unsaved)

    def open_save(self, game_id: str, screen_for: Callable[[Save, Writer], Screen]) -> Screen:
        """Or a notice of why it cannot be opened. `screen_for` may raise `DecodeError`."""
        writer, entry = self.library.writer(game_id), self.library.find(game_id)
        if isinstance(entry, Unreadable):
            self.library.set_aside(game_id, entry.cause)  # No list would find it, if it is filed.
        if not isinstance(entry, Save):
            return self.cannot_open(entry)
        try:
            screen = screen_for(self.crew.as_today(entry), writer)
        except DecodeError as error:
            return self.cannot_open(self.library.set_aside(game_id, error.cause))
        self.device.claim(game_id)
        return screen

    def cannot_open(self, entry: Unreadable | None) -> Screen:
        if entry:
            return notices.unreadable_game(self.navigation, entry, self.transfers.export_one)
        blocked = self._stores.trouble is Trouble.BLOCKED
        return (notices.blocked_game if blocked else notices.missing_game)(self.navigation)

    def saved_games(self) -> SavedGames:
        self.crew.gather(self.library.in_progress())
        go = self.navigation.go
        return SavedGames(
            self.library, self.crew, self.loop, self.notifications, go, self.transfers
        )

    def begin(self, save: Save, friendly: bool = False) -> None:
        """A solo game first offers to take the place of one that was abandoned."""
        from .screens.setup.replacing import ReplaceOffer, abandoned, is_untouched

        if friendly:
            self.library.mark_friendly(save.id, True)
        old = abandoned(self.library, self.crew.crew, save)
        if old and is_untouched(old):
            self.saved_games().on_really_delete(old.id)
            self._deal(save)
        elif old:
            offer = ReplaceOffer(old, save, self.saved_games(), self.navigation, self._deal)
            self.display.show(offer)
        else:
            self._deal(save)

    def _deal(self, save: Save) -> None:
        self.library.add(save)
        self.device.ask_to_keep_storage()
        self.navigation.go_instead(route_to(Section.GAME, save.id))

    def begin_solo(self, game: str, rules: object = None) -> None:
        from .screens.setup.shortcuts import solo_game

        self.crew.gather(())
        self.begin(solo_game(game, self.settings, self.crew, rules))

    def keep_solo(self, save: Save) -> None:
        from .screens.setup.shortcuts import keep_solo

        keep_solo(self.settings, save)

    def play_again(self, save: Save) -> None:
        """At once if all sit as they did. Otherwise set-up shows who is left, and who is back."""
        from ..table.table import new_save
        from .screens.setup.shortcuts import as_set_up, is_the_same_table, seats_again

        seats, feature = seats_again(self.crew.crew, save), save.kind.feature
        if is_the_same_table(save, seats):
            fresh = new_save(save.game, read_rules(save.game, save.rules), seats)
            self._deal(replace(fresh, pad=save.pad))
        else:
            keep_table(self.settings, feature or save.game, as_set_up(save, seats))
            self.navigation.go_instead(Route(feature) or route_to(Section.SETUP, save.game))

    def play_another(self, save: Save, game: str) -> None:
        from .screens.setup.shortcuts import other_game

        if fresh := other_game(game, save, self.settings, self.crew.crew):
            self.begin(fresh)
        else:
            self.navigation.go_instead(route_to(Section.SETUP, game))
