"""The one gesture of the tablet in the middle: hold a crest, slide, and let go.

Fingers and keys come in, and holds, picks and moves go out. Each finger is followed alone, and
only one that came down on a crest, so a hand that shields the cards changes nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import dist
from typing import NamedTuple, Protocol

from ..storage.ports import Clock

HOLD_MS = 200
REST_MS = 160
STILL_PX = 9
"""A finger that stays this near to where it was is resting."""
SLIDE_PX = 24
"""Nothing this near to where a finger came down can be chosen: it may only have drifted."""
PALM_PX = 76
"""A contact this wide is no fingertip. WebKit can be built to report one size for every touch,
and then only the system's own rejection of palms applies.
"""
KEYBOARD = -1
"""The number of the finger that a held key stands for."""

Point = tuple[float, float]


class Kind(Enum):
    CREST = auto()
    CARD = auto()
    """Picked by a rest, and played by letting go on the felt. So is a disc."""
    CHOICE = auto()
    """Made by letting go on it."""
    FELT = auto()
    ELSEWHERE = auto()


class Spot(NamedTuple):
    """What lies under a finger."""

    kind: Kind
    seat: int | None = None
    place: int = 0
    """Which of the hand's cards and choices it is."""
    action: object = None
    """None for what cannot be played."""


FELT, ELSEWHERE = Spot(Kind.FELT), Spot(Kind.ELSEWHERE)


class Hands(Protocol):
    def open(self, seat: int) -> bool:
        """Says whether it did."""

    def close(self, seat: int) -> None: ...

    def point(self, seat: int, hold: "Hold") -> None:
        """What is under that seat's finger has changed, or what it has picked."""

    def move(self, seat: int, action: object) -> None:
        """The hand has been closed."""


@dataclass(eq=False)
class Hold:
    seat: int
    down_at: Point
    still_at: Point
    under: Spot
    picked: Spot | None = None
    is_open: bool = False
    has_slid: bool = True
    """Whether the finger came onto what is under it, rather than that appearing beneath it."""
    rests: int = 0


class Holds:
    def __init__(self, clock: Clock, hands: Hands) -> None:
        self._clock, self._hands = clock, hands
        self._holds: dict[int, Hold] = {}

    def follows(self, finger: int) -> bool:
        return finger in self._holds

    def of(self, seat: int) -> Hold | None:
        return next((hold for hold in self._holds.values() if hold.seat == seat), None)

    def down(self, finger: int, spot: Spot, at: Point = (0, 0), width: float = 0) -> None:
        self.cancel(finger)
        if spot.kind is not Kind.CREST or spot.seat is None or self.of(spot.seat):
            return
        if width < PALM_PX:
            hold = self._holds[finger] = Hold(spot.seat, at, at, spot)
            self._clock.later(HOLD_MS, lambda: self._open(finger, hold))

    def moved(self, finger: int, spot: Spot, at: Point, width: float = 0) -> None:
        if (hold := self._holds.get(finger)) is None:
            return
        if not hold.is_open:
            if spot != hold.under or width >= PALM_PX:  # A brush, or a palm that is settling.
                self.cancel(finger)
            return
        is_drift = spot.kind is not Kind.CREST and dist(at, hold.down_at) < SLIDE_PX
        if is_drift or spot.seat not in (None, hold.seat):
            spot = ELSEWHERE
        is_far = dist(at, hold.still_at) > STILL_PX
        if is_far or (hold.has_slid and spot != hold.under):
            is_new = spot != hold.under
            hold.under, hold.still_at, hold.has_slid = spot, at, True
            hold.rests = rest = hold.rests + 1
            if spot.seat is not None:
                self._clock.later(REST_MS, lambda: self._rested(finger, hold, rest))
            if is_new:
                self._hands.point(hold.seat, hold)

    def up(self, finger: int, spot: Spot) -> None:
        hold = self._holds.get(finger)
        self.cancel(finger)
        if hold is None:
            return
        if spot.kind is Kind.FELT:
            self._make(hold, hold.picked)
        elif spot.kind is Kind.CHOICE and spot == hold.under and not hold.picked:
            self._make(hold, spot)

    def step(self, spots: Sequence[Spot], by: int) -> Spot | None:
        """An arrow key picks the next of the spots that are in the keyboard's hand."""
        hold = self._holds.get(KEYBOARD)
        if hold and (own := [spot for spot in spots if spot.seat == hold.seat]):
            at = own.index(hold.under) + by if hold.under in own else min(by, 0)
            hold.under = hold.picked = own[at % len(own)]
            self._hands.point(hold.seat, hold)
        return hold.picked if hold else None

    def confirm(self) -> None:
        """A key makes the move that the arrows picked."""
        hold = self._holds.get(KEYBOARD)
        if hold and hold.picked and hold.picked.action is not None:
            self.cancel(KEYBOARD)
            self._make(hold, hold.picked)

    def choices_changed(self, seat: int) -> None:
        """Nothing that was picked, or has just appeared under the finger, counts as chosen."""
        if (hold := self.of(seat)) and hold.is_open:
            hold.under, hold.picked, hold.has_slid = ELSEWHERE, None, False
            hold.rests += 1

    def cancel(self, finger: int) -> None:
        if (hold := self._holds.pop(finger, None)) and hold.is_open:
            self._hands.close(hold.seat)

    def cancel_seat(self, seat: int) -> None:
        for finger in [finger for finger, hold in self._holds.items() if hold.seat == seat]:
            self.cancel(finger)

    def cancel_all(self, *, but: int | None = None) -> None:
        """Each finger must lift and come down again. `but` is a seat that is spared."""
        for finger in [finger for finger, hold in self._holds.items() if hold.seat != but]:
            self.cancel(finger)

    def _open(self, finger: int, hold: Hold) -> None:
        if self._holds.get(finger) is hold:
            hold.is_open = self._hands.open(hold.seat)
            if not hold.is_open:
                self.cancel(finger)

    def _rested(self, finger: int, hold: Hold, rest: int) -> None:
        """A rest on anything else in the dock puts the card back."""
        picked = hold.under if hold.under.kind is Kind.CARD else None
        if self._holds.get(finger) is hold and rest == hold.rests and picked != hold.picked:
            hold.picked = picked
            self._hands.point(hold.seat, hold)

    def _make(self, hold: Hold, spot: Spot | None) -> None:
        if spot and spot.action is not None:
            self._hands.move(hold.seat, spot.action)
