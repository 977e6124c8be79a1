"""What the app asks of whichever screen is showing."""

from typing import TYPE_CHECKING

from htpy import Node

if TYPE_CHECKING:
    from .app import App


class Screen:
    """A control with `data-do="next-round"` calls `on_next_round` with its `data-arg`."""

    steady: frozenset[str] = frozenset()
    """The controls that leave the screen where it is. Every other tap raises the guard."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def name(self) -> str:
        """The body's `data-screen`."""
        raise NotImplementedError

    @property
    def moves(self) -> int | None:
        return None

    @property
    def moment(self) -> str:
        """Changes whenever keyboard focus should move to the `data-focus` element."""
        return self.name

    @property
    def has_sheet(self) -> bool:
        """Whether something lies over the screen, for Back to close."""
        return False

    def render(self) -> Node:
        raise NotImplementedError

    def typed(self, field: str, value: str) -> None:
        """A control with `data-field` changed."""

    def storage_changed(self) -> None:
        """Another tab may have written something."""

    def dismiss(self) -> bool:
        """Back or Escape: closes whatever lies over the screen, and says whether anything did."""
        return False

    def hidden(self) -> None:
        """The tab went out of sight."""

    def leave(self) -> None:
        """Another screen is taking over."""
