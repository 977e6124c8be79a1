"""Playing alone: what is remembered, the hurry, a round's review and an abandoned game."""

import random
from dataclasses import replace

import pytest

from skull.games.game import Pause
from skull.table import autoplay
from tests.fakes import MemoryStorage, Tablet
from tests.saves import fresh_save, played

GAMES = ["skull", "skull-king"]


def levels(tablet):
    return [seat.bot for seat in tablet.table.seats]


def solo(game, until, **rules):
    return played(fresh_save(game, 4, bots=(1, 2, 3), **rules), until)


def after_my_card(view):
    return (
        view.phase == "play"
        and view.turn.seats == (1,)
        and view.trick
        and len(view.trick.cards) == 1
    )


def is_resting(view):
    return view.turn.pause is Pause.TAP


def time_to_my_turn(tablet):
    began = tablet.clock.now()
    while not (tablet.find("move") or tablet.find("next")):
        tablet.wait(10)
    return tablet.clock.now() - began


def saved_ids(tablet):
    return {save.id for save in tablet.app.stores.library.in_progress()}


def test_level_seats_and_rules_are_remembered_for_each_game_apart_from_the_table():
    tablet = Tablet(route="solo/skull-king/setup")
    tablet.tap("do", "add-computer")
    tablet.tap("level", "easy")
    tablet.tap("do", "length", arg="short")
    together = Tablet(tablet.storage, "setup/skull-king")
    assert len(together.find("name")) == 4
    together.tap("do", "length", arg="half")
    king = Tablet(tablet.storage, "solo/skull-king")
    assert levels(king) == [None, *["easy"] * 4]
    assert king.table.view(None).rules.schedule == (1, 2, 3, 4, 5)
    assert levels(Tablet(tablet.storage, "solo/skull")) == [None, *["normal"] * 3]


def test_the_way_from_home_to_a_solo_game_keeps_what_was_remembered():
    before = Tablet(route="solo/skull-king/setup")
    before.tap("do", "add-computer")
    before.tap("do", "length", arg="short")
    tablet = Tablet(before.storage)
    tablet.tap("game", "skull-king")
    assert "Play solo" not in tablet.text
    tablet.tap("solo-setup")
    tablet.tap("start")
    assert (len(tablet.table.seats), len(tablet.table.view(None).rules.schedule)) == (5, 5)


def test_a_level_that_is_changed_in_the_menu_is_kept_but_not_a_second_person():
    tablet = Tablet(route="solo/skull")
    tablet.give_seat(2, "easy")
    tablet.give_seat(3, "here")
    assert levels(Tablet(tablet.storage, "solo/skull")) == [None, "normal", "easy", "normal"]


def test_the_menu_leads_to_the_solo_set_up_and_its_start_to_the_offer():
    tablet = moved_in(Tablet(route="solo/skull"))
    tablet.tap("menu")
    tablet.tap("solo-setup")
    tablet.tap("level", "easy")
    tablet.tap("start")
    tablet.tap("next")
    assert (levels(tablet), len(saved_ids(tablet))) == ([None, *["easy"] * 3], 1)


def test_whoever_sat_first_at_the_last_table_is_not_credited_with_a_solo_game():
    tablet = Tablet(route="setup/skull")
    tablet.app.typed("name/0", "Ana")
    tablet.tap("start")
    assert Tablet(tablet.storage, "solo/skull").table.seats[0].member == ""


def test_a_hurry_changes_no_choice_and_makes_no_move_for_the_person():
    save = solo("skull-king", after_my_card, schedule=(3,))
    calm, hasty = Tablet(save=save), Tablet(save=save)
    hasty.touch(hasty.find("hurry")[0])
    assert 400 <= time_to_my_turn(hasty) < time_to_my_turn(calm)
    assert all("disabled" in each for each in hasty.find("move"))
    hasty.wait(10_000)
    assert hasty.table.save.log == calm.table.save.log
    assert not hasty.find("hurry")
    assert not hasty.app.screen.autoplay.is_hurried


def test_a_hurry_opens_no_hand_and_a_hard_computer_takes_its_usual_time():
    save = solo("skull-king", after_my_card, schedule=(1, 2))
    seats = tuple(replace(seat, bot=seat.bot and "hard") for seat in save.seats)
    tablet = Tablet(save=replace(save, seats=seats))
    tablet.app.screen.turns.on_hide()
    tablet.touch(tablet.find("hurry")[0])
    tablet.wait(90)
    assert tablet.moves == len(save.log)
    tablet.wait(20)
    assert (tablet.moves, tablet.is_private) == (len(save.log) + 1, False)


def test_a_slow_answer_sets_the_floor_of_a_hurry_unless_it_is_the_first(monkeypatch):
    def think(table, seat, level, clock, done, wanted):
        clock.later(next(delays), lambda: real(table, seat, level, clock, done, wanted))

    real, delays = autoplay.think, iter((1500, 300, 0, 0, 0, 0))
    monkeypatch.setattr(autoplay, "think", think)
    tablet, times = Tablet(save=solo("skull-king", after_my_card, schedule=(3,))), []
    tablet.table.listeners.append(lambda _: times.append(tablet.clock.now()))
    tablet.touch(tablet.find("hurry")[0])
    tablet.wait(2000)
    assert (times[1] - times[0], times[2] - times[1]) == (300, 300)


