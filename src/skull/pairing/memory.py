"""What pairing keeps in this device's profile."""

from contextlib import suppress
from secrets import token_hex

from ..table.profile import Profile
from .messages import Hello
from .servers import Server, ServersError, read_servers

USED_KEPT = 40


def hello(profile: Profile, name: str) -> Hello:
    secret = profile.get("secret", "")
    if not secret:
        secret = token_hex(16)
        profile.set("secret", secret)
    return Hello(profile.id, secret, name)


def servers_text(profile: Profile) -> str:
    return profile.get("ice-servers", "")


def servers(profile: Profile) -> tuple[Server, ...]:
    with suppress(ServersError):
        return read_servers(servers_text(profile))
    return ()


def keep_servers(profile: Profile, text: str) -> None:
    """Raises `ServersError`, and keeps the old list, if the text is not a list of servers."""
    read_servers(text)
    profile.set("ice-servers", text.strip())


def is_used(profile: Profile, invitation: str) -> bool:
    return invitation in _used(profile)


def mark_used(profile: Profile, invitation: str) -> None:
    profile.set("used-invitations", " ".join([*_used(profile), invitation][-USED_KEPT:]))


def _used(profile: Profile) -> list[str]:
    return profile.get("used-invitations", "").split()
