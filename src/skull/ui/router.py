"""Makes each route's screen, and gives it the ports that it needs.

All but Home are imported where they are made, so that the start does not wait for them.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TypeVar

from ..games import REGISTRY
from ..storage.format.days import date_in
from ..storage.format.saves import Save
from ..storage.stores.games import DeletedError, OvertakenError, Writer
from ..storage.stores.settings import last_visit
from .phones import Pairing, Phones
from .screens import notices
from .screens.home.page import Home
from .shell.notifications import Offer, Topic
from .shell.ports import MIDDLE
from .shell.routes import (
    FEATURES,
    HISTORY,
    HOME,
    PEOPLE,
    STANDINGS,
    Route,
    Section,
    read_route,
    route_to,
)
from .shell.screen import Screen
from .text import Phrase
from .text.causes import DAMAGED_CREW
from .wiring import Services

T = TypeVar("T")

CLUB_AHEAD_MS = 500
"""Home is painted first, and a player who goes straight on to a game never waits for it."""


class Router:
    def __init__(self, services: Services, start_pairing: Callable[[Services], Pairing]) -> None:
        self._services, self._phones = services, Phones(services, start_pairing)
        self._navigation, self._show = services.navigation, services.display.show
        self._library, self._crew = services.library, services.crew
        self._transfers, self._notifications = services.transfers, services.notifications
        self._transfers.on_questions = self._point_to_questions
        self._transfers.on_settings = services.language.follow_setting
        self._has_told_of_damage = False

    def open(self, route: Route) -> None:
        navigation, show = self._navigation, self._show
        match read_route(route):
            case Section.SETUP, game if game in REGISTRY:
                show(self._setup(game))
            case Section.SOLO, game if game in REGISTRY:
                self._services.begin_solo(game)
            case Section.SOLO, detail if (game := detail.removesuffix("/setup")) in REGISTRY:
                show(self._solo_setup(game))
            case Section.CLUB, "":
                navigation.rename(STANDINGS)
                self._open_standings()
            case Section.STANDINGS, "":
                self._open_standings()
            case Section.PEOPLE | Section.CREW, "":
                navigation.rename(PEOPLE)
                show(self._people())
            case Section.ABOUT, "":
                show(self._about())
            case Section.LANGUAGE, "":
                show(self._language())
            case Section.GAME, game_id if date := date_in(game_id):
                navigation.go_instead(route_to(Section.DAILY, date))
            case Section.GAME, game_id if game_id:
                self._open_game(game_id)
            case Section.HISTORY, "":
                show(self._history())
            case Section.JOIN, invitation:
                show(notices.joining(navigation))
                self._phones.join(invitation, lambda: show(notices.no_pairing(navigation)))
            case Section() as place, detail if place in FEATURES:
                self._open_feature(place, detail)
            case _:
                navigation.rename(HOME)
                show(home := self._home())
                self._services.loop.later(CLUB_AHEAD_MS, lambda: self._get_club_ready(home))

    def after(self, fault: Exception) -> Screen:
        match fault:
            case OvertakenError():
                return notices.overtaken(self._navigation)
            case DeletedError():
                self._notifications.withdraw(Topic.CONFLICT)
                return notices.deleted(self._navigation, self._restorer())
        return self._services.crash(fault, self._navigation.reopen)

    def played_elsewhere(self) -> Screen:
        return notices.played_elsewhere(self._navigation)

    def _open_feature(self, feature: str, detail: str) -> None:
        self._fetch(feature, detail, notices.Fetching(), notices.not_downloaded(self._navigation))

    def _open_standings(self) -> None:
        """The Club's other tabs need no download, and stay within reach meanwhile."""
        from .screens.club.frame import Club, Fetching, NotDownloaded

        navigation = self._navigation
        waiting, failed = Fetching(), NotDownloaded(navigation.reopen)
        self._fetch(Section.STANDINGS, "", Club(waiting, navigation), Club(failed, navigation))

    def _get_club_ready(self, home: Screen) -> None:
        """Where there are results. Loading its code is a third of the work of opening it."""

        def load() -> None:
            for module in "features.standings.wiring", "ui.screens.club.history":
                import_module(f"skull.{module}")

        if self._services.display.screen is home and self._library.result_store.ids():
            self._services.fetch(Section.STANDINGS, load, failed=lambda: None)

    def _fetch(self, feature: str, detail: str, waiting: Screen, failed: Screen) -> None:
        """Each has a `wiring.py`, whose `open_screen` shows what the route's detail names."""

        def show() -> None:
            import_module(f"skull.features.{feature}.wiring").open_screen(self._services, detail)

        self._show(waiting)
        self._services.fetch(feature, show, lambda: self._show(failed))

    def _point_to_questions(self) -> None:
        """The player may have left History while a large file was being read."""
        if self._navigation.route != HISTORY:
            offer = Offer(Phrase("Answer"), lambda: self._navigation.go(HISTORY))
            question = Phrase("The import has a question for you.")
            self._notifications.tell(Topic.FILES, question, offer)

    def _tell_of_damage(self) -> None:
        if not self._has_told_of_damage and self._crew.damage:
            self._has_told_of_damage = True
            offer = Offer(Phrase("People"), lambda: self._navigation.go(PEOPLE))
            self._notifications.tell(Topic.FILES, DAMAGED_CREW, offer)

    def _home(self) -> Screen:
        self._tell_of_damage()
        services, settings = self._services, self._services.settings
        back, go = Route(last_visit(settings, services.loop.now())), self._navigation.go
        return Home(
            self._services.saved_games(),
            settings,
            services.device,
            services.updates,
            go,
            back,
            services.loop,
        )

    def _setup(self, game: str) -> Screen:
        from .screens.setup.page import Setup, SetupPorts

        self._crew.gather(() if self._crew.crew.records else self._library.in_progress())
        services, go_home = self._services, self._navigation.go_home
        layouts = services.layouts if REGISTRY[game].middle else None
        has_phone, switch = self._phones.has_phone, self._navigation.go_instead
        ports = SetupPorts(services.begin, go_home, services.announce, has_phone, layouts, switch)
        return Setup(game, services.settings, self._crew, ports)

    def _solo_setup(self, game: str) -> Screen:
        from .screens.setup.page import SetupPorts
        from .screens.setup.solo import SoloSetup

        self._crew.gather(())
        services, go_home = self._services, self._navigation.go_home
        switch = self._navigation.go_instead
        ports = SetupPorts(
            services.begin, go_home, services.announce, lambda _: False, switch=switch
        )
        return SoloSetup(game, services.settings, self._crew, ports)

    def _people(self) -> Screen:
        from .screens.club.frame import Club
        from .screens.club.people import People

        self._crew.gather(self._library.in_progress())
        if not all(record.name for record in self._crew.crew.records):
            self._crew.gather(self._library.results(with_friendly=True))
        people = People(self._crew, self._navigation.go, self._transfers.export_damaged_crew)
        return Club(people, self._navigation)

    def _about(self) -> Screen:
        from .screens.home.small_pages import About

        return About(self._services.device.release, self._navigation.go_home)

    def _language(self) -> Screen:
        from .screens.home.small_pages import LanguageScreen

        return LanguageScreen(self._services.language, self._navigation.go_home)

    def _history(self) -> Screen:
        from .screens.club.frame import Club
        from .screens.club.history import DeleteOldGames, History

        saved, services = self._services.saved_games(), self._services
        delete_old = DeleteOldGames(
            self._library, services.jobs, services.loop, self._notifications
        )
        return Club(
            History(saved, delete_old, self._transfers, self._navigation.go), self._navigation
        )

    def _open_game(self, game_id: str) -> None:
        if isinstance(entry := self._library.find(game_id), Save) and entry.kind.feature:
            self._open_feature(entry.kind.feature, game_id)
            return
        if self._services.layouts.is_middle:  # First, or the game would appear as if passed around.
            self._show(notices.Fetching())
            open_table = partial(self._open_table, game_id)
            self._services.fetch(MIDDLE, open_table, open_table)
        else:
            self._open_table(game_id)

    def _open_table(self, game_id: str) -> None:
        from .host.layout_switch import LayoutSwitch
        from .host.screen import HostScreen

        self._show(screen := self._services.open_save(game_id, self._host))
        if isinstance(screen, HostScreen):
            if REGISTRY[screen.table.game_name].middle:
                switch = LayoutSwitch(self._services.layouts, screen, self._fetch_middle)
                screen.choose_layout = switch.render
            self._phones.gather(screen)

    def _fetch_middle(self, screen: Screen, then: Callable[[Callable[[], T]], None]) -> None:
        def fetched() -> None:
            wiring = import_module("skull.features.middle.wiring")
            then(lambda: wiring.middle_for(self._services, screen))

        news = Phrase("Pass the tablet for now: the middle did not download.")
        self._services.fetch(MIDDLE, fetched, lambda: self._notifications.tell(Topic.FILES, news))

    def _host(self, save: Save, writer: Writer) -> Screen:
        from ..table.table import Table
        from .host.screen import HostPorts, HostScreen
        from .table.game_screens import screens_for
        from .widgets.friendly import Friendly

        table, services = Table(save, writer.write), self._services
        ports = HostPorts(
            writer,
            services.play_again,
            self._transfers.export_one,
            self._phones,
            services.settings,
            services.play_another,
            self._discard,
            services.keep_solo,
            Friendly(self._library, save.id, table.tell),
        )
        return HostScreen(table, screens_for(save.game), services.table_ports, ports)

    def _discard(self, game_id: str) -> None:
        self._services.saved_games().on_really_delete(game_id)
        self._navigation.go_home()

    def _restorer(self) -> Callable[[], None] | None:
        """Brings back a game that was deleted, beside any other copy that has appeared since."""
        if (save := self._services.display.screen.save) is None:
            return None

        def on_restore() -> None:
            game_id = self._library.bring_back(save)
            self._navigation.go_instead(route_to(Section.GAME, game_id))

        return on_restore
