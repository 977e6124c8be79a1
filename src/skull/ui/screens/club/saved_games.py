"""The list of saved games that the home screen and the history share, and deleting from it."""

from collections.abc import Callable, Sequence

from htpy import Node, div, li, p, small, span, strong, ul

from ....games.steps import finish
from ....people.looks import looks_of
from ....storage.deleting import delete_games, delete_with_result, remove_result
from ....storage.format.copies import is_copy
from ....storage.format.results import DamagedResult, Result, Source, stand_ins
from ....storage.format.saves import Entry, Save, Unreadable
from ....storage.library import Library
from ....storage.ports import Clock, StorageError, Trouble
from ....storage.stores.crew import CrewStore
from ...shell.notifications import Notifications, Topic
from ...shell.routes import Route, Section, route_to
from ...shell.transfers import Transfers
from ...table.blurb import blurb
from ...text import Phrase, isolated, listed, say, sentences
from ...text.causes import word_cause
from ...text.formats import ago, date
from ...text.people import stand_in_name, won_by
from ...widgets.controls import control
from ...widgets.frames import sheet
from ...widgets.friendly import Friendly
from ...widgets.icons import crest, icon

Listed = Entry | Result | DamagedResult
OpenResult = Callable[[str], None]

FIRST_ROWS, MORE_ROWS = 10, 30
"""The first are more than a screen holds."""
NOT_DELETED = {
    Trouble.BLOCKED: Phrase("Nothing was deleted: this browser is blocking storage."),
    Trouble.FULL: Phrase("Nothing was deleted: storage has no room to keep the result."),
}
_SOURCES = {Source.ENTERED: Phrase("Entered by hand"), Source.LINK: Phrase("From a link")}


class SavedGames:
    def __init__(
        self,
        library: Library,
        crew: CrewStore,
        clock: Clock,
        notifications: Notifications,
        go: Callable[[Route], None],
        transfers: Transfers,
    ) -> None:
        self.library, self.crew, self._clock, self._notifications = (
            library,
            crew,
            clock,
            notifications,
        )
        self._go, self._transfers = go, transfers
        self._find_doomed: Callable[[], Listed | None] = lambda: None
        self._rows = FIRST_ROWS
        self._nearly_full, self._changes = library.is_nearly_full(), library.store.changes

    @property
    def asked_about(self) -> Listed | None:
        """What the player must confirm deleting."""
        return self._find_doomed()

    def rows(self, items: Sequence[Listed], on_result: OpenResult | None = None) -> Node:
        """A few at a time: hundreds would hold up the page. Results need `on_result`."""
        more = len(items) - self._rows
        return [
            ul(".saves")[(self._row(each, on_result) for each in items[: self._rows])],
            more > 0 and control(self.on_more)[say("Show more ({n} left)", n=more)],
        ]

    def describe(self, item: Save | Result) -> str:
        return f"{_title(self._as_today(item))} · {_lately(item, self._clock.now())}"

    def lately(self, save: Save) -> str:
        """How it stands, and when it was last played."""
        return _lately(self.crew.as_today(save), self._clock.now())

    def question(self) -> Node:
        item = self.asked_about
        if item is None:
            return None
        heading, choice = say("Delete this game?"), ""
        ways = [control(self.on_really_delete, item.id, look=".danger")[say("Delete it")]]
        if isinstance(item, Result | DamagedResult):
            heading = say("Delete this result?")
            if isinstance(item, Result) and item.winners and not self.library.is_friendly(item.id):
                choice = say("It will no longer count in the standings.")
            if isinstance(item, Result) and item.source is Source.LINK:
                choice = sentences(
                    choice, say("People who joined the Club only through it are removed too.")
                )
            ways = [control(self.on_really_forget, item.id, look=".danger")[say("Delete it")]]
        elif isinstance(item, Save) and item.is_over and not item.winners:
            ways = [control(self.on_delete_both, item.id, look=".danger")[say("Delete it")]]
        elif isinstance(item, Save) and item.is_over:
            choice = (
                say("Its result can stay in History, or go with it.")
                if self.library.is_friendly(item.id)
                else say("Its result can stay in the standings, or go with it.")
            )
            ways = [
                control(self.on_really_delete, item.id, look=".danger")[
                    say("Delete it, but keep the result")
                ],
                control(self.on_delete_both, item.id, look=".danger")[
                    say("Delete it and the result")
                ],
            ]
        warning = say("{game}. This cannot be undone.", game=_title(self._as_today(item)))
        content = p[warning], choice and p[choice], div(".person-foot")[ways]
        return sheet(heading, content, self.on_close, say("Keep it"))

    def room_warning(self, way_out: Node) -> Node:
        # Not after other tabs' changes: asking is a write, which would have them ask in turn.
        if self._nearly_full and self._changes != self.library.store.changes:
            self._changes = self.library.store.changes
            self._nearly_full = self.library.is_nearly_full()
        text = say("Storage is nearly full. Export a backup, then delete old games to make room.")
        if self.library.store.trouble:  # The warning above it says that it is full.
            text = say("Export a backup, then delete old games to make room.")
        return self._nearly_full and div(".banner", role="status")[span[text], way_out]

    def on_more(self) -> None:
        self._rows += MORE_ROWS

    def on_delete(self, game_id: str) -> None:
        self._find_doomed = lambda: self.library.find(game_id)

    def on_forget(self, game_id: str) -> None:
        self._find_doomed = lambda: self.library.result_store.get(game_id)

    def on_really_delete(self, game_id: str) -> None:
        self.on_close()
        if trouble := finish(delete_games(self.library, [game_id])).trouble:
            self._notifications.tell(Topic.DELETING, NOT_DELETED[trouble])

    def on_delete_both(self, game_id: str) -> None:
        self._delete(lambda: delete_with_result(self.library, game_id))

    def on_really_forget(self, game_id: str) -> None:
        self._delete(lambda: remove_result(self.library, self.crew, game_id))

    def on_close(self) -> bool:
        """Says whether there was a question to close."""
        was_asking, self._find_doomed = self.asked_about is not None, lambda: None
        return was_asking

    def _delete(self, remove: Callable[[], None]) -> None:
        self.on_close()
        try:
            remove()
        except StorageError as error:
            self._notifications.tell(Topic.DELETING, NOT_DELETED[error.trouble])
        self.library.flush()

    def _as_today(self, item: Listed) -> Listed:
        if isinstance(item, Result):
            return item.as_today(self.crew.crew)
        return self.crew.as_today(item) if isinstance(item, Save) else item

    def _row(self, item: Listed, on_result: OpenResult | None) -> Node:
        item = self._as_today(item)
        is_a_game = isinstance(item, Save | Unreadable) or (
            isinstance(item, Result) and item.id in self.library.finished().logs
        )
        ask = self.on_delete if is_a_game else self.on_forget
        label = say("Delete {game}", game=_title(item))
        delete = control(ask, item.id, look=".save-delete", aria_label=label)[
            icon("bin"), span[say("Delete")]
        ]
        if isinstance(item, Unreadable | DamagedResult):
            export = self._transfers.export_one if is_a_game else self._transfers.export_result
            kept = say("It is kept, but it cannot be opened.")
            why = sentences(kept, word_cause(item.cause), self._effect_of(item))
            return li(".save.unreadable")[
                span(".save-text")[strong[_title(item)], span[why]],
                control(export, item.id)[say("Export")],
                delete,
            ]
        if isinstance(item, Result):
            assert on_result
            button, verb = control(on_result, item.id, look=".save-open"), say("Details")
        else:
            route = route_to(Section.GAME, item.id)
            button = control(self._go, route, look=".save-open", data_resume=True)
            verb = say("Continue")
        return li(".save")[button[self._summary(item), span(".save-verb")[verb]], delete]

    def _effect_of(self, item: Unreadable | DamagedResult) -> str:
        if isinstance(item, Unreadable):
            has_result = isinstance(self.library.result_store.get(item.id), Result)
            return say("Its result still counts in the standings.") if has_result else ""
        if item.id in self.library.finished().lost:
            return say("Its game is missing from the standings, but a backup can bring it back.")
        return say("Its game still counts in the standings.")

    def _summary(self, item: Save | Result) -> Node:
        return [
            span(".save-crests")[map(crest, looks_of(item.seats))],
            span(".save-text")[
                strong[_progress(item)],
                span(".save-lately")[_lately(item, self._clock.now())],
                span(".save-players")[_players(item)],
                is_copy(item.id) and span[say("A second copy, which went another way")],
                self._tags(item),
            ],
        ]

    def _tags(self, item: Save | Result) -> Node:
        friendly, source = Friendly(self.library, item.id).badge(), ""
        if isinstance(item, Result) and item.id not in self.library.finished().logs:
            source = word_source(item) or say("Result only")
        return bool(friendly or source) and span(".save-tags")[friendly, source and small[source]]


