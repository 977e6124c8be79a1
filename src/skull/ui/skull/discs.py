"""Pictures of the discs."""

from functools import cache

from htpy import span
from markupsafe import Markup

from ...games.skull.discs import Disc
from ..text import cached_text
from ..widgets.icons import icon
from .wording import DISCS


@cache
def face(disc: Disc) -> Markup:
    return Markup(span(class_=f"disc-face {disc}", aria_hidden="true")[icon(str(disc))])


@cache
def back(seat: int) -> Markup:
    return Markup(span(".disc-face.back", aria_hidden="true")[icon("wheel")])


@cached_text
def picture(disc: Disc) -> Markup:
    return Markup(span(".disc", role="img", aria_label=DISCS[disc].name())[face(disc)])
