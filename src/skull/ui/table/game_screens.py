"""What a game's folder gives to the screens that all games share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from htpy import Node

from ...bots import Choice
from ...games import REGISTRY
from ...games.game import Event, R, Refusal, V, View
from ..shell.ports import Cue
from ..text import Phrase
from ..widgets.last_screen import LastScreen
from .blurb import Blurb
from .scene import Scene, SheetName


class AddOn(NamedTuple):
    """One switch on a ruleset for several fields of `Rules`. The first says whether it is on."""

    title: Phrase
    tagline: Phrase
    fields: tuple[str, ...]


class Ruleset(NamedTuple):
    """As set-up offers it."""

    title: Phrase
    tagline: Phrase
    art: Callable[[], Node]
    add_on: AddOn | None = None


@dataclass(frozen=True)
class Length(Generic[R]):
    """The field of `Rules` that says how long a game is. Functions get the number of players."""

    field: str
    usual: Mapping[str, tuple[Phrase, object]]
    """A few names and values, by key."""
    others: Callable[[R, int], tuple[tuple[object, str], ...]]
    describe: Callable[[R, int], str]
    own_label: Phrase
    own_help: Phrase
    write: Callable[[R], str]
    read: Callable[[str], object | None]
    """What a player typed, if it can be understood."""


class Option(NamedTuple):
    """One field of a game's `Rules`, as set-up offers it. With no `choices` it is a switch."""

    field: str
    label: str
    help: str
    choices: tuple[tuple[object, str], ...] = ()


class OptionGroup(NamedTuple):
    heading: str
    options: tuple[Option, ...]


class Dock(NamedTuple):
    """What lies below the table: a prompt, and things to look at or tap."""

    prompt: str = ""
    detail: str = ""
    cards: Node = None
    choices: Node = None
    needs_hand: bool = True
    """Whether someone who moves on the open table may want to see their hand first."""


@dataclass(frozen=True)
class GameScreens(Generic[R, V]):
    """Over the game's own types of rules and view."""

    blurb: Blurb
    rulesets: Mapping[str, Ruleset]
    length: Length[R] | None
    house_rules: Callable[[R], tuple[OptionGroup, ...]]
    moves_each: Callable[[R, int], int]
    """About how many moves each of that many players makes in a game."""
    word_setup_refusal: Callable[[Refusal], str]
    rulebook: Callable[[R, int], Node]
    """For so many players."""

    status: Callable[[V], str]
    stage: Callable[[Scene[V]], Node]
    public_dock: Callable[[Scene[V]], Dock]
    """With every hand covered. Before a private choice, the hand-over replaces its prompt."""
    private_dock: Callable[[Scene[V], V], Dock]
    """Given the open seat's view."""
    show_hand: Phrase
    """On the button that opens the hand of `{name}`."""
    hands_outlast_a_round: bool
    """Whether there is anything in a hand between rounds."""
    has_hand: Callable[[V, int], bool]
    """Whether that seat has anything to look at, by the public view."""
    next_round: Callable[[V], str]
    sheets: Mapping[SheetName, Callable[[Scene[V]], Node]]
    result: Callable[[Scene[V]], LastScreen]
    tip: Callable[[V], str]
    cue: Callable[[Event], Cue | None]
    word_event: Callable[[Event, Scene[V]], str]
    word_action: Callable[[object, Scene[V]], str]
    word_hint: Callable[[Choice, V, Sequence[str]], str]
    """The reason for it, given the open seat's view and everybody's names."""


OpaqueScreens = GameScreens[object, View]


def screens_for(game: str) -> OpaqueScreens:
    """They must be given only the rules and views of that game."""
    found: OpaqueScreens = REGISTRY[game].screens()
    return found
