"""The third hand in a game for two."""

import pytest

from skull.games.game import CHANCE
from skull.games.skull_king import GAME
from tests.games.scripted import KingTable, dealt

GHOST = 2


def haunted(pile, hands=("green-1 green-2", "green-3 green-4"), **options):
    return dealt(*hands, under=pile, ruleset="current", **options).bid(0, 0)


def ghost_turns(table):
    assert table.to_act == (CHANCE,)
    return str(GAME.chance(table.state, "any seed"))


@pytest.mark.parametrize(("ruleset", "hands"), [("standard", 2), ("current", 3), ("2013", 2)])
def test_two_players_meet_the_ghost_under_current_and_else_play_head_to_head(ruleset, hands):
    assert [seat.cards for seat in KingTable(2, ruleset).deal().view().players] == [1] * hands


def test_three_players_meet_no_ghost():
    assert len(KingTable(3, "current").deal().view().players) == 3


def test_the_ghost_neither_bids_nor_scores():
    table = haunted("skull-king black-14")
    assert [seat.bid for seat in table.view().players] == [0, 0, None]
    assert table.play_out().view().players[GHOST].tricks_won == 2
    assert table.totals == (20, 20)


def test_nobody_can_look_at_the_ghosts_hand():
    with pytest.raises(ValueError, match="no seat 2"):
        haunted("pirate escape").view(GHOST)


def test_the_two_people_take_turns_to_lead_rounds_and_the_ghost_plays_second():
    table, orders = KingTable(2, "current"), []
    for _ in range(3):
        orders.append(table.deal().view().order)
        table.play_out()
    assert orders == [(0, GHOST, 1), (1, GHOST, 0), (0, GHOST, 1)]


def test_the_ghost_plays_second_after_either_person_wins():
    assert haunted("escape escape").play("green-1 escape green-3").view().order == (1, GHOST, 0)


def test_the_ghost_turns_its_top_card_ignoring_suit():
    table = haunted("yellow-9 green-9").play("green-1")
    assert ghost_turns(table) == "play yellow-9"
    assert table.refusal("play green-9") == "not-now"


def test_the_ghosts_tigress_is_an_escape():
    table = haunted("tigress escape").play("green-1")
    assert ghost_turns(table) == "play tigress:escape"
    assert table.refusal("play tigress:pirate") == "not-now"


def test_when_the_ghost_wins_it_leads_and_whoever_opened_the_round_plays_second():
    table = KingTable(2, "current", schedule=(1, 3)).deal().play_out()
    table.deal("green-4 green-5 green-6", "green-1 green-2 green-3", "escape pirate escape")
    table.bid(0, 0).play("green-1 escape green-4 green-5 pirate green-2")
    assert table.view().order == (GHOST, 1, 0)


def test_a_suit_that_the_ghost_sets_must_be_followed():
    table = haunted("green-9 escape", hands=("escape yellow-1", "green-3 yellow-2"))
    assert table.play("escape green-9").legal() == "play green-3"


def test_at_a_table_with_one_fixed_leader_the_ghost_never_leads():
    table = haunted("pirate escape", winner_leads=False).play("green-1 pirate green-3")
    assert table.to_act == (0,)


def test_the_ghost_uses_no_ability():
    table = haunted("pirate:harry escape", abilities=True).play("green-1 pirate:harry green-3")
    assert (table.view().ability, ghost_turns(table)) == (None, "play escape")


def test_rosie_cannot_name_the_ghost():
    table = haunted("escape escape", ("pirate:rosie green-1", "green-3 green-4"), abilities=True)
    assert table.play("pirate:rosie escape green-3").legal() == "leader 0, leader 1"


def test_the_ghost_leads_after_a_discarded_trick_that_it_would_have_won():
    table = haunted("pirate escape", ("green-1 green-2", "kraken green-4"), kraken=True)
    assert table.play("green-1 pirate kraken").view().order == (GHOST, 0, 1)
