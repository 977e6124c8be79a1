"""The text files that training writes: on each line, a key and some whole numbers."""

from pkgutil import get_data


class Rows:
    def __init__(self, text: bytes) -> None:
        self._text = text
        self._found: dict[str, tuple[int, ...]] = {}

    def __getitem__(self, key: str) -> tuple[int, ...]:
        """Empty for a key with no row."""
        if key not in self._found:
            self._found[key] = self._search(key)
        return self._found[key]

    def _search(self, key: str) -> tuple[int, ...]:
        """Searching for one row is far quicker than parsing them all, and needs no pause."""
        start = self._text.find(f"\n{key} ".encode())
        if start < 0:
            return ()
        return tuple(map(int, self._text[start : self._text.index(b"\n", start + 1)].split()[1:]))


def shipped(name: str) -> Rows:
    text = get_data(__name__, name)
    if text is None:
        raise FileNotFoundError(name)
    return Rows(text)
