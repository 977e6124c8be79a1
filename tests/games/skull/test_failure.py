"""Losing a disc, being knocked out, who starts next, and Last Chance."""

from collections import Counter

import pytest

from skull.games.game import CHANCE
from skull.games.skull import GAME, RULESETS
from skull.games.skull.events import DiscLost, LastChanceGiven
from tests.games.scripted import SkullTable


def next_starter(table):
    return table.do("gather").first_discs().to_act[0]


def test_after_a_skull_all_discs_go_home_and_the_challenger_loses_one_for_good():
    table = SkullTable().meet_skull(0, owner=1).do("lose flower, gather")
    assert [len(table.view(seat).secrets.hand) for seat in range(3)] == [3, 4, 4]
    assert table.view().on_table == 0
    assert GAME.round_scores(table.state) == ((0, 0, 0),)


def test_for_another_players_skull_chance_takes_the_disc():
    table = SkullTable().meet_skull(0, owner=1)
    assert table.to_act == (CHANCE,)
    assert table.refusal("lose flower", seat=0) == "out-of-turn"
    assert table.do("lose skull").events == (DiscLost(0, left=3, chosen=False),)


@pytest.mark.parametrize("flowers", [1, 2, 3])
def test_the_random_loss_takes_the_skull_as_often_as_any_one_flower(flowers):
    state = SkullTable().down_to(0, "flower " * flowers + "skull").meet_skull(0, owner=1).state
    lost = Counter(GAME.chance(state, str(seed)).disc for seed in range(4000))
    # Over 4,000 draws, 0.025 is more than three standard deviations.
    assert lost["skull"] / 4000 == pytest.approx(1 / (flowers + 1), abs=0.025)


def test_each_round_draws_its_loss_afresh():
    first = SkullTable().meet_skull(0, owner=1).state
    second = SkullTable().meet_skull(2, owner=1).do("lose flower, gather").meet_skull(0, 1).state
    same = [GAME.chance(first, str(n)) == GAME.chance(second, str(n)) for n in range(4000)]
    assert sum(same) / 4000 == pytest.approx((3 / 4) ** 2 + (1 / 4) ** 2, abs=0.025)


def test_for_their_own_skull_the_challenger_chooses_among_all_their_discs():
    table = SkullTable().meet_skull(0, owner=0)
    assert (table.to_act, table.legal()) == ((0,), "lose flower, lose skull")
    assert table.do("lose skull").events == (DiscLost(0, left=3, chosen=True),)


def test_a_forced_choice_of_disc_is_still_made_in_private():
    table = SkullTable().down_to(0, "skull").meet_skull(0, owner=0)
    assert table.view().turn.private
    assert (table.view().legal, table.legal()) == ((), "lose skull")


@pytest.mark.parametrize("owner", [0, 1])
def test_only_the_challenger_ever_learns_which_disc_went(owner):
    flower = SkullTable().meet_skull(0, owner).do("lose flower")
    skull = SkullTable().meet_skull(0, owner).do("lose skull")
    assert all(flower.view(seat) == skull.view(seat) for seat in (None, 1, 2))
    assert skull.view(0).secrets.lost == ("skull",)


def test_a_player_with_no_discs_is_out_and_is_passed_over():
    table = SkullTable(4).down_to(1, "flower").meet_skull(1, owner=0).do("lose flower, gather")
    assert sorted(table.to_act) == [0, 2, 3]
    assert table.first_discs().do("lay flower").to_act == (2,)
    assert table.do("bid 1, pass, bid 2").to_act == (2,)


def test_the_last_player_left_wins():
    table = SkullTable().down_to(0, "flower").down_to(1, "flower")
    table.meet_skull(0, owner=2).do("lose flower, gather")
    assert table.winners == ()
    assert table.meet_skull(1, owner=2).do("lose flower").winners == (2,)


