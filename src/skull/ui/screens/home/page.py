"""The home screen. It asks one question: what to play."""

from collections.abc import Callable
from time import localtime

from htpy import Node, div, footer, h2, header, main, nav, p, section, span

from ....games import REGISTRY
from ....storage.format.saves import Save
from ....storage.ports import Clock
from ....storage.stores.days import SECONDS_A_DAY, Days
from ....storage.stores.settings import Settings
from ...shell.ports import Install, Installer
from ...shell.routes import (
    ABOUT,
    CLUB,
    DAILY,
    HISTORY,
    JOIN,
    LANGUAGE,
    LEARN,
    PAD,
    Route,
    Section,
    route_to,
)
from ...shell.screen import Screen
from ...shell.updates import Updates
from ...table.blurb import blurb
from ...text import Phrase, number, say, say_as, say_n
from ...widgets.bindings import draw
from ...widgets.controls import control, tile_face
from ...widgets.frames import heading, sheet
from ...widgets.icons import icon
from ..club.saved_games import SavedGames

Go = Callable[[Route], None]

_WHY_INSTALL = {
    Install.BY_PROMPT: Phrase("Install the app to give it an icon and the whole screen."),
    Install.BY_SHARE_MENU: Phrase("To keep your games safe, tap Share, then “Add to Home Screen”."),
}
_DAILY_DARE = Phrase("Can you beat the Captain?")


def _daily(days: Days, now: float) -> str:
    """How today's deal stands."""
    today = int(now // 1000 + localtime(now // 1000).tm_gmtoff) // SECONDS_A_DAY
    summary, streak = days.summary_on(today), days.streak(today)
    if summary is None:
        line = _DAILY_DARE()
    elif summary.score is None:
        line = say("Continue")
    else:
        line = say("Your score: {score}", score=number(summary.score))
    in_a_row = say_n("{n} day in a row", "{n} days in a row", streak)
    return f"{line} · {in_a_row}" if streak > 1 else line


def first_paint() -> str:
    """The home screen as the build writes it into index.html, for while Python loads."""

    def go(_route: Route) -> None:
        """Named as `Navigation.go` is, so that an early tap finds its control in the real page."""

    return draw(lambda: _home(go, _DAILY_DARE()))[0]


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
        self._explains_install = False

    @property
    def focus_key(self) -> str:
        return f"{self.name} {self.has_sheet}"

    @property
    def has_sheet(self) -> bool:
        return self._explains_install or self._saved.asked_about is not None

    def dismiss(self) -> bool:
        was_explaining, self._explains_install = self._explains_install, False
        return was_explaining or self._saved.on_close()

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
            _daily(self._saved.library.store.days, self._clock.now()),
            banners,
            latest is not None
            and section("#continue", aria_label=say("The game to continue"))[
                self._saved.rows([latest])
            ],
            bool(others)
            and section("#saved", aria_labelledby="saved-title")[
                h2("#saved-title")[say("Other saved games")], self._saved.rows(others)
            ],
        )
        over = self._about_installing() if self._explains_install else self._saved.question()
        return div("#under.under", inert=self.has_sheet)[page], over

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
            control(self._installer.install, look=".primary")[say("Install")]
            if way is Install.BY_PROMPT
            else control(self.on_why_install)[say("Why?")],
            control(self.on_no_install, look=".square", aria_label=say("No thanks"))["×"],
        ]

    def _about_installing(self) -> Node:
        text = say(
            "Before you play, tap Share, then “Add to Home Screen”. Open that app once while you"
            " are online, and it then works offline. In a browser tab, a week unused can wipe your"
            " games. The app starts with storage of its own, so bring any games from here in a"
            " backup."
        )
        return sheet(say("Install"), p[text], self.dismiss)

    def on_why_install(self) -> None:
        self._explains_install = True

    def on_no_install(self) -> None:
        self._settings.set("offer-install", False)


def _home(
    go: Go, daily: str, banners: Node = None, latest: Node = None, others: Node = None
) -> Node:
    def aside(route: Route, picture: str, words: str) -> Node:
        return control(go, route, look=".quiet")[icon(picture), words]

    return div("#home.page.home")[
        header[heading(say("Skull & Skull King")), p[say("What shall we play?")]],
        main[
            banners,
            latest,
            div("#boxes.boxes")[(_box(go, game) for game in REGISTRY)],
            _tiles(go, daily),
            others,
        ],
        footer[
            aside(JOIN, "phone", say("Join a table")),
            aside(LANGUAGE, "language", say("Language")),
            aside(ABOUT, "about", say("About")),
        ],
    ]


def _box(go: Go, game: str) -> Node:
    about, players = blurb(game), REGISTRY[game].players
    title, setup = about.title(), route_to(Section.SETUP, game)
    facts = (
        say("Solo, or {fewest} to {most} players", fewest=players[0], most=players[-1]),
        say("About {n} minutes for four", n=about.minutes),
    )
    play = control(
        go, setup, look=".primary", data_game=game, aria_label=say("Play {game}", game=title)
    )
    return section(class_=f"box theme-{game}", aria_labelledby=f"box-{game}")[
        div(".box-art")[about.art()],
        div(".box-words")[
            h2(id=f"box-{game}")[title],
            p(".box-tagline")[about.tagline()],
            p(".box-facts")[(span[fact] for fact in facts)],
        ],
        play[say_as("a game, on the home screen", "Play")],
    ]


def _tiles(go: Go, daily: str) -> Node:
    def tile(route: Route, picture: str, title: str, line: str) -> Node:
        button = control(go, route, look=".tile", data_keep_score=route == PAD)
        return button[tile_face(picture, title, line)]

    return nav("#tiles.tiles")[
        tile(DAILY, "pirate", say("Today’s deal"), daily),
        tile(PAD, "tricks", say("Keep score"), say("For Skull King with real cards")),
        tile(LEARN, "book", say("Learn"), say("Lessons and practice")),
        tile(CLUB, "laurels", say("Club"), say("People, standings, history")),
    ]
