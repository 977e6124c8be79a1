"""The strip above every screen, for what happens while the player is busy with something else."""

from collections.abc import Callable
from dataclasses import dataclass

from htpy import Node, div, p, progress

from ..widgets.controls import control


@dataclass(frozen=True)
class Offer:
    label: str
    accept: Callable[[], None]


class News:
    """Messages stay until they are dismissed, so that none is missed. The latest shows first."""

    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._messages: dict[str, tuple[str, Offer | None]] = {}
        self._working: tuple[str, int, int] | None = None

    def tell(self, topic: str, text: str, offer: Offer | None = None) -> None:
        """Replaces the last message on that topic."""
        self.withdraw(topic)
        self._messages[topic] = text, offer

    def withdraw(self, topic: str) -> None:
        self._messages.pop(topic, None)
        self._redraw()

    def show_progress(self, text: str, done: int = 0, total: int = 0) -> None:
        self._working = text, done, total
        self._redraw()

    def end_progress(self) -> None:
        self._working = None
        self._redraw()

    def accept(self) -> None:
        if self._messages and (offer := self._messages.popitem()[1][1]):
            offer.accept()

    def dismiss(self) -> None:
        if self._messages:
            self._messages.popitem()

    def render(self) -> Node:
        if self._working:
            text, done, total = self._working
            bar = progress(max=total or None, value=done if total else None, aria_label=text)
            return _strip(text, bar)
        if not self._messages:
            return None
        text, offer = next(reversed(self._messages.values()))
        accept = control("accept-news", look=".primary")[offer.label] if offer else None
        return _strip(text, accept, control("dismiss-news")["Dismiss"])


def _strip(text: str, *beside: Node) -> Node:
    return div("#news-strip.news-strip", role="status")[p("#news")[text], beside]
