"""Lists of saved games, and deleting one, for the home screen and the history."""

from htpy import Node, div, li, p, span, strong

from ..table.library import Unreadable
from ..table.saves import Save
from .catalog import box
from .parts import control, icon, sheet
from .screen import Screen
from .words import count, isolated, listed, won_by

_AGES = ((86_400_000, "day"), (3_600_000, "hour"), (60_000, "minute"))


class SavedGames(Screen):
    _deleting: str | None = None

    def body(self) -> Node:
        raise NotImplementedError

    @property
    def moment(self) -> str:
        return f"{self.name} {self._deleting}"

    def render(self) -> Node:
        entry = None if self._deleting is None else self.app.library.find(self._deleting)
        under = div("#under.under", inert=entry is not None)[self.body()]
        if entry is None:
            return under
        warning = p[f"{_title(entry)}. This cannot be undone."]
        delete = div(".row")[control("really-delete", look=".danger")["Delete it"]]
        return under, sheet("Delete this game?", (warning, delete), close="Keep it")

    def dismiss(self) -> bool:
        was_asking, self._deleting = self._deleting is not None, None
        return was_asking

    def on_close(self, _: str) -> None:
        self.dismiss()

    def on_delete(self, game_id: str) -> None:
        self._deleting = game_id

    def on_really_delete(self, _: str) -> None:
        if self._deleting is not None:
            self.app.library.delete(self._deleting)
        self.dismiss()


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
