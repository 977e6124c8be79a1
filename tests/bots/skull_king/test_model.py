"""The bots' fast model agrees with the engine, and its trial deals fit what the seat knows."""

from collections import Counter
from dataclasses import replace
from random import Random
from unittest.mock import patch

from hypothesis import example, given, settings
from hypothesis import strategies as st

from skull.bots import decide
from skull.bots.skull_king.deals import dealer_for
from skull.bots.skull_king.knowledge import know
from skull.bots.skull_king.model import model_for
from skull.bots.skull_king.playout import play_out, scores
from skull.bots.skull_king.policy import turning
from skull.bots.skull_king.strength import strengths_bidding
from skull.games.chance import Stream
from skull.games.game import CHANCE
from skull.games.skull_king import GAME, RULESETS, Card, TrickState, get_legal_moves, lead_suit
from skull.games.skull_king.actions import Play
from skull.games.skull_king.following import ways_to_play
from skull.games.skull_king.scoring import bonus_points
from skull.games.skull_king.state import Phase, Trick
from tests.bots.king_positions import ALL_CARDS, EXPANDED
from tests.games.support import playout, random_setup, states

SEEDS = st.integers(0, 2**32)
SETUPS = SEEDS.map(lambda seed: random_setup(GAME, Random(seed)))
STEADY = settings(max_examples=10, derandomize=True, deadline=None)


def knowledge(state, seat):
    model = decide(model_for(state.rules, state.seats, state.round.number))
    return know(GAME.view(state, seat), model)


def true_hands(known, state):
    """As at the start of the trick in play."""
    deck, left = known.model.deck, sum(known.model.deck.bits[card] for card in known.unseen)
    hands = [known.hand if seat == known.seat else 0 for seat in range(known.model.hands)]
    for seat, player in enumerate(state.round.players):
        for card in () if seat == known.seat else player.hand:
            bits = deck.bits[deck.find(card, left)]
            hands[seat] |= bits
            left ^= bits
    for seat, card in zip(known.view.order, known.round.played, strict=False):
        hands[seat] |= deck.bits[card]
    return hands


def following_the_log(deck, seat, plays):
    def choose(hand, *_):
        # A seat is not asked for its last card, so the log may have others' cards before this one.
        card = next(card for logged_seat, card in plays if logged_seat == seat)
        return deck.find(card, hand)

    return choose


@STEADY
@given(SETUPS, SEEDS)
@example((EXPANDED, 4), 1)
@example((ALL_CARDS, 9), 2)
def test_the_tables_agree_with_the_engine_on_legal_cards_and_on_tricks(setup, seed):
    rng, (rules, players) = Random(seed), setup
    model = decide(model_for(rules.for_players(players), players, 1))
    deck = model.deck
    specials = deck.held(deck.where(lambda card: card.special or card.variant))
    numbers = [card for card in deck.physical if card not in specials]
    for _ in range(150):
        # Half of the cards are special, to bring about their rare meetings.
        pool = rng.sample(specials, 8) + rng.sample(numbers, 8)
        rng.shuffle(pool)
        hand, trick, cards = sum(deck.bits[card] for card in pool[8:]), model.tricks.empty, []
        played, winner = (), None
        held = [deck.cards[card].in_hand for card in pool[8:]]
        for place, piece in enumerate(pool[:8]):
            ways = ways_to_play(deck.cards[piece].in_hand, lead_suit(played, deck.rules))
            card = deck.find(rng.choice(ways), deck.bits[piece])
            if deck.numbers >> card & 1:
                result = deck.ruling((*played, deck.cards[card]))
                assert (result.winner == place) == bool(trick.takers >> card & 1)
            if trick.takers >> card & 1:
                winner, top = place, card
            cards.append(card)
            trick = model.tricks.after(trick, cards)
            played = tuple(deck.cards[card] for card in cards)
            legal = hand & (trick.allowed if hand & trick.suit else trick.free)
            assert Counter(c for at, c in enumerate(deck.cards) if legal >> at & 1) == Counter(
                get_legal_moves(held, TrickState(0, played), deck.rules)
            )
            if not trick.tangled:
                result = deck.ruling(played)
                assert (winner, ()) == (result.winner, result.allies)
                if winner is not None:
                    assert sum(deck.prices[top][card] for card in cards) == bonus_points(
                        result.bonuses
                    )
                    assert sum(deck.if_exact[card] for card in cards) == bonus_points(
                        result.bonuses, if_exact=True
                    )


