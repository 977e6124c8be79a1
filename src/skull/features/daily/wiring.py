"""Opens a day where it stands: its page, its table or its result. Or says why it cannot.

Whatever needs the engine is loaded in steps: all together, the imports would hold the page.
"""

from collections.abc import Generator
from dataclasses import replace
from datetime import date
from importlib import import_module

from ...games.sequences import put
from ...people import names
from ...people.seats import Seat
from ...storage.format.days import YOU, Day, ShortDay, id_for
from ...storage.format.errors import Cause, DecodeError, Fault
from ...storage.format.saves import Unreadable
from ...table.slices import in_slices
from ...ui.screens import notices
from ...ui.screens.setup.lineup import EMPTY, Lineup
from ...ui.shell.routes import DAILY
from ...ui.shell.screen import Screen
from ...ui.text import Phrase, say
from ...ui.widgets.controls import control
from ...ui.wiring import Services
from .challenge import read_challenge, remember, remembered, route_of
from .dates import date_at, is_open, read_date
from .screens.week import Week, word_date

_PARTS = (
    "table.table",
    "ui.table.game_screens",
    "ui.table.screen",
    "games.skull_king",
    "ui.host.local",
    "ui.skull_king.table.scores",
    "ui.skull_king.screens",
    "bots.skull_king",
    "features.daily.screens.pages",
    "features.daily.screens.table",
)
_NO_DATE = (
    Phrase("That link names no day"),
    Phrase("It may have been cut off or mistyped. A daily deal’s link has a date like 2027-01-15."),
)
_TOO_EARLY = (
    Phrase("That deal is not out yet"),
    Phrase(
        "A deal opens one day before its date. If that day has come, check this device’s clock."
    ),
)


def open_screen(services: Services, detail: str) -> None:
    written, _, challenge = detail.rstrip("/.").partition("/")  # As a message may end it.
    today = date_at(services.loop.now())
    when = read_date(written) if detail else today
    if when is None:
        services.display.show(_refusal(services, *_NO_DATE))
    elif not is_open(when, today):
        services.display.show(_refusal(services, *_TOO_EARLY))
    else:
        waiting = services.display.screen
        in_slices(
            _load(when),
            services.loop,
            lambda _: _Opened(services, when, challenge).show(),
            lambda: services.display.screen is waiting,
        )


def _load(when: date) -> Generator[None, None, None]:
    for part in _PARTS:
        import_module(f"skull.{part}")
        yield
    word_date(when)  # The browser takes long over the first date that it writes.
    yield


def _refusal(services: Services, title: Phrase, text: Phrase) -> Screen:
    go = services.navigation.go_instead
    return notices.Notice(
        services.navigation,
        title,
        text,
        lambda: control(go, DAILY, look=".primary", data_next=True)[say("Today’s deal")],
    )


class _Opened:
    def __init__(self, services: Services, when: date, challenge: str) -> None:
        from .screens.pages import Visit

        self._services, self._date, self._id = services, when, id_for(when.isoformat())
        self._days, self._navigation = services.library.store.days, services.navigation
        self._screen: Screen | None = None
        given = read_challenge(challenge) if challenge else remembered(services.settings, when)
        if challenge and given:
            remember(services.settings, when, given)
        week = Week(self._days, when, self._today, self._go_to)
        is_broken = bool(challenge) and not given
        self._visit = Visit(when, self._today, given, is_broken, week, self._navigation)

    def show(self) -> None:
        from .screens.pages import ScoresPage, StartPage

        match self._days.find(self._id):
            case None:
                self._show(StartPage(self._visit, self._seats()[YOU], self._begin))
            case Unreadable(cause=cause):
                self._refuse(cause)
            case ShortDay() as day:
                player = self._as_known(Seat(names.YOU, member=day.member))
                self._show(ScoresPage(self._visit, player, day))
            case Day() as day:
                try:
                    self._resume(day)
                except DecodeError as error:
                    self._refuse(error.cause)

    def _begin(self) -> None:
        from .deal import new_game

        # The page may have lain open overnight, or another tab may have begun since.
        if self._navigation.route == DAILY and self._today() != self._date:
            self._navigation.reopen()
            return
        if self._days.text(self._id) is None:
            save = new_game(self._date.isoformat(), self._seats())
            now = int(self._services.loop.now())
            self._days.write(Day(now, is_late=self._today() > self._date, save=save))
            self._services.device.ask_to_keep_storage()
        # In a task of its own: with the dealing, the table's first draw would hold the page.
        page = self._screen
        self._services.loop.later(0, lambda: self._leave(page))

    def _leave(self, page: Screen | None) -> None:
        if self._services.display.screen is page:
            self.show()

    def _resume(self, day: Day) -> None:
        from .deal import is_the_days_game
        from .first_try import FirstTry
        from .screens.invitation import Invitation
        from .screens.pages import ResultPage
        from .screens.table import DailyTableScreen

        services = self._services
        if not is_the_days_game(day.save, self._id):
            raise DecodeError(Fault.DAMAGED)
        if self._navigation.route == DAILY and not day.save.is_over:
            self._navigation.rename(route_of(self._date))  # A reload after midnight returns here.
        day = replace(day, save=services.crew.as_today(day.save))
        first_try = FirstTry(self._date, day, self._days, services.loop, self._is_showing)

        def to_result() -> None:
            invitation = Invitation(services.device, services.copier, services.loop.redraw)
            seats = put(day.save.seats, YOU, self._as_known(day.save.seats[YOU]))
            self._show(ResultPage(self._visit, first_try, seats, invitation))

        if day.save.is_over:
            to_result()
        else:
            self._show(DailyTableScreen(first_try, services.table_ports, to_result))
        services.device.claim(self._id)

    def _refuse(self, cause: Cause) -> None:
        def export(game_id: str) -> None:
            text, report = self._days.text(game_id) or "", Phrase("Exported the game.")
            self._services.transfers.deliver(f"skull-{game_id}.json", text, report)

        entry = Unreadable(self._id, cause)
        self._services.display.show(notices.unreadable_game(self._navigation, entry, export))

    def _as_known(self, seat: Seat) -> Seat:
        """A day that was played under no name is the owner's, once the device has one."""
        store = self._services.crew
        store.gather(())
        member = store.crew.find(seat.member) if seat.member else store.owner
        return member.seated(seat) if member else seat

    def _seats(self) -> tuple[Seat, ...]:
        from .deal import PLAYERS

        crew = self._services.crew
        crew.gather(())
        person = crew.owner.seated(EMPTY) if crew.owner else EMPTY
        return Lineup([Seat("", bot) if bot else person for bot in PLAYERS], crew).begin()

    def _show(self, screen: Screen) -> None:
        self._screen = screen
        self._services.display.show(screen)

    def _is_showing(self) -> bool:
        return self._services.display.screen is self._screen

    def _today(self) -> date:
        return date_at(self._services.loop.now())

    def _go_to(self, day: date) -> None:
        self._navigation.go_instead(route_of(day))
