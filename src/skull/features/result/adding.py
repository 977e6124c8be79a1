"""What a link's results would do to this device, and adding those that are new to it."""

from collections.abc import Sequence
from enum import Enum, auto

from ...people.crew import Crew, members_at
from ...people.who_is_who import Answers
from ...storage.deleting import forget_link_people
from ...storage.format.copies import first_id
from ...storage.format.results import Result, write_result
from ...storage.format.saves import Save
from ...storage.library import Library
from ...storage.ports import StorageError, Trouble
from ...storage.stores.crew import CrewStore
from ...storage.stores.results import PREFIX

ROOM_FOR_NOTES = 200
"""In characters, for each result: its mark, and the lists of who came with it."""


class Fate(Enum):
    NEW = auto()
    HERE = auto()
    DIFFERS = auto()
    """This device has another result of that game."""
    GONE_ON = auto()
    """The game is still being played here, and is further on."""
    DELETED = auto()


def own_result(library: Library, result: Result) -> Result | None:
    """This device's, of that game or of a second copy of it."""
    return next(
        (each for each in library.finished().results if first_id(each.id) == result.id), None
    )


def fate_of(library: Library, crew: Crew, result: Result) -> Fate:
    if library.has_result(result.id) or library.result_store.text(result.id) is not None:
        own = own_result(library, result)
        return Fate.DIFFERS if own and not _agrees(crew, own, result) else Fate.HERE
    if isinstance(save := library.find(result.id), Save) and len(save.log) >= result.moves:
        return Fate.GONE_ON
    return Fate.DELETED if library.result_was_deleted(result.id) else Fate.NEW


def add(
    library: Library, crew: CrewStore, results: Sequence[Result], theirs: Crew, answers: Answers
) -> None:
    """Raises `StorageError`, before anything is stored unless the store fails halfway."""
    size = sum(len(PREFIX + each.id + write_result(each)) + ROOM_FOR_NOTES for each in results)
    size += crew.room_for(crew.with_imported(theirs, answers))
    if not library.store.has_room(size, len(results)):
        raise StorageError(Trouble.FULL)
    # The people first, or another tab would take their seats for strangers'.
    crew.take_imported(theirs, answers, by_link=True)
    try:
        for result in results:
            library.add_result(result)
    except StorageError:
        forget_link_people(library, crew, results)
        raise


def _agrees(crew: Crew, ours: Result, theirs: Result) -> bool:
    """In its figures, and in each person whom this device knows."""
    people = (members_at(crew, each.seats, each.people) for each in (ours, theirs))
    return ours.tallies == theirs.tallies and all(
        there in (None, here) for here, there in zip(*people, strict=True)
    )
