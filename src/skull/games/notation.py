"""The short text form of actions: a verb, then its one argument if it has one."""

from collections.abc import Callable, Mapping
from typing import ClassVar, TypeVar

A = TypeVar("A")


class Notated:
    """Base of the action dataclasses."""

    verb: ClassVar[str]

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, vars(self).values())])


def parse(text: str, readers: Mapping[str, Callable[[str], A]]) -> A:
    """Reads exactly what `str` writes: `bid 03` is refused, so one action has one spelling."""
    verb, _, argument = text.partition(" ")
    try:
        action = readers[verb](argument)
        if str(action) == text:
            return action
    except (KeyError, ValueError):
        pass
    raise ValueError(f"{text[:40]!r} is not an action")
