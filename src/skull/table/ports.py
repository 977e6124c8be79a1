"""What the table needs from the world. `browser` has the real ones, and the tests have fakes."""

from collections.abc import Callable
from typing import Protocol


class StorageError(Exception):
    """Its text is `full` or `blocked`."""


class Storage(Protocol):
    """This app's own keys. Any call may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Clock(Protocol):
    def now(self) -> float:
        """Milliseconds since 1970."""

    def later(self, milliseconds: float, task: Callable[[], None]) -> None: ...
