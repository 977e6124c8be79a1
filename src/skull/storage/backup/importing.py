"""Stores what a backup adds, in short steps, once it is known to fit."""

from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...people.crew import members_at
from ...people.who_is_who import Answers, Change, Merge, Questions, Split, questions
from ..archiving import archive_all
from ..format.compression import compress
from ..format.copies import first_id, place_for
from ..format.results import Result, Source, once_each, replaces, went_another_way, write_result
from ..format.saves import Entry, Save
from ..library import Library
from ..ports import StorageError
from ..stores import results as result_store
from ..stores.crew import CrewStore
from ..stores.games import ARCHIVED, LIVE
from ..stores.settings import Settings
from .alone import claim_games, has_unclaimed_games, without_claims
from .days import Fate, has_unclaimed_days, import_days, room_for_days
from .reading import Contents, Incoming
from .whose import Whose


class Doubt(NamedTuple):
    """Why the two in a merge may be two people."""

    games_together: int
    were_told_apart: bool


@dataclass(frozen=True)
class Asked:
    people: Questions
    games: Counter[str]
    """By a person's id: their games that count, here and in the file, before any merge."""
    doubts: Mapping[Change, Doubt]
    deleted: Sequence[Save | Result]
    """The file's games, and lone results, that were deleted on this device."""
    has_unclaimed: bool
    """Daily deals, or games and puzzles of "You", that may or may not be this device's player's."""
    is_restoring: bool
    """The device has no owner and no game, so they are proposed as its player's."""

    def __bool__(self) -> bool:
        return bool(self.people or self.deleted or self.has_unclaimed)

    def proposals(self) -> Answers:
        answers = self.people.proposals()
        return replace(answers, accepted=answers.accepted.difference(self.doubts))


@dataclass(frozen=True)
class Imported:
    added: int
    already_here: int
    refused: int = 0
    """Only if the store failed while they were being written."""
    results: int = 0
    """Those that were added without their games."""
    still_deleted: int = 0
    people: int = 0
    """How many joined the crew."""
    changed_crew: bool = False
    puzzles: int = 0
    puzzles_left_out: int = 0
    """Damaged, or refused by the store."""
    other_tries: int = 0
    """Daily deals for which this device keeps its own try."""
    days_not_yours: int = 0
    puzzles_not_yours: int = 0
    marks: int = 0
    """Games that were already here, and became friendly or stopped being so."""
    seasons: int = 0
    """Those that were added, changed or removed."""


class LeftOut(NamedTuple):
    whole: int
    logs: int
    """Finished games that would count in the standings, but could not be opened."""


class NoRoomError(Exception):
    def __init__(self, left_out: LeftOut, fitting: Contents) -> None:
        super().__init__(left_out)
        self.left_out, self.fitting = left_out, fitting


class _Piece(NamedTuple):
    """What one key would hold."""

    content: Incoming | Result
    place: str
    size: int
    is_alone: bool = True
    """False for the result of a game that is itself a piece."""

    @property
    def is_a_log(self) -> bool:
        return isinstance(self.content, Incoming) and self.content.result is not None


def ask(library: Library, crew: CrewStore, contents: Contents) -> Generator[None, None, Asked]:
    """What only the player can say."""
    yield from _know_everyone(library, crew)
    _, deleted = yield from _plan(library, contents, undelete=False)
    people = questions(crew.crew, contents.crew)
    tables = (yield from _tables(library, crew, contents, people)) if people else {}
    doubts: dict[Change, Doubt] = {}
    for merge in (each for each in people.changes if isinstance(each, Merge)):
        together = sum({merge.gone.id, merge.kept.id} <= table for table in tables.values())
        if any(doubt := Doubt(together, crew.were_told_apart(merge.gone, merge.kept))):
            doubts[merge] = doubt
    marks = library.store.marks.all()
    marks |= {each: max(mark, marks.get(each, mark)) for each, mark in contents.marks.items()}
    friendly = {each for each, mark in marks.items() if mark.friendly}
    counted = (table for game_id, table in tables.items() if first_id(game_id) not in friendly)
    games = Counter(each for table in counted for each in table)
    is_restoring = crew.owner is None and is_new_device(library)
    # On such a device only a name on a day gives cause to doubt that the file is one's own.
    is_plain = is_restoring and not any(day.member for day in contents.days)
    has_unclaimed = not is_plain and (yield from _has_unclaimed(library, crew, contents))
    return Asked(people, games, doubts, deleted, has_unclaimed, is_restoring)


def _has_unclaimed(
    library: Library, crew: CrewStore, contents: Contents
) -> Generator[None, None, bool]:
    if (yield from has_unclaimed_games(library, contents)):
        return True
    if contents.practice:
        from .practice import has_unnamed_news  # The start does not need it.

        if (yield from has_unnamed_news(library.store.storage, contents.practice)):
            return True
    whose = Whose(contents.crew, crew.owner)
    return (yield from has_unclaimed_days(library.store.days, whose, contents.days))


