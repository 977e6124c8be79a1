"""Positions of Skull King, dictated or random, for the bots and the review."""

from dataclasses import replace
from random import Random

from skull.bots import decide
from skull.bots.skull_king import BOTS
from skull.bots.skull_king.knowledge import know
from skull.bots.skull_king.lookahead import Lookahead
from skull.bots.skull_king.model import model_for
from skull.bots.skull_king.playout import Outcome
from skull.games.chance import Stream
from skull.games.game import CHANCE
from skull.games.skull_king import GAME, RULESETS, Card
from skull.games.skull_king.actions import Deal, FirstDealer, Play
from skull.games.skull_king.deck import build_deck
from tests.games.scripted import EXPANSION
from tests.games.support import playout
from tests.saves import EVERYTHING

EXPANDED = replace(RULESETS["current"], **EXPANSION)
ALL_CARDS = replace(EVERYTHING, **EXPANSION)


def turns(rules, players, seed):
    """Each `(state, seat)` of a random game, which goes where no sensible player would."""
    return ((s, seat) for s, seat, _ in playout(GAME, rules, players, seed) if seat != CHANCE)


def deals(rules, players, seed):
    """The state at the start of each round of a random game."""
    found = {}
    for state, _ in turns(rules, players, seed):
        found.setdefault(state.round.number, state)
    return found.values()


def crowded_round(rules, players, size, seed):
    """Each `(state, seat)` of a random round, dealt so that the special cards keep meeting."""
    rng, deck = Random(seed), list(build_deck(rules.for_players(players)))
    deck.sort(key=lambda card: rng.random() * _rarity(card))
    cards = rng.sample(deck[: players * size], players * size)
    hands = [" ".join(map(str, cards[at::players])) for at in range(players)]
    state, _ = scripted(hands, "", rules)
    while not state.sheet:
        seat = GAME.turn(state).seats[0]
        if seat == CHANCE:
            action = GAME.chance(state, str(seed))
        else:
            yield state, seat
            action = rng.choice(GAME.legal_actions(state, seat))
        state, _ = GAME.apply(state, seat, action)


def _rarity(card):
    if card.special in ("plank", "locker"):
        return 0.3
    return 1 if card.special else 3 if card.variant else 8


def choice_of(level, state, seat):
    return decide(BOTS[level](GAME.view(state, seat), Stream("test")))


def looking_ahead(state, seat):
    """The card that the seat would play in one of its own trials. Other choices are `normal`'s."""
    view = GAME.view(state, seat)
    if not isinstance(view.legal[0], Play):
        return choice_of("normal", state, seat).action
    known = know(view, decide(model_for(view.rules, len(view.totals), view.round_number)))
    model, cards, order = known.model, list(known.round.played), list(view.order)
    bids = [bid or 0 for bid in known.round.bids]
    needs = [bid - won for bid, won in zip(bids, known.round.won, strict=True)]
    winner = order[view.trick.result.next_leader] if cards else seat
    hand, trick = known.forced or known.hand, model.tricks.of(cards)
    so_far = Outcome(bids, needs, [], [], [])
    card = Lookahead(model, seat).choose(hand, trick, cards, order, winner, so_far)
    return Play(model.deck.cards[card])


def scripted(hands, moves, rules=RULESETS["current"]):
    """Seat 0 leads. `moves` are made by whoever is to act, and sealed ones in seat order."""
    dealt = [Card.parse(card) for hand in hands for card in hand.split()]
    rest = list(build_deck(rules.for_players(len(hands))))
    for card in dealt:
        rest.remove(card)
    state = GAME.start(replace(rules, schedule=(len(hands[0].split()),)), len(hands))
    opening = FirstDealer(len(hands) - 1), Deal((*dealt, *rest))
    for action in (*opening, *(GAME.parse_action(move) for move in moves.split(", ") if move)):
        state, _ = GAME.apply(state, min(GAME.turn(state).seats), action)
    return state, min(GAME.turn(state).seats)
