"""The two ways in from the rest of the app, wired to the real browser."""

from functools import cache

from ..ui.app import App
from ..ui.host import Host
from .browser.kit import BrowserKit
from .invite import open_invite
from .join import Join
from .lobby import Lobby


def invite(host: Host, seat: int) -> None:
    open_invite(_lobby(host.app), host, seat)


def join(app: App, invitation: str) -> None:
    app.show(Join(app, BrowserKit(app), invitation))


@cache
def _lobby(app: App) -> Lobby:
    return Lobby(app, BrowserKit(app))
