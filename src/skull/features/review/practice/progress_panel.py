"""A person's progress at one game: two charts, the costliest habit, and the level to try next."""

from collections.abc import Callable, Sequence

from htpy import Node, div, h3, p, small, strong

from ....games.tally import Tally
from ....people.looks import Look
from ....storage.format.practice import Reviewed
from ....ui.text import Phrase, number, say
from ....ui.text.formats import decimal, percent
from ....ui.widgets.chart import trend
from .drill import Bids, OpaqueDrill
from .progress import FEWEST_GAMES, RECENT, History, costliest_habit, promotion

_TRY = {
    "normal": Phrase("Ready for normal computers?"),
    "hard": Phrase("Ready for hard computers?"),
}


def charts(history: History, drill: OpaqueDrill, look: Look) -> Node:
    with_bids = [each.tally for each in history.played if drill.bids.tried(each.tally)]
    trends = div(".trends")[
        _bids(with_bids[:RECENT][::-1], drill.bids, look),
        _mistakes(history.reviewed[:RECENT][::-1], look, costs_points=drill.costs_points),
    ]
    return trends, small(".muted")[drill.bids.footnote()]


def _bids(games: Sequence[Tally], bids: Bids, look: Look) -> Node:
    if len(games) < FEWEST_GAMES:
        so_far = say("Charted after {least} games. So far: {n}.", least=FEWEST_GAMES, n=len(games))
        return div[h3[bids.title()], p(".muted")[so_far]]
    share = percent(sum(map(bids.made, games)), sum(map(bids.tried, games)))
    words = say("Per cent, in each of the last {n} games", n=len(games))
    figures = [round(100 * bids.made(each) / bids.tried(each)) for each in games]
    return _chart(bids.title_with_share(share=share), words, figures, look)


def _mistakes(games: Sequence[Reviewed], look: Look, *, costs_points: bool) -> Node:
    if len(games) < FEWEST_GAMES:
        so_far = say(
            "Charted after {least} reviewed games. So far: {n}.", least=FEWEST_GAMES, n=len(games)
        )
        title = say("Cost of mistakes") if costs_points else say("Mistakes per game")
        return div[h3[title], p(".muted")[so_far]]
    cost = sum(each.cost for each in games)
    if not costs_points:
        title = say("Mistakes per game: {average}", average=decimal(cost / len(games)))
        words = say("Mistakes in each of the last {n} reviewed games", n=len(games))
        return _chart(title, words, [each.cost for each in games], look)
    average = cost / sum(each.rounds for each in games)
    title = say("Cost of mistakes: {points}", points=decimal(average))
    words = say("Points a round, in each of the last {n} reviewed games", n=len(games))
    return _chart(title, words, [round(each.cost / each.rounds) for each in games], look)


def _chart(title: str, words: str, figures: Sequence[int], look: Look) -> Node:
    return div[h3[title], small(".muted")[words], trend(look, figures, words)]


def habit(history: History, drill: OpaqueDrill, practise: Callable[[str], Node]) -> Node:
    games = history.reviewed[:RECENT]
    found = costliest_habit(games)
    if found is None or found.key not in drill.habits:
        is_enough = len(games) >= FEWEST_GAMES
        return is_enough and p(".muted")[say("No kind of mistake stands out as a habit.")]
    name = drill.habits[found.key]()
    if drill.costs_points:
        title = say("Costliest habit: {habit}", habit=name)
        facts = say(
            "{n} times in {games} reviewed games, for about {points} points in all.",
            n=found.slips,
            games=len(games),
            points=number(found.cost),
        )
    else:
        title = say("Most frequent mistake: {habit}", habit=name)
        facts = say("{n} times in {games} reviewed games.", n=found.slips, games=len(games))
    return div(".next-step.habit")[p[strong[title], small(".muted")[facts]], practise(found.key)]


def next_level(history: History, set_up: Callable[[str], Node]) -> Node:
    if (found := promotion(history.played)) is None:
        return None
    facts = say(
        "You won {wins} of your last {n} games at the level below.", wins=found.wins, n=found.games
    )
    return div(".next-step.next-level")[
        p[strong[_TRY[found.next_level]()], small(".muted")[facts]],
        set_up(found.next_level),
    ]
