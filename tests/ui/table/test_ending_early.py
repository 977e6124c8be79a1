"""A table that stops before its game does: what stands, and what each screen then says."""

import csv
import io
import json
import random
from dataclasses import replace

import pytest

from skull.cli.main import main
from skull.games.replay import END
from skull.games.skull_king import RULESETS
from skull.games.steps import finish
from skull.storage.format.copies import supersedes
from skull.storage.format.errors import DecodeError
from skull.storage.format.saves import read_save, write_save
from skull.storage.replay import replay, result_of
from tests.dom import parse
from tests.fakes import Tablet
from tests.features.middle.sitting import Sitting
from tests.features.review.reviewing import at_review, walk
from tests.phones.network import Venue, play_to_end
from tests.saves import fresh_save, open_table, played, random_move

GAMES = ("skull", "skull-king")


def in_round_two(game):
    def is_under_way(view):
        begun = view.phase == "bid" if game == "skull" else view.trick
        return view.round_number == 2 and begun

    return played(fresh_save(game), is_under_way)


def ended(save):
    table = open_table(save)
    table.end_now()
    return table.save


def end_now(tablet):
    tablet.tap("menu")
    tablet.tap("end-game")
    tablet.tap("next")
    return tablet


def call_last_round(tablet):
    tablet.tap("menu")
    tablet.tap("end-game")
    tablet.tap("last-round")


def visit(tablet, route):
    there = Tablet(tablet.storage, route)
    there.wait(3000)
    return there


@pytest.mark.parametrize("game", GAMES)
def test_a_game_stands_on_its_finished_rounds_also_after_a_reload(game):
    save = in_round_two(game)
    tablet = Tablet(save=save)
    tablet.tap("menu")
    tablet.tap("end-game")
    assert "1 finished round counts. Round 2 will not count." in tablet.text
    tablet.tap("next")
    totals = {f"{seat}:{points}" for seat, points in enumerate(save.scores[0])}
    for each in (tablet, tablet.reloaded()):
        assert (each.screen, each.is_private) == ("game-over", False)
        assert {total["data-total"] for total in each.find("total")} == totals
        assert "Ended early, after 1 round." in each.text
    assert not visit(tablet, "").find("resume")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_can_be_ended_at_any_move_after_its_first_round(game):
    changes = {"schedule": (1, 2, 2)} if game == "skull-king" else {"last_chance": True}
    table, rng = open_table(fresh_save(game, **changes)), random.Random(2)
    while len(table.save.scores) < 3 and not table.save.is_over:
        if table.save.scores:
            save = ended(table.save)
            assert (save.is_over, save.scores) == (True, table.save.scores)
            assert {tally.rounds for tally in finish(result_of(save)).tallies} == {len(save.scores)}
            assert supersedes(save, table.save)
            assert not supersedes(table.save, save)
        random_move(table, rng)


def test_a_tie_for_first_is_shared_although_the_rules_would_break_it():
    def is_tied(view):
        return view.sheet and view.phase == "deal" and view.totals.count(max(view.totals)) == 2

    save = played(fresh_save("skull-king", 3, RULESETS["current"], schedule=(1,)), is_tied)
    assert len(ended(save).winners) == 2


def test_skull_ended_early_has_no_winner_on_any_screen_or_in_the_picture():
    tablet = end_now(Tablet(save=in_round_two("skull")))
    assert parse(tablet.html).all("h1")[0].text == "No winner"
    assert "crown" not in tablet.html
    tablet.tap("share")
    tablet.tap("do", "share-picture")
    (picture,) = tablet.downloads.values()
    assert "No winner" in repr(picture)
    assert "crown" not in repr(picture)
    assert "Skull: ended early, with no winner" in visit(tablet, "history").text
    assert "No games to show yet." in visit(tablet, "standings").text


def test_skull_king_ended_early_is_a_win_but_sets_no_record_for_a_whole_game():
    tablet = end_now(Tablet(save=in_round_two("skull-king")))
    assert "Skull King, ended early: " in visit(tablet, "history").text
    standings = visit(tablet, "standings")
    assert "1 game" in standings.text
    assert "Best score" not in standings.text
    person = visit(tablet, f"standings/{standings.app.stores.crew.crew.named('Ana').id}")
    assert "Scores leave out 1 game that was ended early." in person.text
    assert "Average score" not in person.text


@pytest.mark.parametrize(("game", "has_places"), [("skull", False), ("skull-king", True)])
def test_the_spreadsheet_says_that_it_ended_early(game, has_places):
    standings = visit(end_now(Tablet(save=in_round_two(game))), "standings")
    standings.tap("do", "export-results")
    (text,) = standings.downloads.values()
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["Ended early"], bool(row["Place"])) for row in rows] == [("1", has_places)] * 3
    assert any(row["Wins"] == "1" for row in rows) == has_places


