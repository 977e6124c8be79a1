"""The table and the records, against results worked by hand."""

import pytest

from skull.storage.format.saves import write_save
from skull.storage.library import Library
from tests.fakes import MemoryStorage, Tablet
from tests.features.standings.support import (
    by_the_calendar,
    computer,
    page_of,
    random_results,
    records,
    result,
    rows,
    unnamed,
)
from tests.saves import fresh_save, open_table, played
from tests.ui.screens.club.test_crew import remove, rename

TAR = computer("Tar")


def test_home_leads_to_standings_that_say_how_they_begin():
    tablet = Tablet()
    tablet.tap("do", "go", arg="club")
    assert tablet.screen == "standings"
    assert "Finish a game" in tablet.text
    assert page_of(tablet).texts("main button") == []


def test_a_row_has_the_share_beaten_the_games_and_the_wins_of_which_a_shared_one_counts(standings):
    tablet = standings(
        result("2026-05-01", {"Ana": 90, "Ben": 90, "Cy": 10}, exact_bids=[5, 4, 1]),
        result("2026-05-02", {"Ana": 50, "Cy": 10, "Di": 0}, exact_bids=[6, 2, 0]),
        result("2026-05-03", {"Ana": 10, "Ed": 20}, pad=True, exact_bids=[0, 10]),
    )
    assert rows(tablet) == [
        "1 Ana 70% 3 2 67% 37%",
        "2 Cy 25% 2 0 0% 15%",
        "– Ed 100% 1 1 100% 100%",
        "– Ben 75% 1 1 100% 40%",
        "– Di 0% 1 0 0% 0%",
    ]
    assert "A shared win counts for each winner." in tablet.text


@pytest.mark.parametrize("zone", ["UTC0", "EAST-13", "WEST+10"])
def test_months_and_years_turn_at_the_devices_own_midnight(standings, time_zone, zone):
    time_zone(zone)
    times = ("2026-12-31 23:59:59", "2027-01-01", "2027-01-31 23:59:59", "2027-02-01", "2028-01-01")
    tablet = standings(*(result(when, {"Ana": 1, "Ben": 0}) for when in times))
    assert rows(tablet)[0].startswith("1 Ana 100% 5 5 ")
    for period, games in (("month", 2), ("year", 3)):
        by_the_calendar(tablet, period)
        assert rows(tablet)[0].startswith(f"1 Ana 100% {games} {games} ")


def test_decembers_games_are_this_months_in_december(standings):
    tablet = standings(result("2027-12-31 23:00", {"Ana": 1, "Ben": 0}))
    by_the_calendar(tablet, "month")
    assert "No games to show for this month." in tablet.text
    tablet.wait(330 * 86_400_000)
    tablet.app.refresh()
    assert len(rows(tablet)) == 2


def test_each_game_solo_games_computers_and_unnamed_seats_are_kept_apart(standings):
    tablet = standings(
        result(
            "2026-05-01", {"Ana": 2, "Ben": 1}, game="skull", bluffs=[4, 0], bluffs_worked=[1, 0]
        ),
        result("2026-05-02", {"Ana": 1, "Ben": 2, TAR: 3, unnamed(4): 0}),
        result("2026-05-03", {"Ana": 3, TAR: 2, computer("Gully", "hard"): 1}),
    )
    assert rows(tablet) == ["1 Ben 67% 1 0 0% 0%", "2 Ana 33% 1 0 0% 0%"]
    assert rows(tablet, ".outsiders") == ["Tar 100% 1 1 100% 0%", "Player 4 0% 1 0 0% 0%"]
    assert "Computers count as rivals." in tablet.text
    assert records(tablet)["Best score over 10 rounds"][:2] == ["2", "Ben"]
    tablet.tap("do", "solo", arg="True")
    assert rows(tablet) == ["1 Ana 100% 1 1 100% 0%"]
    assert page_of(tablet).texts(".outsiders small") == ["Computer, easy", "Computer, hard"]
    tablet.tap("do", "game", arg="skull")
    assert "No games to show yet." in tablet.text
    tablet.tap("do", "solo", arg="False")
    assert rows(tablet) == ["1 Ana 100% 1 1 100% 25%", "2 Ben 0% 1 0 0% –"]


def test_the_choice_is_kept_until_another_game_ends(standings):
    first = result("2026-05-01", {"Ana": 2, "Ben": 1})
    tablet = standings(first)
    by_the_calendar(tablet, "year")
    assert "this year" in tablet.reloaded().text
    standings(first, result("2026-05-02", {"Ana": 0, "Ben": 2}, game="skull"))
    assert rows(tablet.reloaded())[0].startswith("1 Ben 100% 1 1")


