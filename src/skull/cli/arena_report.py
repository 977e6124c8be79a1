"""A match's results with their 95% intervals, as a table or as JSON."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt
from statistics import NormalDist, fmean, stdev

from .arena_match import Match, Outcome, Outcomes

Z_95 = NormalDist().inv_cdf(0.975)
HEADINGS = {"win_rate": "wins", "exact_bid_rate": "exact bids", "mean_score": "mean score"}


@dataclass(frozen=True)
class Estimate:
    mean: float
    low: float
    high: float
    form: str
    """The format spec for `mean`, `low` and `high`."""

    def __str__(self) -> str:
        mean, low, high = (format(each, self.form) for each in (self.mean, self.low, self.high))
        return mean if self.high == inf else f"{mean} ({low} to {high})"


def as_json(match: Match, games: Sequence[Outcomes]) -> str:
    bots = [
        {"name": name, **{key: estimate.mean for key, estimate in figures.items()}}
        for name, figures in _standings(match, games)
    ]
    return json.dumps({"games": len(games), "bots": bots})


def as_table(match: Match, games: Sequence[Outcomes]) -> str:
    standings = _standings(match, games)
    rows = [["bot", *(HEADINGS[key] for key in standings[0][1])]]
    rows += [[name, *map(str, figures.values())] for name, figures in standings]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join([*lines, f"Games: {len(games)}. Seed: {match.seed}. Intervals: 95%."])


def win_rate(wins: Sequence[float]) -> Estimate:
    """Wilson's interval, which unlike the normal approximation is accurate near 0 and 1."""
    games, rate = len(wins), fmean(wins)
    pull = Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, max(0, centre - margin), min(1, centre + margin), ".1%")


def _mean(samples: Sequence[float], form: str, least: float = -inf, most: float = inf) -> Estimate:
    """One sample a game, since the rounds of a game are not independent."""
    mean = fmean(samples)
    if len(samples) == 1:
        return Estimate(mean, -inf, inf, form)
    margin = Z_95 * stdev(samples) / sqrt(len(samples))
    return Estimate(mean, max(least, mean - margin), min(most, mean + margin), form)


def _standings(match: Match, games: Sequence[Outcomes]) -> list[tuple[str, dict[str, Estimate]]]:
    return [
        (name, _figures([game[place] for game in games])) for place, name in enumerate(match.bots)
    ]


def _figures(outcomes: Sequence[Outcome]) -> dict[str, Estimate]:
    figures = {"win_rate": win_rate([each.win for each in outcomes])}
    if exact_bids := [each.exact_bids for each in outcomes if each.exact_bids is not None]:
        figures["exact_bid_rate"] = _mean(exact_bids, ".1%", least=0, most=1)
        figures["mean_score"] = _mean([each.score for each in outcomes], ".1f")
    return figures
