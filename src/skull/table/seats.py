"""Who sits where, and what a name may be."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

LONGEST_NAME = 20
LEVELS = ("easy", "normal", "hard")

_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None
    """One of `LEVELS` while a computer plays the seat."""
    on_phone: bool = False
    """Whether the seat is played on another device, connected or not."""
    guest: str = ""
    """A digest by which the device that last held the seat is known again."""

    @property
    def is_here(self) -> bool:
        return not self.bot and not self.on_phone


def clean_name(text: str) -> str:
    """Trims and joins spaces, and drops characters that would garble the text around a name."""
    kept = (
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cs")
        and unicodedata.bidirectional(char) not in _DIRECTION_MARKS
    )
    name = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    return name if _letters(name) else ""


def name_key(name: str) -> str:
    """Equal for names that differ only in case or in how they are encoded."""
    return unicodedata.normalize("NFKC", name).casefold()


def is_too_long(name: str) -> bool:
    return len(name) > 4 * LONGEST_NAME or _letters(name) > LONGEST_NAME


def settle_names(typed: Sequence[str], stem: str = "Player") -> list[str]:
    """Cleans each name, and gives a blank one a default that nobody else has."""
    names = [clean_name(text) for text in typed]
    for seat in (seat for seat, name in enumerate(names) if not name):
        taken = set(map(name_key, names))
        spare = (f"{stem} {seat + step}" for step in range(1, len(names) + 2))
        names[seat] = next(name for name in spare if name_key(name) not in taken)
    return names


def name_faults(names: Sequence[str]) -> list[str | None]:
    """For each settled name: `too-long`, `taken` by an earlier seat, or None."""
    keys = list(map(name_key, names))
    return [
        "too-long" if is_too_long(name) else "taken" if keys[seat] in keys[:seat] else None
        for seat, name in enumerate(names)
    ]


def _letters(name: str) -> int:
    """Accents, vowel signs and joiners take no room of their own."""
    return sum(unicodedata.category(char) not in ("Mn", "Me", "Cf") for char in name)
