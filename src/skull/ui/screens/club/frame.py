"""The frame round the Club's three tabs, and the ways back to it from the pages below them."""

from collections.abc import Callable

from htpy import Node, div, header, main, nav, p

from ...shell.navigation import Navigation
from ...shell.routes import ENTER, HISTORY, PEOPLE, RESULT, STANDINGS, Route
from ...shell.screen import Screen
from ...text import Phrase, say
from ...widgets.controls import control, segment, tile_face
from ...widgets.frames import heading, page_head, sheet
from ...widgets.icons import icon

_TABS = {
    PEOPLE: Phrase("People"),
    STANDINGS: Phrase("Standings"),
    HISTORY: Phrase("History"),
}


class Tab(Screen):
    """Its `render` gives only what lies below the frame."""

    route: Route

    def sheet(self) -> Node:
        """What lies over the whole Club while `has_sheet`."""
        return None


class Club(Screen):
    def __init__(self, tab: Tab, navigation: Navigation) -> None:
        self.tab, self._navigation = tab, navigation
        self._is_adding = False

    @property
    def name(self) -> str:
        return self.tab.name

    @property
    def focus_key(self) -> str:
        """The same on every tab, so that the focus stays on the switch between them."""
        return f"club sheet {self.tab.focus_key}" if self.has_sheet else "club"

    @property
    def has_sheet(self) -> bool:
        return self._is_adding or self.tab.has_sheet

    def dismiss(self) -> bool:
        return self.tab.dismiss() or self.on_add_nothing()

    def storage_changed(self) -> None:
        self.tab.storage_changed()

    def leave(self) -> None:
        self.tab.leave()

    def render(self) -> Node:
        add = control(self.on_add_result, look=".page-action")[say("Add a result")]
        page = div("#club-page.page.club")[
            page_head(say("Club"), self._navigation.go_home, add),
            nav(".segments", aria_label=say("Club"))[map(self._switch, _TABS)],
            self.tab.render(),
        ]
        over = self.tab.sheet() if self.tab.has_sheet else self._is_adding and self._ways_to_add()
        return div("#under.under", inert=self.has_sheet)[page], over

    def _switch(self, route: Route) -> Node:
        return segment(self.on_tab, route, chosen=route == self.tab.route)[_TABS[route]()]

    def _ways_to_add(self) -> Node:
        def way(route: Route, picture: str, title: str, line: str) -> Node:
            return control(self._navigation.go, route, look=".tile")[
                tile_face(picture, title, line)
            ]

        ways = div(".ways-to-add")[
            way(ENTER, "scroll", say("Enter it by hand"), say("From a night without the app")),
            way(RESULT, "share", say("Paste or scan a link"), say("From another device")),
        ]
        return sheet(say("Add a result"), ways, self.on_add_nothing, say("Cancel"))

    def on_tab(self, route: Route) -> None:
        if route != self.tab.route:
            self._navigation.go_instead(route)

    def on_add_result(self) -> None:
        self._is_adding = True

    def on_add_nothing(self) -> bool:
        """Says whether the sheet was open."""
        was_adding, self._is_adding = self._is_adding, False
        return was_adding


class Fetching(Tab):
    name, route = "fetching", STANDINGS

    def render(self) -> Node:
        return main[p(".fetching", role="status")[say("One moment.")]]


class NotDownloaded(Tab):
    name, route = "notice", STANDINGS

    def __init__(self, try_again: Callable[[], None]) -> None:
        self._try_again = try_again

    def render(self) -> Node:
        text = say("That part of the app did not download. Try again online.")
        again = control(self._try_again, look=".primary", data_next=True)[say("Try again")]
        return main[invitation("skull", text, again)]


def invitation(picture: str, text: str, way_on: Node = None) -> Node:
    """Stands in for a list that is empty, and says how to fill it."""
    return div(".nothing")[icon(picture), p[text], way_on]


def back_to_club(navigation: Navigation, tab: Route | None = None) -> None:
    """To that tab, or else to the one that led here. Either way, Back then leaves the Club."""
    navigation.return_instead_of(_TABS, tab or navigation.latest_of(_TABS) or STANDINGS)


def club_button(navigation: Navigation) -> Node:
    def on_club() -> None:
        back_to_club(navigation)

    return control(on_club)[say("Club")]


def club_head(title: str, navigation: Navigation) -> Node:
    """For a page below the Club."""
    return header(".page-head")[club_button(navigation), heading(title)]