def _tables(
    library: Library, crew: CrewStore, contents: Contents, people: Questions
) -> Generator[None, None, dict[str, set[str]]]:
    """Who sat in each finished game, here or in the file, with the file's separations made."""
    splits = frozenset(each for each in people.changes if isinstance(each, Split))
    apart = crew.with_imported(contents.crew, Answers({}, splits))
    contents = contents.for_crew(apart)
    theirs = [*contents.results, *(game.result for game in contents.games if game.result)]
    ours, tables = library.results(with_friendly=True), {}
    for result in once_each({each.id: each for each in (*theirs, *ours)}.values()):
        members = members_at(apart, result.seats, result.people)
        tables[result.id] = {each.id for each in members if each}
        yield
    return tables


def import_file(
    library: Library,
    crew: CrewStore,
    contents: Contents,
    answers: Answers,
    *,
    undelete: bool,
    is_claimed: bool = False,
) -> Generator[None, None, Imported]:
    """Raises `NoRoomError` or `StorageError` before anything is stored.

    `is_claimed` if the importer says that what `Asked.has_unclaimed` tells of is theirs.
    """
    yield from _know_everyone(library, crew)
    before, after = crew.crew, crew.with_imported(contents.crew, answers)
    whose = Whose(after, crew.owner and after.find(crew.owner.id), is_claimed)
    contents, days = contents.for_crew(after), library.store.days
    if not is_claimed:
        contents = yield from without_claims(library, contents)
    spare = crew.room_for(after) + (yield from room_for_days(days, contents.days))
    pieces, deleted = yield from _plan(library, contents, undelete=undelete)
    if (yield from _how_many_fit(library, pieces, spare)) < len(pieces):
        raise (yield from _no_room(library, pieces, contents, spare))
    # The people first, or a list that opens meanwhile would take their seats for strangers'.
    crew.take_imported(contents.crew, answers)
    offered = len(contents.games) + len(contents.results) - len(deleted)
    here = set(map(first_id, (*library.store.ids(), *library.result_store.ids())))
    marks = library.take_marks(
        {each: mark for each, mark in contents.marks.items() if each in here}
    )
    library.take_marks(contents.marks)
    report = yield from _store(library, pieces, offered)
    claimed = (yield from claim_games(library, contents)) if is_claimed else 0
    fates = yield from import_days(days, whose, contents.days)
    report = replace(
        report,
        added=report.added + claimed + fates[Fate.NEW] + fates[Fate.FURTHER],
        already_here=max(0, report.already_here - claimed) + fates[Fate.ALREADY_HERE],
        refused=report.refused + fates[Fate.REFUSED],
        marks=marks,
        seasons=library.store.seasons.take_in(contents.seasons),
        other_tries=fates[Fate.OTHER_TRY],
        days_not_yours=fates[Fate.NOT_YOURS],
    )
    if contents.practice:
        from .practice import import_practice  # The start does not need it.

        storage = library.store.storage
        taken = yield from import_practice(storage, contents.practice, is_you=is_claimed)
        report = replace(
            report,
            puzzles=len(taken.added),
            puzzles_left_out=taken.left_out,
            puzzles_not_yours=taken.not_yours,
        )
    joined = sum(before.record(member.id) is None for member in crew.crew.present)
    changed_crew = crew.crew.records != before.records
    return replace(report, still_deleted=len(deleted), people=joined, changed_crew=changed_crew)


def is_new_device(library: Library) -> bool:
    """Only such a one takes a file's settings: elsewhere the file may be a friend's."""
    return not (library.store.ids() or library.result_store.ids() or library.store.days.ids())


def take_settings(settings: Settings, contents: Contents) -> None:
    own = settings.for_backup()
    for key, value in contents.settings.items():
        if key not in own:
            settings.set(key, value)


def _know_everyone(library: Library, crew: CrewStore) -> Generator[None, None, None]:
    """An old id of this device's must be on record before a file brings the same one."""
    yield from archive_all(library, crew)  # It may also make room.
    yield from library.result_store.read_ahead()
    crew.gather([*library.in_progress(), *library.finished().results])


def _plan(
    library: Library, contents: Contents, *, undelete: bool
) -> Generator[None, None, tuple[list[_Piece], list[Save | Result]]]:
    """Those that add something: games in progress first, then the newest. And those that
    would, had they not been deleted here.
    """
    deleted: list[Save | Result] = []
    planned: dict[str, Save] = {}
    pieces: dict[str, _Piece] = {}

    def find(game_id: str) -> Entry | None:
        return planned.get(game_id) or library.find(game_id)

    def plan_result(result: Result, *, is_alone: bool) -> None:
        key = result_store.PREFIX + result.id
        if is_alone or key not in pieces:
            size = len(key) + len(write_result(result))
            pieces[key] = _Piece(result, result.id, size, is_alone)

    wanted: list[Incoming | Result] = [*contents.games, *contents.results]
    for each in sorted(wanted, key=_most_wanted_first):
        yield
        if isinstance(each, Result):
            if _adds(library, each) and not undelete and library.result_was_deleted(each.id):
                deleted.append(each)
            elif _adds(library, each):
                plan_result(each, is_alone=True)
            continue
        if isinstance(here := library.find(each.save.id), Save) and here != each.save:
            yield from library.replays(here)
        if not (place := _place(library, each.save, find)):
            continue
        result = each.result and each.result._replace(id=place)
        is_news = result and _is_news(library, place, result)
        if not undelete and library.was_deleted(place) and not library.store.text(place):
            # A result that was kept still takes a correction, or is repaired.
            if result and is_news and library.result_store.text(place):
                plan_result(result, is_alone=True)
            else:
                deleted.append(each.save)
            continue
        planned[place] = replace(each.save, id=place)
        if result and is_news:
            plan_result(result, is_alone=False)
        pieces[place] = _Piece(each, place, _size(library, each, place))
    return list(pieces.values()), deleted


