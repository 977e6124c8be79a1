"""Finished games, each name's wins, and the backup file."""

from collections import Counter
from collections.abc import Generator, Sequence

from htpy import Node, div, h2, input, label, main, p, table, tbody, td, th, thead, tr, ul

from ..games import GAMES
from ..table.backup import export_file, import_file
from ..table.codec import DecodeError
from ..table.saves import Save
from ..table.seats import name_key
from ..table.slices import in_slices
from .catalog import box
from .parts import control, page_head
from .saved import SavedGames, saved_row
from .words import count


class History(SavedGames):
    name = "history"
    _news = ""
    _busy = False

    def body(self) -> Node:
        finished = [save for save in self.app.library.saves() if save.winners]
        return div("#history.page")[
            page_head("History"),
            main[
                h2["Wins"],
                _wins(finished) if finished else p["Finish a game, and it will be listed here."],
                h2["Backup"],
                p(".muted")[
                    "Games live only in this browser, and Safari clears a site’s storage after a"
                    " week unused. A backup file holds every game, finished or not."
                ],
                div(".row")[
                    control("export", disabled=self._busy)["Export games"],
                    label(".button")[
                        "Import games",
                        input(".sr-only", type="file", data_import=True, disabled=self._busy),
                    ],
                ],
                p("#news.news", role="status")[self._news],
                bool(finished) and h2["Finished games"],
                ul(".saves")[(saved_row(save, self.app.now()) for save in finished)],
            ],
        ]

    def on_export(self, _: str) -> None:
        def export() -> Generator[None, None, str]:
            library = self.app.library
            self.app.device.download("skull-games.json", (yield from export_file(library)))
            sound = len(library.saves())
            left = len(library.entries()) - sound
            note = f" Left out {count(left, 'unreadable save')}: export from the home screen."
            return f"Exported {count(sound, 'game')}.{note if left else ''}"

        self._work(export())

    def import_games(self, content: bytes | None) -> None:
        def load() -> Generator[None, None, str]:
            if content is None:
                return "Nothing was imported: the browser could not read that file."
            try:
                result = yield from import_file(self.app.library, content)
            except DecodeError as error:
                return f"Nothing was imported from that file, because {error}."
            known = f" Already here: {result.already_here}." if result.already_here else ""
            return f"Imported {count(result.added, 'game')}.{known}"

        self._work(load())

    def _work(self, work: Generator[None, None, str]) -> None:
        def done(news: str) -> None:
            self._news, self._busy = news, False
            self.app.redraw()

        self._news, self._busy = "Checking each game…", True
        in_slices(work, self.app, done, wanted=lambda: True)


def _wins(finished: Sequence[Save]) -> Node:
    names: dict[str, str] = {}
    played: Counter[str] = Counter()
    wins: Counter[tuple[str, str]] = Counter()
    for save in finished:
        for number, seat in enumerate(save.seats):
            key = name_key(seat.name)
            names.setdefault(key, seat.name)
            played[key] += 1
            wins[key, save.game] += number in save.winners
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