@pytest.mark.parametrize("game", GAMES)
def test_a_backup_takes_the_end_to_a_device_that_has_the_game_in_play(game):
    save = in_round_two(game)
    history = visit(end_now(Tablet(save=save)), "history")
    history.tap("do", "export-all")
    (backup,) = history.downloads.values()
    only_results = json.dumps(json.loads(backup) | {"games": []})
    for storage, file in ({f"game:{save.id}": write_save(save)}, backup), ({}, only_results):
        other = Tablet(route="history")
        other.storage.update(storage)
        other = visit(other, "history")
        other.choose_file(file.encode())
        other.wait(3000)
        while other.find("next"):
            other.tap("next")
        other.wait(3000)
        library = other.app.stores.library
        assert not library.in_progress()
        assert [result.ended_early for result in library.results()] == [True]


@pytest.mark.parametrize("game", GAMES)
def test_the_review_leaves_out_the_unfinished_round(game, tmp_path, capsys):
    save = ended(in_round_two(game))
    tablet = at_review(save)
    assert {moment.round for moment in tablet.app.screen.findings.moments} == {1}
    assert list(walk(tablet))
    (path := tmp_path / "game.json").write_text(write_save(save))
    assert main(["review", str(path), "--json"]) == 0
    assert '"round": 2' not in capsys.readouterr().out


def test_with_no_finished_round_the_game_is_deleted():
    tablet = Tablet(save=fresh_save("skull-king"))
    tablet.tap("menu")
    tablet.tap("end-game")
    assert "there is no result to keep" in tablet.text
    assert "If it ends after round 1, the leader then wins" in tablet.text
    tablet.tap("next")
    assert (tablet.screen, tablet.find("resume")) == ("home", [])
    assert not tablet.reloaded().app.stores.library.in_progress()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda log: (*log[:2], END),
        lambda log: (*log, END),
        lambda log: (*log[:-1], "0 bid 99", END),
        lambda log: (END,),
    ],
)
def test_an_end_that_no_table_could_have_made_does_not_replay(spoil):
    save = ended(in_round_two("skull-king"))
    with pytest.raises(DecodeError):
        finish(replay(replace(save, log=spoil(save.log))))


@pytest.mark.parametrize("game", GAMES)
def test_phones_see_the_last_round_which_outlasts_a_reload_and_ends_the_game(game):
    venue = Venue()
    host = venue.device(played(fresh_save(game), lambda view: view.round_number == 1))
    call_last_round(host)
    host = host.reloaded()
    phone = host.pair(venue.device(), 1)
    assert all("Round 1 is the last" in each.text for each in (host, phone))
    play_to_end(host, phone)
    assert all("Ended early, after 1 round." in each.text for each in (host, phone))


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_is_led_to_the_result_when_the_table_ends_the_game(game):
    venue = Venue()
    host = venue.device(in_round_two(game))
    phone = host.pair(venue.device(), 1)
    end_now(host)
    assert not phone.find("move")
    phone.tap("next")
    assert phone.screen == "game-over"


@pytest.mark.parametrize("game", GAMES)
def test_the_last_round_switch_warns_where_it_may_leave_no_winner(game):
    tablet = Tablet(save=fresh_save(game))
    tablet.tap("menu")
    assert ("after round 1, even with no winner" in tablet.text) == (game == "skull")


def test_the_last_round_can_be_taken_back():
    tablet, rng = Tablet(save=in_round_two("skull-king")), random.Random(1)
    call_last_round(tablet)
    tablet.tap("menu")
    tablet.app.typed("last-round", "")
    tablet.app.escape()
    assert "is the last" not in tablet.text
    while len(tablet.table.save.scores) < 2:
        tablet.step(rng)
    assert not tablet.table.save.is_over


def test_a_win_in_the_last_round_of_skull_is_a_win():
    whole = played(fresh_save("skull"))
    table = open_table(replace(whole, log=whole.log[:-1], scores=whole.scores[:-1], winners=()))
    table.set_last_round(True)
    table.play(*table.game.read_entry(whole.log[-1], 3))
    assert (table.save.winners, table.save.ended_early) == (whole.winners, False)


@pytest.mark.parametrize("game", GAMES)
def test_in_the_middle_all_see_the_last_round_and_it_ends_the_game(game):
    sitting, rng = Sitting(fresh_save(game)), random.Random(1)
    call_last_round(sitting)
    assert sitting.text.count("Round 1 is the last") == 2
    assert sitting.text.count("Round 1") == 4  # And in the headline, for each side.
    while not sitting.table.save.is_over:
        sitting.play_on(rng)
    assert "See the result" in sitting.text
    sitting.play_on(rng)
    assert "Ended early, after 1 round." in sitting.text


@pytest.mark.parametrize("number", [-1, 1, 3])
def test_a_save_whose_last_round_is_not_the_one_in_play_is_refused(number):
    with pytest.raises(DecodeError):
        read_save(write_save(replace(in_round_two("skull"), last_round=number)))