def word_source(result: Result) -> str:
    """Nothing for a game that was played."""
    return _SOURCES[result.source]() if result.source in _SOURCES else ""


def _title(item: Listed) -> str:
    if isinstance(item, Unreadable):
        return say("A saved game")
    if isinstance(item, DamagedResult):
        return say("A result")
    return say("{game} with {names}", game=word_kind(item), names=_players(item))


def _players(item: Save | Result) -> str:
    return listed(names_at(item))


def _progress(item: Save | Result) -> str:
    if isinstance(item, Save) and not item.is_over:
        # A pad that added a round is longer than the rules that it began with.
        has_grown = item.pad and any(entry.startswith("extra ") for entry in item.log)
        rules = {} if has_grown else item.rules
        return blurb(item.game).word_round(word_kind(item), len(item.scores) + 1, rules)
    if not item.winners:
        return say("{game}: ended early, with no winner", game=word_kind(item))
    names = names_at(item)
    # Two seats may be one person, after a merge.
    winners = list(dict.fromkeys(names[seat] for seat in item.winners))
    if item.ended_early:
        return say("{game}, ended early: {result}", game=word_kind(item), result=won_by(winners))
    return say("{game}: {result}", game=word_kind(item), result=won_by(winners))


def _lately(item: Save | Result, now: float) -> str:
    if isinstance(item, Result) and not item.has_figures:
        return date(item.ended_at)  # It has no true time of day.
    age = ago(now - (item.saved_at if isinstance(item, Save) else item.ended_at))
    lead = _lead(item) if isinstance(item, Save) else ""
    return f"{lead} · {age}" if lead else say("Played {when}", when=age)


def names_at(item: Save | Result) -> list[str]:
    """By seat. Until a game ends, its people may yet make most of their own moves."""
    if isinstance(item, Result):
        taken = tuple(at for at, player in enumerate(item.players) if player.has_stand_in)
    else:
        taken = stand_ins(item) if item.is_over else ()
    names = (isolated(seat.name) for seat in item.seats)
    return [stand_in_name(name) if at in taken else name for at, name in enumerate(names)]


def word_kind(item: Save | Result) -> str:
    return say("Score pad") if item.pad else blurb(item.game).title()


def _lead(save: Save) -> str:
    if save.is_over or not save.scores or not save.seats:
        return ""
    totals = list(map(sum, zip(*save.scores, strict=True)))
    ahead = (seat for seat, total in zip(save.seats, totals, strict=True) if total == max(totals))
    return blurb(save.game).word_lead([isolated(seat.name) for seat in ahead], max(totals))
