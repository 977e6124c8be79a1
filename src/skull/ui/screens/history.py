"""Finished games, each name's wins, and the backup file."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from htpy import Node, div, h2, input, label, main, p, table, tbody, td, th, thead, tr

from ...games import GAMES
from ...people.names import name_key
from ...storage.saves import Save
from ..registry import box
from ..text.formats import count
from ..widgets.controls import control, page_head, sheet
from . import clear_out
from .saved_games import SavedGames

_name_key = lru_cache(maxsize=1024)(name_key)


class History(SavedGames):
    name = "history"
    _old_games: str | None = None
    """While the sheet for deleting them is open: the group that is chosen, if any."""

    @property
    def has_sheet(self) -> bool:
        return self._old_games is not None or super().has_sheet

    def body(self) -> Node:
        finished = [save for save in self.app.library.saves() if save.winners]
        busy = self.app.transfers.busy
        return div("#history.page")[
            page_head("History"),
            main[
                self.room_warning(None),
                h2["Backup"],
                p(".muted")[
                    "Games live only in this browser, and Safari clears a site’s storage after a"
                    " week unused. A backup file holds every game, finished or not."
                ],
                div(".row")[
                    control("export", disabled=busy)["Export games"],
                    label(".button")[
                        "Import games",
                        input(".sr-only", type="file", data_import=True, disabled=busy),
                    ],
                    control("old-games", disabled=busy or not self._groups())["Delete old games"],
                ],
                h2["Wins"],
                _wins(finished) if finished else p["Finish a game, and it will be listed here."],
                bool(finished) and [h2["Finished games"], self.rows(finished)],
            ],
        ]

    def dialog(self) -> Node:
        if self._old_games is None:
            return super().dialog()
        content = clear_out.render(self._groups(), self._old_games)
        return sheet("Delete old games", content, close="Keep them")

    def dismiss(self) -> bool:
        was_open, self._old_games = super().dismiss(), None
        return was_open

    def on_export(self, _: str) -> None:
        self.app.transfers.export_all()

    def on_old_games(self, group: str) -> None:
        self._old_games = group

    def on_delete_old(self, _: str) -> None:
        ids = self._groups().get(self._old_games or "", [])
        if self.delete(ids):
            self.app.news.tell("deleting", f"Deleted {count(len(ids), 'game')}.")

    def _groups(self) -> dict[str, list[str]]:
        return clear_out.old_games(self.app.library.saves(), self.app.now())


def _wins(finished: Sequence[Save]) -> Node:
    names: dict[str, str] = {}
    played: Counter[str] = Counter()
    wins: Counter[tuple[str, str]] = Counter()
    for save in finished:
        keys = [_name_key(seat.name) for seat in save.seats]
        for key, seat in zip(keys, save.seats, strict=True):
            names.setdefault(key, seat.name)
        # As sets, since an older game may have two seats with what now counts as one name.
        played.update(set(keys))
        wins.update({(keys[seat], save.game) for seat in save.winners})
    order = sorted(names, key=lambda key: (-sum(wins[key, game] for game in GAMES), key))
    titles = ("Name", *(box(game).TITLE for game in GAMES), "Played")
    return table(".figures")[
        thead[tr[(th(scope="col")[title] for title in titles)]],
        tbody[
            (
                tr[
                    th(scope="row")[names[key]],
                    (td[wins[key, game]] for game in GAMES),
                    td[played[key]],
                ]
                for key in order
            )
        ],
    ]
