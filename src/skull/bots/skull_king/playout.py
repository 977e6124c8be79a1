"""Plays the rest of a round quickly, with all the hands known. Only Harry's ability is used."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...games.skull_king.scoring import alliance_points, bonus_points, stake_points
from ...games.skull_king.tricks import removable
from .model import Model
from .policy import Policy
from .tricks import TrickSoFar


@dataclass(frozen=True)
class RoundSoFar:
    """A round at the start of a trick, without the hands. The ghost, if it plays, is last."""

    orders: Sequence[list[int]]
    """For each leader, once round the table."""
    opener: int
    leader: int
    tricks_left: int
    played: tuple[int, ...]
    """The cards that this trick is known to start with. They still count as in their hands."""
    bids: tuple[int | None, ...]
    """None for a seat that is to bid by rule of thumb."""
    won: tuple[int, ...]
    bonuses: tuple[int, ...]
    if_exact: tuple[int, ...]
    """The points of extra 7s and 8s, which are not among the `bonuses`."""
    alliances: tuple[tuple[int, int], ...]
    stakes: tuple[int, ...]
    cannonballs: tuple[bool, ...]
    removed: int | None = None
    """The Plank's choice among the cards `played`, if it is made."""
    named: int | None = None
    """The seat that must start this trick with the card that Mary draws from it."""


@dataclass(slots=True)
class Outcome:
    bids: list[int]
    needs: list[int]
    """Tricks short of the bid, so 0 where it was made."""
    bonuses: list[int]
    if_exact: list[int]
    alliances: list[tuple[int, int]]
    takers: int = 0
    """The cards that won a trick."""


OwnPolicy = Callable[[int, TrickSoFar, list[int], list[int], int, Outcome], int]
"""From a hand, the trick, its cards, its seats, who is winning and the round so far: a card."""


def play_out(
    model: Model,
    round_: RoundSoFar,
    hands: list[int],
    strengths: list[int],
    policies: Sequence[Policy],
    own: tuple[int, OwnPolicy] | None = None,
) -> Outcome:
    """Changes `hands` and `strengths` in place. This loop is where `hard` spends its time.

    `own` is a seat that looks at more than its entry in `policies` would, and how it plays.
    """
    bids = [
        model.bid(hands[seat], strengths[seat]) if bid is None else bid
        for seat, bid in enumerate(round_.bids)
    ]
    needs = [bid - won for bid, won in zip(bids, round_.won, strict=True)]
    outcome = Outcome(
        bids, needs, list(round_.bonuses), list(round_.if_exact), list(round_.alliances)
    )
    deck, worth = model.deck, model.strengths
    bits, prices, again, use_harry = deck.bits, deck.prices, deck.plays_again, deck.use_harry
    if_exact = deck.if_exact if deck.has_if_exact else None
    empty, after, bonuses = model.tricks.empty, model.tricks.after, outcome.bonuses
    leader, winner_leads = round_.leader, model.rules.winner_leads
    forced, removed, takers = list(reversed(round_.played)), round_.removed, 0
    own_seat, own_policy = own or (None, None)

    for left in range(round_.tricks_left, 0, -1):
        order, trick = round_.orders[leader], empty
        cards: list[int] = []
        if again:
            # A copy, since a second card adds to it. Whoever has played one sits out at the end.
            order = order.copy() if left > 1 else [seat for seat in order if hands[seat]]
        to_come = len(order)
        for seat in order:
            to_come -= 1
            hand = hands[seat]
            if forced:
                card = forced.pop()
            elif not hand & hand - 1:
                card = hand.bit_length() - 1
            elif seat == own_seat and own_policy:
                card = own_policy(hand, trick, cards, order, leader, outcome)
            else:
                card = policies[seat](hand, trick, needs[seat], strengths[seat], to_come)
            hands[seat] = hand ^ bits[card]
            strengths[seat] -= worth[card]
            if trick.takers >> card & 1:
                leader, top = seat, card
            cards.append(card)
            trick = trick.following[card] or after(trick, cards)
            if again and again == bits[card] and hands[seat]:
                order.append(seat)
                to_come += 1
        if trick.tangled:
            leader = _ask_engine(model, order, cards, removed, outcome, strengths)
            removed = None
        else:
            needs[leader] -= 1
            price = prices[top]
            for card in cards:
                bonuses[leader] += price[card]
            if if_exact:
                outcome.if_exact[leader] += sum(map(if_exact.__getitem__, cards))
            takers |= bits[top]
            if top in use_harry and deck.harry in cards:
                _use_harry(model, leader, outcome, strengths)
        if not winner_leads:
            leader = round_.opener
    outcome.takers |= takers
    return outcome


def usual_removal(seats: Sequence[int], pirates: Sequence[int], needs: Sequence[int]) -> int:
    """The first Pirate if its player wants the trick. If not, the Plank leaves it to them."""
    return pirates[0] if needs[seats[pirates[0]]] > 0 else pirates[-1]


def scores(model: Model, round_: RoundSoFar, outcome: Outcome) -> list[int]:
    """The round's points for each seat but the ghost's."""
    needs, totals = outcome.needs, []
    for seat in range(model.seats):
        bid, need, stake = outcome.bids[seat], needs[seat], round_.stakes[seat]
        points = model.points(bid, bid - need, outcome.bonuses[seat], round_.cannonballs[seat])
        if not need:
            points += outcome.if_exact[seat]
        totals.append(points + stake_points(stake, exact=not need) if stake else points)
    for allies in outcome.alliances:
        points = alliance_points(allies, [not need for need in needs])
        for seat in allies:
            totals[seat] += points
    return totals


def _ask_engine(
    model: Model,
    order: Sequence[int],
    cards: list[int],
    removed: int | None,
    outcome: Outcome,
    strengths: list[int],
) -> int:
    """Adds the trick to `outcome`, and returns who leads next."""
    deck = model.deck
    played = [deck.cards[card] for card in cards]
    if removed is None and deck.bystanders and (pirates := removable(played)):
        removed = usual_removal(order, pirates, outcome.needs)
    result = deck.ruling(played, removed)
    if result.bounty:
        locker = next(at for at, card in enumerate(played) if card.traits.bounty)
        outcome.bonuses[order[locker]] += result.bounty
    if result.winner is not None:
        winner, top = order[result.winner], cards[result.winner]
        outcome.needs[winner] -= 1
        if result.bonuses:
            outcome.bonuses[winner] += bonus_points(result.bonuses)
            outcome.if_exact[winner] += bonus_points(result.bonuses, if_exact=True)
        outcome.alliances += [(order[at], winner) for at in result.allies]
        outcome.takers |= deck.bits[top]
        if top in deck.use_harry and deck.harry in cards and cards.index(deck.harry) != removed:
            _use_harry(model, winner, outcome, strengths)
    return order[result.next_leader]


def _use_harry(model: Model, seat: int, outcome: Outcome, strengths: list[int]) -> None:
    if seat < model.seats:
        won = outcome.bids[seat] - outcome.needs[seat]
        outcome.bids[seat] = model.harrys_bid(outcome.bids[seat], won, strengths[seat])
        outcome.needs[seat] = outcome.bids[seat] - won
