"""Lists of saved games, and deleting one, for the home screen and the history."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from htpy import Node, div, li, p, span, strong, ul

from ...storage.copies import is_copy
from ...storage.ports import StorageError
from ...storage.saves import Save, Unreadable
from ..registry import box
from ..shell.screen import Screen
from ..text.formats import count, isolated, listed, won_by
from ..widgets.controls import control, icon, sheet

if TYPE_CHECKING:
    from ..shell.app import App

ROWS_AT_ONCE = 20
_AGES = ((86_400_000, "day"), (3_600_000, "hour"), (60_000, "minute"))


class SavedGames(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._deleting: str | None = None
        self._rows = ROWS_AT_ONCE
        self._nearly_full = app.library.is_nearly_full()

    def body(self) -> Node:
        raise NotImplementedError

    @property
    def moment(self) -> str:
        return f"{self.name} {self.has_sheet}"

    @property
    def has_sheet(self) -> bool:
        return self._deleting is not None and self.app.library.find(self._deleting) is not None

    def dialog(self) -> Node:
        entry = self.app.library.find(self._deleting or "")
        assert entry
        warning = p[f"{_title(entry)}. This cannot be undone."]
        delete = div(".row")[control("really-delete", look=".danger")["Delete it"]]
        return sheet("Delete this game?", (warning, delete), close="Keep it")

    def render(self) -> Node:
        covered = self.has_sheet
        return div("#under.under", inert=covered)[self.body()], covered and self.dialog()

    def rows(self, entries: Sequence[Save | Unreadable]) -> Node:
        """A few at a time: hundreds would hold up the page."""
        now, more = self.app.now(), len(entries) - self._rows
        return [
            ul(".saves")[(saved_row(entry, now) for entry in entries[: self._rows])],
            more > 0 and control("more")[f"Show more ({more} left)"],
        ]

    def room_warning(self, way_out: Node) -> Node:
        text = "Storage is nearly full. Export a backup, then delete old games to make room."
        return self._nearly_full and div(".banner", role="status")[span[text], way_out]

    def delete(self, game_ids: Sequence[str]) -> bool:
        """Says whether that worked, and tells the player if not."""
        self.dismiss()
        try:
            self.app.library.delete(game_ids)
        except StorageError:
            self.app.news.tell("deleting", "Nothing was deleted: this browser is blocking storage.")
            return False
        self._nearly_full = self.app.library.is_nearly_full()
        return True

    def dismiss(self) -> bool:
        was_asking, self._deleting = self.has_sheet, None
        return was_asking

    def on_more(self, _: str) -> None:
        self._rows += ROWS_AT_ONCE

    def on_close(self, _: str) -> None:
        self.dismiss()

    def on_delete(self, game_id: str) -> None:
        self._deleting = game_id

    def on_really_delete(self, _: str) -> None:
        if self._deleting is not None:
            self.delete([self._deleting])


def saved_row(entry: Save | Unreadable, now: float) -> Node:
    delete = control("delete", entry.id, aria_label=f"Delete {_title(entry)}")["Delete"]
    if isinstance(entry, Unreadable):
        return li(".save.unreadable")[
            span(".save-text")[
                strong[_title(entry)], span[f"It is kept, but it cannot be opened: {entry.cause}."]
            ],
            control("export-one", entry.id)["Export"],
            delete,
        ]
    winners = [isolated(entry.seats[seat].name) for seat in entry.winners]
    progress = won_by(winners) if winners else f"round {len(entry.scores) + 1}"
    return li(".save")[
        control("go", f"game/{entry.id}", ".save-open", data_resume=not winners)[
            icon(entry.game),
            span(".save-text")[
                strong[f"{box(entry.game).TITLE}: {progress}"],
                span[f"{_players(entry)} · {_age(now - entry.saved_at)}"],
                is_copy(entry) and span["A second copy, which went another way"],
            ],
            span(".save-verb")["Scores" if winners else "Resume"],
        ],
        delete,
    ]


def _title(entry: Save | Unreadable) -> str:
    if isinstance(entry, Unreadable):
        return "A saved game"
    return f"{box(entry.game).TITLE} with {_players(entry)}"


def _players(save: Save) -> str:
    return listed(isolated(seat.name) for seat in save.seats)


def _age(milliseconds: float) -> str:
    for length, unit in _AGES:
        if milliseconds >= length:
            return f"{count(int(milliseconds // length), unit)} ago"
    return "just now"
