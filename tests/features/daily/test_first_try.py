"""The first try counts, and is never lost."""

import json

import pytest

from tests.fakes import MemoryStorage, Tablet
from tests.features.daily.playing import (
    TODAY,
    begun,
    days_ago,
    finished,
    halfway,
    play,
    rush,
    stored,
    visit,
)

KEY = f"day:daily-{TODAY}"


def backup_of(tablet):
    tablet.app.stores.transfers.export_all()
    tablet.wait()
    return tablet.downloads.popitem()[1]


def imported(tablet, text, *, as_mine=False):
    visit(tablet, "history").choose_file(text.encode())
    tablet.wait()
    if as_mine:
        assert "in this file are mine" in tablet.text
        tablet.app.stores.transfers.waiting.is_claimed = True
    if tablet.find("next"):
        tablet.tap("next")
    return tablet


def test_a_reload_resumes_it():
    tablet = begun()
    again = tablet.reloaded()
    assert (again.screen, again.moves, again.route) == ("table", tablet.moves, f"daily/{TODAY}")


def test_nothing_at_the_table_helps_undoes_or_ends_it():
    offered = set()

    def note_the_controls(tablet):
        offered.update(each["data-do"] for each in tablet.find("do"))
        assert "Captain" not in tablet.text or tablet.screen != "table"
        return tablet.screen == "game-over"

    tablet = begun(moves=0)
    tablet.tap("menu")
    assert {each["data-field"] for each in tablet.find("field")} == {"pace", "tips", "language"}
    note_the_controls(tablet)
    tablet.app.escape()
    play(tablet, until=lambda each: each.screen != "table" or note_the_controls(each))
    assert not offered & {"hint", "take-back", "end-game", "invite", "review"}


def test_the_review_waits_for_the_end_and_then_leads_back():
    tablet = visit(begun(), f"review/daily-{TODAY}")
    assert "not over yet" in tablet.text
    tablet.tap("next")
    rush(tablet).tap("review")
    assert tablet.screen == "review"
    tablet.tap("do", "done")
    assert tablet.screen == "game-over"


def test_it_is_in_no_list_to_be_deleted_from_and_in_no_standings():
    tablet = visit(begun(), "")
    assert not tablet.find("resume")
    visit(rush(visit(tablet, "daily")), "history")
    library = tablet.app.stores.library
    assert (library.store.ids(), library.results()) == ([], [])


def test_a_tab_that_was_left_behind_cannot_play_on():
    first = begun()
    second = rush(first.second_tab())
    result = stored(second)
    play(first, until=lambda tablet: tablet.screen != "table")
    assert "moved on" in first.text
    assert stored(first) == result


def test_a_start_page_that_was_left_open_resumes_and_does_not_deal_again():
    waiting = Tablet(route="daily")
    playing = begun(storage=waiting.storage)
    waiting.tap("next")
    assert waiting.moves == playing.moves


def test_a_killed_browser_loses_no_result():
    tablet = finished()
    again = Tablet(halfway().storage, "daily", journal=tablet.journal)
    assert again.screen == "game-over"
    assert stored(again) == stored(tablet)


def test_a_journal_that_answers_late_gives_no_second_try_either():
    tablet = finished()
    tablet.journal.answers = "late"
    again = Tablet(halfway().storage, "daily", journal=tablet.journal)
    play(again, seed=2, until=lambda each: each.screen != "table")
    assert stored(play(again)) == stored(tablet)


def test_a_full_store_warns_and_takes_the_day_when_it_can():
    tablet = begun()
    tablet.storage.failure = "full"
    result = stored(rush(tablet))
    assert "Storage is full" in tablet.text
    again = tablet.reloaded()
    assert again.screen == "game-over"
    again.storage.failure = None
    again.wait(2000)
    assert "Storage is full" not in again.text
    assert stored(Tablet(again.storage)) == result


def test_a_backup_carries_the_day_and_its_captain_once():
    tablet = finished()
    backup = backup_of(tablet)
    other = imported(Tablet(), backup)
    assert "Imported 1 game." in other.text
    assert stored(other) == stored(tablet)
    assert "nothing new" in imported(other, backup).text


def test_an_import_neither_winds_a_try_back_nor_replaces_it():
    tablet = finished()
    result = stored(tablet)
    for backup in backup_of(halfway()), backup_of(rush(Tablet(route="daily"))):
        assert stored(imported(tablet, backup)) == result


def test_a_later_try_from_another_device_does_not_finish_this_one():
    tablet, other = begun(), Tablet(route="daily")
    other.wait(5000)
    so_far = stored(tablet)
    assert stored(imported(tablet, backup_of(rush(other)))) == so_far
    assert "Daily deals left out, as this device has its own try: 1." in tablet.text
    assert "nothing new" not in tablet.text
    assert "Already here" not in tablet.text


def test_a_friends_backup_does_not_use_up_the_owners_try():
    friend = finished(nickname="Ana")
    tablet = imported(Tablet(MemoryStorage(nickname='"Ben"')), backup_of(friend))
    assert "joined the Club" in tablet.text
    assert "Daily deals left out, as somebody else’s: 1." in tablet.text
    assert stored(tablet) is None


@pytest.mark.parametrize("as_mine", [False, True])
@pytest.mark.parametrize(("theirs", "ours"), [("Ana", ""), ("", "Ben"), ("", "")])
def test_where_either_side_has_no_name_only_the_importer_can_claim_a_day(theirs, ours, as_mine):
    tablet = Tablet(MemoryStorage(nickname=f'"{ours}"'), f"daily/{days_ago(1)}")
    tablet.tap("next")
    imported(tablet, backup_of(finished(nickname=theirs)), as_mine=as_mine)
    assert (stored(tablet) is not None) == as_mine
    assert ("somebody else’s: 1" in tablet.text) != as_mine


@pytest.mark.parametrize("settings", [{}, {"nickname": '"Ana"'}])
def test_ones_own_backup_brings_the_day_to_a_new_device(settings):
    old = finished(nickname="Ana")
    new = imported(Tablet(MemoryStorage(**settings)), backup_of(old))
    assert stored(new) == stored(old)


def test_a_backup_with_a_day_that_does_not_replay_is_refused():
    data = json.loads(backup_of(finished()))
    data["daily"][0]["captain"]["scores"][0][0] += 10
    tablet = imported(Tablet(), json.dumps(data))
    assert "Game 1 in it cannot be read" in tablet.text
    assert stored(tablet) is None


def test_a_damaged_day_is_kept_gives_no_new_try_and_a_backup_repairs_it():
    tablet = finished()
    backup, result = backup_of(tablet), stored(tablet)
    tablet.storage[KEY] = damaged = tablet.storage[KEY][:-40]
    tablet = Tablet(tablet.storage, "daily")
    assert "cannot be opened" in tablet.text
    assert tablet.storage[KEY] == damaged
    assert stored(imported(tablet, backup, as_mine=True)) == result


def test_the_captains_result_stays_when_a_release_changes_him(monkeypatch):
    tablet = finished()
    monkeypatch.setattr("skull.table.table.hint", None)
    assert tablet.reloaded().text == tablet.text


def test_home_says_how_todays_deal_stands():
    assert "Today’s deal Can you beat the Captain?" in Tablet().text
    assert "Today’s deal Continue" in Tablet(halfway().storage).text
    tablet = finished()
    score = str(stored(tablet).summary.score).replace("-", "\N{MINUS SIGN}")
    assert f"Today’s deal Your score: {score}" in Tablet(tablet.storage).text
