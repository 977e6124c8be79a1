"""The computers understand the Expansion's cards and choices."""

from dataclasses import replace
from random import Random

import pytest

from skull.bots import decide
from skull.bots.skull_king import BOTS, search, winners
from skull.bots.skull_king.clues import Clues
from skull.bots.skull_king.deals import dealer_for
from skull.bots.skull_king.deck import highest
from skull.bots.skull_king.options import are_alike, options
from skull.games.chance import Stream
from skull.games.skull_king import GAME, Card
from skull.ui.skull_king.words.hints import explain
from tests.bots.king_positions import ALL_CARDS, EXPANDED, choice_of, crowded_round, scripted
from tests.bots.skull_king.test_model import knowledge
from tests.games.scripted import EXPANSION, dealt
from tests.games.support import disguise

WITH_ABILITIES = replace(EXPANDED, abilities=True)
MARY_WINS = "play pirate:mary, play green-1, play green-2"


def test_every_choice_is_legal_hinted_and_blind_to_hidden_cards(monkeypatch):
    monkeypatch.setattr(search, "WORK_A_MOVE", 0)
    monkeypatch.setattr(winners, "DEALS", 2)
    rng, prompts = Random(1), set()
    for players, size, seed in (2, 8, 2), (3, 7, 4), (5, 4, 4), (9, 3, 4):
        for state, seat in crowded_round(ALL_CARDS, players, size, seed):
            for level in BOTS:
                choice = choice_of(level, state, seat)
                assert GAME.check(state, seat, choice.action) is None
            assert choice_of("hard", disguise(GAME, state, seat, rng), seat) == choice
            hint = explain(choice, GAME.view(state, seat))
            assert hint.endswith(".")
            assert len(hint) < 200
            prompts.add(state.round.ability or state.phase)
    assert prompts >= {"plank", "mary", "rosie", "bendt", "rascal", "juanita", "harry"}


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("table", "hand", "bid", "best"),
    [
        ("green-9 green-13", "green-wild", 1, "green-wild:14"),
        ("green-9 green-13", "green-wild", 0, "green-wild:0"),
        ("stingray green-1", "green-wild", 1, "green-wild:0"),
        ("stingray green-1", "green-wild", 0, "green-wild:14"),
        ("green-9 green-14", "monkey green-2", 2, "monkey:green"),
        ("green-9 pirate", "first-mate black-14", 2, "first-mate"),
        ("first-mate green-9", "mermaid escape", 1, "mermaid"),
        ("plank green-9", "pirate green-12", 2, "green-12"),
        ("plank green-9", "pirate green-12", 0, "pirate"),
    ],
)
def test_the_last_to_play_wins_or_ducks_as_its_bid_needs(level, table, hand, bid, best):
    first, second = table.split()
    hands = [f"{first} yellow-3", f"{second} yellow-4"] if " " in hand else [first, second]
    state = dealt(*hands, hand, ruleset="current", **EXPANSION).bid(0, 0, bid).play(table).state
    assert str(choice_of(level, state, 2).action) == f"play {best}"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("bids", "removed"), [((1, 0), 1), ((0, 1), 2)])
def test_the_plank_leaves_the_trick_to_whoever_does_not_want_it(level, bids, removed):
    table = dealt("plank", "pirate", "pirate", ruleset="current", **EXPANSION).bid(0, *bids)
    state = table.play("plank pirate pirate").state
    assert str(choice_of(level, state, 0).action) == f"remove {removed}"


def test_a_card_that_mary_drew_does_not_show_that_a_suit_is_lacking():
    hands = [
        "pirate:mary green-9 green-10",
        "green-1 yellow-1 green-3",
        "green-2 yellow-2 yellow-3",
    ]
    moves = f"bid 1, bid 1, bid 1, {MARY_WINS}, hand 1, draw yellow-1"
    state, _ = scripted(
        hands, f"{moves}, play green-9, play yellow-1, play yellow-2", WITH_ABILITIES
    )
    known = knowledge(state, 0)
    deck = known.model.deck
    for card in ("green-3", "monkey"):
        place = deck.held(deck.bits[deck.find(Card.parse(card), deck.everything)])[0]
        drawn, chosen = (Clues(known, seat).ruled_out[place] for seat in (1, 2))
        assert (drawn, chosen) == (False, True)


def test_trials_play_the_card_that_mary_draws():
    hands = [
        "pirate:mary skull-king escape",
        "green-1 yellow-1 green-3",
        "green-2 yellow-2 yellow-3",
    ]
    state, _ = scripted(hands, f"bid 1, bid 1, bid 1, {MARY_WINS}", WITH_ABILITIES)
    known = knowledge(state, 0)
    own = next(each for each in options(known) if str(each.action) == "hand 0")
    deck, dealer = known.model.deck, decide(dealer_for(known, Stream(1)))

    def first_offered(deal):
        offered = []

        def policy(hand, *_):
            offered.append(hand)
            return highest(hand)

        deal.play_out(known, own.round, own.hand, own.strength, policy)
        return tuple(str(deck.cards[card]) for card in deck.held(offered[0]))

    firsts = {first_offered(dealer.deal()) for _ in range(2)}
    assert firsts == {("skull-king",), ("escape",)}


def test_trials_know_that_the_first_mate_takes_harrys_ability():
    hands = ["pirate:harry", "green-1", "first-mate"]
    state, seat = scripted(
        hands, "bid 0, bid 0, bid 0, play pirate:harry, play green-1", WITH_ABILITIES
    )
    known = knowledge(state, seat)
    (only,), deal = options(known), decide(dealer_for(known, Stream(1))).deal()
    outcome = deal.play_out(known, only.round, only.hand, only.strength)
    assert (outcome.bids[seat], outcome.needs[seat]) == (1, 0)


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("green-4", "green-5", True),
        ("green-6", "green-7", False),
        ("green-8", "green-8-extra", False),
        ("green-1", "green-wild:0", False),
    ],
)
def test_cards_do_the_same_only_with_the_same_points_and_rivals(one, other, alike):
    mine = "green-1 green-4 green-5 green-6 green-7 green-8 green-8-extra green-wild"
    others = [" ".join(f"{suit}-{n}" for n in range(1, 9)) for suit in ("yellow", "purple")]
    state, seat = scripted(
        [mine, *others], "bid 0, bid 0, bid 0", replace(EXPANDED, stingray=False)
    )
    plays = (GAME.parse_action(f"play {card}") for card in (one, other))
    assert are_alike(knowledge(state, seat), *plays) == alike
