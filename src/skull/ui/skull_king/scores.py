"""The scoreboard: the ranking, the chart and each round's figures."""

from itertools import accumulate

from htpy import Node, div, li, p, small, span, strong, table, tbody, td, th, thead, tr, ul

from ...games.skull_king.scoring import Score
from ...games.skull_king.state import RoundRecord
from ...games.skull_king.view import View
from ..table.scene import Scene
from ..text import Phrase, number, say, signed
from ..widgets.chart import chart
from ..widgets.controls import control, pressed
from ..widgets.ranking import Standing, ranking
from .points import explain

_BONUS, _LOOT, _STAKE = Phrase("bonus {points}"), Phrase("Loot {points}"), Phrase("stake {points}")


def render(scene: Scene[View]) -> Node:
    view = scene.view
    if not view.sheet:
        return p[say("No round has been scored yet.")]
    totals = _running_totals(view)
    standings = [
        Standing(name, (total,), number(total))
        for name, total in zip(scene.names, view.totals, strict=True)
    ]
    return div(".scoreboard")[
        div(".standings")[ranking(standings), chart([seat.name for seat in scene.seats], totals)],
        div(".scroller", tabindex="0", role="group", aria_label=say("Scores by round"))[
            _rounds(scene, totals)
        ],
    ]


def _running_totals(view: View) -> list[list[int]]:
    """For each seat, the total before the first round and after each."""
    return [
        list(accumulate((each.scores[seat].total for each in view.sheet), initial=0))
        for seat in range(len(view.totals))
    ]


def _rounds(scene: Scene[View], totals: list[list[int]]) -> Node:
    sheet = scene.view.sheet
    explained = min(scene.explained_round or len(sheet), len(sheet))

    def row(at: int, line: RoundRecord) -> Node:
        button = control(
            scene.taps.explain_round,
            at,
            look=".square",
            steady=True,
            aria_pressed=pressed(at == explained),
            aria_label=say("Explain round {number}", number=at),
        )
        cells = (_cell(score, totals[seat][at]) for seat, score in enumerate(line.scores))
        figures = tr[th(scope="row")[button[at]], cells]
        if at != explained:
            return figures
        reasons = ul(".reasons")[(_reasons(scene, line, seat) for seat in range(len(totals)))]
        return figures, tr[td(colspan=len(totals) + 1)[reasons]]

    return table(".figures")[
        thead[tr[(th(scope="col")[name] for name in (say("Round"), *scene.names))]],
        tbody[(row(at, line) for at, line in reversed(list(enumerate(sheet, 1))))],
    ]


def _cell(score: Score, total: int) -> Node:
    extras = ((_BONUS, score.bonus), (_LOOT, score.alliance), (_STAKE, score.stake))
    return td(class_="made" if score.bid == score.tricks else "missed")[
        strong[number(total)],
        small[say("bid {bid}, won {n}", bid=score.bid, n=score.tricks)],
        small(".gain")[signed(score.bid_points)],
        [
            small(".credit" if points > 0 else ".debit")[words(points=signed(points))]
            for words, points in extras
            if points
        ],
    ]


def _reasons(scene: Scene[View], line: RoundRecord, seat: int) -> Node:
    parts = explain(line, seat, scene.names, scene.view.rules)
    return li[
        strong[f"{scene.names[seat]} {signed(line.scores[seat].total)}"],
        (span[say("{points}: {reason}.", points=signed(n), reason=why)] for n, why in parts),
    ]
