"""The smaller game that the strategy is trained on: a few moves, and a short key for each spot.

Bids are described by their odds rather than their size. So one table serves three to six players,
and what is learned about an opponent moves the bot to another row of it.
"""

from bisect import bisect
from math import fsum
from typing import NamedTuple

from ...games.skull.actions import Action, Bid, Lay, Pass
from ...games.skull.discs import Disc
from ...games.skull.view import Secrets
from .position import Position, bid_odds, leader_odds, meets_own_skull, safe_bid
from .reading import Stance

LIKELY = 0.55
ODDS_BANDS = (0.25, 0.4, 0.55, 0.7, 0.85, 1.0)
LEADER_BANDS = (0.15, 0.4, 0.65)
BOLDNESS_BANDS = (0.17, 0.36)
SUSPICION_BANDS = (0.22, 0.4)


class Spot(NamedTuple):
    keys: tuple[str, str]
    """Two keys into the strategy table: a coarse one (the outline), and one with details added."""
    actions: tuple[Action, ...]


def spot(position: Position, mine: Secrets) -> Spot:
    if not mine.stack:
        moves = _lays(mine)
        kind, outline, details = "F", *_first_disc(position)
    else:
        odds = bid_odds(position)
        moves = _bids(position, mine, odds)
        if position.leader is None:
            moves = _lays(mine) | moves
            kind, outline, details = "L", *_lay_or_open(position, mine, odds)
        else:
            # Nothing is gained by passing up a bid that cannot fail.
            least = position.high_bid + 1
            if odds[least] < 1 or meets_own_skull(mine, least):
                moves = {"p": Pass()} | moves
            kind, outline, details = "B", *_raise_or_pass(position, position.leader, mine, odds)
    key = f"{kind}{''.join(moves)}{_digits(outline)}"
    return Spot((key, f"{key}/{_digits(details)}"), tuple(moves.values()))


def _lays(mine: Secrets) -> dict[str, Action]:
    """A flower (f) or the skull (s). Last Chance is the flower of last resort: its back shows."""
    moves: dict[str, Action] = {}
    if Disc.FLOWER in mine.hand:
        moves["f"] = Lay(Disc.FLOWER)
    elif Disc.LAST_CHANCE in mine.hand:
        moves["f"] = Lay(Disc.LAST_CHANCE)
    if Disc.SKULL in mine.hand:
        moves["s"] = Lay(Disc.SKULL)
    return moves


def _bids(position: Position, mine: Secrets, odds: list[float]) -> dict[str, Action]:
    """The minimum (m), my own discs (o), the highest likely bid (l), and one beyond (b)."""
    most = position.on_table
    if Disc.SKULL in mine.stack and not _leader_could_win(position):
        # A bid of every disc cannot be outbid, so I would turn my own skull for nothing.
        most -= 1
    rungs = (
        ("m", position.high_bid + 1),
        ("o", safe_bid(mine) or len(mine.stack)),
        ("l", sum(chance >= LIKELY for chance in odds) - 1),
    )
    moves: dict[str, Action] = {}
    highest = position.high_bid
    for name, bid in rungs:
        if highest < bid <= most:
            moves[name], highest = Bid(bid), bid
    if highest < most and odds[highest + 1] >= ODDS_BANDS[0]:
        moves["b"] = Bid(highest + 1)
    return moves


Features = tuple[tuple[int, ...], tuple[int, ...]]


def _first_disc(position: Position) -> Features:
    me, rivals, seats = position.seats[position.me], position.rivals, len(position.seats)
    wait = (position.me - position.starter) % seats
    suspicion = me.reading.owns_skull * me.reading.skull_rates[Stance.SILENT]
    outline = (me.points, _rivals_on_a_point(position), wait == 0)
    details = (_boldness(position), _table_size(len(rivals)), bisect(SUSPICION_BANDS, suspicion))
    return outline, details


def _lay_or_open(position: Position, mine: Secrets, odds: list[float]) -> Features:
    me = position.seats[position.me]
    skull = 0 if Disc.SKULL not in mine.stack else 1 if safe_bid(mine) else 2
    outline = (skull, min(len(mine.stack), 3), me.points)
    details = (
        min(_rivals_on_a_point(position), 1),
        bisect(ODDS_BANDS, odds[len(mine.stack) + 1]) // 2,
        _boldness(position),
        _table_size(len(position.rivals)),
    )
    return outline, details


def _raise_or_pass(position: Position, leader: int, mine: Secrets, odds: list[float]) -> Features:
    me, least = position.seats[position.me], position.high_bid + 1
    skull = 2 if meets_own_skull(mine, least) else int(Disc.SKULL in mine.stack)
    waiting = sum(not rival.passed for rival in position.rivals) - 1
    outline = (skull, bisect(ODDS_BANDS, odds[least]), position.seats[leader].points)
    details = (
        bisect(LEADER_BANDS, leader_odds(position, mine)),
        me.points,
        me.discs > 2,
        min(waiting, 2),
        _boldness(position),
    )
    return outline, details


def _leader_could_win(position: Position) -> bool:
    return position.leader is not None and position.seats[position.leader].points > 0


def _rivals_on_a_point(position: Position) -> int:
    return min(sum(rival.points for rival in position.rivals), 2)


def _boldness(position: Position) -> int:
    rivals = position.rivals
    return bisect(BOLDNESS_BANDS, fsum(rival.reading.boldness for rival in rivals) / len(rivals))


def _table_size(rivals: int) -> int:
    """0 for two players, 1 for three or four, 2 for more."""
    return rivals // 2


def _digits(features: tuple[int, ...]) -> str:
    return "%d" * len(features) % features
