"""What a game gives to the tablet in the middle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, NamedTuple

from htpy import Node, fragment, span
from markupsafe import Markup

from ...games.chance import Stream
from ...games.game import V
from ...ui.table.scene import Scene
from ...ui.table.stage import Plaque, look_of, person_label
from ...ui.widgets.icons import crest


class Tile(NamedTuple):
    """A card, a disc or a choice."""

    face: Node
    label: str
    action: object = None
    """None if it cannot be played now."""
    cells: int = 1
    why_not: str = ""
    """Why it cannot be played on this turn."""


class Hand(NamedTuple):
    cards: Sequence[Tile] = ()
    choices: Sequence[Tile] = ()
    note: Node = None
    extras: Sequence[Tile] = ()
    """Choices that are also on offer with the hand covered. It holds as many as fit."""


class Size(NamedTuple):
    """The most that a hand may hold now, by the public view, so that its size tells nothing."""

    cards: int = 0
    choices: int = 0
    """In cells."""
    note: int = 0
    """In rows."""


class Place(NamedTuple):
    """What everybody sees of a seat."""

    plaque: Plaque
    on_felt: Node
    prompt: str = ""
    """For a seat that may act."""
    choices: Sequence[Tile] = ()
    """Those that take a tap, with the hand covered."""
    prompt_to_pick_up: str = ""
    """In place of the usual one, for a hand that is too large for its dock."""


@dataclass(frozen=True)
class GameMiddle(Generic[V]):
    seats: Callable[[V], int]
    """With any that the rules add, such as a ghost."""
    places: Callable[[Scene[V]], Sequence[Place]]
    size: Callable[[V, int], Size]
    """Of that seat's hand."""
    hand: Callable[[Scene[V], V, Stream], Hand]
    """Given a held seat's view, and draws that last as long as the hold."""
    words: Callable[[Scene[V]], Node]
    """What everyone reads."""
    status: Callable[[V], tuple[str, str]]
    """The round, and how it stands. Each is empty while the words say it."""
    scores: Callable[[Scene[V]], Node]
    """Those of a round that has just ended, if any."""
    between: Callable[[Scene[V]], Node]
    """What lies at the very centre."""
    is_opening: Callable[[V], bool]
    """Whether a round has only just begun, so that the felt has room for a practice."""
    practice: Callable[[V], Sequence[Node]]
    """The faces of a hand that is nobody's."""


def drawn(*content: Node) -> Markup:
    """For the key of a cache. A hold draws the page, and all but one hand of it is as it was."""
    return Markup("".join(fragment[content].iter_chunks()))


def number_tile(action: object, number: int, label: str) -> Tile:
    return Tile(_digits(number), label, action)


@cache
def _digits(number: int) -> Markup:
    return Markup(span(".digits")[number])


def word_tile(action: object, label: str, cells: int = 2) -> Tile:
    return Tile(span(".word")[label], label, action, cells)


def person_tile(scene: Scene[V], action: object, seat: int, name: str, label: str) -> Tile:
    face = span(".word")[crest(look_of(scene, seat)), span[name]]
    return Tile(face, person_label(name, label), action, 2)
