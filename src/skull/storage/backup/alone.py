"""Games that were played alone under no name. On each device they are its own player's, so one
that comes from elsewhere must not arrive as it is: its "You" is somebody else.
"""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace

from ...games.sequences import put
from ...people.crew import seat_alone
from ...people.names import SOMEBODY
from ..format.results import Result
from ..format.saves import Save, write_save
from ..library import Library
from ..ports import StorageError
from .reading import Contents, Incoming


def disowned(result: Result) -> Result:
    """As it is stored if it is not known to be this device's player's."""
    seat = _seat_in(result)
    return result if seat is None else _result_with(result, seat, SOMEBODY)


def has_unclaimed_games(library: Library, contents: Contents) -> Generator[None, None, bool]:
    """Whether any would become this player's, if the importer said that it is theirs."""
    for table, seat in _played_alone(contents):
        yield
        if not _is_own(library, table.id, seat):
            return True
    return False


def without_claims(library: Library, contents: Contents) -> Generator[None, None, Contents]:
    """With `SOMEBODY` in those seats, except in a game that is already here as this player's."""
    seats = {}
    for table, seat in _played_alone(contents):
        yield
        if not _is_own(library, table.id, seat):
            seats[table.id] = seat

    def game(each: Incoming) -> Incoming:
        if (seat := seats.get(each.save.id)) is None or _seat_in(each.save) != seat:
            return each
        result = each.result and disowned(each.result)
        return Incoming(_save_with(each.save, seat, SOMEBODY), each.data, result)

    results = [disowned(each) if each.id in seats else each for each in contents.results]
    return replace(contents, games=list(map(game, contents.games)), results=results)


def claim_games(library: Library, contents: Contents) -> Generator[None, None, int]:
    """Gives back those that an earlier import took for somebody else's, and says how many."""
    claimed = 0
    for table, seat in _played_alone(contents):
        yield
        save, result = library.find(table.id), library.result_store.get(table.id)
        name = table.seats[seat].name
        with suppress(StorageError):  # Importing again takes up what was refused.
            if isinstance(save, Save) and _is_somebodys(save, seat):
                write = (
                    library.store.put if library.store.is_live(save.id) else library.store.archive
                )
                write(save.id, write_save(_save_with(save, seat, name)))
            if isinstance(result, Result) and _is_somebodys(result, seat):
                library.store_result(_result_with(result, seat, name))
            claimed += _is_somebodys(save, seat) or _is_somebodys(result, seat)
    return claimed


def _played_alone(contents: Contents) -> Iterator[tuple[Save | Result, int]]:
    tables: list[Save | Result] = [*(game.save for game in contents.games), *contents.results]
    return ((table, seat) for table in tables if (seat := _seat_in(table)) is not None)


def _seat_in(table: Save | Result) -> int | None:
    return seat_alone(table.seats, table.people)


def _is_own(library: Library, game_id: str, seat: int) -> bool:
    here: object = library.result_store.get(game_id)
    if not isinstance(here, Result):
        here = library.find(game_id)
    return isinstance(here, Save | Result) and not _is_somebodys(here, seat)


def _is_somebodys(table: object, seat: int) -> bool:
    seats = table.seats if isinstance(table, Save | Result) else ()
    return seat < len(seats) and seats[seat].name == SOMEBODY


def _save_with(save: Save, seat: int, name: str) -> Save:
    return replace(save, seats=put(save.seats, seat, replace(save.seats[seat], name=name)))


def _result_with(result: Result, seat: int, name: str) -> Result:
    player = result.players[seat]._replace(name=name)
    return result._replace(players=put(result.players, seat, player))
