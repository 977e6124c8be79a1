"""What a computer player is: a view and a random stream in, an action out."""

from collections.abc import Callable, Generator
from dataclasses import dataclass

from ..games.chance import Stream
from ..games.game import V, View
from ..games.steps import finish


@dataclass(frozen=True)
class Choice:
    action: object
    reason: object = None
    """Why, as data that the game's `hints` module in `ui` can word."""


Thinking = Generator[None, None, Choice]
"""Yields after each few milliseconds of work, so that the page stays alive while it thinks."""

BotFor = Callable[[V, Stream], Thinking]
"""Takes its seat's view, in which `legal` is not empty."""

Bot = BotFor[View]


def decide(thinking: Thinking) -> Choice:
    """Runs a bot to its choice without pausing."""
    return finish(thinking)


def random_bot(view: View, stream: Stream) -> Thinking:
    """Uniform over the legal actions."""
    yield
    return Choice(stream.pick(view.legal))