@STEADY
@given(SETUPS, SEEDS)
@example((replace(ALL_CARDS, schedule=(10,)), 9), 1)
@example((replace(EXPANDED, schedule=(25,)), 2), 1)
def test_a_playout_from_any_point_scores_the_round_as_the_engine_does(setup, seed):
    rules, players = setup
    table = GAME, replace(rules, abilities=False), players, seed
    moves, (*_, last) = list(playout(*table)), states(*table)
    for at, (state, seat, _) in enumerate(moves):
        if state.phase not in (Phase.PLAY, Phase.PLANK) or seat == CHANCE:
            continue
        known, number = knowledge(state, seat), state.round.number
        plays = (
            (players if mover == CHANCE else mover, action.card)
            for _, mover, action in moves[at:]
            if isinstance(action, Play)
        )
        model, hands = known.model, true_hands(known, state)
        cannonballs = tuple(bool(player.cannonball) for player in state.round.players)
        round_ = replace(known.round, cannonballs=cannonballs)
        policies = [following_the_log(model.deck, each, plays) for each in range(model.hands)]
        tricks = (Trick.read(text, state.rules) for text in last.sheet[number - 1].tricks)
        removed = max((each.result.removed for each in tricks), key=lambda at: at is not None)
        with patch("skull.bots.skull_king.playout.usual_removal", return_value=removed):
            outcome = play_out(model, round_, hands, [0] * model.hands, policies)
        assert tuple(scores(model, round_, outcome)) == GAME.round_scores(last)[number - 1]
        assert not any(hands)


@STEADY
@given(SEEDS)
def test_a_trial_deal_gives_each_other_seat_its_number_of_unseen_cards(seed):
    moves = list(playout(GAME, *random_setup(GAME, Random(seed)), seed))
    for state, seat, _ in moves[::3]:
        if seat == CHANCE:
            continue
        known = knowledge(state, seat)
        deal = decide(dealer_for(known, Stream(seed))).deal()
        others = [other for other in range(known.model.hands) if other != seat]
        held, real = known.model.deck.held, true_hands(known, state)
        dealt = [card for other in others for card in held(deal.hands[other])]
        assert len(set(dealt)) == len(dealt)
        assert not set(dealt) & set(held(known.hand))
        for other in others:
            assert len(held(deal.hands[other])) == len(held(real[other]))
            assert deal.strengths[other] == known.model.strength(deal.hands[other])


def test_the_ghost_turns_its_pile_in_order_and_its_tigress_is_an_escape():
    model = decide(model_for(RULESETS["current"], 2, 3))
    deck, turned = model.deck, []
    pile = [deck.find(Card.parse(c), deck.everything) for c in ("green-9", "tigress", "black-2")]
    hand, policy = sum(deck.bits[card] for card in pile), turning(deck, pile)
    while hand:
        turned.append(policy(hand, model.tricks.empty, 0, 0, 1))
        hand ^= deck.bits[turned[-1]]
    assert [str(deck.cards[card]) for card in turned] == ["green-9", "tigress:escape", "black-2"]


def test_trial_deals_give_nobody_a_suit_that_they_have_shown_out_of():
    rules, checked = replace(RULESETS["current"], schedule=(10,) * 3), 0
    for state, seat, _ in playout(GAME, rules, 4, seed=1):
        if state.phase is not Phase.PLAY:
            continue
        known = knowledge(state, seat)
        deal, deck = decide(dealer_for(known, Stream(1))).deal(), known.model.deck
        for trick in state.round.tricks:
            for place, (other, card) in enumerate(zip(trick.seats, trick.cards, strict=True)):
                suit = lead_suit(trick.cards[:place], rules)
                if suit and card.suit not in (None, suit):
                    assert all(deck.cards[c].suit is not suit for c in deck.held(deal.hands[other]))
                    checked += 1
    assert checked > 100


def test_trial_deals_give_the_stronger_hand_to_the_higher_bid():
    state = GAME.start(replace(RULESETS["current"], schedule=(10,)), 3)
    for _ in range(2):
        state, _ = GAME.apply(state, CHANCE, GAME.chance(state, "1"))
    for seat, bid in enumerate((2, 0, 6)):
        state, _ = GAME.apply(state, seat, GAME.parse_action(f"bid {bid}"))
    dealer = decide(dealer_for(knowledge(state, 0), Stream(1)))
    deals = [dealer.deal() for _ in range(50)]
    assert all(deal.strengths[2] > deal.strengths[1] for deal in deals)


def test_the_strengths_read_from_a_bid_are_those_that_make_it():
    model = decide(model_for(RULESETS["current"].for_players(4), 4, 7))
    for strength in range(-50, 700):
        least, most = strengths_bidding(model.bid(0, strength), model.size, 0, model.style)
        assert least <= strength <= most
