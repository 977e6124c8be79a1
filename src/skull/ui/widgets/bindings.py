"""Ties each control on the page to the function that it calls.

While a screen is drawn, every control records its handler and typed arguments here. The HTML gets
only a label made from them, so nothing is parsed when it is tapped, and nothing can be tapped that
was not drawn. Cached HTML must therefore be given its `Label`, and make none itself.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVarTuple

from htpy import Node, fragment

Args = TypeVarTuple("Args")


class Label(NamedTuple):
    """A control's `data-do` and `data-arg`."""

    do: str
    arg: str


class Tap(NamedTuple):
    handler: object
    run: Callable[[], object]
    steady: bool
    """Whether it leaves the screen where it is. Every other tap raises the guard."""
    drop: Callable[[], object] | None
    """What dragging the control to the table does."""


class Bindings(NamedTuple):
    taps: dict[Label, Tap]
    fields: dict[str, Callable[[str], object]]
    """By `data-field`. Each takes the field's text."""


_being_drawn: list[Bindings] = []


def draw(render: Callable[[], Node]) -> tuple[str, Bindings]:
    _being_drawn.append(bindings := Bindings({}, {}))
    try:
        return "".join(fragment[render()].iter_chunks()), bindings
    finally:
        _being_drawn.pop()


def bind_tap(
    handler: Callable[[*Args], object],
    *args: *Args,
    steady: bool = False,
    drop: Callable[[], object] | None = None,
) -> Label:
    """`on_take_back` is labelled `take-back`."""
    label = Label(_name(handler.__name__, "on_"), " ".join(map(str, args)))
    tap = Tap(handler, lambda: handler(*args), steady, drop)
    if _being_drawn[-1].taps.setdefault(label, tap).handler != handler:
        raise ValueError(label)  # Two handlers on one page have the same name.
    return label


def bind_field(handler_name: str, args: tuple[object, ...], take: Callable[[str], object]) -> str:
    """`set_name` for seat 2 is labelled `name/2`."""
    label = "/".join((_name(handler_name, "set_"), *map(str, args)))
    _being_drawn[-1].fields[label] = take
    return label


def _name(function_name: str, prefix: str) -> str:
    return function_name.lstrip("_").removeprefix(prefix).replace("_", "-")
