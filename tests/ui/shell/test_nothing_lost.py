import random
from dataclasses import replace

import pytest

from skull.storage.format.migrations import FORMAT
from skull.storage.format.saves import read_save, write_save
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.saves import fresh_save, played

SAVE = played(fresh_save("skull-king"), lambda view: view.round_number == 2)
KEY = f"game:{SAVE.id}"


def make_a_move(tablet):
    before, rng = tablet.moves, random.Random(1)
    while tablet.moves == before:
        tablet.step(rng)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (write_save(SAVE)[:-9], "cut off"),
        (write_save(replace(SAVE, format=FORMAT + 1)), "newer version"),
        (write_save(replace(SAVE, log=SAVE.log[1:])), "move 1 breaks the rules"),
    ],
    ids=["damaged", "newer", "does not replay"],
)
def test_a_save_that_cannot_be_opened_is_kept_explained_and_exportable(text, cause):
    tablet = Tablet(MemoryStorage({KEY: text}), f"game/{SAVE.id}")
    assert cause in tablet.text
    tablet.tap("do", "go-home")
    assert cause in tablet.text
    tablet.tap("do", "export-one")
    assert list(tablet.downloads.values()) == [text] == [tablet.storage[KEY]]


def test_play_goes_on_while_storage_is_full_and_is_saved_once_there_is_room():
    tablet = Tablet(save=SAVE)
    tablet.storage.failure = "full"
    make_a_move(tablet)
    make_a_move(tablet)
    assert "Storage is full" in tablet.text
    tablet.storage.failure = None
    make_a_move(tablet)
    assert "Storage is full" not in tablet.text
    assert len(read_save(tablet.storage[KEY]).log) == len(SAVE.log) + 3


def test_with_storage_blocked_a_game_lasts_as_long_as_the_tab():
    storage = MemoryStorage()
    storage.failure = "blocked"
    tablet = Tablet(storage, "setup/skull")
    tablet.tap("start")
    make_a_move(tablet)
    tablet.tap("menu")
    tablet.tap("do", "go-home")
    assert "blocking storage" in tablet.text
    tablet.tap("resume")
    assert tablet.moves == 2


def test_a_tab_that_missed_the_others_claim_cannot_overwrite_its_move():
    first = Tablet(save=SAVE)
    second = first.second_tab()
    make_a_move(second)
    kept = first.storage[KEY]
    make_a_move(first)
    assert (first.screen, first.storage[KEY]) == ("elsewhere", kept)
    first.tap("next")
    assert first.moves == second.moves


def test_a_game_whose_storage_was_cleared_is_written_again():
    tablet = Tablet(save=SAVE)
    tablet.storage.clear()
    make_a_move(tablet)
    assert tablet.reloaded().moves == tablet.moves


def test_an_exception_gives_a_report_and_the_game_back(monkeypatch):
    tablet = Tablet(save=SAVE)
    tablet.expect_crash = True
    with monkeypatch.context() as patch:
        patch.setattr("skull.ui.skull_king.table.held._held", lambda *_, **__: 1 / 0)
        tablet.tap("next")
    assert "ZeroDivisionError" in tablet.text
    tablet.tap("next")
    assert (tablet.screen, tablet.moves) == ("table", len(SAVE.log))


def test_deleting_a_game_asks_first():
    tablet = Tablet(MemoryStorage({KEY: write_save(SAVE)}))
    tablet.tap("do", "delete")
    tablet.app.escape()
    assert tablet.find("resume")
    tablet.tap("do", "delete")
    tablet.tap("do", "really-delete")
    assert (KEY in tablet.storage, tablet.find("resume")) == (False, [])


def test_finished_games_move_to_the_history_and_count_for_a_name_in_any_case():
    one = played(fresh_save("skull"))
    other = replace(
        one, id="other", seats=tuple(replace(s, name=s.name.upper()) for s in one.seats)
    )
    tablet = Tablet(MemoryStorage({f"game:{save.id}": write_save(save) for save in (one, other)}))
    assert not tablet.find("resume")
    tablet.tap("do", "go", arg="club")
    winner = one.seats[one.winners[0]].name
    best = parse(tablet.html).all(".ranks tbody tr")[0]
    assert (best.one("strong").text.title(), best.texts("td")[1:3]) == (winner, ["2", "2"])


def test_an_update_waits_while_a_game_is_only_in_memory():
    tablet = Tablet(save=SAVE)
    tablet.update_ready, tablet.storage.failure = True, "full"
    make_a_move(tablet)
    tablet.tap("menu")
    tablet.tap("do", "go-home")
    assert not tablet.find("do", "update")
    tablet.storage.failure = None
    tablet.app.storage_changed()
    tablet.wait()
    assert tablet.find("do", "update")
