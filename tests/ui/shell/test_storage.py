"""A store that fills or is blocked, a second tab, and the backup file, as a player meets them."""

import json
import random
from dataclasses import replace

import pytest

from skull.storage.backup import reading
from skull.storage.format.codec import encode
from skull.storage.format.saves import write_save
from skull.ui.shell.ports import Delivery, Install
from tests.fakes import MemoryStorage, Tablet
from tests.saves import fresh_save, open_table, played
from tests.stores import saves_in
from tests.ui.screens.club.test_crew import import_into
from tests.ui.shell.test_nothing_lost import KEY, SAVE, make_a_move

FINISHED = played(fresh_save("skull", seed="7"))
NOBODYS = replace(SAVE, seats=fresh_save("skull", names=("Player 1", "Player 2", "Player 3")).seats)
"""Its seats add nobody to the crew, so an import has no question to ask about them."""
DAY = 86_400_000


def backup_of(*saves):
    return json.dumps({"app": "skull-table", "format": 3, "games": encode(saves)}).encode()


def many(count):
    return [replace(FINISHED, id=f"old-{n}", saved_at=n) for n in range(count)]


def holding(*saves, route=""):
    return Tablet(MemoryStorage({f"game:{save.id}": write_save(save) for save in saves}), route)


def stored_logs(storage):
    return [save.log for save in saves_in(storage)]


def go_home(tablet):
    tablet.tap("menu")
    tablet.tap("do", "go-home")


def hear_of_changes(tablet):
    tablet.app.storage_changed()
    tablet.wait()


def test_unsaved_moves_and_another_tabs_moves_are_both_kept():
    first = Tablet(save=SAVE)
    first.storage.failure = "full"
    for _ in range(8):
        make_a_move(first)
    ours = first.table.save.log
    first.storage.failure = None
    second = Tablet(first.storage, first.route)
    first.app.claimed_elsewhere(SAVE.id)
    second.tap("next")
    second.move(next(m for m in second.find("move") if m["data-move"] not in ours[len(SAVE.log)]))
    first.tap("next")
    assert sorted(stored_logs(first.storage)) == sorted([ours, second.table.save.log])
    assert "Both are kept" in first.text
    go_home(first)
    assert first.text.count("A second copy") == 1


def test_a_game_resumed_while_storage_is_blocked_is_saved_again_afterwards():
    tablet = Tablet(save=SAVE)
    tablet.storage.failure = "blocked"
    make_a_move(tablet)
    go_home(tablet)
    tablet.tap("resume")
    tablet.storage.failure = None
    make_a_move(tablet)
    assert (tablet.screen, "blocking" in tablet.text) == ("table", False)
    assert stored_logs(tablet.storage) == [tablet.table.save.log]
    assert tablet.moves == len(SAVE.log) + 2


def test_a_game_begun_in_a_full_store_asks_before_leaving_and_outlives_a_reload():
    tablet = Tablet(route="setup/skull")
    assert not tablet.asks_before_leaving
    tablet.storage.failure = "full"
    tablet.tap("start")
    make_a_move(tablet)
    assert tablet.asks_before_leaving
    again = tablet.reloaded()
    assert (again.moves, "Storage is full" in again.text) == (tablet.moves, True)
    again.storage.failure = None
    hear_of_changes(again)
    assert (again.asks_before_leaving, len(stored_logs(again.storage))) == (False, 1)


def test_a_spell_of_blocked_storage_does_not_change_the_devices_id():
    storage = Tablet().storage
    before, storage.failure = storage["id"], "blocked"
    tablet = Tablet(storage)
    storage.failure = None
    tablet.tap("game", "skull")
    assert (storage["id"], tablet.app.stores.settings.id) == (before, json.loads(before))


@pytest.mark.parametrize("learns_by", [hear_of_changes, make_a_move])
def test_a_game_deleted_in_another_tab_stays_deleted_and_its_tab_is_told(learns_by):
    playing = Tablet(save=SAVE)
    other = Tablet(playing.storage)
    other.tap("do", "delete")
    other.tap("do", "really-delete")
    learns_by(playing)
    assert ("deleted in another tab" in playing.text, KEY in playing.storage) == (True, False)
    playing.tap("do", "restore")
    assert (playing.moves, stored_logs(playing.storage)) == (len(SAVE.log), [SAVE.log])


def test_a_deletion_that_the_browser_blocks_says_so():
    tablet = holding(SAVE)
    tablet.tap("do", "delete")
    (delete,) = tablet.find("do", "really-delete")
    tablet.storage.failure = "blocked"
    tablet.touch(delete)
    assert "Nothing was deleted" in tablet.text


