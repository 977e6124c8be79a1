"""The screens of each part of the app whose code is fetched only once it is wanted."""

from collections.abc import Callable

from .screens import notices
from .shell.navigation import Navigation
from .shell.ports import Installer, Part
from .shell.screen import Display


class LateScreens:
    def __init__(self, installer: Installer, display: Display, navigation: Navigation) -> None:
        self._installer, self._display, self._navigation = installer, display, navigation

    def open(self, part: Part, show: Callable[[], None]) -> None:
        """Calls `show` once the part can be imported, unless the player has gone on by then."""

        def loaded(worked: bool) -> None:
            if self._display.screen is not waiting:
                return
            if worked:
                show()
            else:
                self._display.show(notices.not_downloaded(self._navigation))

        self._display.show(waiting := notices.Fetching())
        self._installer.load_part(part, loaded)
