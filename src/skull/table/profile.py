"""What this device remembers apart from games. Each setting is a storage key of its own."""

from contextlib import suppress
from secrets import token_hex
from typing import TypeVar

from .codec import DecodeError, decode, encode, from_json, to_json
from .shelf import Shelf

T = TypeVar("T")


class Profile:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.id = self.get("id", "")
        if not self.id:
            self.id = token_hex(16)
            self.set("id", self.id)

    def get(self, key: str, default: T) -> T:
        """The default also gives the type, and stands in for a value that cannot be read."""
        with suppress(DecodeError):
            if text := self._shelf.get(key):
                return decode(type(default), from_json(text))
        return default

    def set(self, key: str, value: object) -> None:
        self._shelf.set(key, to_json(encode(value)))
