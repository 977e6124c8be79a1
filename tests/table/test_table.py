import random
from dataclasses import replace

import pytest

from skull.games.game import RefusedError
from skull.games.skull_king.actions import Bid
from skull.people.seats import Seat
from skull.table.autoplay import Autoplay
from skull.table.table import Table
from tests.fakes import ManualClock
from tests.saves import EVERYTHING, fresh_save, open_table, played, random_move


def first_move(table):
    seat = table.view(None).turn.seats[0]
    table.play(seat, table.view(seat).legal[0])
    return seat


def test_a_move_is_saved_before_anyone_hears_of_it():
    order = []
    table = Table(fresh_save("skull"), lambda save: order.append(f"saved {len(save.log)}"))
    table.listeners.append(lambda _: order.append("shown"))
    first_move(table)
    assert order == ["saved 1", "saved 2", "shown"]


def test_a_move_that_cannot_be_written_did_not_happen():
    def refuse(_):
        raise OSError

    table = Table(open_table(fresh_save("skull")).save, refuse)
    before = table.save, table.view(None)
    with pytest.raises(OSError):  # noqa: PT011
        first_move(table)
    assert (table.save, table.view(None)) == before


def test_a_refused_move_changes_nothing():
    table = open_table(fresh_save("skull-king"))
    before = table.save
    with pytest.raises(RefusedError):
        table.play(0, Bid(2))
    assert table.save == before


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_reopening_after_any_move_gives_the_same_moment_and_the_same_draws_to_come(game):
    rules = {"schedule": (1, 2)} if game == "skull-king" else {}
    table, moves = open_table(fresh_save(game, **rules)), 0
    while not table.view(None).winners:
        again = open_table(table.save)
        assert [again.view(seat) for seat in range(3)] == [table.view(seat) for seat in range(3)]
        for each in (table, again):
            random_move(each, random.Random(moves))
        assert again.save.log == table.save.log
        moves += 1


def test_a_move_can_be_taken_back_once():
    table = open_table(fresh_save("skull-king"))
    before = table.save
    assert first_move(table) == table.may_take_back
    table.take_back()
    assert (table.save, table.may_take_back) == (before, None)


def test_opening_another_hand_ends_the_take_back_but_opening_ones_own_does_not():
    table = open_table(fresh_save("skull-king"))
    seat = first_move(table)
    table.hand_opened(seat)
    assert table.may_take_back == seat
    table.hand_opened((seat + 1) % 3)
    assert table.may_take_back is None


@pytest.mark.parametrize(
    ("save", "moment"),
    [
        (fresh_save("skull-king"), lambda view: len(view.turn.seats) == 1),
        (fresh_save("skull"), lambda view: view.phase == "challenge"),
        (
            fresh_save("skull-king", 2, ghost=True),
            lambda view: view.phase == "play" and not view.trick,
        ),
    ],
    ids=["the last bid", "a turned disc", "the ghost's card"],
)
def test_a_move_that_shows_something_hidden_stands(save, moment):
    table = open_table(played(save, moment))
    first_move(table)
    assert table.may_take_back is None


def test_a_move_that_shows_the_undealt_cards_stands():
    save = fresh_save("skull-king", 3, EVERYTHING, schedule=(9,))
    save = played(save, lambda view: view.ability == "bendt")
    table = open_table(replace(save, log=save.log[:-1]))
    seat, action = save.log[-1].split(" ", 1)
    table.play(int(seat), table.game.parse_action(action))
    assert table.may_take_back is None


def with_computers(save, pace=1000):
    table, clock = open_table(save), ManualClock()
    return table, clock, Autoplay(table, clock, lambda: pace)


def on_turn(save, level="easy"):
    save = played(save, lambda view: view.phase == "play")
    seat = open_table(save).view(None).turn.seats[0]
    seats = tuple(
        replace(each, bot=level if n == seat else None) for n, each in enumerate(save.seats)
    )
    return replace(save, seats=seats), seat


def test_computers_play_one_move_for_each_turn_however_often_they_are_woken():
    save, _ = on_turn(fresh_save("skull-king", schedule=(3,)))
    table, clock, _ = with_computers(save)
    for guest in range(5):
        table.set_connected(frozenset({guest}))
    clock.advance(60_000)
    assert table.moves == len(save.log) + 1


@pytest.mark.parametrize("after", [0, 500])
def test_a_computers_answer_is_dropped_when_a_person_takes_the_seat_back(after):
    save, seat = on_turn(fresh_save("skull-king", schedule=(3,)))
    table, clock, _ = with_computers(save)
    if after:
        clock.advance(after)
    table.reseat(seat, Seat("Back"))
    clock.advance(60_000)
    assert table.save.log == save.log


def test_a_computers_answer_is_dropped_when_the_table_is_left():
    save, _ = on_turn(fresh_save("skull-king", schedule=(3,)))
    table, clock, autoplay = with_computers(save)
    clock.advance(500)
    autoplay.stop()
    clock.advance(60_000)
    assert table.save.log == save.log


@pytest.mark.parametrize("cards", [1, 4])
def test_a_computer_waits_just_as_long_with_no_choice_as_with_many(cards):
    save, _ = on_turn(fresh_save("skull-king", schedule=(cards,)), "hard")
    table, clock, _ = with_computers(save, pace=100)
    clock.advance(599)
    assert table.moves == len(save.log)
    clock.advance(1)
    assert table.moves == len(save.log) + 1
