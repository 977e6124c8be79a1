"""What the screens need from the browser."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, NewType, Protocol

from ...storage.ports import Clock, JournalStorage, Storage
from ..text.intl import Intl
from ..widgets.copier import Clipboard

if TYPE_CHECKING:
    from ..widgets.shapes import Picture
    from ..widgets.viewfinder import Camera


class Page(Protocol):
    def show(self, html: str, screen: str, moves: int | None, focus_key: str) -> None:
        """When `focus_key` differs from the last one, focus goes to the `data-focus` element."""

    def announce(self, text: str) -> None:
        """For screen readers, and so for the whole room: only what is public."""

    def speak(self, language: str, title: str) -> None:
        """Says which language the page is now in."""

    def shield(self, up: bool) -> None:
        """While it is up, taps on the spot of the tap that is being handled reach nothing."""


class Address(Protocol):
    """The address's fragment, and the browser's history."""

    @property
    def route(self) -> str: ...

    @property
    def trail(self) -> tuple[str, ...]:
        """What `write` left in this entry of the history, if anything."""

    def write(self, trail: tuple[str, ...], *, push: bool) -> None:
        """The trail's last route becomes the address."""

    def go_back(self, steps: int) -> None: ...


class Delivery(Enum):
    """What became of a file that was handed to the browser."""

    DOWNLOADED = auto()
    SHARED = auto()
    CANCELLED = auto()
    FAILED = auto()


class Install(Enum):
    """How the app can get an icon of its own, where it has none."""

    BY_PROMPT = auto()
    BY_SHARE_MENU = auto()
    """On an iPhone or iPad, where that is also what keeps the storage from being purged."""


PAIRING = "pairing"
"""The part that holds `skull.phones`, with its rooms if the site has them."""
MIDDLE = "middle"
"""The part that holds `skull.features.middle`."""


class Touch(NamedTuple):
    """Of a finger, a pen or a mouse, in the window's pixels."""

    finger: int
    at: tuple[float, float]
    width: float
    spot: str
    """The id of the nearest element around it that has `data-spot`, or nothing."""


class Fingers(Protocol):
    """Is told what happens on the surface."""

    def down(self, touch: Touch) -> bool:
        """Says whether to go on reporting that finger."""

    def moved(self, touch: Touch) -> None: ...

    def up(self, touch: Touch) -> None: ...

    def cancelled(self, finger: int) -> None: ...

    def key(self, name: str, spot: str, *, down: bool) -> bool:
        """Says whether it was used. `spot` has the focus."""

    def interrupted(self) -> None:
        """The window has turned, changed its size or lost the focus."""


class Surface(Protocol):
    """The screen under many fingers. What it changes between two draws, the next must repeat."""

    def report_to(self, fingers: Fingers | None) -> None: ...

    def mark(self, element_id: str, state: str) -> None:
        """Sets `data-state`, without drawing the page."""

    def shift(self, element_id: str, across: float, down: float) -> None:
        """Moves an element, without drawing the page."""

    def focus(self, element_id: str) -> None: ...


class Cue(Enum):
    """The table's sounds."""

    DEAL = auto()
    PLACE = auto()
    BID = auto()
    REVEAL = auto()
    TAKE = auto()
    TREASURE = auto()
    FLOWER = auto()
    DOOM = auto()
    SCORE = auto()
    VICTORY = auto()


class Speaker(Protocol):
    def stand_by(self, wanted: bool) -> None:
        """Whether sounds may be wanted soon. A browser needs a tap to get ready for them."""

    def play(self, cues: Sequence[Cue]) -> None:
        """One after another."""

    def vibrate(self) -> None: ...


class Tab(Protocol):
    """This browser tab, and the screen that it is on."""

    @property
    def release(self) -> str: ...

    @property
    def description(self) -> str: ...

    def window_size(self) -> tuple[float, float]: ...

    def claim(self, game_id: str) -> None:
        """Tells other tabs that this one now plays the game."""

    def ask_to_keep_storage(self) -> None: ...

    def ask_before_leaving(self, ask: bool) -> None:
        """Whether the browser should ask before it reloads or closes the page. iOS never does."""

    def keep_awake(self, awake: bool) -> None: ...


class Installer(Protocol):
    @property
    def update_ready(self) -> bool: ...

    def update(self) -> None: ...

    @property
    def way_to_install(self) -> Install | None: ...

    def install(self) -> None: ...

    @property
    def relays(self) -> tuple[str, ...]:
        """The brokers that rooms can use: none unless the site names one and the page is secure."""

    def load_part(self, part: str, done: Callable[[bool], None]) -> None:
        """Makes `PAIRING` or a feature importable, or says not. If it is, it says so at once."""


Piece = NewType("Piece", object)
"""Some of a file's text, in the browser's keeping."""


class Files(Protocol):
    @property
    def shares_files(self) -> bool:
        """Whether `deliver` opens the share sheet, which works only during a tap."""

    def piece(self, text: str) -> Piece:
        """It takes as long as the text is large, whereas `deliver` is quick."""

    def deliver(self, name: str, pieces: Sequence[Piece], done: Callable[[Delivery], None]) -> None:
        """The name's ending says what kind of file it is."""

    def share_picture(
        self, name: str, picture: Picture, line: str, done: Callable[[Delivery], None]
    ) -> None:
        """Only during a tap. Where no share sheet takes a PNG, it is downloaded without `line`."""

    def download_picture(self, name: str, picture: Picture) -> None: ...


class Links(Protocol):
    @property
    def site(self) -> str:
        """The app's address, without a fragment."""

    @property
    def shares_text(self) -> bool: ...

    def share_text(self, text: str, done: Callable[[Delivery], None]) -> None:
        """Opens the share sheet, which works only during a tap."""


class Locale(Protocol):
    @property
    def language(self) -> str:
        """The first of the browser's languages that the app speaks, or else English."""

    def catalogue(self, language: str) -> bytes:
        """Compiled for gettext."""

    def intl(self, language: str) -> Intl:
        """For the browser's own region of that language, if it names one."""


class Device(Tab, Locale, Installer, Files, Links, Clipboard, Protocol):
    @property
    def speaker(self) -> Speaker: ...

    @property
    def surface(self) -> Surface: ...

    @property
    def camera(self) -> Camera: ...


class Browser(NamedTuple):
    """Every port, for the wiring. A screen is given only those that it uses."""

    storage: Storage
    tab_storage: Storage
    journal: JournalStorage
    clock: Clock
    page: Page
    address: Address
    device: Device
