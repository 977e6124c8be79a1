"""The Club's History: finished games, the backup file, and deleting old games together."""

from collections.abc import Callable
from enum import StrEnum

from htpy import Node, div, h2, input, label, main, p, section

from ....storage.deleting import Deleted, delete_games
from ....storage.library import Library
from ....storage.ports import Clock
from ...shell.jobs import Jobs, Work
from ...shell.notifications import Notifications, Topic
from ...shell.routes import HISTORY, Route
from ...shell.transfers import Transfers
from ...text import Phrase, say, say_n, sentences
from ...widgets.controls import control, pressed
from ...widgets.frames import sheet
from .frame import Tab, invitation
from .import_sheet import ImportSheet
from .result_sheet import ResultSheet
from .saved_games import NOT_DELETED, Listed, SavedGames

MONTH_MS = 30 * 24 * 60 * 60 * 1000


class Group(StrEnum):
    OLDER_HALF = "older-half"
    MONTH = "month"
    FINISHED = "finished"


_LABELS = {
    Group.OLDER_HALF: Phrase("The older half of the finished games ({n})"),
    Group.MONTH: Phrase("All not played for a month, finished or not ({n})"),
    Group.FINISHED: Phrase("All finished games ({n})"),
}


class DeleteOldGames:
    """The sheet for deleting old games together."""

    def __init__(
        self, library: Library, jobs: Jobs, clock: Clock, notifications: Notifications
    ) -> None:
        self._library, self._jobs, self._clock, self._notifications = (
            library,
            jobs,
            clock,
            notifications,
        )
        self.is_open = False
        self._chosen: Group | None = None

    @property
    def groups(self) -> dict[Group, list[str]]:
        return _old_games(self._library, self._clock.now())

    def render(self) -> Node:
        groups = self.groups
        doomed = len(groups.get(self._chosen, ())) if self._chosen else 0
        content = [
            div(".rulesets")[(self._choice(group, len(ids)) for group, ids in groups.items())],
            p[
                say(
                    "Their results stay, so the standings do not change. The games cannot be"
                    " opened again, unless you export them first."
                )
            ],
            div(".person-foot")[
                control(self.on_delete_old, look=".danger", disabled=not doomed)[
                    say_n("Delete {n} game", "Delete {n} games", doomed)
                    if doomed
                    else say("Choose which to delete")
                ]
            ],
        ]
        return sheet(say("Delete old games"), content, self.on_close, say("Keep them"))

    def _choice(self, group: Group, games: int) -> Node:
        chosen = pressed(group is self._chosen)
        return control(self.on_group, group, aria_pressed=chosen)[_LABELS[group](n=games)]

    def on_old_games(self) -> None:
        self.is_open, self._chosen = True, None

    def on_group(self, group: Group) -> None:
        self._chosen = group

    def on_close(self) -> bool:
        """Says whether it was open."""
        was_open, self.is_open = self.is_open, False
        return was_open

    def on_delete_old(self) -> None:
        ids = self.groups.get(self._chosen, []) if self._chosen else []
        self.on_close()
        self._jobs.start(Phrase("Deleting…"), self._delete(ids))

    def _delete(self, ids: list[str]) -> Work:
        deleted = yield from delete_games(self._library, ids, self._jobs.progress)
        self._notifications.tell(Topic.DELETING, lambda: _report(deleted))


def _report(deleted: Deleted) -> str:
    if deleted.trouble and not deleted.games:
        return NOT_DELETED[deleted.trouble]()
    done = say_n("Deleted {n} game.", "Deleted {n} games.", deleted.games)
    return sentences(
        done, say("Storage failed, so the rest are still here.") if deleted.trouble else ""
    )


def _old_games(library: Library, now: float) -> dict[Group, list[str]]:
    """The ids in each group that has any."""
    over = library.finished()
    ended = {result.id: result.ended_at for result in over.results if result.id in over.logs}
    played = ended | {save.id: save.saved_at for save in library.in_progress()}
    groups = {
        Group.OLDER_HALF: list(ended)[(len(ended) + 1) // 2 :],
        Group.MONTH: [game_id for game_id, at in played.items() if now - at > MONTH_MS],
        Group.FINISHED: [*ended, *over.uncounted],
    }
    return {group: ids for group, ids in groups.items() if ids}


class History(Tab):
    name, route = "history", HISTORY

    def __init__(
        self,
        saved: SavedGames,
        delete_old: DeleteOldGames,
        transfers: Transfers,
        go: Callable[[Route], None],
    ) -> None:
        self._saved, self._delete_old = saved, delete_old
        self._transfers = transfers
        self._import, self._result = ImportSheet(transfers, saved), ResultSheet(saved, go)

    @property
    def focus_key(self) -> str:
        return str(self._import.is_open)

    @property
    def has_sheet(self) -> bool:
        sheets = self._import, self._delete_old, self._result
        return any(each.is_open for each in sheets) or bool(self._saved.asked_about)

    def dismiss(self) -> bool:
        closers = self._import.on_cancel_import, self._delete_old.on_close, self._saved.on_close
        return any(close() for close in (*closers, self._result.on_close_result))

    def render(self) -> Node:
        finished = self._saved.library.finished()
        listed: list[Listed] = [*finished.damaged, *finished.results]
        waiting = len(finished.uncounted)
        nothing = say("Finish a game, or add a result, and it will be listed here.")
        return main("#history-tab")[
            self._saved.room_warning(None),
            self._backup(),
            section[
                h2[say("Finished games")],
                waiting > 0 and p(".muted")[_still_counting(waiting)],
                self._saved.rows(listed, self._result.on_result)
                if listed or waiting
                else invitation("scroll", nothing),
            ],
        ]

    def sheet(self) -> Node:
        if self._import.is_open:
            return self._import.render()
        if self._delete_old.is_open:
            return self._delete_old.render()
        return self._result.render() or self._saved.question()

    def _backup(self) -> Node:
        busy, delete_old = self._transfers.busy, self._delete_old
        why = say(
            "Games live only in this browser, and Safari clears a site’s storage after a week"
            " unused. A backup file holds the Club’s people, every result and every game."
        )
        return section(".backup")[
            h2[say("Backup")],
            p(".muted")[why],
            div(".row")[
                control(self._transfers.export_all, disabled=busy)[say("Export games")],
                label(".button")[
                    say("Import games"),
                    input(".sr-only", type="file", data_import=True, disabled=busy),
                ],
                control(delete_old.on_old_games, disabled=busy or not delete_old.groups)[
                    say("Delete old games")
                ],
            ],
        ]


def _still_counting(games: int) -> str:
    return say_n("Still counting {n} game…", "Still counting {n} games…", games)
