"""The list of saved games that the home screen and the history share, and deleting from it."""

from collections.abc import Callable, Sequence

from htpy import Node, div, li, p, span, strong, ul

from ...people.looks import looks_of
from ...storage.copies import is_copy
from ...storage.crew_store import CrewStore
from ...storage.library import Library
from ...storage.ports import Clock, StorageError
from ...storage.saves import Entry, Save, Unreadable
from ..registry import blurb
from ..shell.news import News, Topic
from ..shell.routes import Place, Route, route_to
from ..text import Phrase, isolated, listed, say, say_n, sentences
from ..text.causes import word_cause
from ..text.people import won_by
from ..widgets.controls import control
from ..widgets.crest import crest
from ..widgets.frames import sheet
from ..widgets.icons import icon

ROWS_AT_ONCE = 20
MINUTE_MS, HOUR_MS, DAY_MS = 60_000, 3_600_000, 86_400_000


class SavedGames:
    def __init__(
        self,
        library: Library,
        crew: CrewStore,
        clock: Clock,
        news: News,
        go: Callable[[Route], None],
        export: Callable[[str], None],
    ) -> None:
        self.library, self.crew, self._clock, self._news = library, crew, clock, news
        self._go, self._export = go, export
        self._deleting: str | None = None
        self._rows = ROWS_AT_ONCE
        self._nearly_full = library.is_nearly_full()

    @property
    def asked_about(self) -> Entry | None:
        """The game that the player must confirm deleting."""
        return None if self._deleting is None else self.library.find(self._deleting)

    def rows(self, entries: Sequence[Entry]) -> Node:
        """A few at a time: hundreds would hold up the page."""
        more = len(entries) - self._rows
        return [
            ul(".saves")[map(self._row, entries[: self._rows])],
            more > 0 and control(self.on_more)[say("Show more ({n} left)", n=more)],
        ]

    def question(self) -> Node:
        entry = self.asked_about
        if entry is None:
            return None
        warning = p[say("{game}. This cannot be undone.", game=_title(self._as_today(entry)))]
        delete = control(self.on_really_delete, entry.id, look=".danger")[say("Delete it")]
        content = warning, div(".row")[delete]
        return sheet(say("Delete this game?"), content, self.on_close, say("Keep it"))

    def room_warning(self, way_out: Node) -> Node:
        text = say("Storage is nearly full. Export a backup, then delete old games to make room.")
        return self._nearly_full and div(".banner", role="status")[span[text], way_out]

    def delete(self, game_ids: Sequence[str]) -> bool:
        """Says whether that worked, and tells the player if not."""
        try:
            self.library.delete(game_ids)
        except StorageError:
            blocked = Phrase("Nothing was deleted: this browser is blocking storage.")
            self._news.tell(Topic.DELETING, blocked)
            return False
        self._nearly_full = self.library.is_nearly_full()
        return True

    def on_more(self) -> None:
        self._rows += ROWS_AT_ONCE

    def on_delete(self, game_id: str) -> None:
        self._deleting = game_id

    def on_really_delete(self, game_id: str) -> None:
        self.on_close()
        self.delete([game_id])

    def on_close(self) -> bool:
        """Says whether there was a question to close."""
        was_asking, self._deleting = self.asked_about is not None, None
        return was_asking

    def _as_today(self, entry: Entry) -> Entry:
        return self.crew.as_today(entry) if isinstance(entry, Save) else entry

    def _row(self, entry: Entry) -> Node:
        entry = self._as_today(entry)
        label = say("Delete {game}", game=_title(entry))
        delete = control(self.on_delete, entry.id, look=".save-delete", aria_label=label)[
            icon("bin"), span[say("Delete")]
        ]
        if isinstance(entry, Unreadable):
            why = sentences(say("It is kept, but it cannot be opened."), word_cause(entry.cause))
            return li(".save.unreadable")[
                span(".save-text")[strong[_title(entry)], span[why]],
                control(self._export, entry.id)[say("Export")],
                delete,
            ]
        route, age = route_to(Place.GAME, entry.id), _age(self._clock.now() - entry.saved_at)
        lead = _lead(entry)
        return li(".save")[
            control(self._go, route, look=".save-open", data_resume=not entry.winners)[
                span(".save-crests")[map(crest, looks_of(entry.seats))],
                span(".save-text")[
                    strong[_progress(entry)],
                    span[f"{lead} · {age}" if lead else say("Played {when}", when=age)],
                    span(".save-players")[_players(entry)],
                    is_copy(entry.id) and span[say("A second copy, which went another way")],
                ],
                span(".save-verb")[say("Scores") if entry.winners else say("Continue")],
            ],
            delete,
        ]


def _progress(save: Save) -> str:
    game = blurb(save.game).title()
    if winners := [isolated(save.seats[seat].name) for seat in save.winners]:
        return say("{game}: {result}", game=game, result=won_by(winners))
    return blurb(save.game).word_round(len(save.scores) + 1, save.rules)


def _lead(save: Save) -> str:
    if save.winners or not save.scores or not save.seats:
        return ""
    totals = list(map(sum, zip(*save.scores, strict=True)))
    ahead = (seat for seat, total in zip(save.seats, totals, strict=True) if total == max(totals))
    return blurb(save.game).word_lead([isolated(seat.name) for seat in ahead], max(totals))


def _title(entry: Entry) -> str:
    if isinstance(entry, Unreadable):
        return say("A saved game")
    return say("{game} with {names}", game=blurb(entry.game).title(), names=_players(entry))


def _players(save: Save) -> str:
    return listed(isolated(seat.name) for seat in save.seats)


def _age(milliseconds: float) -> str:
    if milliseconds >= DAY_MS:
        return say_n("{n} day ago", "{n} days ago", int(milliseconds // DAY_MS))
    if milliseconds >= HOUR_MS:
        return say_n("{n} hour ago", "{n} hours ago", int(milliseconds // HOUR_MS))
    if milliseconds >= MINUTE_MS:
        return say_n("{n} minute ago", "{n} minutes ago", int(milliseconds // MINUTE_MS))
    return say("just now")
