"""Deleting games. `delete_games` leaves the standings as they are."""

from collections.abc import Generator, Iterable, Sequence
from typing import NamedTuple

from ..people.crew import members_at, records_at
from .archiving import keep_result
from .backup import Progress
from .format.results import Result, Source, is_current
from .format.saves import Save
from .library import Library
from .ports import StorageError, Trouble
from .stores.crew import CrewStore
from .stores.friendly import Mark


class Deleted(NamedTuple):
    games: int
    trouble: Trouble | None = None
    """Why the others are still here. A full store had no room for their results."""


def delete_games(
    library: Library, game_ids: Sequence[str], progress: Progress = lambda _done, _of: None
) -> Generator[None, None, Deleted]:
    """A finished game goes only once its result is stored."""
    deleted, trouble = 0, None
    # Those with a result first, to make room for the others'.
    counted = set(library.result_store.ids())
    for done, game_id in enumerate(sorted(game_ids, key=lambda each: each not in counted)):
        progress(done, len(game_ids))
        try:
            yield from keep_result(library, game_id)
            if not _awaits_its_result(library, game_id):
                library.delete(game_id, with_result=False)
                deleted += 1
        except StorageError as error:
            trouble = error.trouble
        yield
    library.store.deletions.forget_oldest()
    library.flush()
    return Deleted(deleted, trouble)


def delete_with_result(library: Library, game_id: str) -> None:
    """Raises `StorageError`."""
    library.delete(game_id, with_result=True)
    library.store.deletions.forget_oldest()


def delete_result(library: Library, game_id: str) -> None:
    """One that is damaged, or has outlived its game. Raises `StorageError`."""
    if isinstance(library.result_store.get(game_id), Result) and not library.find(game_id):
        delete_with_result(library, game_id)
    else:
        library.result_store.remove(game_id)


def remove_result(library: Library, crew: CrewStore, game_id: str) -> None:
    """As `delete_result`. If a link added it, all else that came with it goes too."""
    result = library.result_store.get(game_id)
    delete_result(library, game_id)
    if isinstance(result, Result) and result.source is Source.LINK:
        forget_link_people(library, crew, [result])
        mark = library.store.marks.get(game_id)
        if mark.friendly and mark.at < result.ended_at and not library.find(game_id):
            library.store.marks.record(game_id, Mark())


def forget_link_people(library: Library, store: CrewStore, gone: Iterable[Result]) -> None:
    """Those in these results whom only links brought, unless this device has had use for them."""
    crew, by_link = store.crew, store.came_by_link
    people = {each for table in gone for each in members_at(crew, table.seats, table.people)}
    doomed = {
        record.id
        for record in crew.records
        if record.id in by_link and crew.person_of(record) in people
        if not record.edited_at and record != store.owner
    }
    tables: list[Save | Result] = [*library.in_progress(), *library.finished().results]
    for table in tables if doomed else ():
        doomed -= {each.id for each in records_at(crew, table.seats, table.people) if each}
    while needed := doomed & {each.merged_into for each in crew.records if each.id not in doomed}:
        doomed -= needed
    if doomed:
        store.forget(doomed)


def _awaits_its_result(library: Library, game_id: str) -> bool:
    """As it does if another tab corrected it while it was being counted."""
    stored = library.result_store.get(game_id)
    if isinstance(stored, Result) and not library.store.is_live(game_id):
        return False
    save = library.find(game_id)
    return isinstance(save, Save) and save.is_over and not is_current(stored, save)
