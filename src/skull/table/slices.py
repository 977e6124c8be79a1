"""Long work on the page's one thread, done a little at a time."""

from collections.abc import Callable, Generator
from typing import TypeVar

from ..storage.ports import Clock

T = TypeVar("T")

SLICE_MS = 12


def in_slices(
    work: Generator[None, None, T],
    clock: Clock,
    done: Callable[[T], None],
    wanted: Callable[[], bool],
) -> None:
    """Drops the work, without calling `done`, as soon as it is no longer `wanted`."""

    def one_slice() -> None:
        if not wanted():
            return
        began = clock.now()
        try:
            next(work)
            while 0 <= clock.now() - began < SLICE_MS:
                next(work)
        except StopIteration as end:
            done(end.value)
        else:
            clock.later(0, one_slice)

    clock.later(0, one_slice)
