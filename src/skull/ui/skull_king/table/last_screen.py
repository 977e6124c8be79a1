"""What the last screen says of a game of Skull King: the standings, and what stood out."""

from collections.abc import Sequence

from ....games.skull_king.rules import Rules
from ....games.skull_king.scoring import ABSENT, Score, adjustment_of, is_exact
from ....games.skull_king.state import RoundRecord
from ....games.skull_king.view import View
from ....games.tally import places
from ....people.looks import Look
from ...table.scene import Scene
from ...text import Phrase, say, say_n, signed
from ...widgets.awards import Award, holders, shortlist
from ...widgets.chart import chart
from ...widgets.last_screen import LastScreen, ended_early
from .scores import rounds_played, running_totals, standings

FEWEST_BIDS_MADE = 3
BOLD_ZERO_CARDS = 5
COMEBACK_ROUNDS = 4
COMEBACK_PLACES = 2
PODIUM = 3
# Counted in what one trick wins or one miss loses, since a table can change those.
BIG_HAUL, BIG_BONUSES, BIG_LOSS = 5, 3, 7

_PLACES = (
    *(Phrase("first"), Phrase("second"), Phrase("third"), Phrase("fourth")),
    *(Phrase("fifth"), Phrase("sixth"), Phrase("seventh"), Phrase("eighth")),
    Phrase("ninth"),
)

Scores = Sequence[Sequence[Score]]
"""By seat, then by round."""


def candidates(sheet: Sequence[RoundRecord], rules: Rules) -> list[Award]:
    """The most telling first. One that nobody earned has no seats."""
    scores = list(zip(*(line.scores for line in sheet), strict=True))
    return [
        _sharpest_bidder(scores, rounds_played(sheet)),
        _boldest_zero(scores, [line.cards for line in sheet]),
        _best_comeback(scores, running_totals(sheet)),
        _biggest_haul(scores, rules),
        _treasure_hunter(scores, rules),
        _worst_wreck(scores, rules),
    ]


def _sharpest_bidder(scores: Scores, played: Sequence[int]) -> Award:
    """Of two who made as many, the one who bid less often is sharper."""
    records = [(sum(map(is_exact, each)), -n) for each, n in zip(scores, played, strict=True)]
    (made, bids), rounds = max(records), len(scores[0])
    feat = say_n("{made} of {n} bid made", "{made} of {n} bids made", -bids, made=made)
    seats = holders(records, (max(FEWEST_BIDS_MADE, rounds // 2 + 1), -rounds))
    return Award("target", say("Sharpest bidder"), feat, seats)


def _boldest_zero(scores: Scores, dealt: Sequence[int]) -> Award:
    cards = [
        max(n if is_exact(s) and not s.bid else 0 for s, n in zip(each, dealt, strict=True))
        for each in scores
    ]
    feat = say_n("made with {n} card", "made with {n} cards", max(cards))
    return Award("escape", say("Boldest zero"), feat, holders(cards, BOLD_ZERO_CARDS))


def _best_comeback(scores: Scores, totals: Sequence[Sequence[int]]) -> Award:
    """Onto the podium, since half-time. Of two equal climbs, the one that ends higher is better."""
    rounds = len(totals[0]) - 1
    since = rounds // 2 if rounds >= COMEBACK_ROUNDS else rounds
    by_round = [_places_after(at, scores, totals) for at in range(since, rounds + 1)]
    by_seat = [
        [each[seat] for each in by_round if seat in each] or [len(totals)]
        for seat in range(len(totals))
    ]
    climbs = [(max(each) - each[-1] if each[-1] <= PODIUM else 0, -each[-1]) for each in by_seat]
    best = by_seat[climbs.index(max(climbs))]
    feat = say("from {low} to {high}", low=_PLACES[max(best) - 1](), high=_PLACES[best[-1] - 1]())
    least = min(COMEBACK_PLACES, len(totals) - 1), -PODIUM
    return Award("sailboat", say("Best comeback"), feat, holders(climbs, least))


def _places_after(at: int, scores: Scores, totals: Sequence[Sequence[int]]) -> dict[int, int]:
    """By seat, among those who had played by then."""
    ranked = {seat: totals[seat][at] for seat, each in enumerate(scores) if {*each[:at]} - {ABSENT}}
    return dict(zip(ranked, places([(total,) for total in ranked.values()]), strict=True))


def _earned(score: Score) -> int:
    """Points that the table hands out, as to somebody who joins late, are no feat."""
    return score.total - adjustment_of(score)


def _in_one_round(points: int, scores: Scores) -> str:
    if any(adjustment_of(score) for each in scores for score in each):
        return say("{points} in one round, before adjustments", points=signed(points))
    return say("{points} in one round", points=signed(points))


def _biggest_haul(scores: Scores, rules: Rules) -> Award:
    hauls = [max(map(_earned, each)) for each in scores]
    feat = _in_one_round(max(hauls), scores)
    return Award("loot", say("Biggest haul"), feat, holders(hauls, BIG_HAUL * rules.trick_points))


def _treasure_hunter(scores: Scores, rules: Rules) -> Award:
    kept = [sum(score.bonus for score in each) for each in scores]
    feat = say("{points} in bonuses", points=signed(max(kept)))
    seats = holders(kept, BIG_BONUSES * rules.trick_points)
    return Award("yellow", say("Treasure hunter"), feat, seats)


def _worst_wreck(scores: Scores, rules: Rules) -> Award:
    losses = [-min(map(_earned, each)) for each in scores]
    feat = _in_one_round(-max(losses), scores)
    return Award("wreck", say("Worst wreck"), feat, holders(losses, BIG_LOSS * rules.miss_points))


def of_table(scene: Scene[View]) -> LastScreen:
    result = of_sheet(scene.view.sheet, scene.names, scene.looks, scene.view.rules)
    return result._replace(notes=[ended_early(result.stopped_after)] * bool(result.stopped_after))


def of_sheet(
    sheet: Sequence[RoundRecord], names: Sequence[str], looks: Sequence[Look], rules: Rules
) -> LastScreen:
    awards, recap = shortlist(candidates(sheet, rules)), chart(looks, running_totals(sheet))
    stopped_after = len(sheet) if len(sheet) < len(rules.schedule) else 0
    by_seat = standings(sheet, names, looks)
    return LastScreen(by_seat, awards, say("Round by round"), recap, stopped_after=stopped_after)
