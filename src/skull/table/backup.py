"""Games and history as one file, out and in."""

import json
import zlib
from collections.abc import Generator
from dataclasses import dataclass, replace

from .codec import DecodeError, encode, from_json
from .library import Library
from .replay import replay
from .saves import FORMAT, Save, refuse_newer, save_from_data

APP = "skull-table"
LARGEST_FILE = 5_000_000


@dataclass(frozen=True)
class Imported:
    added: int
    already_here: int


def export_file(library: Library) -> Generator[None, None, str]:
    """Every game that replays. One that does not would make the whole file unfit to import."""
    games = []
    for save in library.saves():
        if (yield from _is_sound(library, save)):
            games.append(encode(save))
    return json.dumps({"app": APP, "format": FORMAT, "games": games}) + "\n"


def import_file(library: Library, content: bytes) -> Generator[None, None, Imported]:
    """All or nothing: raises `DecodeError` before anything is stored."""
    saves = []
    for number, data in enumerate(_games_in(content), 1):
        try:
            saves.append(save_from_data(data))
            yield from replay(saves[-1])
        except DecodeError as error:
            raise DecodeError(f"game {number} in it cannot be read: {error}") from None
    for save in saves:
        if isinstance(here := library.find(save.id), Save) and here != save:
            yield from _is_sound(library, here)
    added = sum(_merge(library, save) for save in saves)
    return Imported(added, len(saves) - added)


def _is_sound(library: Library, save: Save) -> Generator[None, None, bool]:
    """Sets a stored game aside if it does not replay."""
    try:
        yield from replay(save)
    except DecodeError as error:
        library.set_aside(save.id, error)
        return False
    return True


def _games_in(content: bytes) -> list[object]:
    if len(content) > LARGEST_FILE:
        raise DecodeError(f"it is larger than {LARGEST_FILE // 1_000_000} MB")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise DecodeError("it is not text in UTF-8 or UTF-16") from None
    if not text.strip():
        raise DecodeError("it is empty")
    data = from_json(text.lstrip("\ufeff"))
    match data:
        case {"app": app, "format": int(), "games": list(games)} if app == APP:
            refuse_newer(data)
            return games
        case {"format": _, "log": _}:
            return [data]
    raise DecodeError("it is not a file of games from this app")


def _merge(library: Library, save: Save) -> bool:
    """Never loses a move: a game that went another way here is kept beside the imported one."""
    here = library.find(save.id)
    if isinstance(here, Save) and (here.seed, here.rules) == (save.seed, save.rules):
        if here.log[: len(save.log)] == save.log:
            return False
        if save.log[: len(here.log)] == here.log:
            here = None
    if here is None:
        library.add(save)
        return True
    copy = zlib.crc32(repr((save.id, save.seed, save.log)).encode())
    return _merge(library, replace(save, id=f"{save.id[:12]}-{copy:08x}"))
