"""Results as CSV."""

import csv
from io import StringIO

import pytest

from skull.features.standings.screens.export import as_csv, as_text
from skull.ui.shell.ports import Delivery
from tests.fakes import Tablet
from tests.features.standings.support import by_the_calendar, computer, result, rows, unnamed
from tests.pads import pad_save, round_of
from tests.ui.screens.club.test_merging import merge

KIND, COUNTED = "55,Classic scoring (Simple)", "0,Played with the app"


def read(text):
    assert text[0] == "\ufeff"
    return list(csv.reader(StringIO(text[1:], newline="")))


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+1", "-A1", "@SUM(A1)", "\t=1", "\r=1", " =1", "\uff1d1", "'quoted"),
        *("007", "1/2", "1e5", "(5)", "$5", "May 2", "\u0667", "True", "FALSCH", "#N/A"),
    ],
)
def test_a_name_that_a_spreadsheet_would_interpret_is_marked_as_text(name):
    assert read(as_csv([[as_text(name), -30]])) == [[f"'{name}", "-30"]]


@pytest.mark.parametrize(
    "name", ["Ana", "Smith, Jo", 'Jo "Ace"', "two\nlines", "a\tb", "Anne-Marie", "安", "محمد", "🦊"]
)
def test_any_other_comes_back_as_it_was(name):
    assert read(as_csv([[as_text(name), 1]])) == [[name, "1"]]


def test_a_name_stays_in_one_cell_where_semicolons_or_tabs_also_separate():
    assert as_csv([["Jo;=A", "a\tb", None, 1]]) == '\ufeff"Jo;=A","a\tb",,1\r\n'


def test_every_result_is_exported_whatever_is_showing(standings):
    scores = {"=1+1": -30, "Ben": 40, computer("Tar"): 40, "Absent": 0}
    tablet = standings(
        result(
            "2026-05-01 20:15", scores, pad=True, played=[4, 10, 10, 0], exact_bids=[1, 2, 3, 0]
        ),
        result("2026-05-02", {unnamed(1): 2, computer("Tar"): 0}, game="skull", bluffs=[3, 0]),
    )
    by_the_calendar(tablet, "month")
    tablet.tap("do", "export-results")
    assert "Exported 2 games. Look for skull-results-2027-01-" in tablet.text
    (text,) = tablet.downloads.values()
    assert text.split("\r\n") == [
        "\ufeffNumber,Ended,Game,Players,Score pad,Rounds,Name,Computer,Place,Wins,Score,"
        "Rounds played,Exact bids,Zeros bid,Zeros made,Most points in one round,Bonuses,"
        "Challenges,Challenges won,Bluffs,Bluffs that worked,"
        "Moves by a computer (%),Tricks,Scoring,Ended early,Friendly game,Source",
        "1,2026-05-01 20:15:00,Skull King,Group,1,10,Ben,,1,1,40,10,2,0,0,0,0,,,,,"
        f"0,{KIND},,{COUNTED}",
        '1,2026-05-01 20:15:00,Skull King,Group,1,10,Tar,"Computer, easy",1,1,40,10,3,0,0,0,0,,,,,'
        f"100,{KIND},,{COUNTED}",
        "1,2026-05-01 20:15:00,Skull King,Group,1,10,'=1+1,,3,0,-30,4,1,0,0,0,0,,,,,"
        f"0,{KIND},,{COUNTED}",
        f"2,2026-05-02 00:00:00,Skull,Solo,0,10,Player 1,,1,1,2,10,,,,,,0,0,3,0,0,,,0,{COUNTED}",
        '2,2026-05-02 00:00:00,Skull,Solo,0,10,Tar,"Computer, easy",2,0,0,10,,,,,,0,0,0,0,'
        f"100,,,0,{COUNTED}",
        "",
    ]


def test_two_seats_of_one_game_that_are_merged_are_one_row_with_the_better_place(standings):
    tablet = standings(result("2026-05-01", {"John": 10, "Jon": 30, "Ben": 20}))
    merge(tablet.storage, "Jon", "John")
    tablet = tablet.reloaded()
    tablet.tap("do", "export-results")
    (text,) = tablet.downloads.values()
    assert [row[6:11] for row in read(text)[1:]] == [
        ["John", "", "1", "1", "30"],
        ["Ben", "", "2", "0", "20"],
    ]
    assert rows(tablet) == ["1 John 100% 1 1 100% 0%", "2 Ben 0% 1 0 0% 0%"]


def test_a_cancelled_export_is_not_called_saved(standings):
    tablet = standings(result("2026-05-01", {"Ana": 1, "Ben": 0}))
    tablet.delivery = Delivery.CANCELLED
    tablet.tap("do", "export-results")
    assert "The file was not saved." in tablet.text


def test_two_merged_seats_that_shared_a_win_are_one_winner():
    log = [*round_of(1, (0, 0), (0, 0), (0, 1)), "end"]
    storage = Tablet(save=pad_save(log, names=("John", "Jon", "Ben"))).storage
    merge(storage, "Jon", "John")
    for route in "history", "game/pad-1":
        assert "John wins" in Tablet(storage, route).text
