"""The home screen: the games, the game to continue, and the ways to the other pages."""

from collections.abc import Callable
from time import localtime
from typing import NamedTuple

from htpy import Node, div, h2, header, main, nav, p, section, small, span, strong

from ....games import REGISTRY
from ....people.crew import Member
from ....storage.format.saves import Save
from ....storage.ports import Clock
from ....storage.stores.days import SECONDS_A_DAY, Days
from ....storage.stores.settings import Settings
from ...shell.ports import Install, Installer
from ...shell.routes import (
    ABOUT,
    DAILY,
    HISTORY,
    JOIN,
    LANGUAGE,
    PAD,
    PEOPLE,
    PRACTICE,
    STANDINGS,
    Route,
    Section,
    route_to,
)
from ...shell.screen import Screen
from ...shell.updates import Updates
from ...table.blurb import blurb
from ...text import Phrase, isolated, number, say, say_as, say_n
from ...widgets.bindings import draw
from ...widgets.controls import control
from ...widgets.frames import heading
from ...widgets.icons import crest, icon
from ..club.saved_games import SavedGames

Go = Callable[[Route], None]

_WHY_INSTALL = {
    Install.BY_PROMPT: Phrase("Install the app to give it an icon and the whole screen."),
    Install.BY_SHARE_MENU: Phrase(
        "Before you play, tap Share, then “Add to Home Screen”. Open that app once while you are"
        " online, and it then works offline. In a browser tab, a week unused can wipe your games."
        " The app starts with storage of its own, so bring any games from here in a backup."
    ),
}


class _Daily(NamedTuple):
    """How today's deal stands."""

    line: str
    badge: str
    """For a phone, whose tiles have no line."""


