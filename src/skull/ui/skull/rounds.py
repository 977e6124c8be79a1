"""The public history, sorted into rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...games.skull.discs import Disc
from ...games.skull.events import (
    DiscLost,
    Flipped,
    LastChanceGiven,
    Raised,
    RoundBegan,
    Scored,
    SkullEvent,
)


@dataclass
class Round:
    number: int
    last_chance: int | None
    """Who holds that disc in it."""
    bids: list[Raised] = field(default_factory=list)
    turned: list[Flipped] = field(default_factory=list)
    outcome: Scored | DiscLost | None = None

    @property
    def skull(self) -> Flipped | None:
        return next((each for each in self.turned if each.disc is Disc.SKULL), None)


def rounds_of(history: Sequence[SkullEvent]) -> list[Round]:
    rounds: list[Round] = []
    borrower = None
    for event in history:
        match event:
            case LastChanceGiven(seat):  # It comes just before the round that it is for.
                borrower = seat
            case RoundBegan(number):
                rounds.append(Round(number, borrower))
                borrower = None
            case Raised():
                rounds[-1].bids.append(event)
            case Flipped():
                rounds[-1].turned.append(event)
            case Scored() | DiscLost():
                rounds[-1].outcome = event
    return rounds