@pytest.mark.parametrize("failure", [None, "full"])
def test_a_damaged_game_is_still_flagged_and_out_of_the_wins_after_a_reload(failure):
    tablet = holding(
        replace(FINISHED, log=FINISHED.log[1:]),
    )
    tablet.storage.failure = failure
    again = tablet.reloaded()
    assert "move 1 breaks the rules" in again.text
    again.tap("do", "go", arg="club")
    again.tap("do", "tab", arg="history")
    assert "Finish a game" in again.text


def test_an_import_shows_progress_and_reports_wherever_the_player_has_gone():
    tablet = holding(NOBODYS, route="history")
    tablet.choose_file(backup_of(*many(3)))
    tablet.touch(tablet.find("do", "go-home")[0])
    assert (tablet.screen, "<progress" in tablet.html) == ("home", True)
    tablet.touch(tablet.find("resume")[0])
    tablet.wait()
    assert (tablet.screen, "Imported 3 games." in tablet.text) == ("table", True)
    tablet.tap("do", "dismiss-news")
    assert "Imported" not in tablet.text


def test_an_import_that_does_not_fit_changes_nothing_and_offers_the_part_that_does():
    tablet = holding(route="history")
    tablet.storage.quota = holding(*many(50)[-2:]).storage.used + 200
    tablet.choose_file(backup_of(*many(50)))
    tablet.wait()
    assert "Nothing was imported" in tablet.text
    assert ("48 games would be left out" in tablet.text, stored_logs(tablet.storage)) == (True, [])
    tablet.tap("do", "accept-news")
    assert "Imported 2 games." in tablet.text
    assert set(tablet.storage) == {"id", "people"} | {
        f"{kind}:old-{n}" for kind in ("log", "result") for n in (48, 49)
    }


def test_where_files_are_shared_the_backup_waits_for_a_tap_and_is_reported_only_once_saved():
    tablet = holding(SAVE, route="history")
    tablet.shares_files, tablet.delivery = True, Delivery.CANCELLED
    tablet.tap("do", "export-all")
    assert "ready to be saved" in tablet.text
    tablet.tap("do", "accept-news")
    assert ("was not saved" in tablet.text, "Exported" in tablet.text) == (True, False)
    tablet.delivery = Delivery.SHARED
    tablet.tap("do", "accept-news")
    assert "Exported 1 game." in tablet.text
    assert list(tablet.downloads) == ["skull-games.json"]


@pytest.mark.parametrize(
    ("group", "left"),
    [
        ("older-half", {"recent", "begun", "forgotten", "old-2"}),
        ("month", {"recent", "begun"}),
        ("finished", {"begun", "forgotten"}),
    ],
)
def test_a_nearly_full_store_warns_and_old_games_go_together(group, left):
    now = Tablet().clock.now()
    tablet = holding(
        *many(3),
        replace(FINISHED, id="recent", saved_at=now - 29 * DAY),
        replace(SAVE, id="begun", saved_at=now),
        replace(SAVE, id="forgotten", saved_at=now - 31 * DAY),
    )
    assert "nearly full" not in tablet.text
    tablet.storage.quota = tablet.storage.used + 799_900
    tablet = tablet.reloaded()
    assert "nearly full" in tablet.text
    tablet.touch(tablet.find("arg", "history")[0])
    results = tablet.app.stores.library.results()
    tablet.tap("do", "old-games")
    tablet.tap("do", "group", arg=group)
    tablet.tap("do", "delete-old")
    assert {save.id for save in saves_in(tablet.storage)} == left
    assert tablet.app.stores.library.results() == results != []
    assert f"Deleted {6 - len(left)} games." in tablet.text
    assert "nearly full" not in tablet.text


def test_a_store_that_is_full_is_not_also_called_nearly_full():
    tablet = Tablet(save=SAVE)
    tablet.storage.quota, rng = tablet.storage.used, random.Random(1)
    while "Storage is full" not in tablet.text:
        tablet.step(rng)
    tablet.app.navigation.go("history")
    tablet.wait()
    assert "Export a backup, then delete" in tablet.text
    assert "nearly full" not in tablet.text


def test_a_long_history_is_listed_a_part_at_a_time_and_counted_whole():
    tablet = holding(*many(45), route="history")
    assert "<td>45</td>" in Tablet(tablet.storage, "standings").html
    for rows in (10, 40):
        assert len(tablet.find("do", "delete")) == rows
        tablet.tap("do", "more")
    assert (len(tablet.find("do", "delete")), tablet.find("do", "more")) == (45, [])


def test_computers_wait_while_the_menu_is_open():
    tablet = Tablet(save=fresh_save("skull"))
    before = tablet.moves
    tablet.tap("menu")
    tablet.app.typed("seat/1", "easy")
    tablet.wait(60_000)
    assert tablet.moves == before
    tablet.app.escape()
    tablet.wait(5000)
    assert tablet.moves == before + 1


