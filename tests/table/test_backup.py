import json
from dataclasses import replace

import pytest

from skull.games.steps import finish
from skull.table.backup import LARGEST_FILE, Imported, export_file, import_file
from skull.table.codec import DecodeError
from skull.table.library import Library, Unreadable
from skull.table.saves import write_save
from skull.table.shelf import Shelf
from tests.fakes import ManualClock, MemoryStorage
from tests.saves import fresh_save, open_table, played

FINISHED = played(fresh_save("skull", seed="1", names=("Ana", "山田", "Émile")))
BEGUN = played(fresh_save("skull-king", seed="2"), lambda view: view.round_number == 2)


def library_of(*saves, storage=None):
    library = Library(Shelf(MemoryStorage() if storage is None else storage), ManualClock())
    for save in saves:
        library.add(save)
    return library


FILE = finish(export_file(library_of(FINISHED, BEGUN)))
INDENTED = json.dumps(json.loads(FILE), indent=4, ensure_ascii=False, sort_keys=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [FILE, INDENTED.replace("\n", "\r\n")], ids=["plain", "crlf"])
def test_a_file_that_was_saved_again_imports_the_same(text, encoding):
    library = library_of()
    assert finish(import_file(library, text.encode(encoding))) == Imported(2, 0)
    assert library.saves() == [FINISHED, BEGUN]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b" " * LARGEST_FILE + b"{}", "larger than 5 MB"),
        (b"[" * 1_000_000, "nested too deeply"),
        (b"\x89PNG\r\n\x1a\n", "not text"),
        (INDENTED.encode("cp1252", "replace"), "not text"),
        (FILE[:-40].encode(), "cut off"),
        (b'{"name": "something else"}', "not a file of games"),
        (b"1" * 5000, "too long"),
        (FILE.replace('"format": 1', '"format": 2', 1).encode(), "newer version"),
        (FILE.replace('"* dealer', '"* dearer').encode(), "game 2 .* move 1 breaks"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_its_cause_and_changes_nothing(content, cause):
    storage = MemoryStorage()
    with pytest.raises(DecodeError, match=cause):
        finish(import_file(library_of(storage=storage), content))
    assert storage == {}


def test_one_exported_game_imports_too():
    library = library_of()
    finish(import_file(library, write_save(BEGUN).encode()))
    assert library.saves() == [BEGUN]


def test_the_copy_that_is_further_on_is_kept():
    earlier = open_table(fresh_save("skull-king", seed="2")).save
    for here, incoming in ((earlier, BEGUN), (BEGUN, earlier)):
        library = library_of(here)
        finish(import_file(library, write_save(incoming).encode()))
        assert library.saves() == [BEGUN]


def test_a_game_that_went_two_ways_is_kept_both_ways_once():
    start = open_table(fresh_save("skull-king")).save
    one, other = (replace(start, log=(*start.log, f"0 bid {bid}")) for bid in (0, 1))
    library = library_of(one)
    results = [finish(import_file(library, write_save(other).encode())) for _ in range(2)]
    assert results == [Imported(1, 0), Imported(0, 1)]
    assert {save.log for save in library.saves()} == {one.log, other.log}


def test_a_game_that_does_not_replay_is_left_out_of_the_file_and_listed_as_unreadable():
    library = library_of(FINISHED, replace(BEGUN, scores=()))
    assert [game["id"] for game in json.loads(finish(export_file(library)))["games"]] == [
        FINISHED.id
    ]
    assert library.find(BEGUN.id) == Unreadable(BEGUN.id, "its scores do not match its moves")


def test_a_good_backup_restores_a_game_whose_stored_copy_is_damaged():
    library = library_of(replace(BEGUN, scores=()))
    assert finish(import_file(library, write_save(BEGUN).encode())) == Imported(1, 0)
    assert [(save.log, save.scores) for save in library.saves()] == [(BEGUN.log, BEGUN.scores)]