def test_a_late_joiner_has_played_but_not_one_who_sat_out_every_round(standings):
    scores = {"Ana": -10, "Ben": -20, "Cy": 0}
    tablet = standings(result("2026-05-01", scores, played=[4, 10, 0], exact_bids=[1, 1, 0]))
    assert rows(tablet) == ["1 Ana 100% 1 1 100% 25%", "2 Ben 0% 1 0 0% 10%"]


def test_the_renamed_and_the_removed_keep_their_rows_even_in_an_open_tab(standings):
    tablet = standings(result("2026-05-01", {"Ana": 2, "Ben": 1}))
    rename(Tablet(tablet.storage, "crew"), "Ana", "<b>Anna")
    remove(Tablet(tablet.storage, "crew"), "Ben")
    tablet.app.storage_changed()
    tablet.wait()
    assert rows(tablet) == ["1 <b>Anna 100% 1 1 100% 0%", "2 Ben 0% 1 0 0% 0%"]
    assert page_of(tablet).texts(".ranks small") == ["No longer in the Club"]


def test_scores_are_compared_only_in_whole_games_of_one_length_and_the_first_keeps_a_record(
    standings,
):
    tablet = standings(
        result("2026-05-01", {"Ana": 200, "Ben": 100}, exact_bids=[6, 6], best_round=[60, 50]),
        result("2026-05-02", {"Ana": 500, "Ben": 900}, rounds=20, exact_bids=[15, 19]),
        result("2026-05-03", {"Ana": 0, "Ben": 200, "Cy": 300}, played=[10, 10, 9]),
        result("2026-05-04", {"Ana": 0, "Ben": -10, "Cy": 0}, best_round=[0, 0, 70]),
    )
    assert records(tablet) == {
        "Best score over 10 rounds": ["200", "Ana", "1 May 2026"],
        "Best score over 20 rounds": ["900", "Ben", "2 May 2026"],
        "Most exact bids over 10 rounds": ["6", "Ana and Ben", "1 May 2026"],
        "Most exact bids over 20 rounds": ["19", "Ben", "2 May 2026"],
        "Most points in one round": ["70", "Cy", "4 May 2026"],
        "Most wins in a row": ["2", "Cy", "4 May 2026"],
    }


def test_skulls_records_and_a_streak_that_a_loss_breaks_but_an_absence_does_not(standings):
    def skull(day, winner, loser, rounds, worked=(0, 0)):
        scores = {winner: 2, loser: 0}
        return result(f"2026-05-0{day}", scores, game="skull", rounds=rounds, bluffs_worked=worked)

    tablet = standings(
        *(skull(1, "Ana", "Ben", 9), skull(2, "Ben", "Ana", 4, (1, 3)), skull(3, "Ana", "Cy", 4)),
        *(skull(4, "Cy", "Ben", 7), skull(5, "Ana", "Ben", 8)),
    )
    assert records(tablet) == {
        "Fewest rounds to a win": ["4", "Ben", "2 May 2026"],
        "Most bluffs that worked in one game": ["3", "Ana", "2 May 2026"],
        "Most wins in a row": ["2", "Ana", "5 May 2026"],
    }


def test_a_large_crew_is_listed_in_part_until_more_is_asked_for(standings):
    tablet = standings(*random_results(40, [f"Name {n}" for n in range(15)]))
    assert (len(rows(tablet)), "3 left" in tablet.text) == (12, True)
    tablet.tap("do", "all")
    assert len(rows(tablet)) == 15


def test_it_says_while_games_are_uncounted_and_follows_the_count(standings, monkeypatch):
    monkeypatch.setattr(Library, "uncounted", 1)
    tablet = standings()
    assert "Still counting 1 game…" in tablet.text
    assert "Finish a game" not in tablet.text
    monkeypatch.setattr(Library, "uncounted", 0)
    standings(result("2026-05-01", {"Ana": 2, "Ben": 1}))
    tablet.wait(1000)
    assert (len(rows(tablet)), "Still counting" in tablet.text) == (2, False)


def test_games_played_at_the_table_are_counted_as_their_score_sheets_say():
    saves = [played(fresh_save("skull-king", seed=str(n), schedule=(1, 2, 3))) for n in range(5)]
    storage = MemoryStorage({f"game:{save.id}": write_save(save) for save in saves})
    tablet, views = Tablet(storage, "standings"), [open_table(save).view(None) for save in saves]
    tablet.wait(1000)  # They are counted in the background.
    for seat, name in enumerate(("Ana", "Ben", "Chidi")):
        wins = sum(seat in view.winners for view in views)
        scores = [line.scores[seat] for view in views for line in view.sheet]
        exact = round(100 * sum(each.bid == each.tricks for each in scores) / len(scores))
        (row,) = (row for row in rows(tablet) if name in row)
        assert row.endswith(f"% 5 {wins} {20 * wins}% {exact}%")