def _daily(days: Days, now: float) -> _Daily:
    today = int(now // 1000 + localtime(now // 1000).tm_gmtoff) // SECONDS_A_DAY
    summary, streak = days.summary_on(today), days.streak(today)
    if summary is None:
        line, badge = say("Can you beat the Captain?"), ""
    elif summary.score is None:
        line = badge = say("Continue")
    else:
        badge = number(summary.score)
        line = say("Your score: {score}", score=badge)
    in_a_row = say_n("{n} day in a row", "{n} days in a row", streak)
    return _Daily(f"{line} · {in_a_row}" if streak > 1 else line, badge)


def first_paint() -> str:
    """The home screen as the build writes it into index.html, for while Python loads."""

    def go(_route: Route) -> None:
        """Named as `Navigation.go` is, so that an early tap finds its control in the real page."""

    return draw(lambda: _home(go))[0]


class Home(Screen):
    name = "home"

    def __init__(
        self,
        saved: SavedGames,
        settings: Settings,
        installer: Installer,
        updates: Updates,
        go: Go,
        last_visit: Route,
        clock: Clock,
    ) -> None:
        self._saved, self._settings, self._go = saved, settings, go
        self._clock = clock
        self._installer, self._updates, self._last_visit = installer, updates, last_visit

    @property
    def focus_key(self) -> str:
        return f"{self.name} {self.has_sheet}"

    @property
    def has_sheet(self) -> bool:
        return self._saved.asked_about is not None

    def dismiss(self) -> bool:
        return self._saved.on_close()

    def render(self) -> Node:
        banners = [
            self._back_to_the_table(),
            self._update_offer(),
            self._saved.room_warning(control(self._go, HISTORY)[say("Make room")]),
            self._install_offer(),
        ]
        begun = self._saved.library.begun()
        latest = next((entry for entry in begun if isinstance(entry, Save)), None)
        others = [entry for entry in begun if entry is not latest]
        page = _home(
            self._go,
            self._saved.crew.owner,
            banners,
            latest is not None
            and section("#continue", aria_label=say("The game to continue"))[
                self._saved.rows([latest])
            ],
            bool(others)
            and section("#saved", aria_labelledby="saved-title")[
                h2("#saved-title")[say("Other saved games")], self._saved.rows(others)
            ],
            daily=_daily(self._saved.library.store.days, self._clock.now()),
        )
        return div("#under.under", inert=self.has_sheet)[page], self._saved.question()

    def _back_to_the_table(self) -> Node:
        return (
            self._last_visit
            and div("#way-back.banner")[
                span[say("This device was at somebody’s table.")],
                control(self._go, self._last_visit, look=".primary")[say("Back to the table")],
            ]
        )

    def _update_offer(self) -> Node:
        if not self._updates.ready:
            return None
        return div(".banner", role="status")[
            span[say("A new version is ready. Your games carry over.")],
            self._updates.button(".primary"),
        ]

    def _install_offer(self) -> Node:
        way = self._installer.way_to_install
        if way is None or not self._settings.get("offer-install", True):
            return None
        return div("#install.banner")[
            span[_WHY_INSTALL[way]()],
            way is Install.BY_PROMPT
            and control(self._installer.install, look=".primary")[say("Install")],
            control(self.on_no_install)[say("No thanks")],
        ]

    def on_no_install(self) -> None:
        self._settings.set("offer-install", False)


def _home(
    go: Go,
    owner: Member | None = None,
    banners: Node = None,
    latest: Node = None,
    others: Node = None,
    *,
    daily: _Daily | None = None,
) -> Node:
    return div("#home.page.home")[
        header[
            heading(say("Skull & Skull King")),
            control(go, LANGUAGE, look=".corner.first")[icon("language"), span[say("Language")]],
            control(go, ABOUT, look=".corner")[icon("about"), span[say("About")]],
        ],
        main[
            banners,
            div("#boxes.boxes")[(_box(go, game) for game in REGISTRY)],
            latest,
            _tiles(go, owner, daily or _Daily(say("Can you beat the Captain?"), "")),
            others,
        ],
    ]


def _box(go: Go, game: str) -> Node:
    about, players = blurb(game), REGISTRY[game].players
    title = about.title()
    setup, solo, learn = (
        route_to(place, game) for place in (Section.SETUP, Section.SOLO, Section.LEARN)
    )
    facts = (
        say("{fewest} to {most} players", fewest=players[0], most=players[-1]),
        say("About {n} minutes for four", n=about.minutes),
    )
    return section(class_=f"box theme-{game}", aria_labelledby=f"box-{game}")[
        div(".box-art")[about.art()],
        div(".box-words")[
            h2(id=f"box-{game}")[title],
            p[about.tagline()],
            p(".box-facts")[(span[fact] for fact in facts)],
        ],
        div(".box-ways")[
            control(
                go,
                setup,
                look=".primary",
                data_game=game,
                aria_label=say("Play together: {game}", game=title),
            )[say("Play together")],
            control(go, solo, aria_label=say("Solo: {game}", game=title))[say("Solo")],
            REGISTRY[game].course is not None
            and control(go, learn, aria_label=say("Learn: {game}", game=title))[say("Learn")],
        ],
    ]


def _tiles(go: Go, owner: Member | None, daily: _Daily) -> Node:
    def tile(route: Route, picture: Node, title: str, line: str) -> Node:
        words = span(".tile-words")[strong[title], " ", span[line]]
        return control(go, route, look=".tile", data_keep_score=route == PAD)[picture, words]

    you = owner and say("You are {name}", name=isolated(owner.name))
    badge = daily.badge and small(".tile-badge", aria_hidden="true")[daily.badge]
    return nav("#tiles.tiles")[
        tile(DAILY, [icon("pirate"), badge], say("Today’s deal"), daily.line),
        tile(
            PRACTICE,
            icon("target"),
            say_as("the home screen's way to puzzles", "Practice"),
            say("Learn from your mistakes"),
        ),
        tile(PAD, icon("tricks"), say("Keep score"), say("For Skull King with real cards")),
        tile(
            PEOPLE,
            crest(owner.look) if owner else icon("crew"),
            say("Your crew"),
            you or say("Names, colours and crests"),
        ),
        tile(STANDINGS, icon("laurels"), say("Standings"), say("Wins, records and rivals")),
        tile(HISTORY, icon("scroll"), say("History and backup"), say("Every finished game")),
        tile(JOIN, icon("phone"), say("Join a table"), say("Hold your hand on this device")),
    ]