def test_on_an_ipad_the_home_screen_is_offered_until_it_is_declined():
    tablet = Tablet()
    tablet.way_to_install = Install.BY_SHARE_MENU
    tablet.app.refresh()
    assert "Add to Home Screen" in tablet.text
    tablet.tap("do", "why-install")
    assert "storage of its own" in tablet.text
    tablet.back()
    tablet.tap("do", "no-install")
    assert "Add to Home Screen" not in tablet.text


def test_when_two_tabs_write_in_the_same_instant_the_overwritten_moves_are_kept():
    start = open_table(fresh_save("skull-king")).save
    tablet = Tablet(save=start)
    tablet.tap("next")
    tablet.move(tablet.find("move", "bid 0")[0])
    ours = tablet.table.save.log
    theirs = (*start.log, ours[-1].replace("bid 0", "bid 1"))
    tablet.storage[f"game:{start.id}"] = write_save(replace(start, log=theirs))
    tablet.app.storage_changed()
    tablet.wait()
    assert set(stored_logs(tablet.storage)) == {ours, theirs}
    assert "Both are kept" in tablet.text


@pytest.mark.parametrize("typed", ["E\u0301mile Roux", "Émile\xa0Roux", " Émile\t Roux "])
def test_an_imported_name_in_the_crew_is_cleaned(typed):
    tablet, crew = Tablet(), [{"id": "e1", "name": typed}]
    file = {"app": "skull-table", "format": 2, "games": [], "crew": crew}
    tablet.choose_file(json.dumps(file).encode())
    tablet.wait()
    assert [each.name for each in tablet.app.stores.crew.crew.present] == ["Émile Roux"]


def test_moves_are_saved_once_there_is_room_though_nobody_touches_anything():
    tablet = Tablet(save=SAVE)
    tablet.storage.failure = "full"
    make_a_move(tablet)
    tablet.wait(60_000)
    tablet.storage.failure = None
    tablet.wait(1000)
    assert stored_logs(tablet.storage) == [tablet.table.save.log]
    assert ("Storage is full" in tablet.text, tablet.asks_before_leaving) == (False, False)


@pytest.mark.parametrize("first_to_save", [0, 1])
def test_of_two_tabs_unsaved_games_the_furthest_is_the_one_to_continue(first_to_save):
    far = Tablet(save=SAVE)
    far.storage.failure = "full"
    for _ in range(5):
        make_a_move(far)
    near = Tablet(far.storage, far.route)
    near.wait(60_000)
    near.tap("next")
    theirs = far.table.save.log[len(SAVE.log)]
    near.move(next(each for each in near.find("move") if each["data-move"] not in theirs))
    logs = [far.table.save.log, near.table.save.log]
    far.storage.failure = None
    for tab in (far, near)[first_to_save], near, far, near:
        hear_of_changes(tab)
    assert sorted(stored_logs(far.storage)) == sorted(logs)
    home = Tablet(far.storage)
    home.move(home.find("resume")[0])
    assert (home.route, home.table.save.log, far.screen) == (far.route, logs[0], "table")


@pytest.mark.parametrize("key", ["game", "log"])
@pytest.mark.parametrize("save", [SAVE, FINISHED], ids=["begun", "finished"])
@pytest.mark.parametrize("damage", ["cut off", "a move missing"])
def test_a_backup_restores_a_damaged_game_which_is_then_listed_once(save, key, damage):
    tablet = holding(save, route="history")
    results = tablet.app.stores.library.results()
    for each in ("game", "log"):
        tablet.storage.pop(f"{each}:{save.id}", None)
    tablet.storage[f"{key}:{save.id}"] = (
        write_save(save)[:-9]
        if damage == "cut off"
        else write_save(replace(save, log=save.log[1:]))
    )
    assert "Imported 1 game." in import_into(tablet.storage, backup_of(save))
    tablet = Tablet(tablet.storage, "history" if save.winners else "")
    assert (stored_logs(tablet.storage), len(tablet.find("do", "delete"))) == ([save.log], 1)
    assert "cannot be opened" not in tablet.text
    assert [each.id for each in tablet.app.stores.library.results()] == [
        each.id for each in results
    ]


def test_an_import_says_that_it_is_working_some_frames_before_the_parser_runs(monkeypatch):
    tablet, seen = Tablet(route="history"), []

    def parse(text):
        seen.append(("Importing…" in tablet.text, tablet.clock.now() - chosen_at))
        return json.loads(text)

    monkeypatch.setattr(reading, "from_json", parse)
    chosen_at = tablet.clock.now()
    tablet.choose_file(backup_of(SAVE))
    tablet.wait()
    ((was_shown, milliseconds),) = seen
    assert was_shown
    assert milliseconds > 2 * 1000 / 60
