"""Buttons and fields. Each is built from the function that it calls, and that one's arguments."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar, TypeVarTuple

from htpy import Element, Node, button, div, input, label, option, select, small, span, strong

from .bindings import Label, bind_field, bind_tap
from .icons import icon

T = TypeVar("T")
Args = TypeVarTuple("Args")
Attribute = str | bool | int | None


@lru_cache(maxsize=256)
def bare_button(tap: Label, look: str, **attributes: Attribute) -> Element:
    """`look` is its classes, as in `.card`."""
    return button(look, type="button", data_do=tap.do, data_arg=tap.arg, **attributes)


def control(
    handler: Callable[[*Args], object],
    *args: *Args,
    look: str = "",
    steady: bool = False,
    **attributes: Attribute,
) -> Element:
    """One that looks like a button."""
    return bare_button(bind_tap(handler, *args, steady=steady), f".button{look}", **attributes)


def segment(
    handler: Callable[[*Args], object], *args: *Args, chosen: bool, **attributes: Attribute
) -> Element:
    """One of a row of `.segments`, of which one is chosen."""
    tap = bind_tap(handler, *args, steady=True)
    return bare_button(tap, ".segment", aria_pressed=pressed(chosen), **attributes)


def segments(
    title: str, choose: Callable[[T], object], choices: Iterable[tuple[T, Node]], chosen: T
) -> Node:
    return div(".segments", role="group", aria_label=title)[
        [segment(choose, value, chosen=value == chosen)[words] for value, words in choices]
    ]


def tile_face(picture: str, title: str, line: str) -> Node:
    """What a control that looks like a `.tile` holds."""
    return icon(picture), span(".tile-words")[strong[title], " ", span[line]]


def text_field(handler: Callable[[*Args, str], object], *args: *Args) -> str:
    """The `data-field` for an input or a text area."""
    return bind_field(handler.__name__, args, lambda text: handler(*args, text))


def name_input(**attributes: Attribute | Mapping[str, bool]) -> Node:
    """For a person's name, which the browser must neither complete nor correct."""
    return input(
        autocomplete="off", autocapitalize="words", spellcheck="false", dir="auto", **attributes
    )


def switch(handler: Callable[[*Args, bool], object], *args: *Args, on: bool) -> Node:
    field = bind_field(handler.__name__, args, lambda text: handler(*args, bool(text)))
    return input(".switch", type="checkbox", role="switch", data_field=field, checked=on)


def chooser(
    handler: Callable[[*Args, T], object],
    *args: *Args,
    choices: Iterable[tuple[T, str]],
    chosen: T,
    **attributes: Attribute,
) -> Node:
    offered = {str(value): (value, words) for value, words in choices}
    field = bind_field(handler.__name__, args, lambda key: handler(*args, offered[key][0]))
    return select(data_field=field, **attributes)[
        (option(value=key, selected=key == str(chosen))[each[1]] for key, each in offered.items())
    ]


def setting(title: str, help_: str, field: Node, id_: str | None = None) -> Node:
    """A switch or a chooser, with its name and what it does."""
    return label(".option", id=id_)[span[strong[title], small[help_]], field]


def pressed(is_pressed: bool) -> str:
    """For `aria-pressed` and `aria-expanded`, where a missing value is not the same as false."""
    return "true" if is_pressed else "false"
