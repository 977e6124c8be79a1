"""The strip above every screen, for what happens while the player is busy with something else."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from htpy import Node, div, p, progress

from ..text import say
from ..widgets.controls import control

LazyText = Callable[[], str]
"""Worded each time that it is drawn, in the language of that moment."""


class Topic(Enum):
    FILES = auto()
    DELETING = auto()
    CONFLICT = auto()
    PHONES = auto()


class Offer(NamedTuple):
    label: LazyText
    accept: Callable[[], None]


class Notifications:
    """Messages stay until they are dismissed, so that none is missed. The latest shows first."""

    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._messages: dict[Topic, tuple[LazyText, Offer | None]] = {}
        self._working: tuple[LazyText, int, int] | None = None

    def tell(self, topic: Topic, words: LazyText, offer: Offer | None = None) -> None:
        """Replaces the last message on that topic."""
        self.withdraw(topic)
        self._messages[topic] = words, offer

    def withdraw(self, topic: Topic) -> None:
        self._messages.pop(topic, None)
        self._redraw()

    def show_progress(self, words: LazyText, done: int = 0, total: int = 0) -> None:
        self._working = words, done, total
        self._redraw()

    def end_progress(self) -> None:
        self._working = None
        self._redraw()

    def on_accept_news(self) -> None:
        _, (_, offer) = self._messages.popitem()
        if offer:
            offer.accept()

    def on_dismiss_news(self) -> None:
        self._messages.popitem()

    def render(self) -> Node:
        if self._working:
            words, done, total = self._working
            bar = progress(max=total or None, value=done if total else None, aria_label=words())
            return _strip(words(), bar)
        if not self._messages:
            return None
        words, offer = next(reversed(self._messages.values()))
        accept = control(self.on_accept_news, look=".primary")[offer.label()] if offer else None
        return _strip(words(), accept, control(self.on_dismiss_news)[say("Close")])


def _strip(text: str, *beside: Node) -> Node:
    return div("#news-strip.news-strip", role="status")[p("#news")[text], beside]
