"""How a phone says who it is, and how a table knows it again."""

from hashlib import sha256
from secrets import token_hex

from ...storage.codec import to_json
from ...storage.settings import Settings
from .messages import Hello


def hello(settings: Settings, name: str) -> Hello:
    secret = settings.get("secret", "")
    if not secret:
        secret = token_hex(16)
        settings.set("secret", secret)
    return Hello(settings.id, secret, name)


def digest_of(hello: Hello) -> str:
    """What the save keeps, so that an exported game gives nobody's secret away."""
    return sha256(to_json([hello.id, hello.secret]).encode()).hexdigest()[:32]
