"""A seat that a computer largely played is shown as such everywhere, and is nobody's win."""

import pytest

from skull.people.names import YOU
from skull.storage.format.results import stand_ins
from tests.fakes import Tablet
from tests.features.standings.support import (
    computer,
    page_of,
    records,
    result,
    rows,
    stats,
    taken_over,
    unnamed,
    visit,
)
from tests.features.standings.test_export import read
from tests.saves import fresh_save, open_table, played
from tests.ui.screens.club.test_crew import rename


def won_by_bens_seat(taken_in_round):
    for seed in range(50):
        save = fresh_save("skull-king", seed=str(seed), schedule=(1, 2, 2, 1))
        table = open_table(played(save, lambda view: view.round_number == taken_in_round))
        table.reseat(1, table.seats[1].given_to("hard"))
        if (over := played(table.save)).winners == (1,):
            return over
    raise AssertionError("Ben’s seat never won")


@pytest.mark.parametrize(("taken_in_round", "name"), [(2, "Computer for Ben"), (4, "Ben")])
def test_history_and_the_csv_name_whoever_made_most_of_the_moves(taken_in_round, name):
    save = won_by_bens_seat(taken_in_round)
    assert stand_ins(save) == (() if name == "Ben" else (1,))
    storage = Tablet(save=save).storage
    history = Tablet(storage, "history")
    assert f"Skull King: {name} wins" in history.text
    assert f"Ana, {name} and Chidi" in history.text
    standings = Tablet(storage, "standings")
    standings.tap("do", "export-results")
    (text,) = standings.downloads.values()
    first = dict(zip(*read(text)[:2], strict=True))
    assert [first[each] for each in ("Name", "Wins", "Moves by a computer (%)")] == (
        ["Ben", "1", "20"] if name == "Ben" else [name, "0", "80"]
    )


def test_the_game_is_no_win_loss_or_record_of_theirs_unless_they_made_half_the_moves(standings):
    tablet = standings(
        result("2026-05-01", {"Ana": 10, taken_over("Ben", 50): 20}),
        result("2026-05-02", {"Ana": 30, taken_over("Ben", 51): 500}, best_round=[0, 90]),
        result("2026-05-03", {"Ana": 20, "Ben": 10}),
    )
    assert rows(tablet) == ["1 Ben 50% 2 1 50% 0%", "2 Ana 33% 3 1 33% 0%"]
    assert rows(tablet, ".outsiders") == ["Computer for Ben – 1 – – 0%"]
    assert records(tablet) == {"Best score over 10 rounds": ["30", "Ana", "2 May 2026"]}
    assert rows(visit(tablet, "Ana"), ".rivals") == ["Ben 1 0 1", "Computer for Ben 0 0 1"]
    ben = visit(tablet, "Ben")
    assert stats(ben)["Best score"].startswith("20,")
    assert "1 game is not counted: a computer made most of the moves for Ben." in ben.text
    rename(Tablet(tablet.storage, "crew"), "Ben", "Benji")
    renamed = Tablet(tablet.storage, "standings")
    assert page_of(renamed).texts(".outsiders strong") == ["Computer for Benji"]


def test_a_solo_player_without_a_nickname_is_you(standings):
    you, tar = unnamed(0)._replace(name=YOU), computer("Tar")
    tablet = standings(
        result("2026-05-01", {you: 10, tar: 0}),
        result("2026-05-02", {you._replace(bot="easy", computer_share=90): 10, tar: 0}),
    )
    names = ["You", "Computer in your seat", "Tar"]
    assert sorted(page_of(tablet).texts(".outsiders strong")) == sorted(names)
    tablet.tap("do", "export-results")
    (text,) = tablet.downloads.values()
    assert {row[6] for row in read(text)[1:]} == set(names)


@pytest.mark.parametrize(("taken_in_round", "name"), [(2, "Computer for Ben"), (4, "Ben")])
def test_the_last_screen_and_what_it_shares_name_whoever_made_most_moves(taken_in_round, name):
    tablet = Tablet(save=won_by_bens_seat(taken_in_round))
    page = page_of(tablet)
    assert (page.one("h1").text, page.texts(".podium .who")[0]) == (f"{name} wins", name)
    assert ("moves for Ben, who is not credited." in tablet.text) == (name != "Ben")
    tablet.tap("share")
    tablet.tap("do", "share-picture")
    assert f"{name} wins! {name}: " in tablet.text
    (picture,) = tablet.downloads.values()
    assert f"{name} wins" in [shape[0] for shape in picture.shapes]
