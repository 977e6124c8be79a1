"""Stores what a backup adds, in short steps, once it is known to fit."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from . import result_store, shelf
from .backup import Contents, Incoming, replays
from .copies import place_for
from .counting import went_another_way
from .crew_store import CrewStore
from .filing import file_all
from .library import Library
from .packing import pack
from .ports import StorageError
from .results import Result, write_result
from .saves import Entry, Save

ROOM_FOR_A_PERSON = 150


@dataclass(frozen=True)
class Imported:
    added: int
    already_here: int
    refused: int = 0
    """Only if the store failed while they were being written."""
    results: int = 0
    """Those that were added without their games."""
    people: int = 0
    """How many joined the crew."""
    crew_is_saved: bool = True


class NoRoomError(Exception):
    def __init__(self, new: int, room: int, fitting: Contents) -> None:
        super().__init__(new)
        self.new, self.room, self.fitting = new, room, fitting


class _Piece(NamedTuple):
    """What one key would hold."""

    content: Incoming | Result
    size: int
    is_alone: bool = True
    """False for the result of a game that is itself a piece."""

    @property
    def is_a_log(self) -> bool:
        return isinstance(self.content, Incoming) and self.content.result is not None


def import_file(
    library: Library, crew: CrewStore, contents: Contents
) -> Generator[None, None, Imported]:
    """Raises `NoRoomError` or `StorageError` before anything is stored."""
    yield from file_all(library, crew)  # It may make room.
    before = {member.id for member in crew.crew.records}
    pieces = yield from _plan(library, contents)
    if (yield from _how_many_fit(library, pieces)) < len(pieces):
        raise (yield from _no_room(library, pieces, contents))
    # The games first: their seats can bring people back, but nothing brings back a game.
    report = yield from _store(library, pieces, len(contents.games) + len(contents.results))
    crew.merge(contents.crew)
    tables: list[Save | Result] = [*(game.save for game in contents.games), *contents.results]
    for table in tables:
        crew.gather([table])
        yield
    joined = sum(member.id not in before for member in crew.crew.present)
    return replace(report, people=joined, crew_is_saved=crew.is_saved)


def _plan(library: Library, contents: Contents) -> Generator[None, None, list[_Piece]]:
    """Those that add something: games in progress first, then the newest."""
    planned: dict[str, Save] = {}
    pieces: dict[str, _Piece] = {}

    def find(game_id: str) -> Entry | None:
        return planned.get(game_id) or library.find(game_id)

    def plan_result(result: Result, *, is_alone: bool) -> None:
        key = result_store.PREFIX + result.id
        if is_alone or key not in pieces:
            pieces[key] = _Piece(result, len(key) + len(write_result(result)), is_alone)

    wanted: list[Incoming | Result] = [*contents.games, *contents.results]
    for each in sorted(wanted, key=_most_wanted_first):
        yield
        if isinstance(each, Result):
            if _adds(library, each):
                plan_result(each, is_alone=True)
            continue
        if isinstance(here := library.find(each.save.id), Save) and here != each.save:
            yield from replays(library, here)
        if place := _place(library, each.save, find):
            planned[place] = replace(each.save, id=place)
            if each.result and _is_news(library, place, each.result):
                plan_result(each.result._replace(id=place), is_alone=False)
            pieces[place] = _Piece(each, _size(library, each, place))
    return list(pieces.values())


def _most_wanted_first(each: Incoming | Result) -> tuple[bool, int]:
    if isinstance(each, Result):
        return True, -each.ended_at
    return (True, -each.result.ended_at) if each.result else (False, -each.save.saved_at)


def _place(library: Library, save: Save, find: Callable[[str], Entry | None]) -> str | None:
    """As `place_for`, where all that is left of a game may be its result."""

    def is_taken(placed: Save) -> bool:
        stored = library.result_store.get(placed.id)
        return isinstance(stored, Result) and went_another_way(placed, stored)

    place = place_for(save, find, is_taken)
    stored = library.result_store.get(place) if place and not save.winners else None
    has_ended_since = isinstance(stored, Result) and stored.moves > len(save.log)
    return None if has_ended_since else place


def _is_news(library: Library, place: str, result: Result) -> bool:
    """Only a pad's result can be overtaken, by a later correction."""
    stored = library.result_store.get(place)
    return not isinstance(stored, Result) or (result.pad and result.moves > stored.moves)


def _adds(library: Library, result: Result) -> bool:
    """For a result that comes without its game."""
    if not _is_news(library, result.id, result):
        return False
    if isinstance(save := library.find(result.id), Save):
        return result.moves > len(save.log) if save.pad else not save.winners
    return True


def _size(library: Library, game: Incoming, place: str) -> int:
    if game.result:
        return len(shelf.FILED + place) + len(pack(game.text(place)))
    replaced = library.store.shelf.loose(place) or ""
    return max(0, len(shelf.LOOSE + place) + len(game.text(place)) - len(replaced))


def _how_many_fit(
    library: Library, pieces: Sequence[_Piece], spare: int = 0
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
    library: Library, pieces: Sequence[_Piece], contents: Contents
) -> Generator[None, None, NoRoomError]:
    """Where it can, it makes do with fewer logs, so that the standings arrive whole."""
    names = {seat.name for game in contents.games for seat in game.save.seats}
    for_the_crew = ROOM_FOR_A_PERSON * (len(contents.crew) or len(names))
    for order in sorted(pieces, key=lambda piece: piece.is_a_log), pieces:
        fit = order[: (yield from _how_many_fit(library, order, for_the_crew))]
        if any(piece.is_a_log for piece in fit):
            break
    games = [piece.content for piece in fit if isinstance(piece.content, Incoming)]
    results = [piece.content for piece in fit if isinstance(piece.content, Result)]
    new, room = (sum(piece.is_alone for piece in some) for some in (pieces, fit))
    return NoRoomError(new, room, Contents(games, contents.crew, results).without_repeats())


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
                library.store_result(each)
                results += 1
        except StorageError:
            refused = len(wanted) - done
            return Imported(added, offered - added - results - refused, refused, results)
        yield
    return Imported(added, offered - added - results, results=results)


def _store_game(library: Library, game: Incoming) -> bool:
    place = _place(library, game.save, library.find)
    if place and game.result:
        # The result first: a filed game's is taken on trust.
        if _is_news(library, place, game.result):
            library.store_result(game.result._replace(id=place))
        library.store.file(place, game.text(place))
    elif place:
        library.store.put(place, game.text(place))
        library.find(place)  # Read now, so that the next list need not read them all at once.
    return bool(place)
