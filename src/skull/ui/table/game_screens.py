"""What a game's folder here gives to the shared screens."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from htpy import Node

from ...games.game import Event, Refusal, View
from .scene import Scene

R = TypeVar("R")
V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Option:
    """One field of a game's `Rules`, as set-up offers it. With no `choices` it is a switch."""

    field: str
    label: str
    help: str
    choices: tuple[tuple[object, str], ...] = ()


@dataclass(frozen=True)
class Dock:
    """What lies below the table: a prompt, and things to look at or tap."""

    prompt: str = ""
    detail: str = ""
    cards: Node = None
    choices: Node = None


@dataclass(frozen=True)
class Face(Generic[R, V]):
    holding: str
    """What a player calls their secrets: "hand" or "discs"."""
    rulesets: Mapping[str, tuple[str, str]]
    """Each one's title, and a line on who it is for."""
    main_options: Callable[[R, int], tuple[Option, ...]]
    house_rules: Mapping[str, tuple[Option, ...]]
    """Under their headings."""
    minutes: Callable[[R, int], int]
    word_setup_refusal: Callable[[Refusal], str]
    rules_page: Callable[[R], Node]

    status: Callable[[V], str]
    stage: Callable[[Scene[V]], Node]
    public_dock: Callable[[Scene[V]], Dock]
    """With every hand covered. An empty prompt leaves it to the hand-over."""
    private_dock: Callable[[Scene[V], V], Dock]
    """Given the open seat's view. Nothing else is ever given one."""
    next_round: Callable[[V], str]
    sheets: Mapping[str, Callable[[Scene[V], str], Node]]
    """By title. Each gets the detail that was asked for, if any."""
    standings: Callable[[Scene[V], str], Node]
    tip: Callable[[V], str]
    word_event: Callable[[Event, Scene[V]], str]
    word_action: Callable[[Any, Scene[V]], str]
