"""A result from a night without the app."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from skull.storage.deleting import delete_result
from skull.storage.format.evenings import evening_of
from skull.storage.format.results import Source
from tests.fakes import Tablet
from tests.features.standings.support import (
    NOW,
    id_of,
    page_of,
    records,
    result,
    rows,
    stats,
    store_of,
    visit,
)
from tests.features.standings.test_export import read
from tests.storage.backup.test_backup import export_file, import_file
from tests.stores import library_of
from tests.ui.screens.club.test_crew import remove
from tests.ui.screens.club.test_merging import merge
from tests.ui.shell.test_journal import killed, library

SCORES = {"Ana": "120", "Ben": "-40", "Cy": "120"}


def type_in(tablet, field, text):
    tablet.app.typed(field, text)
    tablet.wait()


def fill(tablet, scores=SCORES, day="2026-05-01"):
    type_in(tablet, "day", day)
    for at, (name, score) in enumerate(scores.items()):
        if not tablet.find("field", f"name/{at}"):
            tablet.tap("add-player")
        type_in(tablet, f"name/{at}", name)
        if score is not None:
            type_in(tablet, f"score/{at}", score)
    return tablet


def entered(scores=SCORES, storage=None, day="2026-05-01"):
    tablet = fill(Tablet(storage, "enter"), scores, day)
    tablet.tap("next")
    return tablet


def values(tablet):
    return [each.get("value") or "" for each in tablet.find("field")]


def stored(tablet):
    return library_of(storage=tablet.storage).results(with_friendly=True)


def club(*names):
    storage = store_of(result("2026-04-01", {name: -at for at, name in enumerate(names)}))
    return Tablet(storage, "standings").storage


def test_it_counts_for_places_and_wins_and_gives_no_figure_that_it_does_not_know():
    tablet = entered()
    assert "Skull King · 1 May 2026 · Ana and Cy share the win" in tablet.text
    table = Tablet(tablet.storage, "standings")
    assert rows(table) == ["1 Ana 75% 1 1 100% –", "1 Cy 75% 1 1 100% –", "3 Ben 0% 1 0 0% –"]
    assert records(table) == {}
    assert "Scores are compared" not in table.text
    assert "1 result was entered by hand, and counts only for places and wins." in table.text
    table.tap("do", "export-results")
    ben = ",".join(read(*table.downloads.values())[3])
    assert ben == "1,2026-05-01,Skull King,Group,0,,Ben,,3,0,-40,,,,,,,,,,,0,,,,0,Entered by hand"
    page = Tablet(tablet.storage, f"standings/{stored(tablet)[0].players[0].member}")
    assert list(stats(page)) == ["Rivals beaten", "Wins", "Win rate"]


def test_in_skull_it_says_who_won_and_leaves_the_played_games_figures_alone():
    played = result("2026-04-01", {"Ana": 2, "Ben": 1}, game="skull", rounds=7)
    tablet = Tablet(Tablet(store_of(played), "standings").storage, "enter")
    fill(tablet, dict.fromkeys(("Ana", "Ben", "Cy")))
    tablet.tap("next")
    assert page_of(tablet).one("#verdict").text == "Say who won."
    for winner in "01":
        tablet.tap("do", "won", arg=winner)
    tablet.tap("next")
    assert [tally.place for tally in stored(tablet)[0].tallies] == [2, 1, 2]
    assert records(Tablet(tablet.storage, "standings"))["Fewest rounds to a win"][0] == "7"
    assert stats(visit(tablet, "Ana"))["Average score"] == "2.0, in 1 game"


def test_the_sign_is_a_button_before_or_after_the_number_and_any_minus_is_read():
    tablet = fill(Tablet(route="enter"), {"Ana": "40", "Ben": "", "Cy": " − 5"})
    for at in "01":
        tablet.tap("do", "sign", arg=at)
    assert values(tablet)[2:5:2] == ["-40", "-"]
    type_in(tablet, "score/1", "-10")
    tablet.tap("next")
    assert [tally.score for tally in stored(tablet)[0].tallies] == [-40, -10, -5]


def test_another_keyboards_digits_and_minus_are_read_and_so_are_the_limits_that_it_names():
    tablet = fill(Tablet(route="enter"), {"Ana": "\uff0d\uff13\uff10", "Ben": "\u0665\u0660"})
    fill(tablet, {"Ana": None, "Ben": None, "Cy": "100000"}).tap("next")
    least, most = re.findall(r"from (.+) to (.+)\.", page_of(tablet).one("#verdict").text)[0]
    fill(tablet, {"Ana": None, "Ben": None, "Cy": least, "Di": most}).tap("next")
    assert [tally.score for tally in stored(tablet)[0].tallies] == [-30, 50, -99_999, 99_999]


def test_a_form_that_was_left_shows_whom_it_would_credit_after_a_rename():
    tablet = entered()
    store = tablet.app.stores.crew
    store.edit(replace(store.crew.named("Ana"), name="Anita"), is_owner=False)
    assert values(tablet.reloaded())[1] == "Anita"


def test_it_falls_in_its_days_evening_though_another_was_entered_in_the_small_hours():
    night = result("2026-05-01", {"Ana": 2, "Ben": 1})._replace(
        ended_at=int(datetime(2026, 5, 1, 1).timestamp() * 1000), rounds=0, source=Source.ENTERED
    )
    later, _ = stored(entered(storage=store_of(night)))
    assert str(evening_of(later.ended_at)) == "2026-05-01"


@pytest.mark.parametrize(
    ("field", "text", "fault"),
    [
        *(
            ("score/1", bad, "Ben needs a score")
            for bad in ("", "-", "1.5", "1e3", "9" * 5000, "²")
        ),
        ("name/1", " \u200b", "Player 2 needs a name."),
        ("name/1", "ANA", "A name needs changing first."),
        ("name/1", "x" * 21, "A name needs changing first."),
        *(("day", bad, "Choose a date") for bad in ("", "0026-05-01", "2026-02-30")),
        ("day", str(NOW.date() + timedelta(days=1)), "The date cannot be in the future."),
    ],
    ids=lambda each: each[:12],
)
def test_bad_input_is_named_stores_nobody_and_loses_nothing_even_in_a_reload(field, text, fault):
    tablet = fill(Tablet(route="enter"))
    type_in(tablet, field, text)
    typed = values(tablet)
    tablet.tap("next")
    assert fault in page_of(tablet).one("#verdict").text
    assert values(tablet) == values(tablet.reloaded()) == typed
    assert (stored(tablet), tablet.app.stores.crew.crew.records) == ([], ())


def test_a_full_store_says_so_and_keeps_the_form():
    tablet = fill(Tablet(route="enter"))
    tablet.storage.failure = "full"
    tablet.tap("next")
    assert "Storage is full." in page_of(tablet).one("#verdict").text
    tablet.storage.failure = None
    tablet.tap("next")
    assert (len(stored(tablet)), len(tablet.app.stores.crew.crew.records)) == (1, 3)


def test_a_tapped_or_typed_name_is_that_person_and_a_removed_ones_is_asked_about():
    storage = club("Ana", "Ben", "Cy")
    remove(Tablet(storage, "crew"), "Cy")
    tablet = fill(Tablet(storage, "enter"), {"": "1", "ben": "2", "Cy": "3", "Di": "4"})
    tablet.tap("do", "seat", arg=id_of("Ana"))
    tablet.tap("next")
    assert "Is Cy back?" in tablet.text
    tablet.tap("do", "same-person")
    members = [player.member for player in stored(tablet)[0].players]
    assert members[:3] == [id_of(name) for name in ("Ana", "Ben", "Cy")]
    assert tablet.app.stores.crew.crew.find(members[3]).name == "Di"


def test_the_next_of_a_night_keeps_its_people_and_its_order_but_no_score_or_mark():
    tablet = fill(Tablet(route="enter"))
    type_in(tablet, "friendly", "on")
    tablet.tap("next")
    for score in "123":
        tablet.tap("do", "another")
        assert values(tablet)[:4] == ["2026-05-01", "Ana", "", "Ben"]
        fill(tablet, dict.fromkeys(SCORES, score)).tap("next")
    found = [(each.tallies[0].score, each.friendly) for each in stored(tablet)]
    assert found == [(3, False), (2, False), (1, False), (120, True)]


def test_after_midnight_it_proposes_the_evenings_date_and_counts_as_tonight():
    tablet = Tablet()
    tablet.wait(datetime(2027, 2, 6, 1).timestamp() * 1000 - tablet.clock.now())
    tablet.app.navigation.go("enter")
    tablet.wait()
    assert values(tablet)[0] == "2027-02-05"
    fill(tablet, day="2027-02-05").tap("next")
    tablet.app.navigation.go("standings")
    tablet.wait()
    tablet.tap("do", "period", arg="tonight")
    assert len(rows(tablet)) == 3


def test_a_correction_keeps_the_ids_that_it_had_and_brings_nobody_back():
    (first,) = stored(tablet := entered(storage=club("Ana", "Ben", "Cy", "Benji")))[:1]
    remove(Tablet(tablet.storage, "crew"), "Cy")
    merge(tablet.storage, "Ben", "Benji")
    tablet = Tablet(tablet.storage, f"enter/{first.id}")
    assert values(tablet)[:7] == ["2026-05-01", "Ana", "120", "Benji", "-40", "Cy", "120"]
    type_in(tablet, "score/1", "400")
    tablet.tap("next")
    second, _ = stored(tablet)
    assert (tablet.screen, second.winners, second.ended_at) == ("history", (1,), first.ended_at)
    assert [each.member for each in second.players] == [each.member for each in first.players]


def test_only_an_entered_result_that_is_still_here_can_be_corrected():
    played = result("2026-04-01", {"Ana": 2, "Ben": 1})
    assert Tablet(store_of(played), f"enter/{played.id}").screen == "history"
    (first,) = stored(tablet := entered())
    tablet = Tablet(tablet.storage, f"enter/{first.id}")
    delete_result(library_of(storage=tablet.storage), first.id)
    tablet.app.storage_changed()
    tablet.tap("next")
    assert ("no longer here" in tablet.text, stored(tablet)) == (True, [])


def test_backups_and_the_journal_carry_it_its_correction_and_its_removal():
    tablet, there = entered(), library_of()
    (first,) = stored(tablet)
    on_disk, earlier = dict(tablet.storage), export_file(library_of(storage=tablet.storage))
    assert stored(killed(tablet, {}, "")) == [first]
    tablet = Tablet(tablet.storage, f"enter/{first.id}", journal=tablet.journal)
    type_in(tablet, "score/1", "400")
    tablet.tap("next")
    later = export_file(library_of(storage=tablet.storage))
    assert [import_file(there, each.encode()).results for each in (earlier, later, earlier)] == [
        1,
        1,
        0,
    ]
    assert there.results() == stored(killed(tablet, on_disk, "")) == stored(tablet) != [first]
    assert there.results()[0].source is Source.ENTERED
    delete_result(library(tablet), first.id)
    tablet.wait()
    assert stored(killed(tablet, on_disk, "")) == stored(killed(tablet, {}, "")) == []
