import json
import re
from dataclasses import replace

import pytest

from skull.games.steps import finish
from skull.people.who_is_who import Answers
from skull.storage.backup import LARGEST_FILE, export, importing
from skull.storage.backup.importing import Imported, NoRoomError
from skull.storage.backup.reading import read_file
from skull.storage.deleting import delete_games, delete_result
from skull.storage.format.codec import encode, to_json
from skull.storage.format.errors import Cause, DecodeError, Fault
from skull.storage.format.migrations import FORMAT
from skull.storage.format.results import write_result
from skull.storage.format.saves import Unreadable, write_save
from skull.storage.ports import StorageError
from skull.storage.replay import result_of
from skull.ui.text import transfer_reports
from tests.fakes import MemoryStorage
from tests.saves import fresh_save, open_table, played
from tests.stores import filed, games_in, library_of

FINISHED = played(fresh_save("skull", seed="1", names=("Ana", "山田", "Émile")))
BEGUN = played(fresh_save("skull-king", seed="2"), lambda view: view.round_number == 2)


def export_file(library):
    crew = library.crew
    return "".join(
        finish(export.export_file(library, crew, library.settings, lambda *_: None)).parts
    )


def import_file(library, content):
    return import_contents(library, finish(read_file(content, lambda *_: None)))


def importing_of(library, contents):
    return importing.import_file(library, library.crew, contents, Answers({}), undelete=True)


def import_contents(library, contents):
    return replace(finish(importing_of(library, contents)), people=0, changed_crew=False)


def file_of(*games):
    return json.dumps({"app": "skull-table", "format": 1, "games": games}).encode()


def with_name(name):
    return replace(BEGUN, seats=(replace(BEGUN.seats[0], name=name), *BEGUN.seats[1:]))


