"""How an export or an import went."""

from ...storage.backup import BACKUP_FILE
from ...storage.backup.export import Backup
from ...storage.backup.importing import Imported, LeftOut
from ...storage.format.errors import BadPartError, DecodeError, Fault, Part
from .catalogue import Phrase, say, say_n
from .causes import word_cause
from .formats import sentences

_PARTS = {
    Part.GAME: Phrase("Game {number} in it cannot be read."),
    Part.RESULT: Phrase("Result {number} in it cannot be read."),
    Part.PERSON: Phrase("Person {number} in it cannot be read."),
}
_THE_BACKUP = Phrase("Choose the file that “Export games” made, {file}, just as it was saved.")
_WAYS_OUT = {
    Fault.AN_ARCHIVE: Phrase("If {file} is inside it, unpack it and choose that."),
    Fault.TEXT_AROUND: Phrase(
        "Choose {file} itself, or delete all that comes before the first {{ and after the last }}."
    ),
    Fault.NEWER_FORMAT: Phrase("Update the app, then choose it again."),
}


def exported(made: Backup) -> str:
    left_out = say_n(
        "Left out {n} damaged game, which can be exported alone.",
        "Left out {n} damaged games, which can be exported alone.",
        made.left_out,
    )
    done = say_n("Exported {n} game.", "Exported {n} games.", made.games)
    crew = say("The file also holds the Club’s people.") if made.people else ""
    also = _results(made.results), _puzzles(made.puzzles)
    return sentences(done, *also, crew, left_out if made.left_out else "")


def imported(result: Imported) -> str:
    joined = say_n("{n} person joined the Club.", "{n} people joined the Club.", result.people)
    deleted = say("Still deleted: {n}.", n=result.still_deleted)
    added = say_n("Imported {n} game.", "Imported {n} games.", result.added)
    is_nothing_new = result == Imported(0, result.already_here)
    games: tuple[str, ...] = added, _results(result.results)
    if result.results and not result.added:
        games = (say_n("Added {n} result.", "Added {n} results.", result.results),)
    return sentences(
        *((say("There was nothing new in that file."),) if is_nothing_new else games),
        _puzzles(result.puzzles),
        say("Puzzles left out, as damaged or for lack of room: {n}.", n=result.puzzles_left_out)
        if result.puzzles_left_out
        else "",
        say("Already here: {n}.", n=result.already_here) if result.already_here else "",
        say("Marked as friendly, or unmarked: {n}.", n=result.marks) if result.marks else "",
        say("Seasons added or changed: {n}.", n=result.seasons) if result.seasons else "",
        *_not_taken(result),
        deleted if result.still_deleted else "",
        say("Storage then failed, and left out {n}.", n=result.refused) if result.refused else "",
        joined if result.people else "",
    )


def _not_taken(result: Imported) -> list[str]:
    tries, days, puzzles = result.other_tries, result.days_not_yours, result.puzzles_not_yours
    return [
        say("Daily deals left out, as this device has its own try: {n}.", n=tries) * bool(tries),
        say("Daily deals left out, as somebody else’s: {n}.", n=days) * bool(days),
        say("Puzzles left out, as somebody else’s: {n}.", n=puzzles) * bool(puzzles),
    ]


def refused(error: DecodeError) -> str:
    nothing, cause = say("Nothing was imported from that file."), word_cause(error.cause)
    if isinstance(error, BadPartError):
        return sentences(nothing, _PARTS[error.part](number=error.number), cause)
    way_out = _WAYS_OUT.get(error.cause.fault, _THE_BACKUP)
    return sentences(nothing, cause, way_out(file=BACKUP_FILE))


def no_room(left_out: LeftOut, *, some_fit: bool) -> str:
    full = say(
        "Nothing was imported, because storage is too full. Delete old games in History, then"
        " import again."
    )
    whole = say_n(
        "{n} game would be left out altogether.",
        "{n} games would be left out altogether.",
        left_out.whole,
    )
    logs = say_n(
        "{n} game would count in the standings, but could not be opened.",
        "{n} games would count in the standings, but could not be opened.",
        left_out.logs,
    )
    offer = say("Or import what fits."), whole * bool(left_out.whole), logs * bool(left_out.logs)
    return sentences(full, *offer) if some_fit else full


def _puzzles(count: int) -> str:
    return say_n("Also {n} puzzle.", "Also {n} puzzles.", count) if count else ""


def _results(alone: int) -> str:
    words = say_n(
        "Also {n} result without its game.", "Also {n} results without their games.", alone
    )
    return words if alone else ""
