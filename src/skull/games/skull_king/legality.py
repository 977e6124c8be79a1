"""Who is to act, and what they may do."""

from collections import Counter

from ..game import CHANCE, NOT_NOW, OUT_OF_TURN, Pause, Refusal, Turn
from ..sequences import clockwise
from . import abilities, ghost
from .actions import Action, Bid, Deal, FirstDealer, Load, Play
from .deck import build_deck
from .following import check_follows, get_legal_moves, lead_suit
from .state import GameState, Phase


def playing_order(state: GameState) -> tuple[int, ...]:
    leader = state.round.trick.leader
    if state.rules.ghost:
        return ghost.playing_order(leader, state.opener)
    return clockwise(leader, state.seats)


def turn(state: GameState) -> Turn:
    round_ = state.round
    match state.phase:
        case Phase.PLAY:
            seat = playing_order(state)[len(round_.trick.cards)]
            if seat >= state.seats:
                return Turn((CHANCE,), pause=Pause.NONE if round_.trick.cards else Pause.BEAT)
            return Turn((seat,), private=len(round_.players[seat].hand) > 1)
        case Phase.BID:
            order = clockwise(state.opener, state.seats)
            return Turn(tuple(s for s in order if round_.players[s].bid is None), private=True)
        case Phase.LOAD:
            order = clockwise(state.opener, state.seats)
            waiting = (s for s in order if round_.players[s].cannonball is None)
            return Turn(tuple(waiting), private=True)
        case Phase.ABILITY:
            return Turn((abilities.user(round_),), private=round_.ability in abilities.PRIVATE)
        case Phase.CUT | Phase.DEAL:
            return Turn((CHANCE,), pause=Pause.TAP if state.sheet else Pause.NONE)
        case Phase.OVER:
            return Turn()


def legal_actions(state: GameState, seat: int) -> tuple[Action, ...]:
    if seat == CHANCE or seat not in turn(state).seats:
        return ()
    match state.phase:
        case Phase.BID:
            return tuple(map(Bid, range(state.rules.lowest_bid, state.hand_size + 1)))
        case Phase.LOAD:
            return Load(cannonball=False), Load(cannonball=True)
        case Phase.ABILITY:
            return abilities.choices(state)
        case _:
            moves = get_legal_moves(state.round.players[seat].hand, state.round.trick, state.rules)
            return tuple(map(Play, dict.fromkeys(moves)))


def check(state: GameState, seat: int, action: Action) -> Refusal | None:
    if seat not in turn(state).seats:
        return OUT_OF_TURN
    if seat == CHANCE:
        return None if _chance_may(state, action) else NOT_NOW
    match state.phase, action:
        case Phase.PLAY, Play(card):
            hand = state.round.players[seat].hand
            if card.in_hand not in hand:
                return Refusal("not-in-hand")
            if card not in card.plays:
                return Refusal("declare-tigress")
            suit = lead_suit(state.round.trick.cards, state.rules)
            return check_follows(card, hand, suit, state.rules)
        case Phase.BID, Bid(bid) if not state.rules.lowest_bid <= bid <= state.hand_size:
            return Refusal("bid-range", (state.rules.lowest_bid, state.hand_size))
    return None if action in legal_actions(state, seat) else NOT_NOW


def _chance_may(state: GameState, action: Action) -> bool:
    match state.phase, action:
        case Phase.CUT, FirstDealer(dealer):
            return 0 <= dealer < state.seats
        case Phase.DEAL, Deal(deck):
            return dict(Counter(deck)) == dict(Counter(build_deck(state.rules)))
        case Phase.PLAY, Play(card):
            return card == ghost.top_card(state.round.players[ghost.SEAT].hand)
    return False
