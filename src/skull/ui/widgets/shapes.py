"""A picture as plain data, for a canvas to paint. Lengths are pixels, from the top left."""

from enum import Enum
from typing import NamedTuple


class Paint(NamedTuple):
    """A colour from the style sheet, so that a picture has the look of the page."""

    token: str
    """As `gold` for `--gold`."""
    within: str = ""
    """The class that sets it, if it is not the same everywhere."""
    opacity: float = 1


class Face(Enum):
    """Its weight, and its family's token."""

    DISPLAY = 400, "display"
    PLAIN = 400, "body"
    BOLD = 700, "body"


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    paint: Paint
    radius: float = 0
    fades: bool = False
    """To nothing, at the bottom."""


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    paint: Paint
    fades: bool = False
    """To nothing, at the rim."""
    rays: int = 0
    """With any, only every other slice of it is painted."""


class Art(NamedTuple):
    """One of the page's icons, about its centre."""

    name: str
    x: float
    y: float
    size: float
    paint: Paint


class Text(NamedTuple):
    """One line. If it is wider than `width`, it is set smaller."""

    words: str
    left: float
    baseline: float
    width: float
    size: float
    face: Face
    paint: Paint
    align: float = 0.5
    """Where it lies in its width: 0 is at the left, and 1 at the right."""


Shape = Box | Disc | Art | Text


class Picture(NamedTuple):
    width: int
    height: int
    shapes: tuple[Shape, ...]
    """From the back to the front."""
