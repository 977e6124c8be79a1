"""The records that each game keeps."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from htpy import Node, div, h2, h3, li, p, section, small, span, strong, ul

from ...storage.results import Result
from ...ui.text import isolated, listed, number, say, say_n
from ...ui.text.formats import date
from ...ui.widgets.crest import crest
from ..careers import Careers, lengths_of
from ..records import Record, in_one_game, in_whole_games, record, rounds_to_win, streaks

MOST_LENGTHS = 2
SHORTEST_STREAK = 2


class Card(NamedTuple):
    title: str
    record: Record | None
    least: int | None = 1
    """Below it, there is nothing to boast of."""


def record_cards(game: str, results: Sequence[Result], careers: Careers) -> Node:
    streak = Card(say("Most wins in a row"), record(careers, streaks), SHORTEST_STREAK)
    cards = [
        _card(title, best)
        for title, best, least in (*_CARDS[game](results, careers), streak)
        if best and (least is None or best.figure >= least)
    ]
    return bool(cards) and section[h2[say("Records")], ul(".records")[cards]]


def _skull_king(results: Sequence[Result], careers: Careers) -> Iterator[Card]:
    lengths = lengths_of(results)[:MOST_LENGTHS]
    for rounds in lengths:
        title = say_n("Best score over {n} round", "Best score over {n} rounds", rounds)
        yield Card(title, record(careers, in_whole_games("score", rounds)), None)
    title = say_n("Most exact bids over {n} round", "Most exact bids over {n} rounds", lengths[0])
    yield Card(title, record(careers, in_whole_games("exact_bids", lengths[0])))
    yield Card(say("Most points in one round"), record(careers, in_one_game("best_round")))


def _skull(_: Sequence[Result], careers: Careers) -> Iterator[Card]:
    yield Card(say("Fewest rounds to a win"), record(careers, rounds_to_win, lowest=True))
    bluffs = record(careers, in_one_game("bluffs_worked"))
    yield Card(say("Most bluffs that worked in one game"), bluffs)


_CARDS: dict[str, Callable[[Sequence[Result], Careers], Iterator[Card]]] = {
    "skull": _skull,
    "skull-king": _skull_king,
}


def _card(title: str, best: Record) -> Node:
    names = listed(isolated(holder.name) for holder in best.holders)
    return li(".award")[
        span(".numeral")[number(best.figure)],
        div[h3[title], p[strong[names], small(".feat")[date(best.at)]]],
        span(".holders")[(crest(holder.look) for holder in best.holders[:2])],
    ]
