"""Players in order of merit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from htpy import Node, li, ol, small, span, strong

from ...people.looks import Look
from .crest import crest, tint


class Standing(NamedTuple):
    name: str
    look: Look
    merit: tuple[int, ...]
    """More is better, and equal merit shares a place."""
    result: str
    detail: str = ""
    out: bool = False
    total: int | None = None
    """For the `data-total` hook."""


class Placed(NamedTuple):
    place: int
    seat: int
    standing: Standing


def in_order(by_seat: Sequence[Standing]) -> list[Placed]:
    return sorted(
        Placed(1 + sum(other.merit > each.merit for other in by_seat), seat, each)
        for seat, each in enumerate(by_seat)
    )


def ranking(rows: Iterable[Placed]) -> Node:
    return ol(".ranking")[
        (
            li(class_=["placed", tint(each.standing.look), {"is-out": each.standing.out}])[
                span(".place")[each.place],
                crest(each.standing.look),
                span(".who")[each.standing.name],
                result(each),
            ]
            for each in rows
        )
    ]


def result(placed: Placed) -> Node:
    standing = placed.standing
    hook = None if standing.total is None else f"{placed.seat}:{standing.total}"
    return span(".result")[
        strong(data_total=hook)[standing.result], standing.detail and small[standing.detail]
    ]
