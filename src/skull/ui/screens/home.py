"""The home screen: the games, the saved games and the nickname."""

from collections.abc import Callable

from htpy import Node, div, footer, h2, header, main, p, section, span

from ...games import GAMES
from ...games.players import PLAYERS
from ...storage.saves import Unreadable
from ...storage.settings import Settings
from ..registry import blurb
from ..shell.ports import Install, Installer
from ..shell.routes import HISTORY, JOIN, Place, Route, route_to
from ..shell.screen import Screen
from ..shell.updates import Updates
from ..text import Phrase, say
from ..widgets.bindings import bind_tap, draw
from ..widgets.controls import bare_button, control
from ..widgets.frames import heading
from ..widgets.icons import icon
from ..widgets.name_field import Nickname, name_field
from .saved_games import SavedGames

Go = Callable[[Route], None]

_NICKNAME, _OPTIONAL = Phrase("Your nickname"), Phrase("Optional")
_WHY_INSTALL = {
    Install.BY_PROMPT: Phrase("Install the app to give it an icon and the whole screen."),
    Install.BY_SHARE_MENU: Phrase(
        "Before you play, tap Share, then “Add to Home Screen”. In a browser tab, a week unused"
        " can wipe your games and the offline copy. The Home Screen app starts with storage of its"
        " own, so bring any games from here in a backup."
    ),
}


def first_paint() -> str:
    """The home screen as the build writes it into index.html, for while Python loads."""

    def go(_route: Route) -> None:
        """Named as `Navigation.go` is, so that an early tap finds its control in the real page."""

    return draw(lambda: _home(go, name_field(_NICKNAME(), _OPTIONAL())))[0]


class Home(Screen):
    name = "home"

    def __init__(
        self, saved: SavedGames, settings: Settings, installer: Installer, updates: Updates, go: Go
    ) -> None:
        self._saved, self._settings, self._go = saved, settings, go
        self._installer, self._updates = installer, updates
        self._nickname = Nickname(settings, blank_clears=True)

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
            self._update_offer(),
            self._saved.room_warning(control(self._go, HISTORY)[say("Make room")]),
            self._install_offer(),
        ]
        nickname = self._nickname.render(_NICKNAME(), _OPTIONAL())
        page = _home(self._go, nickname, banners, self._in_progress())
        return div("#under.under", inert=self.has_sheet)[page], self._saved.question()

    def _in_progress(self) -> Node:
        entries = self._saved.library.entries()
        begun = [entry for entry in entries if isinstance(entry, Unreadable) or not entry.winners]
        title = h2("#saved-title")[say("Games in progress")]
        return (
            bool(begun) and section(aria_labelledby="saved-title")[title, self._saved.rows(begun)]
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


def _home(go: Go, nickname: Node, banners: Node = None, saved: Node = None) -> Node:
    credits_ = say(
        "An unofficial fan project, not connected with either game’s publisher. Icons by Lorc,"
        " Delapouite and others at game-icons.net (CC BY 3.0). Type: Pirata One and Lexend (OFL)."
    )
    return div("#home.page.home")[
        header[
            heading(say("Skull & Skull King")),
            p[say("One tablet, a table of friends, no network needed.")],
        ],
        main[
            banners,
            div("#boxes.boxes")[(_box(go, game) for game in GAMES)],
            saved,
            div("#home-tools.home-tools")[
                nickname,
                control(go, HISTORY)[say("History and backup")],
                control(go, JOIN)[say("Join a table")],
            ],
        ],
        footer[credits_],
    ]


def _box(go: Go, game: str) -> Node:
    about, players = blurb(game), PLAYERS[game]
    tap = bind_tap(go, route_to(Place.SETUP, game))
    return bare_button(tap, f".box.theme-{game}", data_game=game)[
        icon(game),
        span(".box-title")[about.title()],
        span(".box-line")[about.tagline()],
        span(".box-players")[
            say("{fewest} to {most} players", fewest=players[0], most=players[-1])
        ],
    ]