def _most_wanted_first(each: Incoming | Result) -> tuple[bool, int]:
    if isinstance(each, Result):
        return True, -each.ended_at
    return (True, -each.result.ended_at) if each.result else (False, -each.save.saved_at)


def _place(library: Library, save: Save, find: Callable[[str], Entry | None]) -> str | None:
    """As `place_for`, where all that is left of a game may be its result."""

    def is_taken(placed: Save) -> bool:
        stored = _trusted_result(library, placed.id)
        return stored is not None and went_another_way(placed, stored)

    place = place_for(save, find, is_taken)
    stored = _trusted_result(library, place) if place and not save.is_over else None
    has_ended_since = stored is not None and stored.moves > len(save.log)
    return None if has_ended_since else place


def _trusted_result(library: Library, game_id: str) -> Result | None:
    """Anyone can write a link, so what one added keeps no game out."""
    stored = library.result_store.get(game_id)
    return stored if isinstance(stored, Result) and stored.source is not Source.LINK else None


def _is_news(library: Library, place: str, result: Result) -> bool:
    return replaces(result, library.result_store.get(place))


def _adds(library: Library, result: Result) -> bool:
    """For a result that comes without its game."""
    if not _is_news(library, result.id, result):
        return False
    if isinstance(save := library.find(result.id), Save):
        return result.moves > len(save.log) if save.kind.reopens else not save.is_over
    return True


def _size(library: Library, game: Incoming, place: str) -> int:
    if game.result:
        return len(ARCHIVED + place) + len(compress(game.text(place)))
    replaced = library.store.stored_at(LIVE + place) or ""
    return max(0, len(LIVE + place) + len(game.text(place)) - len(replaced))


def _how_many_fit(
    library: Library, pieces: Sequence[_Piece], spare: int
) -> Generator[None, None, int]:
    fit, too_many, tried = 0, len(pieces) + 1, len(pieces)
    while fit + 1 < too_many:
        if library.store.has_room(spare + sum(piece.size for piece in pieces[:tried]), tried):
            fit = tried
        else:
            too_many = tried
        tried = (fit + too_many) // 2
        yield
    return fit


def _no_room(
    library: Library, pieces: Sequence[_Piece], contents: Contents, spare: int
) -> Generator[None, None, NoRoomError]:
    """Where it can, it makes do with fewer logs, so that the standings arrive whole."""
    for order in sorted(pieces, key=lambda piece: piece.is_a_log), pieces:
        fitting = yield from _how_many_fit(library, order, spare)
        fit, rest = order[:fitting], order[fitting:]
        if any(piece.is_a_log for piece in fit):
            break
    games = [piece.content for piece in fit if isinstance(piece.content, Incoming)]
    results = [piece.content for piece in fit if isinstance(piece.content, Result)]
    whole = {piece.place for piece in rest if not piece.is_a_log}
    left_out = LeftOut(len(whole), len({piece.place for piece in rest} - whole))
    return NoRoomError(left_out, replace(contents, games=games, results=results).without_repeats())


def _store(
    library: Library, pieces: Sequence[_Piece], offered: int
) -> Generator[None, None, Imported]:
    wanted = [piece.content for piece in pieces if piece.is_alone]
    added = results = 0
    for done, each in enumerate(wanted):
        # Placed again, since play goes on between the steps.
        library.store.flush()
        try:
            if isinstance(each, Incoming):
                added += _store_game(library, each)
            elif _adds(library, each):
                if library.result_was_deleted(each.id):
                    library.undelete(each.id)
                library.store_result(each)
                results += 1
        except StorageError:
            refused = len(wanted) - done
            return Imported(added, offered - added - results - refused, refused, results)
        yield
    return Imported(added, offered - added - results, results=results)


def _store_game(library: Library, game: Incoming) -> bool:
    place = _place(library, game.save, library.find)
    if place:
        library.undelete(place)
    if place and game.result:
        # The result first: an archived game's is taken on trust.
        if _is_news(library, place, game.result):
            library.store_result(game.result._replace(id=place))
        library.store.archive(place, game.text(place))
    elif place:
        library.store.put(place, game.text(place))
        library.find(place)  # Read now, so that the next list need not read them all at once.
    return bool(place)
