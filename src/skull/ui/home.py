"""The home screen: the games, the saved games and the nickname."""

from collections.abc import Sequence

from htpy import Node, button, div, footer, h1, h2, header, input, label, main, p, section, span, ul

from ..games import GAMES
from ..table.library import Unreadable
from ..table.saves import Save
from ..table.seats import LONGEST_NAME, clean_name, is_too_long
from .catalog import box
from .parts import control, icon
from .saved import SavedGames, saved_row

TOO_LONG = f"That name is too long: {LONGEST_NAME} letters at most."


def first_paint() -> str:
    """The home screen as the build writes it into index.html, for while Python loads."""
    return str(_home())


class Home(SavedGames):
    name = "home"
    _typed: str | None = None

    def body(self) -> Node:
        entries = self.app.library.entries()
        return _home(
            [entry for entry in entries if isinstance(entry, Unreadable) or not entry.winners],
            self.app.profile.get("nickname", "") if self._typed is None else self._typed,
            self.app.now(),
            ready=True,
            # Updating reloads the page, which would lose whatever is only in memory.
            update=self.app.device.update_ready and not self.app.shelf.trouble,
        )

    def typed(self, field: str, value: str) -> None:
        self._typed = value
        if not is_too_long(name := clean_name(value)):
            self.app.profile.set("nickname", name)

    def on_update(self, _: str) -> None:
        self.app.device.update()


def _home(
    entries: Sequence[Save | Unreadable] = (),
    nickname: str = "",
    now: float = 0,
    *,
    ready: bool = False,
    update: bool = False,
) -> Node:
    too_long = is_too_long(clean_name(nickname))
    return div("#home.page.home")[
        header[
            h1(tabindex="-1", data_focus=True)["Skull & Skull King"],
            p["One tablet, a table of friends, no network needed."],
        ],
        main[
            update
            and div(".banner", role="status")[
                "A new version is ready. Your games carry over.",
                control("update", look=".primary")["Update now"],
            ],
            div(".boxes")[map(_box, GAMES)],
            bool(entries)
            and section(aria_labelledby="saved-title")[
                h2("#saved-title")["Games in progress"],
                ul(".saves")[(saved_row(entry, now) for entry in entries)],
            ],
            div(".home-tools")[
                label(".field")[
                    "Your nickname",
                    input(
                        "#nickname",
                        data_field="nickname",
                        value=nickname,
                        placeholder="Optional",
                        autocomplete="nickname",
                        dir="auto",
                        disabled=not ready,
                        aria_invalid="true" if too_long else None,
                    ),
                    too_long and span(".fault", role="alert")[TOO_LONG],
                ],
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
