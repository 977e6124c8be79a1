"""`normal`: a rule of thumb for every choice. `easy`: the same, with slips."""

from ...games.chance import Stream
from ...games.skull_king.abilities import STAKES
from ...games.skull_king.actions import Action, Bid, Discard, Load, NameLeader, Play, Stake
from ...games.skull_king.view import View
from ..bot import Choice, Thinking
from .knowledge import Knowledge, know
from .model import model_for
from .style import TRICK

SLIP_CHANCE = 0.35
SURE_SPARE = 35
"""Loads the cannonball, or stakes, if the hand's strength is this close to the tricks needed."""


def normal(view: View, stream: Stream) -> Thinking:
    model = yield from model_for(view.rules, len(view.totals), view.round_number)
    return Choice(usual_action(know(view, model)))


def easy(view: View, stream: Stream) -> Thinking:
    usual = yield from normal(view, stream)
    if stream.random() >= SLIP_CHANCE:
        return usual
    slips = view.legal
    if isinstance(usual.action, Bid):
        slips = tuple(bid for bid in slips if _near(bid, usual.action))
    return Choice(stream.pick(slips))


def usual_action(known: Knowledge) -> Action:
    model, legal, seat = known.model, known.view.legal, known.seat
    strength, won = model.strength(known.hand), known.position.won[seat]
    bid = known.position.bids[seat]
    if bid is None:
        return Bid(model.bid(strength))
    need = bid - won
    on_course = abs(max(strength, 0) - TRICK * need) <= SURE_SPARE
    match legal[0]:
        case Play():
            return Play(model.pack.cards[_card(known, need, strength)])
        case Load():
            return Load(cannonball=on_course)
        case Stake():
            return Stake(STAKES[-1] if on_course else STAKES[0])
        case NameLeader():
            # The next seat's lead leaves this one to play last, which is the safest way to lose.
            return NameLeader(seat if need > 0 else (seat + 1) % model.seats)
        case Discard():
            return Discard(model.pack.cards[usual_discard(known, known.hand)].in_hand)
        case Bid():
            bids = (action for action in legal if isinstance(action, Bid))
            return min(bids, key=lambda new: abs(TRICK * (new.tricks - won) - max(strength, 0)))
    return legal[0]


def usual_discard(known: Knowledge, hand: int) -> int:
    """The card that leaves the hand's strength nearest to the tricks that it needs."""
    model, position = known.model, known.position
    need = (position.bids[known.seat] or 0) - position.won[known.seat]
    spare = model.strength(hand) - TRICK * need
    return min(model.pack.held(hand), key=lambda card: abs(spare - model.strengths[card]))


def _card(known: Knowledge, need: int, strength: int) -> int:
    model, played = known.model, known.position.played
    trick = model.tricks.empty
    for card in played:
        trick = model.tricks.after(trick, card)
    return model.policy(known.hand, trick, need, strength, model.hands - 1 - len(played))


def _near(action: Action, bid: Bid) -> bool:
    return isinstance(action, Bid) and abs(action.tricks - bid.tricks) <= 1
