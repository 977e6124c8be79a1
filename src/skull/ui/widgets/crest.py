"""A player's badge."""

from functools import cache

from htpy import span
from markupsafe import Markup

from ...people.looks import Look
from .icons import icon

GHOST = Look("mist", "ghost")


def tint(look: Look) -> str:
    """The class that sets `--seat` to the player's colour, for an element and all within it."""
    return f"tint-{look.colour}"


@cache
def crest(look: Look) -> Markup:
    """As wide as `--crest`. It is only a picture: the player's name must be near it."""
    return Markup(span(class_=f"crest {tint(look)}", aria_hidden="true")[icon(look.crest)])
