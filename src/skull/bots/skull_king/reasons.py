"""Why `hard` chose as it did."""

from dataclasses import dataclass


@dataclass(frozen=True)
class OnlyMove:
    pass


@dataclass(frozen=True)
class AllAlike:
    """The legal cards are neighbours in one suit, with nothing in play between them."""


@dataclass(frozen=True)
class RoundOver:
    """No trick is left to play, so the outcome is known."""

    made: bool


@dataclass(frozen=True)
class Trials:
    """The action did best in trial deals, and the seat's bid was `made` in so many of them."""

    made: int
    deals: int


MoveReason = OnlyMove | AllAlike | RoundOver | Trials
