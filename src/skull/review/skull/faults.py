"""The moves that could not gain.

A bluff is a mixed strategy, so no single one is wrong. A move is a fault only if another would
have ended the round at least as well, in points and discs, however the hidden discs lay.
"""

from enum import StrEnum
from typing import NamedTuple

from ...games.skull.actions import Action, Bid, Flip, Pass
from ...games.skull.discs import Disc
from ...games.skull.rules import POINTS_TO_WIN
from ...games.skull.view import View
from .certainty import known_stacks, possible_flowers, sure_flowers


class Fault(StrEnum):
    MISSED_WIN = "missed-win"
    """A bid of every disc was certain, and would have won the game."""
    TIMID_PASS = "timid-pass"
    """A certain raise would have won the game, or else pushed the last rival higher."""
    DOOMED_BID = "doomed-bid"
    """A bid of every disc, which nobody can raise, with a skull known to be among them."""
    KNOWN_SKULL = "known-skull"
    """A disc known to be a skull was turned, while the bid could still be made."""
    NEEDLESS_RISK = "needless-risk"
    """A disc that might be a skull was turned, where known flowers covered the bid."""


class Finding(NamedTuple):
    fault: Fault
    better: Action


def find_fault(view: View, me: int, played: Action) -> Finding | None:
    if isinstance(played, Flip):
        return _bad_turn(view, me, played.seat)
    everything = Bid(view.on_table)
    if everything not in view.legal:
        return None
    if played == everything:
        return _doomed_bid(view, me)
    if view.players[me].points + 1 < POINTS_TO_WIN:
        return None
    sure = sure_flowers(known_stacks(view), me)
    if sure == view.on_table:
        return Finding(Fault.MISSED_WIN, everything)
    if played == Pass() and sure > view.high_bid and _raise_helps_nobody(view, me):
        return Finding(Fault.TIMID_PASS, Bid(sure))
    return None


def _doomed_bid(view: View, me: int) -> Finding | None:
    if possible_flowers(view, me) == view.on_table:
        return None
    # One less keeps everybody else from scoring just as well, and a rival might raise it.
    if (one_less := Bid(view.on_table - 1)) in view.legal:
        return Finding(Fault.DOOMED_BID, one_less)
    # Otherwise the disc buys something, unless the bid that it overtakes was doomed too.
    if Pass() in view.legal and possible_flowers(view, _leader(view)) < view.high_bid:
        return Finding(Fault.DOOMED_BID, Pass())
    return None


def _raise_helps_nobody(view: View, me: int) -> bool:
    """A raise could draw in a third player, or show the leader where to find flowers."""
    bidding = {
        seat for seat, player in enumerate(view.players) if player.discs and not player.passed
    }
    leader = _leader(view)
    return bidding == {me, leader} and view.high_bid <= len(view.players[leader].face_down)


def _bad_turn(view: View, me: int, owner: int) -> Finding | None:
    stacks, needed = known_stacks(view), view.high_bid - view.turned
    if owner == me or stacks[owner][0] is Disc.FLOWER:
        return None
    tops = {seat: stack[0] for seat, stack in enumerate(stacks) if stack}
    safe = [seat for seat, top in tops.items() if top is Disc.FLOWER]
    if tops[owner] is Disc.SKULL and possible_flowers(view, me) >= needed:
        unknown = [seat for seat, top in tops.items() if top is None]
        return Finding(Fault.KNOWN_SKULL, Flip((safe + unknown)[0]))
    if sure_flowers(stacks, me) >= needed:
        return Finding(Fault.NEEDLESS_RISK, Flip(safe[0]))
    return None


def _leader(view: View) -> int:
    return [player.bid for player in view.players].index(view.high_bid)
