"""Who is to act, and what they may do."""

from ..game import CHANCE, NOT_NOW, OUT_OF_TURN, Pause, Refusal, Turn
from .actions import Action, Bid, Flip, Gather, Lay, Lose, NameStarter, Pass
from .state import GameState, Phase


def turn(state: GameState) -> Turn:
    match state.phase:
        case Phase.FIRST_DISCS:
            # The starter lays last, so on a shared device they keep it for the first turn.
            waiting = (s for s in state.still_in(state.starter) if not state.players[s].stack)
            return Turn(tuple(waiting), private=True)
        case Phase.LAY:
            return Turn((state.active,), private=bool(state.hand(state.active)))
        case Phase.BID | Phase.CHALLENGE | Phase.NAME:
            return Turn((state.active,))
        case Phase.LOSE if state.skull_owner == state.active:
            return Turn((state.active,), private=True)
        case Phase.CUT | Phase.LOSE:
            return Turn((CHANCE,))
        case Phase.GATHER:
            return Turn((CHANCE,), pause=Pause.TAP)
        case Phase.OVER:
            return Turn()


def legal_actions(state: GameState, seat: int) -> tuple[Action, ...]:
    if seat not in turn(state).seats:
        return ()
    match state.phase:
        case Phase.FIRST_DISCS:
            return _lays(state, seat)
        case Phase.LAY:
            return *_lays(state, seat), *_bids(state)
        case Phase.BID:
            return Pass(), *_bids(state)
        case Phase.CHALLENGE if state.players[seat].face_down:
            return (Flip(seat),)
        case Phase.CHALLENGE:
            return tuple(Flip(s) for s, player in enumerate(state.players) if player.face_down)
        case Phase.LOSE:
            return tuple(map(Lose, dict.fromkeys(state.players[state.active].discs)))
        case Phase.CUT | Phase.NAME:
            return tuple(map(NameStarter, state.still_in(after=-1)))
        case _:
            return (Gather(),)


def check(state: GameState, seat: int, action: Action) -> Refusal | None:
    if seat not in turn(state).seats:
        return OUT_OF_TURN
    if action in legal_actions(state, seat):
        return None
    match state.phase, action:
        case Phase.FIRST_DISCS | Phase.LAY, Lay():
            return Refusal("not-in-hand")
        case Phase.LAY, Pass():
            return Refusal("no-bid-yet")
        case Phase.LAY | Phase.BID, Bid():
            return Refusal("bid-range", (state.high_bid + 1, state.on_table))
        case Phase.CHALLENGE, Flip():
            return Refusal("own-stack-first" if state.players[seat].face_down else "empty-stack")
    return NOT_NOW


def _lays(state: GameState, seat: int) -> tuple[Action, ...]:
    return tuple(map(Lay, dict.fromkeys(state.hand(seat))))


def _bids(state: GameState) -> tuple[Action, ...]:
    return tuple(map(Bid, range(state.high_bid + 1, state.on_table + 1)))
