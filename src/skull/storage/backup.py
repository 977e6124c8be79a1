"""Games, history and the crew as one file, out and in. All of it is done in short steps.

A game travels in the format that it was stored in. Brought up to date it could be longer, and
then a full store's backup would not fit into another store.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace

from ..people.crew import Member
from .codec import encode, from_json, to_json
from .copies import place_for
from .crew_store import CrewStore, member_from_data
from .faults import BadGameError, Cause, DecodeError, Fault
from .large_json import read_json
from .library import Library
from .migrations import FORMAT
from .ports import StorageError
from .replay import replay
from .saves import Entry, Save, refuse_newer, save_from_data

APP = "skull-table"
LARGEST_FILE = 50_000_000
"""In bytes. A full store is about 5 MB, and three times that when indented and in UTF-16."""
TOO_LARGE = Cause(Fault.FILE_TOO_LARGE, LARGEST_FILE // 1_000_000)
LARGEST_POINTS = 10**15

Progress = Callable[[int, int], None]
"""Told how many games are done, and of how many."""


@dataclass(frozen=True)
class Backup:
    text: str
    games: int
    left_out: int
    people: int


@dataclass(frozen=True)
class Incoming:
    save: Save
    data: dict[str, object]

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


@dataclass(frozen=True)
class Imported:
    added: int
    already_here: int
    refused: int = 0
    """Only if the store failed while they were being written."""
    people: int = 0
    """How many joined the crew."""
    crew_is_saved: bool = True


class NoRoomError(Exception):
    def __init__(self, new: int, fitting: Sequence[Incoming]) -> None:
        super().__init__(new)
        self.new = new
        self.fitting = fitting
        """As many as there is room for: games in progress first, then the newest."""


def export_file(
    library: Library, crew: CrewStore, progress: Progress
) -> Generator[None, None, Backup]:
    """Every game that an import would take, since one that it would not spoils the whole file."""
    texts, left_out, ids = [], 0, library.store.ids()
    for done, game_id in enumerate(ids):
        progress(done, len(ids))
        yield
        entry, text = library.find(game_id), library.store.text(game_id)
        if not (entry and text):
            continue
        if (
            isinstance(entry, Save)
            and _has_sane_points(entry)
            and (yield from _replays(library, entry))
        ):
            data = from_json(text)
            assert isinstance(data, dict)
            texts.append(Incoming(entry, data).text(game_id))
        else:
            left_out += 1
    games, people = ",\n".join(texts), to_json(encode(crew.crew.records))
    whole = f'{{"app":"{APP}","format":{FORMAT},"crew":{people},"games":[\n{games}\n]}}\n'
    return Backup(whole, len(texts), left_out, len(crew.crew.present))


def read_file(content: bytes, progress: Progress) -> Generator[None, None, Contents]:
    """Raises `DecodeError` unless every game and person in it is sound."""
    if len(content) > LARGEST_FILE:
        raise DecodeError(*TOO_LARGE)
    whole = yield from read_json(content)
    games, incoming, crew = _games_in(whole), [], []
    for data in _crew_in(whole):
        crew.append(member_from_data(data))
        yield
    for done, data in enumerate(games):
        progress(done, len(games))
        try:
            save = save_from_data(data)
            if not _has_sane_points(save):
                raise DecodeError(Fault.POINTS_TOO_LARGE)
            yield from replay(save)
        except DecodeError as error:
            raise BadGameError(done + 1, error.cause) from None
        assert isinstance(data, dict)
        incoming.append(Incoming(save, data))
        yield
    return Contents(incoming, crew)


def import_file(
    library: Library, crew: CrewStore, contents: Contents
) -> Generator[None, None, Imported]:
    """Raises `NoRoomError` or `StorageError` before anything is stored."""
    before = {member.id for member in crew.crew.records}
    # The games first: their seats can bring people back, but nothing brings back a game.
    result = yield from _import_games(library, contents.games)
    crew.merge(contents.crew)
    for game in contents.games:
        crew.gather([game.save])
        yield
    joined = sum(member.id not in before for member in crew.crew.present)
    return replace(result, people=joined, crew_is_saved=crew.is_saved)


def _import_games(library: Library, games: Sequence[Incoming]) -> Generator[None, None, Imported]:
    new, sizes = yield from _new_among(library, games)
    fitting = yield from _how_many_fit(library, sizes)
    if fitting < len(new):
        raise NoRoomError(len(new), new[:fitting])
    added = 0
    for done, game in enumerate(new):
        # Placed again, since play goes on between the steps.
        library.store.flush()
        if place := place_for(game.save, library.find):
            try:
                library.store.put(place, game.text(place))
            except StorageError:
                refused = len(new) - done
                return Imported(added, len(games) - added - refused, refused)
            library.find(place)  # Read now, so that the next list need not read them all at once.
            added += 1
        yield
    return Imported(added, len(games) - added)


def _new_among(
    library: Library, games: Sequence[Incoming]
) -> Generator[None, None, tuple[list[Incoming], list[int]]]:
    """Those that add something, most wanted first, and how much room each would take."""
    planned: dict[str, Save] = {}
    new, sizes = [], []

    def find(game_id: str) -> Entry | None:
        return planned.get(game_id) or library.find(game_id)

    for game in sorted(games, key=lambda game: (bool(game.save.winners), -game.save.saved_at)):
        if isinstance(here := library.find(game.save.id), Save) and here != game.save:
            yield from _replays(library, here)
        if place := place_for(game.save, find):
            planned[place] = replace(game.save, id=place)
            replaced = "" if place in library.store.unsaved else library.store.text(place) or ""
            new.append(game)
            sizes.append(max(0, len(place) + len(game.text(place)) - len(replaced)))
        yield
    return new, sizes


def _how_many_fit(library: Library, sizes: Sequence[int]) -> Generator[None, None, int]:
    fit, too_many, tried = 0, len(sizes) + 1, len(sizes)
    while fit + 1 < too_many:
        if library.store.has_room(sum(sizes[:tried]), tried):
            fit = tried
        else:
            too_many = tried
        tried = (fit + too_many) // 2
        yield
    return fit


def _replays(library: Library, save: Save) -> Generator[None, None, bool]:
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


def _crew_in(data: object) -> list[object]:
    """An older backup has none, and nor has a single game."""
    people = data.get("crew", []) if isinstance(data, dict) else []
    if not isinstance(people, list):
        raise DecodeError(Fault.NOT_A_LIST, "crew")
    return people


def _games_in(data: object) -> list[object]:
    match data:
        case {"app": app, "format": int(), "games": list(games)} if app == APP:
            refuse_newer(data)
            return games
        case {"format": _, "log": _}:
            return [data]
    raise DecodeError(Fault.FROM_ANOTHER_APP)
