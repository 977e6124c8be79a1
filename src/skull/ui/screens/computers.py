"""The computers' own names and crests."""

from ...people.looks import COMPUTER_CRESTS
from ...people.names import name_key
from ..text import Phrase

_NAMES = (
    *(Phrase("Barnacle"), Phrase("Cutlass"), Phrase("Doubloon"), Phrase("Gully")),
    *(Phrase("Marlin"), Phrase("Pepper"), Phrase("Squall"), Phrase("Tar")),
)
NAMES_BY_CREST = dict(zip(COMPUTER_CRESTS, _NAMES, strict=True))


def crest_named(name: str) -> str | None:
    key = name_key(name)
    return next((crest for crest, own in NAMES_BY_CREST.items() if name_key(own()) == key), None)
