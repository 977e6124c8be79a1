"""Small pieces of HTML that every screen uses."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from htpy import Element, Node, button, div, h1, h2, header, option, section, select, svg
from markupsafe import Markup


@cache
def icon(name: str) -> Markup:
    return Markup(svg(".icon", aria_hidden="true")[Element("use")(href=f"#i-{name}")])


@lru_cache(maxsize=256)
def bare_control(intent: str, argument: str, look: str, **attributes: Any) -> Element:
    """A button that calls the screen's `on_<intent>`. `look` is its classes, as in `.card`."""
    return button(look, type="button", data_do=intent, data_arg=argument, **attributes)


def control(intent: str, argument: object = "", look: str = "", **attributes: Any) -> Element:
    """One that also looks like a button."""
    return bare_control(intent, str(argument), f".button{look}", **attributes)


def chooser(field: str, choices: Iterable[tuple[str, str]], chosen: str, **attributes: Any) -> Node:
    return select(data_field=field, **attributes)[
        (option(value=value, selected=value == chosen)[text] for value, text in choices)
    ]


def page_head(title: str) -> Node:
    return header(".page-head")[control("home")["Home"], h1(tabindex="-1", data_focus=True)[title]]


def sheet(title: str, content: Node, close: str = "Close") -> Node:
    """A dialog over the screen, which must be made `inert` meanwhile."""
    return div("#veil.veil")[
        div(".veil-edge", data_do="close"),
        section(".sheet", role="dialog", aria_modal="true", aria_labelledby="sheet-title")[
            div(".sheet-head")[
                h2("#sheet-title", tabindex="-1", data_focus=True)[title], control("close")[close]
            ],
            div(".sheet-body", tabindex="0", role="group", aria_labelledby="sheet-title")[content],
        ],
    ]
