"""Random draws that come out the same on every Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """The draws keyed by a seed and some labels.

    Built on `Random.random` alone: Python promises its sequence, but not that of `shuffle`.
    """

    def __init__(self, *key: int | str) -> None:
        self.random = Random("/".join(map(str, key))).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