@pytest.mark.parametrize(("ruleset", "starter"), [("standard", 2), ("published", 1)])
def test_after_a_failure_the_skulls_owner_starts_or_as_published_the_challenger(ruleset, starter):
    table = SkullTable(4, ruleset).meet_skull(1, owner=2).do("lose flower")
    assert next_starter(table) == starter


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_challenger_who_survives_their_own_skull_starts(ruleset):
    assert next_starter(SkullTable(4, ruleset).meet_skull(1, owner=1).do("lose skull")) == 1


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_skulls_owner_starts_when_the_challenger_is_knocked_out(ruleset):
    table = SkullTable(4, ruleset).down_to(1, "flower").meet_skull(1, owner=3).do("lose flower")
    assert next_starter(table) == 3


def test_knocked_out_by_ones_own_skull_the_next_player_still_in_starts():
    table = SkullTable(5).down_to(1, "skull").down_to(2, "").meet_skull(1, owner=1)
    assert next_starter(table.do("lose skull")) == 3


def test_as_published_a_player_knocked_out_by_their_own_skull_names_the_starter():
    table = SkullTable(4, "published").down_to(1, "skull").meet_skull(1, owner=1).do("lose skull")
    assert (table.to_act, table.legal()) == ((1,), "starter 0, starter 2, starter 3")
    assert next_starter(table.do("starter 3")) == 3


def left_with_a_flower(**options):
    table = SkullTable(**options).down_to(0, "flower skull")
    return table.meet_skull(0, owner=1).do("lose skull, gather")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_last_chance_is_off_unless_chosen(ruleset):
    assert left_with_a_flower(ruleset=ruleset).view(0).secrets.hand == ("flower",)


def test_a_failure_that_leaves_one_disc_brings_the_last_chance_disc():
    table = left_with_a_flower(last_chance=True)
    assert LastChanceGiven(0) in table.events
    assert table.view(0).secrets.hand == ("flower", "last-chance")


def test_a_failure_that_leaves_two_discs_brings_no_last_chance():
    table = SkullTable(last_chance=True).down_to(0, "flower flower skull")
    table.meet_skull(0, owner=1).do("lose skull, gather")
    assert table.view(0).secrets.hand == ("flower", "flower")


def test_everyone_recognises_the_last_chance_disc_face_down():
    table = left_with_a_flower(last_chance=True).first_discs(seat0="last-chance")
    assert table.view().players[0].face_down == ("last-chance",)


def test_the_last_chance_disc_counts_as_a_flower():
    table = left_with_a_flower(last_chance=True).first_discs(seat0="last-chance")
    assert table.challenge(1, 2).do("turn 1, turn 0").view().players[1].points == 1


def test_the_last_chance_disc_goes_back_after_one_round_even_a_won_one():
    table = left_with_a_flower(last_chance=True).first_discs().challenge(0, 2)
    assert table.do("turn 0, turn 1, gather").view(0).secrets.hand == ("flower",)


def test_last_chance_does_not_come_again_when_somebody_else_fails():
    table = left_with_a_flower(last_chance=True).meet_skull(2, owner=1).do("lose flower, gather")
    assert table.view(0).secrets.hand == ("flower",)


def test_each_player_has_their_own_last_chance():
    table = left_with_a_flower(last_chance=True).down_to(2, "flower skull")
    table.meet_skull(2, owner=1).do("lose flower, gather")
    assert table.view(2).secrets.hand == ("skull", "last-chance")


def test_failing_a_challenge_on_a_last_chance_knocks_the_player_out():
    table = left_with_a_flower(last_chance=True).meet_skull(0, owner=2)
    assert table.events[-1] == DiscLost(0, left=0, chosen=False)
    assert sorted(table.do("gather").to_act) == [1, 2]


def test_ones_own_skull_on_a_last_chance_leaves_nothing_to_choose():
    table = SkullTable(last_chance=True).down_to(0, "flower skull")
    table.meet_skull(0, owner=1).do("lose flower, gather").meet_skull(0, owner=0)
    assert table.view().players[0].discs == 0
    assert next_starter(table) == 1


def test_a_player_who_still_holds_the_last_chance_disc_may_lay_it_rather_than_bid():
    table = left_with_a_flower(last_chance=True).first_discs().do("lay flower, lay flower")
    assert table.refusal("lay last-chance", seat=0) is None
