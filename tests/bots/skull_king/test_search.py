"""The parts of `hard`: its own play in trials, its reading of clues, and how it spends its work."""

from dataclasses import replace

import pytest

from skull.bots.skull_king import search
from skull.bots.skull_king.clues import FIRST_ODDITY, NEXT_ODDITY, Clues
from skull.bots.skull_king.trials import Prospects
from skull.games.game import CHANCE
from skull.games.skull_king import GAME, RULESETS, Card
from skull.games.skull_king.actions import Play
from tests.bots.king_positions import ALL_CARDS, choice_of, looking_ahead, scripted, turns
from tests.bots.skull_king.test_model import knowledge, true_hands

STANDARD = RULESETS["standard"]


def positions(rules, players, seed, choose=None):
    """Each state of a game of `normal`'s, in which `choose` may make seat 0's moves."""
    state = GAME.start(replace(rules, tie_break=False), players)
    while seats := GAME.turn(state).seats:
        if (seat := seats[0]) == CHANCE:
            action = GAME.chance(state, str(seed))
        elif seat == 0 and choose:
            action = choose(state, seat)
        else:
            action = choice_of("normal", state, seat).action
        state, _ = GAME.apply(state, seat, action)
        yield state


def fit(known, seat, cards):
    deck, hand = known.model.deck, 0
    for card in cards.split():
        hand |= deck.bits[deck.find(Card.parse(card), deck.everything & ~hand)]
    return Clues(known, seat).fit(hand, known.model.strength(hand))


@pytest.mark.parametrize("ruleset", ["standard", "current"])
def test_the_true_hand_of_a_normal_player_fits_every_clue(ruleset):
    rules, checked = replace(RULESETS[ruleset], schedule=(3, 7, 10, 10)), 0
    for state in positions(rules, 4, seed=1):
        if state.phase == "play" and not state.round.trick.cards:
            known = knowledge(state, 0)
            for seat, hand in enumerate(true_hands(known, state)):
                assert Clues(known, seat).fit(hand, known.model.strength(hand)) == 1
                checked += 1
    assert checked > 100


@pytest.mark.parametrize("players", [2, 5])
def test_no_card_that_a_seat_holds_is_ruled_out_however_it_plays(players):
    with_voids = 0
    for state, seat in turns(replace(ALL_CARDS, schedule=(10,) * 5), players, seed=1):
        known = knowledge(state, seat)
        for other, hand in enumerate(true_hands(known, state)):
            ruled_out = Clues(known, other).ruled_out
            assert not any(ruled_out[card] for card in known.unseen if hand >> card & 1)
            with_voids += any(ruled_out)
    assert with_voids > 10


def test_a_zero_that_ducks_with_a_low_card_probably_had_no_higher_one():
    hands = ["green-12 purple-1", "green-3 yellow-2", "green-4 yellow-3"]
    state, _ = scripted(hands, "bid 1, bid 0, bid 0, play green-12, play green-3", STANDARD)
    known = knowledge(state, 2)
    assert fit(known, 1, "yellow-2") == fit(known, 1, "green-2") == 1
    assert fit(known, 1, "green-5") == FIRST_ODDITY


def test_a_seat_that_has_strayed_once_is_read_less_sharply():
    hands = ["green-12 yellow-12 purple-1", "green-1 yellow-1 purple-2", "green-4 yellow-4 black-1"]
    plays = "green-12 green-1 green-4 yellow-12 yellow-1".replace(" ", ", play ")
    state, _ = scripted(
        [f"{hand} black-{at + 2}" for at, hand in enumerate(hands)],
        f"bid 2, bid 0, bid 0, play {plays}",
        STANDARD,
    )
    assert fit(knowledge(state, 2), 1, "green-2 yellow-2") == FIRST_ODDITY * NEXT_ODDITY


@pytest.mark.parametrize(("ruleset", "players"), [("standard", 4), ("current", 3)])
def test_looking_ahead_scores_more_than_the_rule_of_thumb_on_the_same_deals(ruleset, players):
    rules = replace(RULESETS[ruleset], schedule=(7,) * 40)

    def lead(choose):
        *_, last = positions(rules, players, 1, choose)
        return players * last.totals[0] - sum(last.totals)

    assert lead(looking_ahead) > lead(None)


def test_looking_ahead_is_legal_with_every_card():
    for state, seat in turns(replace(ALL_CARDS, schedule=(10, 10)), 5, seed=1):
        assert looking_ahead(state, seat) in GAME.legal_actions(state, seat)


def test_looking_ahead_leaves_a_trick_to_a_rival_who_bid_zero():
    hands = ["green-9 yellow-3", "green-5 yellow-4", "green-2 green-10"]
    state, seat = scripted(hands, "bid 0, bid 0, bid 1, play green-9, play green-5", STANDARD)
    assert looking_ahead(state, seat) == Play(Card.parse("green-2"))


def test_a_clear_choice_takes_few_deals_and_a_close_one_many():
    def deals(hand):
        hands = ["green-9 yellow-3", "green-5 yellow-4", hand]
        moves = "bid 0, bid 0, bid 0, play green-9, play green-5"
        return choice_of("hard", *scripted(hands, moves, STANDARD)).reason.deals

    assert 4 * deals("green-2 green-10") < deals("yellow-6 purple-6")


def test_the_odds_of_a_clear_bid_rest_on_enough_deals():
    hands = ["skull-king pirate", "green-2 green-3", "green-4 green-5"]
    assert choice_of("hard", *scripted(hands, "")).reason.deals >= search.DEALS_FOR_ODDS


def test_an_edge_counts_only_while_rounds_are_to_come():
    def gain(schedule):
        state, seat = next(turns(replace(STANDARD, schedule=schedule), 4, seed=1))
        known = knowledge(state, seat)
        return Prospects(known, 2).value([0] * 4, False) - Prospects(known).value([0] * 4, False)

    assert gain((5, 5)) > gain((5,)) == 0
