"""A friendly game counts nowhere, and its mark is never lost."""

import json
from dataclasses import replace

import pytest

from skull.games.steps import finish
from skull.storage.backup import importing
from skull.storage.backup.export import export_game
from skull.storage.backup.reading import read_file
from skull.storage.deleting import delete_games
from skull.storage.format.copies import copy_id
from skull.storage.format.errors import DecodeError
from skull.storage.format.saves import write_save
from tests.fakes import MemoryStorage, Tablet
from tests.features.standings.support import (
    page_of,
    records,
    result,
    rows,
    stats,
    store_of,
    visit,
)
from tests.features.standings.test_export import read
from tests.pads import pad_save, round_of
from tests.saves import fresh_save, played
from tests.storage.backup.test_backup import export_file, import_file
from tests.stores import filed, library_of
from tests.ui.shell.test_journal import killed, library, play_to_the_end
from tests.ui.shell.test_storage import hear_of_changes

BEGUN = fresh_save("skull-king", schedule=(1,))
OVER = played(BEGUN)


def switch(tablet, *, on):
    tablet.app.typed("friendly", "on" if on else "")
    tablet.wait()


def is_switched_on(tablet):
    (field,) = tablet.find("field", "friendly")
    return "checked" in field


def has_badge(tablet):
    return page_of(tablet).texts(".friendly") == ["Friendly"]


def counted(storage):
    return len(library_of(storage=storage).results())


def test_it_is_in_no_place_record_streak_or_rivalry_but_the_csv_has_it():
    lost = result("2026-05-02", {"Ana": 0, "Ben": 500, "Cy": 9}, best_round=[0, 90, 0])
    won = [result(day, {"Ana": 20, "Ben": 10}) for day in ("2026-05-01", "2026-05-03")]
    storage, without = store_of(lost, *won), Tablet(store_of(*won), "standings")
    library_of(storage=storage).mark_friendly(lost.id, True)
    tablet = Tablet(storage, "standings")
    assert (rows(tablet), records(tablet)) == (rows(without), records(without))
    assert records(tablet)["Most wins in a row"][:2] == ["2", "Ana"]
    assert "1 friendly game is not counted." in tablet.text
    ana = visit(tablet, "Ana")
    assert (stats(ana), rows(ana, ".rivals")) == (stats(visit(without, "Ana")), ["Ben 2 0 0"])
    assert "1 friendly game is not counted." in ana.text
    tablet.tap("do", "export-results")
    titles, *lines = read(*tablet.downloads.values())
    assert "".join(line[titles.index("Friendly game")] for line in lines) == "0011100"


@pytest.mark.parametrize("route", ["setup/skull", "pad"])
def test_set_up_marks_one_game_and_is_not_remembered(route):
    tablet = Tablet(route=route)
    switch(tablet, on=True)
    tablet.tap("start")
    assert has_badge(tablet)
    assert has_badge(tablet.reloaded())
    assert not is_switched_on(Tablet(tablet.storage, route))
    tablet.tap("menu")
    switch(tablet, on=False)
    assert not has_badge(tablet)


def test_the_menu_marks_a_game_the_last_screen_unmarks_it_and_the_next_game_counts():
    tablet = Tablet(save=BEGUN)
    tablet.tap("menu")
    switch(tablet, on=True)
    tablet.app.escape()
    play_to_the_end(tablet)
    assert (is_switched_on(tablet), counted(tablet.storage)) == (True, 0)
    switch(tablet, on=False)
    assert counted(tablet.storage) == 1
    switch(tablet, on=True)
    tablet.tap("do", "rematch")
    assert (tablet.screen, has_badge(tablet)) == ("table", False)


def test_a_pad_that_is_marked_on_its_last_screen_stays_so_when_it_is_corrected():
    pad = pad_save([*round_of(1, (1, 1), (0, 0), (1, 0)), "end"])
    tablet = Tablet(save=pad)
    switch(tablet, on=True)
    longer = pad_save([*pad.log, "resume", *round_of(2, (0, 0), (2, 2), (0, 0)), "end"])
    tablet.storage[f"game:{pad.id}"] = write_save(longer)
    after = filed(library_of(storage=tablet.storage))
    assert (after.result(pad.id).rounds, after.results()) == (2, [])


def test_it_outlasts_a_recount_a_second_copy_and_its_log():
    here = filed(library_of(OVER))
    here.mark_friendly(OVER.id, True)
    here.store.storage[f"result:{OVER.id}"] = "damaged"
    here.add(replace(OVER, id=copy_id(OVER.id, "another way"), ended_at=2 * 10**12))
    assert (len(filed(here).results(with_friendly=True)), here.results()) == (1, [])
    finish(delete_games(here, here.store.ids()))
    assert (len(here.results(with_friendly=True)), here.results()) == (1, [])


def test_a_second_tab_follows_and_a_killed_browser_has_the_later_choice():
    tablet = Tablet(save=OVER)
    other, before = Tablet(tablet.storage, "standings"), dict(tablet.storage)
    switch(tablet, on=True)
    hear_of_changes(other)
    assert (rows(other), "1 friendly game" in other.text) == ([], True)
    assert is_switched_on(killed(tablet, before))
    marked = dict(tablet.storage)
    switch(tablet, on=False)
    assert not is_switched_on(killed(tablet, marked))


def test_a_mark_that_a_full_store_refuses_holds_and_is_stored_when_there_is_room():
    tablet = Tablet(save=OVER)
    tablet.storage.failure = "full"
    switch(tablet, on=True)
    assert (is_switched_on(tablet.reloaded()), library(tablet).results()) == (True, [])
    tablet.storage.failure = None
    tablet.wait(2000)
    assert counted(tablet.storage) == 0


@pytest.mark.parametrize("save", [BEGUN, OVER])
@pytest.mark.parametrize("export", [export_file, lambda here: export_game(here, BEGUN.id)])
def test_a_file_carries_the_mark_and_an_older_file_does_not_undo_a_later_choice(save, export):
    here, there = library_of(save), library_of()
    here.mark_friendly(save.id, True)
    marked = export(here).encode()
    assert import_file(there, marked).marks == 0
    assert there.is_friendly(save.id)
    here.mark_friendly(save.id, False)
    assert import_file(there, export(here).encode()).marks == 1
    assert import_file(there, marked).marks == 0
    assert not there.is_friendly(save.id)


def test_a_file_marks_only_its_own_games_and_a_bad_mark_is_refused():
    here, data = library_of(OVER), json.loads(export_file(library_of()))
    import_file(here, json.dumps(data | {"friendly": {OVER.id: [5, True]}}).encode())
    assert not here.is_friendly(OVER.id)
    for bad in [], {OVER.id: True}, {OVER.id: [10**30, True]}:
        with pytest.raises(DecodeError):
            import_file(here, json.dumps(data | {"friendly": bad}).encode())


def test_who_is_who_does_not_count_it():
    games = [result(day, {"Ana": 2, "Ben": 1}) for day in ("2026-05-01", "2026-05-02")]
    there = library_of(storage=store_of(*games))
    there.mark_friendly(games[0].id, True)
    here = library_of(storage=MemoryStorage(store_of(result("2026-05-03", {"Cy": 2, "Di": 1}))))
    contents = finish(read_file(export_file(there).encode(), lambda *_: None))
    assert list(finish(importing.ask(here, here.crew, contents)).games.values()) == [1] * 4
