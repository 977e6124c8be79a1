"""What several screens say about players."""

from collections.abc import Sequence

from ...people.names import LONGEST_NAME, NameFault
from .catalogue import Phrase, say
from .formats import listed

COMPUTERS = {
    "easy": Phrase("Computer, easy"),
    "normal": Phrase("Computer, normal"),
    "hard": Phrase("Computer, hard"),
}


def word_name_fault(fault: NameFault) -> str:
    if fault is NameFault.TOO_LONG:
        return say("That name is too long: {most} letters at most.", most=LONGEST_NAME)
    return say("Somebody above already has that name.")


def won_by(names: Sequence[str]) -> str:
    if len(names) == 1:
        return say("{name} wins", name=names[0])
    return say("{names} share the win", names=listed(names))
