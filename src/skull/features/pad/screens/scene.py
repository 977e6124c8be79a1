"""All that the pad's renderers are given: one round, as it stands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from htpy import Element

from ....games.skull_king.pad import Entry, Pad, Round, check
from ....games.skull_king.state import RoundRecord
from ....people.looks import Look
from ....ui.widgets.controls import Attribute, control


class Step(StrEnum):
    BIDS = "bids"
    TRICKS = "tricks"


class SheetName(StrEnum):
    SCORES = "scores"
    MENU = "menu"
    RULES = "rules"
    JOIN = "join"
    MISCOUNT = "miscount"
    FULL = "full"


@dataclass(frozen=True)
class AllNumbers:
    """The sheet with the numbers that one row has no room for."""

    seat: int


class Topic(StrEnum):
    """What the table wants to change."""

    CARDS = "cards"
    EXTRA = "extra"
    RULES = "rules"


@dataclass(frozen=True)
class Taps:
    enter: Callable[[Entry], None]
    rebid: Callable[[int], None]
    all_numbers: Callable[[int], None]
    propose: Callable[[Topic], None]
    turn_to: Callable[[int], None]
    move_on: Callable[[], None]
    open_sheet: Callable[[SheetName], None]
    bonuses: Callable[[int], None]


@dataclass(frozen=True)
class Scene:
    pad: Pad
    round: Round
    rebidding: int | None
    """The seat whose row shows the bids again, while the others show the tricks."""
    names: Sequence[str]
    looks: Sequence[Look]
    taps: Taps

    @property
    def is_correction(self) -> bool:
        return self.round.number <= len(self.pad.scored)

    @property
    def step(self) -> Step:
        return Step.TRICKS if self.is_correction or self.round.is_in_play else Step.BIDS

    @cached_property
    def offer(self) -> dict[int, int]:
        return self.round.offer

    @cached_property
    def waiting(self) -> list[int]:
        """The seats that have no figure yet in this step."""
        is_bidding, lines = self.step is Step.BIDS, self.round.lines
        return [line.seat for line in lines if (line.bid if is_bidding else line.won) is None]

    @cached_property
    def record(self) -> RoundRecord:
        """Of the round so far."""
        return self.round.record(self.pad.seats)

    @cached_property
    def totals(self) -> list[int]:
        """Up to and including this round."""
        sheet = *self.pad.sheet[: self.round.number - 1], self.record
        return [sum(line.scores[seat].total for line in sheet) for seat in range(self.pad.seats)]

    def asks_for_bid(self, seat: int) -> bool:
        """Whether that row's numbers take its bid, and not its tricks."""
        return self.step is Step.BIDS or seat == self.rebidding

    def allows(self, entry: Entry) -> bool:
        return check(self.pad, entry) is None

    def control(self, entry: Entry, look: str = ".square", **attributes: Attribute) -> Element:
        """Nothing moves when it is tapped, so the next tap may follow at once."""
        return control(self.taps.enter, entry, look=look, steady=True, **attributes)
