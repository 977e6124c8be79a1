"""How an export or an import went."""

from ...storage.backup import Backup
from ...storage.faults import BadGameError, DecodeError
from ...storage.importing import Imported
from .catalogue import say, say_n
from .causes import word_cause
from .formats import sentences


def exported(made: Backup) -> str:
    left_out = say_n(
        "Left out {n} damaged save, which can be exported alone.",
        "Left out {n} damaged saves, which can be exported alone.",
        made.left_out,
    )
    done = say_n("Exported {n} game.", "Exported {n} games.", made.games)
    crew = say("The file also holds your crew.") if made.people else ""
    return sentences(done, _results(made.results), crew, left_out if made.left_out else "")


def imported(result: Imported) -> str:
    joined = say_n("{n} person joined your crew.", "{n} people joined your crew.", result.people)
    return sentences(
        say_n("Imported {n} game.", "Imported {n} games.", result.added),
        _results(result.results),
        say("Already here: {n}.", n=result.already_here) if result.already_here else "",
        say("Storage then failed, and left out {n}.", n=result.refused) if result.refused else "",
        joined if result.people else "",
        "" if result.crew_is_saved else say("The crew is kept in this tab until there is room."),
    )


def refused(error: DecodeError) -> str:
    which = error.number if isinstance(error, BadGameError) else None
    return sentences(
        say("Nothing was imported from that file."),
        say("Game {number} in it cannot be read.", number=which) if which else "",
        word_cause(error.cause),
    )


def no_room(new: int, fitting: int) -> str:
    return say_n(
        "Nothing was imported, because storage is too full: there is room for {room} of {n} new"
        " game. Delete old games in History, then import again.",
        "Nothing was imported, because storage is too full: there is room for {room} of {n} new"
        " games. Delete old games in History, then import again.",
        new,
        room=fitting,
    )


def _results(alone: int) -> str:
    words = say_n(
        "Also {n} result without its game.", "Also {n} results without their games.", alone
    )
    return words if alone else ""