def test_a_tap_that_comes_too_late_to_hurry_does_nothing_on_the_open_table():
    tablet = Tablet(save=solo("skull", lambda v: v.phase == "bid" and v.turn.seats == (3,)))
    time_to_my_turn(tablet)
    assert all("disabled" in each for each in (*tablet.find("move"), *tablet.find("next")))


def test_two_people_keep_their_pace_and_have_no_hurry():
    save = played(fresh_save("skull-king", 4, bots=(1, 2), schedule=(3,)), after_my_card)
    tablet = Tablet(save=save)
    tablet.wait(490)
    assert (tablet.moves, tablet.find("hurry")) == (len(save.log), [])
    tablet.wait(20)
    assert tablet.moves == len(save.log) + 1


def test_the_daily_deal_can_be_hurried():
    tablet = Tablet(route="daily")
    tablet.tap("next")
    while not tablet.find("hurry"):
        tablet.move(tablet.find("move")[0])
        assert tablet.moves < 12
    tablet.touch(tablet.find("hurry")[0])
    assert tablet.app.screen.autoplay.is_hurried


def moved_in(tablet):
    rng = random.Random(1)
    while not any(entry.startswith("0 ") for entry in tablet.table.save.log):
        tablet.step(rng)
    return tablet


@pytest.mark.parametrize("game", GAMES)
def test_a_solo_game_in_which_the_person_never_moved_is_replaced_unasked(game):
    first = Tablet(route=f"solo/{game}")
    second = Tablet(first.storage, f"solo/{game}")
    assert saved_ids(second) == {second.table.save.id} != {first.table.save.id}


@pytest.mark.parametrize("game", GAMES)
def test_a_new_solo_game_replaces_an_abandoned_one_only_when_told_to(game):
    first = moved_in(Tablet(route=f"solo/{game}"))
    old, asked = first.table.save.id, Tablet(first.storage, f"solo/{game}")
    assert (asked.screen, saved_ids(asked)) == ("replace", {old})
    asked.tap("do", "keep-both")
    assert saved_ids(asked) == {old, asked.table.save.id}
    moved_in(asked)
    again = Tablet(first.storage, f"solo/{game}")
    again.tap("next")
    assert len(saved_ids(again)) == 2
    assert again.table.save.id in saved_ids(again)


def test_an_abandoned_game_can_be_continued_and_stays_if_it_has_moved_on():
    first = moved_in(Tablet(route="solo/skull"))
    asked, old = Tablet(first.storage, "solo/skull"), first.table.save.id
    other = Tablet(first.storage, "solo/skull")
    other.tap("resume")
    assert other.table.save.id == old
    other.give_seat(1, "easy")
    asked.tap("next")
    assert saved_ids(asked) == {old, asked.table.save.id}


def test_the_other_game_a_game_with_company_and_anothers_game_are_not_offered():
    storage = MemoryStorage(nickname='"Zoë"')
    Tablet(storage, "solo/skull-king")
    Tablet(storage, "solo/skull").give_seat(1, "here")
    setup = Tablet(storage, "solo/skull/setup")
    setup.app.typed("name/0", "Ana")
    setup.tap("start")
    assert setup.screen == Tablet(storage, "solo/skull").screen == "table"
    assert len(saved_ids(Tablet(storage))) == 4


def test_one_tap_reviews_the_round_and_one_comes_back():
    save = solo("skull-king", lambda v: is_resting(v) and len(v.sheet) == 2, schedule=(1, 1, 2))
    tablet = Tablet(save=save)
    tablet.tap("review-round")
    assert tablet.find("judged", "all")
    findings = tablet.app.screen.findings
    assert (list(findings.rounds), len(findings.verdicts)) == ([2], 1)
    assert "A clean game" not in tablet.text
    tablet.tap("next")
    assert (tablet.screen, tablet.table.save.log) == ("table", save.log)


@pytest.mark.parametrize(("number", "shown"), [("1", [1]), ("2", None), ("0", None), ("x", None)])
def test_a_rounds_review_shows_nothing_of_a_later_deal(number, shown):
    save = solo("skull-king", lambda view: view.sheet and view.phase == "play", schedule=(1, 2))
    tablet = Tablet(Tablet(save=save).storage, f"review/{save.id}/{number}")
    assert (list(tablet.app.screen.findings.rounds) if tablet.screen == "review" else None) == shown


@pytest.mark.parametrize(("game", "people"), [("skull", ()), ("skull-king", (0, 1))])
def test_skull_and_a_game_that_had_a_second_person_wait_for_the_end(game, people):
    save = replace(solo(game, is_resting), people=people)
    tablet = Tablet(save=save)
    assert not tablet.find("review-round")
    assert "not over yet" in Tablet(tablet.storage, f"review/{save.id}/1").text
