"""What the screens need from the browser."""

from collections.abc import Callable
from typing import Protocol


class Page(Protocol):
    def show(self, html: str, screen: str, moves: int | None, moment: str) -> None:
        """When `moment` differs from the last one, focus goes to the `data-focus` element."""

    def announce(self, text: str) -> None:
        """For screen readers, and so for the whole room: public news only."""


class Device(Protocol):
    @property
    def route(self) -> str:
        """The address's fragment."""

    def set_route(self, route: str, *, push: bool) -> None: ...

    def step_back(self) -> bool:
        """Goes back to the home screen's history entry, if this one was pushed from it."""

    @property
    def release(self) -> str: ...

    @property
    def description(self) -> str: ...

    @property
    def update_ready(self) -> bool: ...

    def update(self) -> None: ...

    def claim(self, game_id: str) -> None:
        """Tells other tabs that this one now plays the game."""

    def ask_to_keep_storage(self) -> None: ...

    def keep_awake(self, awake: bool) -> None: ...

    def download(self, name: str, text: str) -> None: ...

    def copy(self, field_id: str) -> None: ...

    def load_pairing(self, done: Callable[[bool], None]) -> None:
        """Makes `skull.pairing` importable, and says whether that worked."""
