"""Skull's screens. This file is what Home shows of it, without loading its engine."""

from collections.abc import Mapping, Sequence

from htpy import Node, span

from ..table.blurb import Blurb
from ..text import Phrase, listed, say, say_n
from ..widgets.icons import icon


def spread(*faces: str) -> Node:
    return span(".box-discs", aria_hidden="true")[
        (span(class_=f"box-disc box-{face}")[icon(face)] for face in faces)
    ]


def word_round(title: str, number: int, _rules: Mapping[str, object]) -> str:
    return say("{game}: round {number}", game=title, number=number)


def word_lead(names: Sequence[str], points: int) -> str:
    """Not "leads": whoever has the point may be out of the game."""
    if not points:
        return say("No points yet")
    if len(names) == 1:
        return say("{name} has a point", name=names[0])
    return say("{names} have a point each", names=listed(names))


BLURB = Blurb(
    title=Phrase("Skull"),
    tagline=Phrase("Bluff with flowers"),
    minutes=15,
    art=lambda: spread("flower", "skull", "flower"),
    word_round=word_round,
    word_lead=word_lead,
    word_score=lambda points: say_n("{n} point", "{n} points", points),
)
