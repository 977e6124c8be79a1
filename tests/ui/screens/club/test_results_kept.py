"""A result outlasts its game, follows its corrections, and is counted once."""

import json
from dataclasses import replace

import pytest

from skull.games.skull_king import pad
from skull.storage.format.saves import write_save
from skull.storage.stores import games as game_store
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.pads import pad_save, round_of
from tests.saves import fresh_save, played
from tests.storage.format.test_saves import FIXTURES
from tests.stores import saves_in
from tests.ui.screens.club.test_crew import crew_of, export, import_into, released_store, wins
from tests.ui.screens.club.test_merging import MERGED, merge, two_spellings
from tests.ui.shell.test_storage import backup_of, holding, many

GAME = played(fresh_save("skull"))
ENDED = [*round_of(1, (1, 1), (0, 0), (1, 0)), "end"]
PAD = replace(pad_save(ENDED), saved_at=5, ended_at=5)
CORRECTED = replace(pad_save([*ENDED, "adjust 1 1 50"]), saved_at=6, ended_at=5)
ANA_WON = {"Ana": "1 1", "Ben": "0 1", "Chidi": "0 1"}
BEN_WON = {"Ana": "0 1", "Ben": "1 1", "Chidi": "0 1"}


def store_with(*saves):
    return holding(*saves).storage


def make_room(storage):
    tablet = Tablet(storage, "history")
    tablet.tap("do", "old-games")
    tablet.tap("do", "group", arg="finished")
    tablet.tap("do", "delete-old")
    assert not storage.names("log:")
    return storage


def enter(storage, *entries):
    tablet = Tablet(storage, f"game/{PAD.id}")
    for entry in entries:
        tablet.app.screen.keeper.enter(pad.parse_entry(entry))
    return tablet


def listed(storage):
    return parse(Tablet(storage, "history").html).texts(".save")


@pytest.mark.parametrize(("way", "counts"), [("really-delete", True), ("delete-both", False)])
def test_deleting_a_game_asks_whether_its_result_stays(way, counts):
    tablet = holding(PAD, route="history")
    tablet.tap("do", "delete")
    assert "Its result can stay in the standings, or go with it." in tablet.text
    tablet.tap("do", way)
    assert (saves_in(tablet.storage), "Result only" in tablet.text) == ([], counts)
    assert wins(tablet.storage) == (ANA_WON if counts else {})


def test_a_result_alone_can_be_deleted_after_a_warning():
    tablet = Tablet(make_room(store_with(PAD)), "history")
    tablet.tap("do", "forget")
    assert "It will no longer count in the standings." in tablet.text
    assert wins(tablet.storage) == ANA_WON
    tablet.tap("do", "really-forget")
    assert (wins(tablet.storage), listed(tablet.storage)) == ({}, [])


def test_a_game_is_not_deleted_while_there_is_no_room_for_its_result():
    storage = released_store(GAME)
    storage.failure = "full"
    tablet = Tablet(storage, "history")
    tablet.tap("do", "delete")
    tablet.tap("do", "really-delete")
    assert ("no room to keep the result" in tablet.text, len(saves_in(storage))) == (True, 1)


@pytest.mark.parametrize("stays_open", [False, True])
def test_a_pad_corrected_after_its_end_changes_its_result_but_not_its_date(stays_open):
    storage = store_with(PAD)
    tablet = enter(storage, "adjust 1 1 50")
    tablet.wait(500 * stays_open)
    assert wins(make_room(storage)) == BEN_WON
    assert [each.ended_at for each in Tablet(storage).app.stores.library.results()] == [5]


def test_a_correction_that_a_full_store_refuses_counts_in_its_tab_and_later_everywhere():
    storage = store_with(PAD)
    storage.failure = "full"
    tablet = enter(storage, "adjust 1 1 50").reloaded()
    assert [each.winners for each in tablet.app.stores.library.results()] == [(1,)]
    storage.failure = None
    tablet.reloaded()
    assert wins(make_room(storage)) == BEN_WON


def test_a_pad_that_is_carried_on_counts_only_once_it_has_ended_again():
    storage = store_with(PAD)
    enter(storage, "resume")
    assert (wins(storage), listed(storage)) == ({}, [])
    enter(storage, *round_of(2, (1, 0), (2, 2), (0, 0)), "end")
    assert wins(storage) == BEN_WON


@pytest.mark.parametrize("logs_here", [False, True])
@pytest.mark.parametrize("logs_there", [False, True])
@pytest.mark.parametrize("saves", [(PAD, CORRECTED), (CORRECTED, PAD)])
def test_of_two_devices_pads_the_corrected_one_counts(saves, logs_here, logs_there):
    here, there = map(store_with, saves)
    file = export(there if logs_there else make_room(there))
    for _ in range(2):
        import_into(here if logs_here or not here.names("log:") else make_room(here), file)
        assert (wins(here), len(listed(here))) == (BEN_WON, 1)


def test_an_older_pad_that_is_imported_and_corrected_anew_gives_the_result():
    storage = make_room(store_with(CORRECTED))
    import_into(storage, backup_of(PAD), undelete=True)
    enter(storage, "adjust 1 2 90")
    assert wins(storage)["Chidi"] == "1 1"


def test_an_older_backup_does_not_reopen_a_game_of_which_only_the_result_is_left():
    storage = make_room(store_with(PAD))
    before = storage | {"people": ""}
    assert "Already here: 1." in import_into(storage, backup_of(pad_save(ENDED[:4])), undelete=True)
    assert storage | {"people": ""} == before


