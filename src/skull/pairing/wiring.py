"""The two ways in from the rest of the app, wired to the real browser."""

from functools import cache

from ..browser.webrtc.equipment import BrowserKit
from ..ui.shell.app import App
from ..ui.table.host import Host
from .direct.invitations import Lobby
from .screens.invite_sheet import open_invite
from .screens.join import Join


def invite(host: Host, seat: int) -> None:
    open_invite(_lobby(host.app), host, seat)


def join(app: App, invitation: str) -> None:
    app.show(Join(app, BrowserKit(app), invitation))


@cache
def _lobby(app: App) -> Lobby:
    return Lobby(app, BrowserKit(app))
