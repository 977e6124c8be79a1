"""The scoreboard: the ranking, each round's figures, and what every point was for."""

from collections.abc import Iterator

from htpy import Node, div, li, ol, p, small, span, strong, table, tbody, td, th, thead, tr, ul

from ...games.skull_king.rules import Rules, Scoring
from ...games.skull_king.scoring import ALLIANCE_POINTS, Score
from ...games.skull_king.state import RoundRecord
from ..text.formats import count, listed, number, signed
from ..widgets.controls import control
from .chart import chart, running_totals
from .wording import Table, card_name


def render(scene: Table, detail: str) -> Node:
    sheet = scene.view.sheet
    if not sheet:
        return p["No round has been scored yet."]
    shown = min(int(detail or len(sheet)), len(sheet))
    return div(".scoreboard")[
        div(".standings")[_ranking(scene), chart(scene)],
        div(".scroller", tabindex="0", role="group", aria_label="Scores by round")[
            _rounds(scene, shown)
        ],
    ]


def _ranking(scene: Table) -> Node:
    totals = scene.view.totals
    return ol(".ranking")[
        (
            li(class_=f"seat-{seat}")[
                span(".place")[1 + sum(other > totals[seat] for other in totals)],
                span(".who")[scene.names[seat]],
                strong[number(totals[seat])],
            ]
            for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat])
        )
    ]


def _rounds(scene: Table, shown: int) -> Node:
    sheet = scene.view.sheet
    totals = running_totals(scene.view)

    def row(at: int, line: RoundRecord) -> Node:
        pressed = "true" if at == shown else "false"
        button = control(
            "detail", at, ".square", aria_pressed=pressed, aria_label=f"Explain round {at}"
        )
        cells = (_cell(score, totals[seat][at]) for seat, score in enumerate(line.scores))
        figures = tr[th(scope="row")[button[at]], cells]
        if at != shown:
            return figures
        reasons = ul(".reasons")[(_reasons(scene, line, seat) for seat in range(len(totals)))]
        return figures, tr[td(colspan=len(totals) + 1)[reasons]]

    return table(".figures")[
        thead[tr[(th(scope="col")[name] for name in ("Round", *scene.names))]],
        tbody[(row(at, line) for at, line in reversed(list(enumerate(sheet, 1))))],
    ]


def _cell(score: Score, total: int) -> Node:
    extras = {"bonus {}": score.bonus, "Loot {}": score.alliance, "stake {}": score.stake}
    return td(class_="made" if score.bid == score.tricks else "missed")[
        strong[number(total)],
        small[f"bid {score.bid}, won {score.tricks}"],
        small(".gain")[signed(score.bid_points)],
        [
            small(".credit" if points > 0 else ".debit")[words.format(signed(points))]
            for words, points in extras.items()
            if points
        ],
    ]


def _reasons(scene: Table, line: RoundRecord, seat: int) -> Node:
    return li[
        strong[f"{scene.names[seat]} {signed(line.scores[seat].total)}"],
        (span[f"{signed(points)}: {why}."] for points, why in explain(scene, line, seat)),
    ]


def explain(scene: Table, line: RoundRecord, seat: int) -> Iterator[tuple[int, str]]:
    """Each part of a seat's score for the round. The parts add up to it."""
    score = line.scores[seat]
    yield score.bid_points, _for_the_bid(score, line.cards, scene.view.rules)
    if captures := line.captures[seat]:
        took = listed(f"the {card_name(bonus.taken)} ({bonus.points})" for bonus in captures)
        if score.bonus == sum(bonus.points for bonus in captures):
            yield score.bonus, f"took {took}"
        else:
            yield (
                score.bonus,
                f"took {took}, {'halved' if score.bonus else 'lost'} by missing the bid",
            )
    for pair in (pair for pair in line.alliances if seat in pair):
        ally = scene.names[sum(pair) - seat]
        if all(line.scores[each].bid == line.scores[each].tricks for each in pair):
            yield ALLIANCE_POINTS, f"a Loot alliance with {ally}, both bids exact"
        else:
            yield 0, f"the Loot alliance with {ally} needed both bids exact"
    if score.stake:
        yield score.stake, f"the Rascal’s stake, {'won' if score.stake > 0 else 'lost'}"


def _for_the_bid(score: Score, cards: int, rules: Rules) -> str:
    off, dealt = abs(score.bid - score.tricks), f"{count(cards, 'card')} dealt"
    facts = f"bid {score.bid} and won {score.tricks}"
    if rules.scoring is Scoring.RASCAL:
        shot = " with the cannonball" * score.cannonball
        if not off:
            return f"{facts}{shot}, {score.bid_points // cards} a card for {dealt}"
        return f"{facts}{shot}, off by {off}: {'half' if score.bid_points else 'nothing'}"
    if score.bid == 0:
        return f"{facts}, {rules.zero_bid_points} a card for {dealt}"
    if off:
        return f"{facts}, {rules.miss_points} for each trick off"
    return f"{facts}, {rules.trick_points} a trick"
