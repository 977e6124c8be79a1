"""What a player's name may be, judged by what a reader sees."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from enum import Enum, auto

LONGEST_NAME = 20
_MOST_MARKS = 4 * LONGEST_NAME
_MOST_CODE_POINTS = 10 * LONGEST_NAME
"""The longest emoji, a kiss with two skin tones, has ten."""

_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_INVISIBLE = re.compile(
    # Unicode's Default_Ignorable_Code_Point, which `unicodedata` lacks, and the blank in Braille.
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_REST_OF_AN_EMOJI = re.compile(
    "([\U0001f1e6-\U0001f1ff])[\U0001f1e6-\U0001f1ff]"  # A flag's second half.
    "|(?<=.)[\U0001f3fb-\U0001f3ff]"  # A skin tone.
    "|(?<=.)\u200d[\u2190-\u2bff\U0001f300-\U0001faff]"  # A picture joined to the one before.
)
_UNNAMED = re.compile(r"Player ([0-9]{1,3})")
"""How a seat with no name is stored and sent, in every language. Each device words it itself."""
YOU = "Player 0"
"""The same for somebody who plays alone."""
SOMEBODY = "Player 00"
"""And for somebody who did so on another device."""


class NameFault(Enum):
    TOO_LONG = auto()
    TAKEN = auto()


def tidy(text: str) -> str:
    """Trims and joins spaces, and drops characters that would garble the text around a name."""
    kept = (
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cs")
        and unicodedata.bidirectional(char) not in _DIRECTION_MARKS
    )
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def clean_name(text: str) -> str:
    """Tidy, and empty if there is nothing in it to see, or if it would be read as "You"."""
    name = tidy(text)
    return name if name != YOU and _letters(name_key(name).replace(" ", "")) else ""


def name_key(name: str) -> str:
    """Equal for names that differ only in case, in encoding or in what cannot be seen."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold().split())


def is_too_long(name: str) -> bool:
    return (
        len(name) > _MOST_CODE_POINTS
        or _letters(name) > LONGEST_NAME
        or sum(unicodedata.category(char) in ("Mn", "Me") for char in name) > _MOST_MARKS
    )


def number_of_unnamed(name: str) -> int | None:
    return int(match[1]) if (match := _UNNAMED.fullmatch(name)) else None


def numbered(name: str, number: int) -> str:
    """For the second of two who share a name, and so on."""
    if number_of_unnamed(f"{name} {number}") is not None:
        name += "."
    while is_too_long(f"{name} {number}"):
        name = name[:-1].rstrip()
    return f"{name} {number}"


def is_numbered(label: str, name: str) -> bool:
    number = label.rpartition(" ")[2]
    return number.isdecimal() and label == numbered(name, int(number))


def settle_names(typed: Sequence[str], shown: Callable[[str], str]) -> list[str]:
    """Cleans each name, and gives a blank one a number that is `shown` like nobody else's name."""
    names = [clean_name(text) for text in typed]
    for seat in (seat for seat, name in enumerate(names) if not name):
        taken = {name_key(shown(name)) for name in names}
        spare = (f"Player {seat + step}" for step in range(1, len(names) + 2))
        names[seat] = next(name for name in spare if name_key(shown(name)) not in taken)
    return names


def name_faults(names: Sequence[str]) -> list[NameFault | None]:
    """For each settled name. Of two that are the same, the later is at fault."""
    keys = list(map(name_key, names))

    def fault(seat: int) -> NameFault | None:
        if is_too_long(names[seat]):
            return NameFault.TOO_LONG
        return NameFault.TAKEN if keys[seat] in keys[:seat] else None

    return list(map(fault, range(len(names))))


def _letters(name: str) -> int:
    """Accents, vowel signs and joiners take no room of their own, and an emoji counts once."""
    whole = _REST_OF_AN_EMOJI.sub(r"\1", name)
    return sum(unicodedata.category(char) not in ("Mn", "Me", "Cf") for char in whole)
