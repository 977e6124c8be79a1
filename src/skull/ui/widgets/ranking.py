"""Players in order of merit."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, li, ol, span, strong


class Standing(NamedTuple):
    name: str
    merit: tuple[int, ...]
    """More is better, and equal merit shares a place."""
    result: str
    out: bool = False


def ranking(by_seat: Sequence[Standing]) -> Node:
    return ol(".ranking")[
        (
            li(class_=[f"seat-{seat}", {"out": each.out}])[
                span(".place")[1 + sum(other.merit > each.merit for other in by_seat)],
                span(".who")[each.name],
                strong[each.result],
            ]
            for seat, each in sorted(enumerate(by_seat), key=lambda at: at[1].merit, reverse=True)
        )
    ]
