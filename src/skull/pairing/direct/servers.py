"""The table's own ICE servers, one to a line: `turn:example.org:3478 USER PASSWORD`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

MOST_SERVERS = 4
LONGEST_TEXT = 600
_HOST = r"(?:[A-Za-z0-9][A-Za-z0-9.-]*|\[[0-9A-Fa-f:.]+\])(?::(?P<port>[0-9]{1,5}))?"
_STUN = re.compile(rf"stuns?:{_HOST}")
_TURN = re.compile(rf"turns?:{_HOST}(?:\?transport=(?:udp|tcp))?")


class ServersError(ValueError):
    """Its text is for whoever typed the list."""


@dataclass(frozen=True)
class Server:
    url: str
    username: str = ""
    password: str = ""


def read_servers(text: str) -> tuple[Server, ...]:
    lines = [(number, line.split()) for number, line in enumerate(text.splitlines(), 1)]
    servers = tuple(_server(number, words) for number, words in lines if words)
    if len(servers) > MOST_SERVERS or len(write_servers(servers)) > LONGEST_TEXT:
        raise ServersError(
            f"An invitation has room for {MOST_SERVERS} servers, in {LONGEST_TEXT} characters."
        )
    return servers


def write_servers(servers: Iterable[Server]) -> str:
    return "\n".join(f"{each.url} {each.username} {each.password}".strip() for each in servers)


def _server(number: int, words: list[str]) -> Server:
    url, *login = words
    found = _STUN.fullmatch(url) or _TURN.fullmatch(url)
    if not found or not 0 < int(found["port"] or 1) < 2**16:
        raise ServersError(f"Line {number} does not start with a stun: or turn: address.")
    if found.re is _STUN and login:
        raise ServersError(f"Line {number}: a STUN server takes nothing after its address.")
    if found.re is _TURN and len(login) != 2:
        raise ServersError(f"Line {number}: a TURN server needs a user name and a password.")
    if not all(word.isascii() and word.isprintable() for word in login):
        raise ServersError(f"Line {number}: the user name and password must be plain ASCII.")
    return Server(url, *login)
