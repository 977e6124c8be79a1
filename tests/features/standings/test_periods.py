"""Tonight, and the club's seasons."""

import json
from datetime import date, datetime

import pytest

from skull.storage.format.evenings import evening_of, evening_span
from tests.fakes import MemoryStorage, Tablet
from tests.features.standings.support import page_of, result, store_of, visit
from tests.storage.backup.test_backup import export_file
from tests.stores import library_of

HOUR = 3_600_000


def moment(text):
    return datetime.fromisoformat(text).timestamp() * 1000


def opened_at(now, *endings, storage=None):
    storage = MemoryStorage() if storage is None else storage
    storage |= store_of(*(result(when, {"Ana": 1, "Ben": 0}) for when in endings))
    tablet = Tablet(storage, "standings")
    tablet.wait(moment(now) - tablet.clock.now())
    tablet.app.refresh()
    tablet.wait()
    return tablet


def games(tablet):
    return int(found[0].split()[0]) if (found := page_of(tablet).texts("#standings-tab h2")) else 0


def seasons(tablet):
    return page_of(tablet).texts(".which-season option")[:-2]


def save_season(tablet, first=None, last=None, *, editing=None):
    tablet.tap("do", "period", arg="season")
    tablet.tap("do", "seasons")
    if editing:
        tablet.tap("do", "edit-season", arg=editing)
    elif tablet.find("do", "new-season"):
        tablet.tap("do", "new-season")
    for field, text in ("first-day", first), ("last-day", last):
        if text is not None:
            tablet.app.typed(field, text)
    tablet.tap("next")


@pytest.mark.parametrize("zone", ["UTC0", "EAST-13", "WEST+10"])
@pytest.mark.parametrize(
    ("now", "tonight"), [("02-05 23:00", 3), ("02-06 05:00", 3), ("02-06 07:00", 0)]
)
def test_an_evening_runs_past_midnight_until_six(time_zone, zone, now, tonight):
    time_zone(zone)
    endings = ("02-05 05:59", "02-05 15:00", "02-05 22:00", "02-06 01:00")
    tablet = opened_at(f"2027-{now}", *(f"2027-{each}" for each in endings))
    tablet.tap("do", "period", arg="tonight")
    assert games(tablet) == tonight


def test_an_evening_ends_at_six_also_when_the_clocks_change(time_zone):
    time_zone("CET-1CEST,M3.5.0,M10.5.0/3")
    for day, hours in ("2027-03-27", 23), ("2027-10-30", 25):
        since, until = evening_span(moment(f"{day} 21:00"))
        assert (until - since, evening_of(until - 1)) == (hours * HOUR, date.fromisoformat(day))


def test_tonight_stays_chosen_as_games_end_but_not_into_another_evening():
    tablet = opened_at("2027-02-05 21:00", "2027-01-29 21:00", "2027-02-05 20:00")
    tablet.tap("do", "period", arg="tonight")
    assert games(opened_at("2027-02-06 01:00", "2027-02-06 00:30", storage=tablet.storage)) == 2
    assert games(opened_at("2027-02-12 19:00", storage=tablet.storage)) == 3


def test_a_new_season_starts_tonight_ends_the_last_and_is_where_the_standings_open():
    tablet = opened_at("2027-02-05 21:00", "2026-08-01", "2026-10-01", "2027-02-05 01:00")
    save_season(tablet, "2026-09-01")
    assert (games(tablet), seasons(tablet)) == (2, ["From 1 September 2026"])
    save_season(tablet)
    assert "No games to show for this season." in tablet.text
    tablet = opened_at("2027-02-05 23:00", "2027-02-05 22:00", storage=tablet.storage)
    assert games(tablet) == 1
    assert seasons(tablet) == ["From 5 February 2027", "1 September 2026 to 4 February 2027"]
    tablet.app.typed("season", "2026-09-01")
    tablet.wait()
    assert (games(tablet), "in 2 games" in visit(tablet, "Ana").text) == (2, True)


def test_a_season_takes_other_dates_and_removing_it_loses_no_game():
    tablet = opened_at("2027-02-05", "2026-09-15 20:00", "2026-12-01 01:00", "2026-12-01 20:00")
    save_season(tablet, "2026-10-01")
    save_season(tablet, "2026-09-15", "2026-11-30", editing="2026-10-01")
    assert (games(tablet), len(seasons(tablet))) == (2, 1)
    for tap in "seasons", "edit-season", "remove-season":
        tablet.tap("do", tap)
    assert games(tablet) == 3


@pytest.mark.parametrize(
    ("first", "last", "fault"),
    [
        ("", "", "Choose a date"),
        ("0026-01-01", "", "Choose a date"),
        ("2026-01-01", "12026-01-01", "Choose a date"),
        ("2026-02-01", "2026-01-31", "cannot be before the first"),
        ("2026-09-01", "", "Another season starts on that day."),
    ],
)
def test_bad_dates_are_named_and_change_nothing(first, last, fault):
    tablet = opened_at("2027-02-05", "2026-10-01")
    save_season(tablet, "2026-09-01")
    save_season(tablet, first, last)
    assert fault in page_of(tablet).one(".fault").text
    tablet.back()
    assert (tablet.screen, len(seasons(tablet))) == ("standings", 1)


def test_seasons_travel_in_backups_and_the_journal_and_the_later_change_holds():
    def imported(into, backup):
        history = Tablet(into, "history")
        history.choose_file(backup.encode())
        history.wait()
        return history

    tablet, other = opened_at("2027-02-05", "2026-10-01"), MemoryStorage()
    on_disk = MemoryStorage(tablet.storage)
    save_season(tablet, "2026-09-01")
    earlier = export_file(library_of(storage=tablet.storage))
    assert "Seasons added or changed: 1." in imported(other, earlier).text
    save_season(tablet, "2026-08-01", editing="2026-09-01")
    imported(other, export_file(library_of(storage=tablet.storage)))
    assert "nothing new" in imported(other, earlier).text
    for again in Tablet(other, "standings"), Tablet(on_disk, "standings", journal=tablet.journal):
        assert seasons(again) == ["From 1 August 2026"]
    bad = json.dumps(json.loads(earlier) | {"seasons": {"2026-02-30": [1, True, ""]}})
    assert "Nothing was imported" in imported(other, bad).text