FILE = export_file(library_of(FINISHED, BEGUN))
INDENTED = json.dumps(json.loads(FILE), indent=4, ensure_ascii=False, sort_keys=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [FILE, INDENTED.replace("\n", "\r\n")], ids=["plain", "crlf"])
def test_a_file_that_was_saved_again_imports_the_same(text, encoding):
    library = library_of()
    assert import_file(library, text.encode(encoding)) == Imported(2, 0)
    assert games_in(library) == [FINISHED, BEGUN]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b" " * LARGEST_FILE + b"{}", "larger than 50 MB"),
        (b'{"app": "skull-table", "games": ' + b"[" * 1_000_000, "nested too deeply"),
        (b"\x89PNG\r\n\x1a\n", "is a picture. Choose the file .* skull-games.json"),
        (b"PK\x03\x04" + FILE.encode(), "zip archive.* unpack it"),
        (b"{\\rtf1\\ansi " + FILE.encode() + b"}", "formatted document.* Choose the file"),
        ("Game,Ended,Kind,Player,Place\r\n1,2026".encode("utf-8-sig"), "spreadsheet.* Choose"),
        ("Partie;Ende;Spiel;Person;Platz".encode("utf-16"), "spreadsheet"),
        (f"Hi Ann,\n\n{FILE}\nLove, Ben".encode(), "text around it.* before the first {"),
        (f"{FILE}\nSent from my phone".encode(), "text around it"),
        (INDENTED.encode("cp1252", "replace"), "not text"),
        (FILE[:-40].encode(), "cut off"),
        (b'{"name": "something else"}', "not a file of games"),
        (b'{"app": "skull-table"}', "not a file of games"),
        (FILE.replace('"Ana"', '"' + "a" * 21 + '"', 1).encode(), "Person . .*“name” .* of 20"),
        (file_of(encode(with_name("a" * 21))), "Game 1 .*“name” is past its limit of 20"),
        (FILE.replace('"schedule":[', '"schedule":[' + "1," * 31).encode(), "“schedule” .* of 40"),
        (FILE.replace('"trick_points":20', f'"trick_points":{10**400}').encode(), "point values"),
        (to_json(json.loads(FILE) | {"crew": 3}).encode(), "“crew” is not a list"),
        (FILE.replace('"crew":[', '"crew":[{"id":"a","name":" "},').encode(), "Person 1 in it"),
        (FILE.replace(f'"format":{FORMAT}', '"format":"3"', 1).encode(), "“format” is not a whole"),
        (
            FILE.replace('"place":1', '"place":9').encode(),
            "Result 1 .*“place” is past its limit of 3",
        ),
        (FILE.replace(f'"format":{FORMAT}', '"format":' + "1" * 5000).encode(), "too long"),
        (FILE.replace(f'"format":{FORMAT}', '"format":99', 1).encode(), "newer version"),
        (FILE.replace('"* dealer', '"* dearer').encode(), "Game 2 .* move 1 breaks"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_its_cause_and_changes_nothing(content, cause):
    storage = MemoryStorage()
    with pytest.raises(DecodeError) as refusal:
        import_file(library_of(storage=storage), content)
    assert re.search(cause, transfer_reports.refused(refusal.value))
    assert list(storage) == ["id"]


@pytest.mark.parametrize("word", ["something", "skull"])
def test_a_large_file_that_does_not_name_this_app_is_never_parsed(word, monkeypatch):
    monkeypatch.delattr(json, "loads")
    with pytest.raises(DecodeError) as refusal:
        finish(read_file(json.dumps({"rows": [word] * 400_000}).encode(), lambda *_: None))
    assert refusal.value.cause == Cause(Fault.FROM_ANOTHER_APP)


def test_only_the_first_import_of_a_file_changes_the_crew():
    library, contents = library_of(), finish(read_file(FILE.encode(), lambda *_: None))
    assert [finish(importing_of(library, contents)).changed_crew for _ in range(2)] == [True, False]


def test_one_exported_game_imports_too():
    library = library_of()
    import_file(library, write_save(BEGUN).encode())
    assert games_in(library) == [BEGUN]


def test_the_copy_that_is_further_on_is_kept():
    earlier = open_table(fresh_save("skull-king", seed="2")).save
    for here, incoming in ((earlier, BEGUN), (BEGUN, earlier)):
        library = library_of(here)
        import_file(library, write_save(incoming).encode())
        assert [save.log for save in games_in(library)] == [BEGUN.log]


def test_a_game_that_went_two_ways_is_kept_both_ways_once():
    start = open_table(fresh_save("skull-king")).save
    one, other = (replace(start, log=(*start.log, f"0 bid {bid}")) for bid in (0, 1))
    library = library_of(one)
    results = [import_file(library, write_save(other).encode()) for _ in range(2)]
    assert results == [Imported(1, 0), Imported(0, 1)]
    assert {save.log for save in games_in(library)} == {one.log, other.log}


def test_a_game_that_does_not_replay_is_left_out_of_the_file_and_listed_as_unreadable():
    library = library_of(FINISHED, replace(BEGUN, scores=()))
    assert [game["id"] for game in json.loads(export_file(library))["games"]] == [FINISHED.id]
    assert library.find(BEGUN.id) == Unreadable(BEGUN.id, Cause(Fault.SCORES_DIFFER))


def test_a_game_that_was_spoiled_after_its_result_was_stored_is_left_out_too():
    library = filed(library_of(FINISHED))
    library.store.put(FINISHED.id, write_save(replace(FINISHED, scores=())))
    assert json.loads(export_file(library))["games"] == []


@pytest.mark.parametrize("undelete", [False, True])
def test_a_deleted_result_comes_back_only_if_that_is_asked_for(undelete):
    library = filed(library_of(FINISHED))
    finish(delete_games(library, [FINISHED.id]))
    contents = finish(read_file(export_file(library).encode(), lambda *_: None))
    delete_result(library, FINISHED.id)
    work = importing.import_file(library, library.crew, contents, Answers({}), undelete=undelete)
    assert (finish(work).still_deleted, len(library.results())) == (not undelete, undelete)


def test_a_files_settings_fill_in_only_those_that_are_not_set():
    there, here = library_of(), library_of().settings
    there.settings.set("language", "de")
    there.settings.set("muted", True)
    here.set("muted", False)
    importing.take_settings(here, finish(read_file(export_file(there).encode(), lambda *_: None)))
    assert here.for_backup() == {"language": "de", "muted": False}


def test_a_good_backup_restores_a_game_whose_stored_copy_is_damaged():
    library = library_of(replace(BEGUN, scores=()))
    assert import_file(library, write_save(BEGUN).encode()) == Imported(1, 0)
    assert [(save.log, save.scores) for save in library.in_progress()] == [
        (BEGUN.log, BEGUN.scores)
    ]


def in_format_1(save):
    since = ("people", "pad", "ended_at", "swaps", "writes", "taken_back")
    data = {key: value for key, value in encode(save).items() if key not in since}
    seats = [
        {key: seat[key] for key in ("name", "bot", "on_phone", "guest")} for seat in data["seats"]
    ]
    return data | {"format": 1, "seats": seats}


def test_one_name_in_two_old_files_is_two_people():
    def ana_in(save):
        contents = finish(read_file(file_of(in_format_1(save)), lambda *_: None))
        return contents.crew.named("Ana").id

    assert ana_in(FINISHED) == ana_in(FINISHED) != ana_in(BEGUN)


def test_the_backup_of_a_store_with_no_character_to_spare_fits_into_another():
    full, other = MemoryStorage(), MemoryStorage()
    for number in range(12):
        full[f"game:g{number}"] = to_json(in_format_1(replace(FINISHED, id=f"g{number}")))
    library = filed(library_of(storage=full))
    content = export_file(library).encode()
    full.quota = other.quota = full.used
    assert import_file(library_of(storage=other), content) == Imported(12, 0)
    assert other | {"id": ""} == full | {"id": ""}


def room_for(*saves):
    storage = MemoryStorage()
    filed(library_of(*saves, storage=storage))
    return storage.used


@pytest.mark.parametrize(("spare", "counted"), [(0, 2), (7, 9)])
def test_games_that_do_not_all_fit_change_nothing_and_what_would_is_offered(spare, counted):
    """With room for the others' results too, the standings arrive whole."""
    storage = MemoryStorage()
    library = library_of(storage=storage)
    saves = [*(replace(FINISHED, id=f"g{n}", saved_at=n) for n in range(9)), BEGUN]
    a_result = len("result:g0" + write_result(finish(result_of(saves[0]))))
    storage.quota = room_for(*saves[7:]) + spare * a_result + 650
    with pytest.raises(NoRoomError) as refusal:
        import_file(library, file_of(*map(encode, saves)))
    assert (refusal.value.left_out, list(storage)) == ((7 - spare, spare), ["id"])
    assert import_contents(library, refusal.value.fitting) == Imported(3, 0, results=spare)
    assert {save.id for save in games_in(library)} == {BEGUN.id, "g8", "g7"}
    assert len(library.results()) == counted


def test_nothing_is_imported_into_a_blocked_store():
    storage = MemoryStorage()
    library = library_of(storage=storage)
    storage.failure = "blocked"
    with pytest.raises(StorageError):
        import_file(library, FILE.encode())
    assert games_in(library) == []


def test_a_store_that_fails_part_way_is_not_reported_as_a_success():
    storage = MemoryStorage()
    library = library_of(storage=storage)
    contents = finish(read_file(FILE.encode(), lambda *_: None))
    work = importing_of(library, contents)
    while not library.store.ids():
        next(work)
    storage.failure = "full"
    assert replace(finish(work), people=0, changed_crew=False) == Imported(
        added=1, already_here=0, refused=1
    )


@pytest.mark.parametrize("typed", ["E\u0301mile Roux", "Émile\xa0Roux", " Émile  Roux "])
def test_an_imported_name_is_cleaned(typed):
    data, library = in_format_1(BEGUN), library_of()
    data["seats"][0]["name"] = typed
    import_file(library, file_of(data))
    assert json.loads(library.store.text(BEGUN.id))["seats"][0]["name"] == "Émile Roux"


def test_a_stored_game_with_absurd_points_opens_but_does_not_spoil_the_backup():
    absurd = fresh_save("skull-king", seed="9", trick_points=10**400)
    library = library_of(absurd, BEGUN)
    assert open_table(library.find(absurd.id)).view(None).rules.trick_points == 10**400
    assert import_file(library_of(), export_file(library).encode()) == Imported(1, 0)
