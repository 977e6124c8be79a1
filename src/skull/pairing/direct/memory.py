"""What direct pairing keeps in this device's settings."""

from contextlib import suppress

from ...storage.settings import Settings
from .servers import Server, ServersError, read_servers

USED_KEPT = 40


def servers_text(settings: Settings) -> str:
    return settings.get("ice-servers", "")


def servers(settings: Settings) -> tuple[Server, ...]:
    with suppress(ServersError):
        return read_servers(servers_text(settings))
    return ()


def keep_servers(settings: Settings, text: str) -> None:
    """Raises `ServersError`, and keeps the old list, if the text is not a list of servers."""
    read_servers(text)
    settings.set("ice-servers", text.strip())


def is_used(settings: Settings, invitation: str) -> bool:
    return invitation in _used(settings)


def mark_used(settings: Settings, invitation: str) -> None:
    settings.set("used-invitations", " ".join([*_used(settings), invitation][-USED_KEPT:]))


def _used(settings: Settings) -> list[str]:
    return settings.get("used-invitations", "").split()
