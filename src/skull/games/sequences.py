"""Small helpers for frozen tuples and for going round the table."""

from typing import TypeVar

T = TypeVar("T")


def clockwise(first: int, seats: int) -> tuple[int, ...]:
    return tuple((first + step) % seats for step in range(seats))


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Takes out one copy of the item."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
