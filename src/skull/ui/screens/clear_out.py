"""The sheet for deleting old games together."""

from collections.abc import Sequence
from enum import StrEnum

from htpy import Node, div, p

from ...storage.ports import Clock
from ...storage.saves import Save
from ..shell.news import News, Topic
from ..text import Phrase, say, say_n
from ..widgets.controls import control, pressed
from ..widgets.frames import sheet
from .saved_games import DAY_MS, SavedGames

MONTH_MS = 30 * DAY_MS


class Group(StrEnum):
    OLDER_HALF = "older-half"
    MONTH = "month"
    FINISHED = "finished"


_LABELS = {
    Group.OLDER_HALF: Phrase("The older half of the finished games ({n})"),
    Group.MONTH: Phrase("All not played for a month, finished or not ({n})"),
    Group.FINISHED: Phrase("All finished games ({n})"),
}


class ClearOut:
    def __init__(self, saved: SavedGames, clock: Clock, news: News) -> None:
        self._saved, self._clock, self._news = saved, clock, news
        self.is_open = False
        self._chosen: Group | None = None

    @property
    def groups(self) -> dict[Group, list[str]]:
        return _old_games(self._saved.library.saves(), self._clock.now())

    def render(self) -> Node:
        groups = self.groups
        doomed = len(groups.get(self._chosen, ())) if self._chosen else 0
        content = [
            div(".rulesets")[(self._choice(group, len(ids)) for group, ids in groups.items())],
            p[
                say(
                    "Their wins go with them, and this cannot be undone. To keep them, export"
                    " games first."
                )
            ],
            div(".row")[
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
        if self._saved.delete(ids):
            self._news.tell(
                Topic.DELETING, lambda: say_n("Deleted {n} game.", "Deleted {n} games.", len(ids))
            )


def _old_games(saves: Sequence[Save], now: float) -> dict[Group, list[str]]:
    """The ids in each group that has any. `saves` has the newest first."""
    finished = [save.id for save in saves if save.winners]
    groups = {
        Group.OLDER_HALF: finished[(len(finished) + 1) // 2 :],
        Group.MONTH: [save.id for save in saves if now - save.saved_at > MONTH_MS],
        Group.FINISHED: finished,
    }
    return {group: ids for group, ids in groups.items() if ids}
