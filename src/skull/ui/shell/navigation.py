"""Keeps the browser's history in step with the screens, so that Back goes one step back."""

from collections.abc import Callable, Container

from ...storage.ports import Clock
from .ports import Address
from .routes import HOME, Route

PATIENCE_MS = 1500

Trail = tuple[Route, ...]
"""The routes of the app's entries in the history, up to one of them. Each entry holds its own."""


class Navigation:
    """A sheet gets an entry with its screen's route again. That entry stays when the sheet is
    closed by a tap, because going back takes a while and the player may already be going on. The
    next sheet or screen uses it, and Back passes over it.
    """

    def __init__(
        self,
        address: Address,
        clock: Clock,
        depart: Callable[[], None],
        arrive: Callable[[Route], None],
        dismiss: Callable[[], bool],
    ) -> None:
        """`depart` stops the screen that is showing, and `arrive` shows a route's. `dismiss` closes
        a sheet, and says whether there was one.
        """
        self._address, self._clock = address, clock
        self._depart, self._arrive, self._dismiss = depart, arrive, dismiss
        self._trail: Trail = ()
        self._on_arrival: Callable[[], None] | None = None

    @property
    def route(self) -> Route:
        return self._trail[-1]

    @property
    def is_travelling(self) -> bool:
        """True between asking the browser to go back and hearing that it has."""
        return self._on_arrival is not None

    def start(self) -> None:
        self._trail = self._where_the_browser_is()
        self._arrive(self.route)

    def go(self, route: Route) -> None:
        """One step further in, unless it is to the same route."""
        if self._on_a_sheets_entry or route == self.route:
            self.rename(route)
        else:
            self._write((*self._trail, route), push=True)
        self._arrive(route)

    def go_instead(self, route: Route) -> None:
        """To a screen that takes this one's place, so that Back does not return here."""
        self._go_back_to(int(self._on_a_sheets_entry), route)

    def reopen(self) -> None:
        self._arrive(self.route)

    def go_home(self) -> None:
        self.return_to(HOME)

    def return_to(self, route: Route) -> None:
        """Back along the way that led here; or if that never passed it, in this screen's place."""
        self.return_instead_of([route], route)

    def return_instead_of(self, routes: Container[Route], route: Route) -> None:
        """Back to the latest of `routes`, whose place `route` takes; or else this screen's."""
        self._depart()
        steps = (back for back, each in enumerate(reversed(self._trail)) if each in routes)
        self._go_back_to(next(steps, int(self._on_a_sheets_entry)), route)

    def latest_of(self, routes: Container[Route]) -> Route | None:
        """Of those on the way that led here."""
        return next((each for each in reversed(self._trail) if each in routes), None)

    def rename(self, route: Route) -> None:
        """Changes the address, and leaves the screen as it is."""
        self._write((*self._trail[:-1], route), push=False)

    def sheet_is_open(self) -> None:
        if not self._on_a_sheets_entry:
            self._write((*self._trail, self.route), push=True)

    def moved(self) -> None:
        """The browser went back or forward, or to an address that was typed or linked."""
        before, self._trail = self._trail, self._where_the_browser_is()
        went_back = len(self._trail) < len(before)
        on_arrival, self._on_arrival = self._on_arrival, None
        if on_arrival and went_back:
            on_arrival()
        elif on_arrival or self.route != before[-1]:
            self._arrive(self.route)
        elif went_back and not self._dismiss():
            self._address.go_back(1)

    def _go_back_to(self, steps: int, route: Route) -> None:
        def arrive() -> None:
            self._on_arrival = None
            self.rename(route)
            self._arrive(route)

        if not steps:
            arrive()
            return
        self._on_arrival = arrive
        self._address.go_back(steps)
        # A browser keeps only so many entries, and says nothing when asked for an older one.
        self._clock.later(PATIENCE_MS, lambda: arrive() if self._on_arrival is arrive else None)

    def _where_the_browser_is(self) -> Trail:
        route, trail = Route(self._address.route), tuple(map(Route, self._address.trail))
        if trail[-1:] != (route,):
            trail = (*self._trail, route)
            self._address.write(trail, push=False)
        return trail

    def _write(self, trail: Trail, *, push: bool) -> None:
        self._trail = trail
        self._address.write(trail, push=push)

    @property
    def _on_a_sheets_entry(self) -> bool:
        return self._trail[-2:] == (self.route, self.route)
