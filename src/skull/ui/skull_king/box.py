"""Skull King from the outside: what can be shown of it without loading its engine."""

from collections.abc import Mapping, Sequence

from htpy import Node, span

from ..text import listed, number, say
from ..widgets.icons import icon


def fan(*faces: str) -> Node:
    """Each card is a suit and a number, or a character."""
    middle = len(faces) // 2
    return span(".box-cards", aria_hidden="true")[
        (
            span(".card", style=f"--turn:{at - middle}")[_face(*face.split())]
            for at, face in enumerate(faces)
        )
    ]


def _face(kind: str, rank: str = "") -> Node:
    art = span(".art")[icon(kind)]
    if rank:
        return span(class_=f"face number {kind}")[span(".rank")[rank], icon(kind), art]
    return span(class_=f"face special {kind}")[art]


def word_round(title: str, round_number: int, rules: Mapping[str, object]) -> str:
    match rules.get("schedule"):
        case list(rounds) if round_number > len(rounds):
            return say("{game}: the tie-break", game=title)
        case list(rounds):
            return say(
                "{game}: round {number} of {n}", game=title, number=round_number, n=len(rounds)
            )
    return say("{game}: round {number}", game=title, number=round_number)


def word_lead(names: Sequence[str], points: int) -> str:
    if len(names) == 1:
        return say("{name} leads with {points}", name=names[0], points=number(points))
    return say("{names} are level on {points}", names=listed(names), points=number(points))
