"""The home screen: the games, the saved games and the nickname."""

from typing import TYPE_CHECKING

from htpy import Node, button, div, footer, h1, h2, header, main, p, section, span

from ...games import GAMES
from ...storage.saves import Unreadable
from ..registry import box
from ..shell.ports import Install
from ..widgets.controls import control, icon
from ..widgets.name_field import Nickname, nickname_field
from .saved_games import SavedGames

if TYPE_CHECKING:
    from ..shell.app import App

_WHY_INSTALL = {
    Install.BY_PROMPT: "Install the app to give it an icon and the whole screen.",
    Install.BY_SHARE_MENU: "Before you play, tap Share, then “Add to Home Screen”. In a browser"
    " tab, a week unused can wipe your games and the offline copy. The Home Screen app starts"
    " with storage of its own, so bring any games from here in a backup.",
}


def first_paint() -> str:
    """The home screen as the build writes it into index.html, for while Python loads."""
    return str(_home(ready=False))


class Home(SavedGames):
    name = "home"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._nickname = Nickname(app.settings, blank_clears=True)

    def body(self) -> Node:
        entries = self.app.library.entries()
        begun = [entry for entry in entries if isinstance(entry, Unreadable) or not entry.winners]
        update = div(".banner", role="status")[
            span["A new version is ready. Your games carry over."],
            control("update", look=".primary")["Update now"],
        ]
        return _home(
            [
                self.app.may_update and update,
                self.room_warning(control("go", "history")["Make room"]),
                self._install_offer(),
            ],
            bool(begun)
            and section(aria_labelledby="saved-title")[
                h2("#saved-title")["Games in progress"], self.rows(begun)
            ],
            self._nickname.text,
            ready=True,
        )

    def _install_offer(self) -> Node:
        way = self.app.device.way_to_install
        if way is None or not self.app.settings.get("offer-install", True):
            return None
        return div("#install.banner")[
            span[_WHY_INSTALL[way]],
            way is Install.BY_PROMPT and control("install", look=".primary")["Install"],
            control("no-install")["No thanks"],
        ]

    def typed(self, field: str, value: str) -> None:
        self._nickname.typed(value)

    def on_install(self, _: str) -> None:
        self.app.device.install()

    def on_no_install(self, _: str) -> None:
        self.app.settings.set("offer-install", False)


def _home(banners: Node = None, saved: Node = None, nickname: str = "", *, ready: bool) -> Node:
    return div("#home.page.home")[
        header[
            h1(tabindex="-1", data_focus=True)["Skull & Skull King"],
            p["One tablet, a table of friends, no network needed."],
        ],
        main[
            banners,
            div("#boxes.boxes")[map(_box, GAMES)],
            saved,
            div("#home-tools.home-tools")[
                nickname_field("Your nickname", nickname, "Optional", disabled=not ready),
                control("go", "history")["History and backup"],
                control("go", "join")["Join a table"],
            ],
        ],
        footer[
            "An unofficial fan project, not connected with either game’s publisher. Icons by"
            " Lorc, Delapouite and others at game-icons.net (CC BY 3.0). Type: Pirata One and"
            " Atkinson Hyperlegible (OFL)."
        ],
    ]


def _box(game: str) -> Node:
    about = box(game)
    return button(
        class_=f"box theme-{game}",
        type="button",
        data_game=game,
        data_do="go",
        data_arg=f"setup/{game}",
    )[
        icon(game),
        span(".box-title")[about.TITLE],
        span(".box-line")[about.TAGLINE],
        span(".box-players")[f"{about.PLAYERS[0]} to {about.PLAYERS[-1]} players"],
    ]
