"""The two ways to show a game on the table's device: passed around, or flat in the middle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from htpy import Node, div, h2, p, section, small

from ...games.game import View
from ...storage.stores.settings import Settings
from ...table.live_game import Change
from ..text import say, say_n
from ..widgets.controls import segment
from .dock import Extras
from .scene import Scene

FULL_SIZE = 1024, 768
SMALLEST_SCALE = 0.85
"""Below this, a card in a hand would be too small for a finger."""
LEAST_DEPTH = 700
INSET, GAP, NARROWEST_DOCK = 22, 6, 240
"""The inset keeps docks clear of the system's gestures at the screen's edges."""


class Board(NamedTuple):
    """The table in the middle, in its own pixels. It is scaled, and turned, to fill the screen."""

    length: float
    depth: float
    scale: float
    is_upright: bool

    @staticmethod
    def filling(width: float, height: float) -> "Board":
        long, short = max(width, height), min(width, height)
        scale = max(SMALLEST_SCALE, min(long / FULL_SIZE[0], short / FULL_SIZE[1]))
        return Board(round(long / scale, 1), round(short / scale, 1), scale, height > width)

    @property
    def chairs(self) -> tuple[int, int]:
        """How many docks fit along each long side, and at each end."""
        if self.depth < LEAST_DEPTH:
            return 0, 0
        along = int((self.length - 2 * INSET + GAP) // (NARROWEST_DOCK + GAP))
        return along, int(self.depth >= FULL_SIZE[1])

    @property
    def room(self) -> int:
        return 2 * sum(self.chairs)


class Layout(Protocol):
    """Takes the place of the bar, the stage and the dock."""

    @property
    def fits(self) -> bool: ...

    @property
    def is_moving_seats(self) -> bool: ...

    def stop_moving_seats(self) -> None: ...

    def render(self, scene: Scene[View], extras: Extras) -> Node: ...

    def facing(self, sheet: Node) -> Node:
        """Turns a sheet towards whoever opened it."""

    def menu(self) -> Node: ...

    def follow(self, change: Change) -> None: ...

    def let_go(self) -> None:
        """Every hand has been covered."""

    def leave(self) -> None: ...


@dataclass(frozen=True)
class _Choice:
    middle: bool = False
    solo_game: str = ""
    """Somebody who plays alone holds the tablet, unless they chose the middle for that game."""


class Layouts:
    """This device's choice, which lasts from game to game."""

    def __init__(self, settings: Settings, size: Callable[[], tuple[float, float]]) -> None:
        self._settings, self._size = settings, size

    @property
    def is_middle(self) -> bool:
        return self._choice.middle

    @property
    def _choice(self) -> _Choice:
        return self._settings.get("layout", _Choice())

    def in_the_middle(self, game_id: str, *, is_solo: bool) -> bool:
        return self.is_middle and (not is_solo or self._choice.solo_game == game_id)

    def on_layout(self, middle: bool) -> None:
        self._settings.set("layout", replace(self._choice, middle=middle))

    def include(self, game_id: str) -> None:
        """Has the choice hold for that game even if one person plays it."""
        if self.is_middle:
            self._settings.set("layout", _Choice(middle=True, solo_game=game_id))

    def form(self, seats: int, choose: Callable[[bool], None], *, middle: bool) -> Node:
        def way(name: str, title: str, detail: str) -> Node:
            is_middle = name == "middle"
            button = segment(choose, is_middle, chosen=is_middle == middle, data_layout=name)
            return button[title, small[detail]]

        obstacle = self._obstacle(seats) if middle else ""
        private = say("Passing is more private: in the middle, you shield your own hand.")
        return section("#layouts.layouts", aria_labelledby="layouts-title")[
            h2("#layouts-title")[say("Where is the tablet?")],
            div(".segments")[
                way("passing", say("Passed around"), say("One person at a time")),
                way("middle", say("In the middle"), say("Everyone watches")),
            ],
            p(class_="fault" if obstacle else "muted", role="status")[obstacle or private],
        ]

    def _obstacle(self, seats: int) -> str:
        room = Board.filling(*self._size()).room
        if not room:
            return say("This screen is too small to sit around. Pass it around instead.")
        if seats <= room:
            return ""
        return say_n(
            "Only {n} player fits around this screen. Pass it around instead.",
            "Only {n} players fit around this screen. Pass it around instead.",
            room,
        )
