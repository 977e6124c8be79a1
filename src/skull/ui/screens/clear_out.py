"""Deleting old games together."""

from collections.abc import Sequence

from htpy import Node, div, p

from ...storage.saves import Save
from ..text.formats import count
from ..widgets.controls import control

MONTH_MS = 30 * 86_400_000
LABELS = {
    "older-half": "The older half of the finished games",
    "month": "All not played for a month, finished or not",
    "finished": "All finished games",
}


def old_games(saves: Sequence[Save], now: float) -> dict[str, list[str]]:
    """The ids in each group that is worth offering. `saves` has the newest first."""
    finished = [save.id for save in saves if save.winners]
    groups = {
        "older-half": finished[(len(finished) + 1) // 2 :],
        "month": [save.id for save in saves if now - save.saved_at > MONTH_MS],
        "finished": finished,
    }
    return {name: ids for name, ids in groups.items() if ids}


def render(groups: dict[str, list[str]], chosen: str) -> Node:
    ids = groups.get(chosen, [])
    return [
        div(".rulesets")[
            (
                control("old-games", name, aria_pressed="true" if name == chosen else "false")[
                    f"{LABELS[name]} ({len(group)})"
                ]
                for name, group in groups.items()
            )
        ],
        p["Their wins go with them, and this cannot be undone. To keep them, export games first."],
        div(".row")[
            control("delete-old", look=".danger", disabled=not ids)[
                f"Delete {count(len(ids), 'game')}" if ids else "Choose which to delete"
            ]
        ],
    ]
