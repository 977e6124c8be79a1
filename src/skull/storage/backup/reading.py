"""What a backup, or one exported game, holds. All but puzzles is checked before any is used."""

import json
import re
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from sys import intern
from typing import TypeVar

from ...games import REGISTRY
from ...people.crew import Crew, id_in, records_at
from ..format.codec import decode, encode_fields, from_json, to_json
from ..format.copies import first_id
from ..format.days import AnyDay, day_from_data
from ..format.errors import BadPartError, DecodeError, Fault, Part, refuse_over
from ..format.people import crew_from, record_from_data
from ..format.results import Result, result_from_data
from ..format.saves import LAST_DATE, Save, refuse_newer, save_from_data
from ..replay import replay, result_of
from ..stores.friendly import Mark
from ..stores.seasons import SeasonRecord, is_sound
from ..stores.settings import backed_up_keys
from . import APP, LARGEST_FILE, TOO_LARGE, Progress
from .days import replay_day, saves_of

T = TypeVar("T")

LARGEST_POINTS = 10**15
LONGEST_SETTINGS = 20_000
MOST_SEASONS = 1000
LARGEST_GAME = 2_000_000
"""In characters. A game that was exported alone does not name the app, only its game."""

_BEGINNINGS = {
    Fault.A_PICTURE: (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"),
    Fault.AN_ARCHIVE: (b"PK\x03\x04", b"\x1f\x8b"),
    Fault.A_DOCUMENT: (b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0", b"<"),
}
_ROW_OF_A_TABLE = re.compile(r"(?:[^,;\t\n{\[]{0,99}[,;\t]){4}")


@dataclass(frozen=True)
class Incoming:
    """A game travels in the format that it was stored in. Brought up to date it could be longer,
    and then a full store's backup would not fit into another store.
    """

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
    crew: Crew = field(default_factory=Crew)
    """With everyone who has a seat in the file."""
    results: Sequence[Result] = ()
    settings: Mapping[str, object] = field(default_factory=dict)
    days: Sequence[AnyDay] = ()
    practice: Mapping[str, object] = field(default_factory=dict)
    """The file's puzzles and reviewed games, each of which is checked when it is stored."""
    marks: Mapping[str, Mark] = field(default_factory=dict)
    """Which games are friendly, or no longer."""
    seasons: Mapping[str, SeasonRecord] = field(default_factory=dict)

    def without_repeats(self) -> "Contents":
        """Without the results that its own games give, or have overtaken."""
        moves = {game.save.id: len(game.save.log) for game in self.games}
        alone = [each for each in self.results if each.moves > moves.get(each.id, 0)]
        return replace(self, results=alone)

    def for_crew(self, crew: Crew) -> "Contents":
        """With its people's own ids in any seat whose old id means somebody else to that crew."""

        def members(table: Save | Result) -> dict[int, str]:
            records = records_at(self.crew, table.seats, table.people)
            return {
                at: record.id
                for at, (seat, record) in enumerate(zip(table.seats, records, strict=True))
                if record and crew.record(id_in(seat)) != crew.record(record.id)
            }

        games = [_reseated(game, members(game.save)) for game in self.games]
        return replace(self, games=games, results=[_with(r, members(r)) for r in self.results])


def _reseated(game: Incoming, members: Mapping[int, str]) -> Incoming:
    if not members:
        return game
    seats = [replace(s, member=members.get(at, s.member)) for at, s in enumerate(game.save.seats)]
    save = replace(game.save, seats=tuple(seats))
    return Incoming(save, encode_fields(save), game.result and _with(game.result, members))


def _with(result: Result, members: Mapping[int, str]) -> Result:
    players = (p._replace(member=members.get(at, p.member)) for at, p in enumerate(result.players))
    return result._replace(players=tuple(players))


def read_file(content: bytes, progress: Progress) -> Generator[None, None, Contents]:
    """Raises `DecodeError` unless every game, result and person in it is sound."""
    whole = _parse(content)
    listed = _games_in(whole)
    records = yield from _each(Part.PERSON, _listed("crew", whole), record_from_data)
    results = yield from _each(Part.RESULT, _listed("results", whole), result_from_data)
    games = []
    for done, data in enumerate(listed):
        progress(done, len(listed))
        try:
            games.append((yield from _game(data)))
        except DecodeError as error:
            raise BadPartError(Part.GAME, done + 1, error.cause) from None
        yield
    days = []
    for number, data in enumerate(_listed("daily", whole), len(listed) + 1):
        try:
            days.append((yield from _day(data)))
        except DecodeError as error:
            raise BadPartError(Part.GAME, number, error.cause) from None
    # The same for a file that was saved again in another encoding, and for no other.
    marks = [(r.id, r.name) for r in records], [(g.save.id, g.save.seed) for g in games]
    origin = sha256(repr((marks, [(r.id, r.deal) for r in results])).encode()).hexdigest()
    tables: list[Save | Result] = [*(game.save for game in games), *results]
    seats = (seat for table in tables for seat in table.seats)
    crew = crew_from(records, origin).adopting(seats, origin)
    assert isinstance(whole, dict)
    practice = {name: whole[name] for name in ("puzzles", "reviewed") if name in whole}
    marked = _marks_in(whole, {first_id(table.id) for table in tables})
    contents = Contents(games, crew, results, _settings_in(whole), days, practice, marked)
    return replace(contents, seasons=_seasons_in(whole)).without_repeats()


def has_sane_points(save: Save) -> bool:
    return all(abs(value) <= LARGEST_POINTS for value in save.rules.values() if type(value) is int)


def _each(
    part: Part, rows: Sequence[object], read: Callable[[object], T]
) -> Generator[None, None, list[T]]:
    found = []
    for number, data in enumerate(rows, 1):
        try:
            found.append(read(data))
        except DecodeError as error:
            raise BadPartError(part, number, error.cause) from None
        yield
    return found


def _game(data: object) -> Generator[None, None, Incoming]:
    """Replays it, finished or not."""
    save, result = save_from_data(data), None
    if not has_sane_points(save):
        raise DecodeError(Fault.POINTS_TOO_LARGE)
    if save.is_over:
        result = yield from result_of(save)
    else:
        yield from replay(save)
    assert isinstance(data, dict)
    # Games share most of their moves, and a full store has a million.
    data["log"] = log = tuple(map(intern, save.log))
    return Incoming(replace(save, log=log), data, result)


def _day(data: object) -> Generator[None, None, AnyDay]:
    day = day_from_data(data)
    if not all(map(has_sane_points, saves_of(day))):
        raise DecodeError(Fault.POINTS_TOO_LARGE)
    yield from replay_day(day)
    return day


def _settings_in(whole: object) -> dict[str, object]:
    """Each is checked when it is used, as a stored one is."""
    data = whole.get("settings", {}) if isinstance(whole, dict) else {}
    given = decode(dict[str, object], data, "settings")
    settings = {key: given[key] for key in backed_up_keys() if key in given}
    refuse_over(LONGEST_SETTINGS, "settings", len(to_json(settings)))
    return settings


def _marks_in(whole: dict[str, object], game_ids: set[str]) -> dict[str, Mark]:
    """A file can mark only the games that it has."""
    given = decode(dict[str, tuple[int, bool]], whole.get("friendly", {}), "friendly")
    if not all(0 <= at < LAST_DATE for at, _ in given.values()):
        raise DecodeError(Fault.UNKNOWN_VALUE, "friendly")
    return {game_id: Mark(*mark) for game_id, mark in given.items() if game_id in game_ids}


def _seasons_in(whole: dict[str, object]) -> dict[str, SeasonRecord]:
    given = decode(dict[str, tuple[int, bool, str]], whole.get("seasons", {}), "seasons")
    refuse_over(MOST_SEASONS, "seasons", len(given))
    seasons = {day: SeasonRecord(*record) for day, record in given.items()}
    if not all(is_sound(day, each) and 0 <= each.at < LAST_DATE for day, each in seasons.items()):
        raise DecodeError(Fault.UNKNOWN_VALUE, "seasons")
    return seasons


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
        case {"format": _, "log": _} if isinstance(data, dict):
            return [{name: value for name, value in data.items() if name != "friendly"}]
    raise DecodeError(Fault.FROM_ANOTHER_APP)


def _parse(content: bytes) -> object:
    """Whatever is plainly something else is refused before it is parsed."""
    if len(content) > LARGEST_FILE:
        raise DecodeError(*TOO_LARGE)
    for fault, beginnings in _BEGINNINGS.items():
        if content.startswith(beginnings):
            raise DecodeError(fault)
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeError:
        raise DecodeError(Fault.UNKNOWN_ENCODING) from None
    bare = text.strip()
    if not bare:
        raise DecodeError(Fault.EMPTY)
    if not _is_ours(bare):
        is_a_table = _ROW_OF_A_TABLE.match(bare)
        raise DecodeError(Fault.A_SPREADSHEET if is_a_table else Fault.FROM_ANOTHER_APP)
    if not bare.startswith("{"):
        raise DecodeError(Fault.TEXT_AROUND)
    return from_json(text)


def _is_ours(text: str) -> bool:
    names = (APP, *REGISTRY) if len(text) <= LARGEST_GAME else (APP,)
    return "{" in text and any(f'"{name}"' in text for name in names)
