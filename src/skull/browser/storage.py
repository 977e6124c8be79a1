"""localStorage, under a prefix: every site on user.github.io shares one origin."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from ..table.ports import StorageError


def app_prefix() -> str:
    folder, _, _ = js.location.pathname.rpartition("/")
    return f"skull:{folder}/:"


@contextmanager
def _storage() -> Iterator[Any]:
    try:
        # Where storage is blocked, even naming it throws; some browsers make it null instead.
        if not hasattr(js.localStorage, "getItem"):
            raise StorageError("blocked")
        yield js.localStorage
    except JsException as error:
        raise StorageError("full" if "quota" in str(error).lower() else "blocked") from None


class LocalStorage:
    def __init__(self) -> None:
        self._prefix = app_prefix()

    def get(self, key: str) -> str | None:
        with _storage() as storage:
            text = storage.getItem(self._prefix + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _storage() as storage:
            storage.setItem(self._prefix + key, text)

    def remove(self, key: str) -> None:
        with _storage() as storage:
            storage.removeItem(self._prefix + key)

    def names(self) -> list[str]:
        with _storage() as storage:
            keys = js.Object.keys(storage).to_py()
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]
