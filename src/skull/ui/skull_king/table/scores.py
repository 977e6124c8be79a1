"""The scoreboard: the totals, the ranking, the chart and each round's figures."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from htpy import Node, caption, div, li, p, small, span, strong, table, tbody, td, th, thead, tr, ul

from ....games.skull_king.rules import Rules
from ....games.skull_king.scoring import ABSENT, Score, is_exact
from ....games.skull_king.state import RoundRecord
from ....games.skull_king.view import View
from ....people.looks import Look
from ...table.scene import Scene
from ...text import number, say, say_n, signed
from ...widgets.chart import chart
from ...widgets.controls import control, pressed
from ...widgets.icons import crest, tint
from ...widgets.ranking import Standing, in_order, ranking
from ..words.points import explain, extras

NO_ROUND = 0


class Scoreboard(NamedTuple):
    sheet: Sequence[RoundRecord]
    names: Sequence[str]
    looks: Sequence[Look]
    rules: Rules
    explained: int
    """The number of the round that is unfolded, or `NO_ROUND`."""
    on_explain: Callable[[int], None]
    beside_reasons: Node = None
    """Shown with the round that is unfolded."""


def render(scene: Scene[View]) -> Node:
    view, explained = scene.view, scene.explained_round or NO_ROUND
    on_explain = scene.taps.explain_round
    return scoreboard(
        Scoreboard(view.sheet, scene.names, scene.looks, view.rules, explained, on_explain)
    )


def scoreboard(board: Scoreboard) -> Node:
    if not board.sheet:
        return p[say("No round has been scored yet.")]
    totals = running_totals(board.sheet)
    by_seat = standings(board.sheet, board.names, board.looks)
    # The table says who missed which round, and the hooks belong to the last screen.
    brief = [each._replace(detail="", total=None) for each in by_seat]
    return div(".scoreboard")[
        ranking(in_order(brief)), _rounds(board, totals), chart(board.looks, totals)
    ]


def _rounds(board: Scoreboard, totals: list[list[int]]) -> Node:
    players = (
        th(scope="col", class_=tint(look))[crest(look), span(".who", dir="auto")[name]]
        for name, look in zip(board.names, board.looks, strict=True)
    )
    return table(".rounds")[
        caption[
            span(".key", aria_hidden="true")[say("2/3 is two tricks won of three bid.")],
            span[say("Tap a round for what each point was for.")],
        ],
        thead[tr[th(scope="col")[say("Round")], players]],
        tbody[(_round(board, at, totals) for at in range(len(board.sheet), 0, -1))],
    ]


def _round(board: Scoreboard, at: int, totals: list[list[int]]) -> Node:
    line, unfolded = board.sheet[at - 1], at == board.explained
    button = control(
        board.on_explain,
        NO_ROUND if unfolded else at,
        look=".square",
        steady=True,
        aria_expanded=pressed(unfolded),
        aria_label=say("Explain round {number}", number=at),
    )
    cells = (_cell(score, totals[seat][at]) for seat, score in enumerate(line.scores))
    figures = tr(id=f"scores-{at}")[th(scope="row")[button[at]], cells]
    if not unfolded:
        return figures
    players = (seat for seat, score in enumerate(line.scores) if score != ABSENT)
    reasons = ul(".reasons")[(_reasons(board, line, seat) for seat in players)]
    return figures, tr[td(colspan=len(totals) + 1)[board.beside_reasons, reasons]]


def _cell(score: Score, total: int) -> Node:
    """A narrow column shows the brief form. A screen reader always gets the full one."""
    if score == ABSENT:
        return td(".absent")[span(role="img", aria_label=say("did not play"))["–"]]
    return td(class_="made" if is_exact(score) else "missed")[
        div(".cell")[
            strong[number(total)],
            div(".in-full")[
                small[say("bid {bid}, won {n}", bid=score.bid, n=score.tricks)],
                small(class_=sign_class(score.bid_points))[signed(score.bid_points)],
                (small(class_=sign_class(n))[words] for n, words in extras(score)),
            ],
            div(".in-brief", aria_hidden="true")[
                small(class_=sign_class(score.total))[signed(score.total)],
                small[say("{won}/{bid}", won=score.tricks, bid=score.bid)],
            ],
        ]
    ]


def sign_class(points: int) -> dict[str, bool]:
    return {"credit": points > 0, "debit": points < 0}


def _reasons(board: Scoreboard, line: RoundRecord, seat: int) -> Node:
    parts = explain(line, seat, board.names, board.rules)
    return li[
        crest(board.looks[seat]),
        strong[f"{board.names[seat]} {signed(line.scores[seat].total)}"],
        (p[say("{points}: {reason}.", points=signed(n), reason=why)] for n, why in parts),
    ]


def running_totals(sheet: Sequence[RoundRecord]) -> list[list[int]]:
    """For each seat, the total before the first round and after each."""
    by_seat = zip(*(line.scores for line in sheet), strict=True)
    return [list(accumulate((score.total for score in each), initial=0)) for each in by_seat]


def rounds_played(sheet: Sequence[RoundRecord]) -> list[int]:
    """For each seat. On a pad, people may join late or leave early."""
    by_seat = zip(*(line.scores for line in sheet), strict=True)
    return [len(each) - each.count(ABSENT) for each in by_seat]


def standings(
    sheet: Sequence[RoundRecord], names: Sequence[str], looks: Sequence[Look]
) -> list[Standing]:
    """By seat. Somebody who has played no round comes last, even behind a total below 0."""

    def standing(name: str, look: Look, totals: Sequence[int], played: int) -> Standing:
        share = say_n("{played} of {n} round", "{played} of {n} rounds", len(sheet), played=played)
        detail, total = share if played < len(sheet) else "", totals[-1]
        return Standing(name, look, (played > 0, total), number(total), detail, total=total)

    return list(map(standing, names, looks, running_totals(sheet), rounds_played(sheet)))