def test_a_copy_that_went_another_way_replaces_no_result_after_the_games_were_deleted():
    storage = store_with(CORRECTED)
    other_way = backup_of(replace(pad_save([*ENDED, "adjust 1 2 90"]), ended_at=4))
    for _ in range(2):
        import_into(storage, other_way, undelete=True)
        assert (wins(make_room(storage)), len(listed(storage))) == (BEN_WON, 2)


def test_importing_again_counts_nothing_twice_after_a_merge_and_making_room():
    storage, elsewhere = two_spellings(), MemoryStorage()
    files = [export(storage)]
    merge(storage, "Jon", "John")
    files += export(storage), export(make_room(storage))
    assert import_into(elsewhere, files[-1]).startswith("Added 2 results.")
    assert "Already here: 2." in import_into(elsewhere, files[-1])
    for device in storage, elsewhere:
        for file in files:
            import_into(device, file)
            assert (wins(device), sorted(crew_of(device))) == (MERGED, sorted(MERGED))


def damage(storage, key):
    storage[key] = storage[key][:40] + storage[key][44:]
    return storage[key]


def test_a_damaged_result_is_counted_again_from_its_game_and_kept():
    storage = store_with(PAD)
    text = damage(storage, f"result:{PAD.id}")
    assert (wins(storage), "cannot be read" in Tablet(storage, "standings").text) == (
        ANA_WON,
        False,
    )
    assert "It is damaged. Its game still counts" in listed(storage)[0]
    assert (wins(make_room(storage)), text in storage.values()) == (ANA_WON, True)


def test_a_damaged_result_without_its_game_is_told_of_and_a_backup_brings_it_back():
    storage = make_room(store_with(PAD))
    file, text = export(storage), damage(storage, f"result:{PAD.id}")
    assert "1 result cannot be read, and is not counted." in Tablet(storage, "standings").text
    history = Tablet(storage, "history")
    assert "It is damaged. Its game is missing from the standings" in history.text
    history.tap("do", "export-result")
    history.tap("do", "export-all")
    assert (text in history.downloads.values(), "Left out 1" in history.text) == (True, True)
    import_into(storage, file)
    assert (wins(storage), text in storage.values()) == (ANA_WON, True)
    assert "cannot be read" not in Tablet(storage, "standings").text


def test_a_damaged_packed_game_says_so_still_counts_and_a_backup_brings_it_back():
    storage, elsewhere = store_with(PAD), MemoryStorage()
    file, text = export(storage), damage(storage, f"log:{PAD.id}")
    opened = Tablet(storage, f"game/{PAD.id}")
    assert ("It is damaged." in opened.text, wins(storage)) == (True, ANA_WON)
    assert "Its result still counts in the standings." in Tablet(storage).text
    import_into(elsewhere, export(storage))
    assert wins(elsewhere) == ANA_WON
    assert "Imported 1 game." in import_into(storage, file)
    assert (wins(storage), text in storage.values()) == (ANA_WON, False)


def test_a_packed_game_that_a_backup_finds_damaged_is_listed_to_be_exported_alone():
    storage = store_with(PAD)
    text = damage(storage, f"log:{PAD.id}")
    export(storage)
    home = Tablet(storage)
    home.tap("do", "export-one")
    assert list(home.downloads.values()) == [text]


def test_a_backup_that_is_handed_over_in_several_pieces_is_whole():
    saves = many(70)
    backup = json.loads(export(store_with(*saves)))
    assert {game["id"] for game in backup["games"]} == {save.id for save in saves}
    assert len(backup["results"]) == len(saves)


def test_a_filed_game_is_exported_as_a_plain_save():
    tablet = holding(GAME)
    tablet.app.stores.transfers.export_one(GAME.id)
    assert list(tablet.downloads.values()) == [write_save(GAME)]


def test_the_fixture_of_a_pad_opens_on_its_podium():
    text = (FIXTURES / "format-3-pad.json").read_text(encoding="utf-8")
    totals = Tablet(MemoryStorage({"game:pad-1": text}), "game/pad-1").find("total")
    assert sorted(each["data-total"] for each in totals) == ["0:0", "1:30", "2:15", "3:20"]


def test_no_list_unpacks_a_finished_game(monkeypatch):
    """Not even after an import, when every one of them is new."""
    tablet, unpacked = Tablet(), []
    monkeypatch.setattr(game_store, "decompress", unpacked.append)
    tablet.choose_file(backup_of(*many(3)))
    tablet.wait()
    for route in "", "history", "standings":
        Tablet(tablet.storage, route)
    assert (len(tablet.storage.names("log:")), unpacked) == (3, [])


def test_the_standings_find_the_results_already_read(monkeypatch):
    tablet = Tablet(store_with(PAD))
    monkeypatch.delattr(MemoryStorage, "texts")
    tablet.tap("do", "go", arg="club")
    assert "Ana" in tablet.text


@pytest.mark.parametrize("is_told", [False, True])
def test_a_tab_lists_what_another_has_counted_or_corrected(is_told):
    tablet = Tablet(store_with(PAD) if is_told else None)
    import_into(tablet.storage, backup_of(CORRECTED))
    if is_told:
        tablet.app.storage_changed()
    tablet.tap("do", "go", arg="club")
    tablet.tap("do", "tab", arg="history")
    assert "Score pad: Ben wins" in tablet.text
