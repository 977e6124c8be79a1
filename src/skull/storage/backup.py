"""Games, results and the crew as one file, written and read in short steps.

A game travels in the format that it was stored in. Brought up to date it could be longer, and
then a full store's backup would not fit into another store.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from sys import intern

from ..people.crew import Member
from .codec import decode, encode, from_json, to_json
from .counting import count
from .crew_store import CrewStore, member_from_data
from .faults import BadGameError, Cause, DecodeError, Fault
from .large_json import read_json
from .library import Library
from .migrations import FORMAT
from .replay import replay
from .result_data import result_from_data, result_to_data
from .results import Result
from .saves import Save, Unreadable, refuse_newer, save_from_data

APP = "skull-table"
LARGEST_FILE = 50_000_000
"""In bytes. A full store comes to about 30 MB."""
TOO_LARGE = Cause(Fault.FILE_TOO_LARGE, LARGEST_FILE // 1_000_000)
LARGEST_POINTS = 10**15

Progress = Callable[[int, int], None]
"""Told how many games are done, and of how many."""


@dataclass(frozen=True)
class Backup:
    parts: Sequence[str]
    """The file's text. Joining it all would hold the page."""
    games: int
    left_out: int
    people: int
    results: int = 0
    """Those whose games are no longer here."""


@dataclass(frozen=True)
class Incoming:
    save: Save
    data: dict[str, object]
    result: Result | None = None

    def text(self, game_id: str) -> str:
        """As it came, but for its id and its tidied names."""
        stored = self.data["seats"]
        assert isinstance(stored, list)
        seats = [
            data | {"name": seat.name} for data, seat in zip(stored, self.save.seats, strict=True)
        ]
        return to_json(self.data | {"id": game_id, "seats": seats})


@dataclass(frozen=True)
class Contents:
    games: Sequence[Incoming]
    crew: Sequence[Member] = ()
    results: Sequence[Result] = ()

    def without_repeats(self) -> "Contents":
        """Without the results that its own games give, or have overtaken."""
        moves = {game.save.id: len(game.save.log) for game in self.games}
        alone = [each for each in self.results if each.moves > moves.get(each.id, 0)]
        return replace(self, results=alone)


def export_file(
    library: Library, crew: CrewStore, progress: Progress
) -> Generator[None, None, Backup]:
    """Every game that an import would take, since one that it would not spoils the whole file."""
    texts, left_out, ids = {}, 0, library.store.ids()
    for done, game_id in enumerate(ids):
        progress(done, len(ids))
        yield
        entry, text = library.find(game_id), library.store.text(game_id)
        if not (entry and text):
            continue
        if isinstance(entry, Unreadable):
            library.set_aside(game_id, entry.cause)  # So that it is listed, to be exported alone.
        if isinstance(entry, Save) and (yield from _would_import(library, entry)):
            data = from_json(text)
            assert isinstance(data, dict)
            texts[game_id] = Incoming(entry, data).text(game_id)
        else:
            left_out += 1
    yield
    library.changed()  # A backup takes nothing on trust.
    finished, results = library.finished(), {}
    for result in finished.results:
        yield
        results[result.id] = to_json(result_to_data(result))
    head = f'{{"app":"{APP}","format":{FORMAT},"crew":{to_json(encode(crew.crew.records))}'
    parts = [head, *_member("games", texts.values()), *_member("results", results.values()), "}\n"]
    left_out += len(finished.damaged)
    alone = len(results.keys() - texts.keys())
    return Backup(parts, len(texts), left_out, len(crew.crew.present), alone)


def _member(name: str, lines: Iterable[str]) -> list[str]:
    return [f',"{name}":[\n', *[part for line in lines for part in (",\n", line)][1:], "\n]"]


def _would_import(library: Library, save: Save) -> Generator[None, None, bool]:
    """A filed game was replayed when it was counted."""
    is_filed = not library.store.is_loose(save.id) and library.result_store.get(save.id)
    return _has_sane_points(save) and bool(is_filed or (yield from replays(library, save)))


def read_file(content: bytes, progress: Progress) -> Generator[None, None, Contents]:
    """Raises `DecodeError` unless every game, result and person in it is sound."""
    if len(content) > LARGEST_FILE:
        raise DecodeError(*TOO_LARGE)
    whole = yield from read_json(content)
    games, incoming, crew, results = _games_in(whole), [], [], []
    for data in _listed("crew", whole):
        crew.append(member_from_data(data))
        yield
    for number, data in enumerate(_listed("results", whole), 1):
        try:
            results.append(result_from_data(data))
        except DecodeError:
            raise DecodeError(Fault.BAD_RESULT, number) from None
        yield
    for done, data in enumerate(games):
        progress(done, len(games))
        try:
            save = save_from_data(data)
            if not _has_sane_points(save):
                raise DecodeError(Fault.POINTS_TOO_LARGE)
            result = yield from _result_of(save)
        except DecodeError as error:
            raise BadGameError(done + 1, error.cause) from None
        assert isinstance(data, dict)
        # Games share most of their moves. Freeing a million strings at the end would hold the page.
        data["log"] = log = tuple(map(intern, save.log))
        incoming.append(Incoming(replace(save, log=log), data, result))
        yield
    return Contents(incoming, crew, results).without_repeats()


def _result_of(save: Save) -> Generator[None, None, Result | None]:
    """Replays it, finished or not."""
    if save.winners:
        return (yield from count(save))
    yield from replay(save)
    return None


def replays(library: Library, save: Save) -> Generator[None, None, bool]:
    """Sets a stored game aside if it does not."""
    try:
        yield from replay(save)
    except DecodeError as error:
        if library.find(save.id) == save:
            library.set_aside(save.id, error.cause)
        return False
    return True


def _has_sane_points(save: Save) -> bool:
    return all(abs(value) <= LARGEST_POINTS for value in save.rules.values() if type(value) is int)


def _listed(name: str, data: object) -> list[object]:
    """An older backup has none, and nor has a single game."""
    items = data.get(name, []) if isinstance(data, dict) else []
    if not isinstance(items, list):
        raise DecodeError(Fault.NOT_A_LIST, name)
    return items


def _games_in(data: object) -> list[object]:
    match data:
        case {"app": app, "format": number, "games": _} if app == APP:
            decode(int, number, "format")
            refuse_newer(data)
            return _listed("games", data)
        case {"format": _, "log": _}:
            return [data]
    raise DecodeError(Fault.FROM_ANOTHER_APP)
