"""What the game so far says about each player: how often they bluff, and how boldly they bid."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from math import fsum

from ...games.skull.discs import FULL_SET, Disc
from ...games.skull.events import DiscLost, Flipped, Laid, Passed, Raised, RoundBegan, SkullEvent


class Stance(IntEnum):
    """The most that a player has claimed this round."""

    SILENT = 0
    PASSED = 1
    OPENED = 2
    RAISED = 3


USUAL_SKULL_RATES = (0.33, 0.45, 0.25, 0.17)
"""By stance: the assumed chance that a disc is the skull, before its owner has been observed."""
SURPRISE_WEIGHT = 0.7
"""Added to the skulls found and to those expected, so that a few discs move their ratio little."""
STANCE_WEIGHT = 2.5
"""The weight of the prior for a stance's skull rate, as a number of turned discs."""
HIGHEST_SKULL_RATE = 0.95
KEEPS_SKULL = {3: 0.9, 2: 0.8, 1: 0.25, 0: 0.0}
"""By discs left: how often a player who chooses their loss keeps the skull."""
USUAL_BOLDNESS = 0.25


@dataclass(frozen=True)
class Reading:
    """An estimate of one player's habits. The defaults are for a player not yet observed."""

    owns_skull: float = 1.0
    skull_rates: tuple[float, ...] = USUAL_SKULL_RATES
    """By stance: the chance that a disc they chose to lay is the skull, if they own it."""
    boldness: float = USUAL_BOLDNESS
    """The share of other players' discs that they stake a round on, on average."""


@dataclass
class Record:
    """One player's public doings, tallied."""

    stance: Stance = Stance.SILENT
    laid: int = 0
    shown: int = 0
    """Their discs turned this round. Like `discs`, it leaves out the Last Chance disc."""
    discs: int = len(FULL_SET)
    owns_skull: float = 1.0
    turned: list[float] = field(default_factory=lambda: [0.0] * len(Stance))
    skulls: list[int] = field(default_factory=lambda: [0] * len(Stance))
    expected_skulls: float = 0.0
    reaches: list[float] = field(default_factory=list)
    """For each finished round, the share of the others' discs that their bid needed."""
    reach: float | None = None
    """The same for this round, once they have bid or passed."""

    def reading(self) -> Reading:
        boldness = (USUAL_BOLDNESS + fsum(self.reaches)) / (1 + len(self.reaches))
        return Reading(self.owns_skull, tuple(map(self._skull_rate, Stance)), boldness)

    def begin_round(self) -> None:
        if self.reach is not None:
            self.reaches.append(self.reach)
        self.stance, self.laid, self.shown, self.reach = Stance.SILENT, 0, 0, None

    def show(self, disc: Disc) -> None:
        if self.laid >= self.discs:
            rate = 1 / (self.discs - self.shown)
        else:
            rate = self._skull_rate(self.stance)
            # A flower says nothing about the habits of a player who has lost their skull.
            weight = 1.0 if disc is Disc.SKULL else self.owns_skull
            self.turned[self.stance] += weight
            self.skulls[self.stance] += disc is Disc.SKULL
            self.expected_skulls += weight * USUAL_SKULL_RATES[self.stance]
        self.owns_skull = 1.0 if disc is Disc.SKULL else after_flower(self.owns_skull, rate)
        self.shown += 1

    def lose(self, left: int, *, chosen: bool) -> None:
        self.owns_skull *= KEEPS_SKULL[left] if chosen else left / self.discs
        self.discs = left

    def _skull_rate(self, stance: Stance) -> float:
        """A game shows few discs, so those of every stance shift the rate expected in this one."""
        surprise = (sum(self.skulls) + SURPRISE_WEIGHT) / (self.expected_skulls + SURPRISE_WEIGHT)
        expected = min(HIGHEST_SKULL_RATE, USUAL_SKULL_RATES[stance] * surprise)
        seen = self.turned[stance] + STANCE_WEIGHT
        return (self.skulls[stance] + STANCE_WEIGHT * expected) / seen


def after_flower(owns_skull: float, rate: float) -> float:
    """Bayes' rule: the chance that a player owns a skull, once a disc has proved a flower."""
    return owns_skull * (1 - rate) / (1 - owns_skull * rate) if rate < 1 else 0.0


def records(history: Sequence[SkullEvent], seats: int) -> list[Record]:
    table = [Record() for _ in range(seats)]
    for event in history:
        match event:
            case Laid(seat):
                table[seat].laid += 1
            case Raised(seat, bid):
                _note_bid(table, table[seat], bid)
            case Passed(seat) if table[seat].stance is Stance.SILENT:
                table[seat].stance, table[seat].reach = Stance.PASSED, 0.0
            case Flipped(_, owner, disc) if disc is not Disc.LAST_CHANCE:
                table[owner].show(disc)
            case DiscLost(seat, left, chosen):
                table[seat].lose(left, chosen=chosen)
            case RoundBegan():
                for record in table:
                    record.begin_round()
    return table


def _note_bid(table: list[Record], bidder: Record, bid: int) -> None:
    opening = all(record.stance is Stance.SILENT for record in table)
    bidder.stance = Stance.OPENED if opening else Stance.RAISED
    others = sum(record.laid for record in table) - bidder.laid
    bidder.reach = max(0, bid - bidder.laid) / others
