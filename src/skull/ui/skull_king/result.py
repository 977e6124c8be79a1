"""What the last screen says of a game of Skull King."""

from collections.abc import Sequence

from ...games.skull_king.rules import Rules
from ...games.skull_king.state import RoundRecord
from ...games.skull_king.view import View
from ...people.looks import Look
from ..table.scene import Scene
from ..text import number, say
from ..widgets.awards import shortlist
from ..widgets.chart import chart
from ..widgets.last_screen import Result
from ..widgets.ranking import Standing
from .awards import candidates
from .totals import running_totals


def of_table(scene: Scene[View]) -> Result:
    return of_sheet(scene.view.sheet, scene.names, scene.looks, scene.view.rules)


def of_sheet(
    sheet: Sequence[RoundRecord], names: Sequence[str], looks: Sequence[Look], rules: Rules
) -> Result:
    totals = running_totals(sheet)
    by_seat = [
        Standing(name, look, (total,), number(total), total=total)
        for name, look, (*_, total) in zip(names, looks, totals, strict=True)
    ]
    awards = shortlist(candidates(sheet, rules))
    return Result(by_seat, awards, say("Round by round"), chart(looks, totals))
