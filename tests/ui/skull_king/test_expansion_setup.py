"""The Expansion is one switch on Today's box, and nobody else is asked about it."""

from skull.games.skull_king.deck import build_deck
from tests.dom import parse
from tests.games.scripted import EXPANSION, king_rules
from tests.ui.screens.test_setup import can_start, setting_up


def with_the_expansion(players=4):
    tablet = setting_up(players=players)
    tablet.tap("do", "ruleset", arg="current")
    tablet.app.typed("add-on/expansion", "on")
    return tablet


def started(tablet):
    tablet.tap("start")
    return tablet.table.view(None).rules


def test_one_switch_brings_in_all_19_cards_and_is_no_house_rule():
    tablet = with_the_expansion()
    assert "changed" not in parse(tablet.html).one("#house-rules").text
    rules = started(tablet)
    assert (rules, len(build_deck(rules))) == (
        king_rules("current", **EXPANSION).for_players(4),
        89,
    )


def test_each_of_the_five_can_be_left_out_among_the_house_rules():
    tablet = with_the_expansion()
    tablet.tap("do", "house-rules")
    for field in EXPANSION.keys() - {"expansion"}:
        tablet.app.typed(f"rule/{field}", "")
    assert "Advanced (5 changed)" in tablet.text
    assert len(build_deck(started(tablet))) == 84


def test_another_ruleset_leaves_it_behind_and_says_nothing_of_it():
    tablet = with_the_expansion()
    tablet.tap("do", "ruleset", arg="standard")
    tablet.tap("do", "house-rules")
    assert not any(word in tablet.text for word in ("Expansion", "First Mate", "extra 7"))
    assert started(tablet) == king_rules()


def test_nine_need_it_and_are_told_how_many_cards_they_get():
    tablet = with_the_expansion(9)
    assert can_start(tablet)
    assert "With 9 players, no hand is larger than 9 cards." in tablet.text
    tablet.app.typed("add-on/expansion", "")
    assert not can_start(tablet)
    assert "with the Expansion" in parse(tablet.html).one("#verdict").text


def test_a_table_with_no_trump_is_refused_with_the_reason():
    tablet = with_the_expansion()
    tablet.tap("do", "house-rules")
    tablet.app.typed("rule/trump", "None")
    assert not can_start(tablet)
    assert "needs a trump suit" in parse(tablet.html).one("#verdict").text
