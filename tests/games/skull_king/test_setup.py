"""Decks, table sizes and schedules."""

from collections import Counter

import pytest

from skull.games.game import Refusal
from skull.games.skull_king import GAME, RULESETS, Rules, Scoring, deal_hands, shuffle_deck
from skull.games.skull_king.rules import SCHEDULES, one_to
from tests.games.scripted import KingTable, king_rules

SPECIALS = {"escape": 5, "pirate": 5, "mermaid": 2, "skull-king": 1}


def deck_of(ruleset="standard", **options):
    return Counter(map(str, shuffle_deck(1, king_rules(ruleset, **options))))


def hand_sizes(players, rules):
    deck = shuffle_deck(1, rules)
    rounds = range(1, len(rules.schedule) + 1)
    return [{len(hand) for hand in deal_hands(players, n, deck, rules)} for n in rounds]


def test_the_standard_ruleset_is_the_default():
    assert RULESETS["standard"] == Rules()


@pytest.mark.parametrize(
    ("ruleset", "top", "tigress", "size"),
    [("standard", 14, 0, 69), ("current", 14, 1, 70), ("2013", 13, 1, 66)],
)
def test_each_ruleset_has_its_deck(ruleset, top, tigress, size):
    suits = ("green", "yellow", "purple", "black")
    numbers = [f"{suit}-{rank}" for suit in suits for rank in range(1, top + 1)]
    assert deck_of(ruleset) == Counter(numbers) + Counter(SPECIALS, tigress=tigress)
    assert deck_of(ruleset).total() == size


@pytest.mark.parametrize(
    ("option", "copies"), [("tigress", 1), ("kraken", 1), ("white_whale", 1), ("loot", 2)]
)
def test_each_optional_card_has_its_own_switch(option, copies):
    assert deck_of(**{option: True}) - deck_of() == {option.replace("_", "-"): copies}


def test_with_abilities_the_five_pirates_have_names():
    names = ("rosie", "bendt", "rascal", "juanita", "harry")
    assert deck_of(abilities=True) - deck_of() == {f"pirate:{name}": 1 for name in names}
    assert deck_of() - deck_of(abilities=True) == {"pirate": 5}


@pytest.mark.parametrize("ghost", [False, True])
def test_loot_is_left_out_with_two_players(ghost):
    table = KingTable(2, loot=True, ghost=ghost)
    assert "loot" not in str(GAME.chance(table.state, "seed"))


def test_the_seed_decides_the_shuffle():
    assert shuffle_deck(1) == shuffle_deck(1) != shuffle_deck(2)


@pytest.mark.parametrize(("ruleset", "most"), [("standard", 6), ("current", 8), ("2013", 6)])
def test_each_ruleset_seats_from_two_up_to_its_limit(ruleset, most):
    rules = RULESETS[ruleset]
    assert [n for n in range(12) if not GAME.check_setup(rules, n)] == list(range(2, most + 1))
    assert GAME.check_setup(rules, most + 1) == Refusal("players", (2, most))


def test_no_table_seats_more_than_eight():
    assert GAME.check_setup(Rules(max_players=9), 9) == Refusal("players", (2, 8))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_by_default_round_one_deals_one_card_and_round_ten_deals_ten(ruleset):
    assert hand_sizes(6, RULESETS[ruleset]) == [{n} for n in range(1, 11)]


def test_the_published_schedules_are_offered():
    assert set(SCHEDULES) == {
        (2, 4, 6, 8, 10),
        (2, 2, 4, 4, 6, 6, 8, 8, 10, 10),
        (6, 7, 8, 9, 10),
        (5, 5, 5, 5, 5),
        (10, 10, 10, 10, 10, 10, 10, 10, 10, 10),
        (9, 9, 7, 7, 5, 5, 3, 3, 1, 1),
        (1,),
    }


@pytest.mark.parametrize("schedule", SCHEDULES, ids=str)
def test_a_game_plays_its_schedule_and_then_ends(schedule):
    table = KingTable(2, schedule=schedule)
    while table.to_act:
        table.deal().play_out()
    assert tuple(line.cards for line in table.view().sheet) == schedule


def test_seven_players_are_dealt_the_whole_deck_in_round_ten():
    assert hand_sizes(7, RULESETS["current"])[-1] == {10}


def test_eight_players_never_run_the_deck_dry_as_no_hand_is_larger_than_eight():
    table = KingTable(8, "current", tie_break=False)
    while table.to_act:
        table.deal().play_out()
    assert [line.cards for line in table.view().sheet] == [1, 2, 3, 4, 5, 6, 7, 8, 8, 8]


@pytest.mark.parametrize(
    ("players", "options", "largest"),
    [
        (2, {}, 34),
        (2, {"ghost": True}, 23),
        (2, {"loot": True}, 34),
        (6, {}, 11),
        (6, {"loot": True, "kraken": True}, 12),
        (7, {"max_players": 7}, 9),
    ],
)
def test_a_schedule_that_the_deck_cannot_deal_is_refused_with_the_largest_that_it_can(
    players, options, largest
):
    assert GAME.check_setup(Rules(one_to(largest), **options), players) is None
    refusal = GAME.check_setup(Rules(one_to(largest + 1), **options), players)
    assert refusal == Refusal("deck-too-small", (largest + 1, largest))


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"schedule": ()}, "schedule"),
        ({"schedule": (1, 0)}, "schedule"),
        ({"schedule": (1,) * 41}, "schedule"),
        ({"top_rank": 12}, "top-rank"),
        ({"cannonball": True, "scoring": Scoring.CLASSIC}, "cannonball-needs-rascal"),
        ({"trick_points": 0}, "no-points"),
        ({"miss_points": 0}, "no-points"),
        ({"zero_bid_points": 0}, "no-points"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_at_set_up(options, code):
    assert GAME.check_setup(Rules(**options), 4).code == code


@pytest.mark.parametrize(
    ("players", "round_number", "why"), [(7, 10, "69 cards cannot"), (4, 0, "count from 1")]
)
def test_an_impossible_deal_is_an_error_not_a_short_hand(players, round_number, why):
    with pytest.raises(ValueError, match=why):
        deal_hands(players, round_number, shuffle_deck(1))
