"""Makes the backup file."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass

from ..format.codec import from_json, to_json
from ..format.copies import first_id
from ..format.migrations import FORMAT
from ..format.people import crew_to_data
from ..format.results import result_to_data
from ..format.saves import Save, Unreadable
from ..library import Library
from ..stores.crew import CrewStore
from ..stores.seasons import is_sound
from ..stores.settings import Settings
from . import APP, Progress
from .days import export_days
from .reading import Incoming, has_sane_points


@dataclass(frozen=True)
class Backup:
    parts: Sequence[str]
    """The file's text. Joining it all would hold the page."""
    games: int
    left_out: int
    people: int
    results: int = 0
    """Those whose games are no longer here."""
    puzzles: int = 0


def export_file(
    library: Library, crew: CrewStore, settings: Settings, progress: Progress
) -> Generator[None, None, Backup]:
    """Every game that an import would take, since one that it would not spoils the whole file."""
    from .practice import export_practice  # The start does not need it.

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
    days, damaged_days = yield from export_days(library.store.days)
    practice = yield from export_practice(library.store.storage)
    yield
    library.changed()  # A backup takes nothing on trust.
    finished, results = library.finished(), {}
    for result in finished.results:
        yield
        results[result.id] = to_json(result_to_data(result))
    crew.gather([*library.in_progress(), *finished.results])
    people, kept_settings = crew_to_data(crew.crew), settings.for_backup()
    head = to_json({"app": APP, "format": FORMAT, "crew": people, "settings": kept_settings})[:-1]
    parts = [head, *_member("games", texts.values()), *_member("results", results.values())]
    for name, lines in {"daily": days, **practice}.items():
        parts += _member(name, lines) if lines else ()
    here = set(map(first_id, (*texts, *results)))
    if marks := {each: mark for each, mark in library.store.marks.all().items() if each in here}:
        parts.append(f',"friendly":{to_json(marks)}')
    seasons = {
        day: each for day, each in library.store.seasons.all().items() if is_sound(day, each)
    }
    if seasons:
        parts.append(f',"seasons":{to_json(seasons)}')
    parts.append("}\n")
    left_out += len(finished.damaged) + damaged_days
    alone = len(results.keys() - texts.keys())
    games, puzzles = len(texts) + len(days), len(practice.get("puzzles", ()))
    return Backup(parts, games, left_out, len(crew.crew.present), alone, puzzles)


def export_game(library: Library, game_id: str) -> str | None:
    """As it is stored, and with its mark if it has one."""
    text, mark = library.store.text(game_id), library.store.marks.get(game_id)
    if not (text and mark.at and isinstance(library.find(game_id), Save)):
        return text
    data = from_json(text)
    assert isinstance(data, dict)
    return to_json(data | {"id": game_id, "friendly": {first_id(game_id): mark}})


def _member(name: str, lines: Iterable[str]) -> list[str]:
    return [f',"{name}":[\n', *[part for line in lines for part in (",\n", line)][1:], "\n]"]


def _would_import(library: Library, save: Save) -> Generator[None, None, bool]:
    """An archived game was replayed when it was counted."""
    is_archived = not library.store.is_live(save.id) and library.result_store.get(save.id)
    return has_sane_points(save) and bool(is_archived or (yield from library.replays(save)))
