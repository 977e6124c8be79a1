"""A seat's view, put in the fast model's terms."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...games.sequences import clockwise
from ...games.skull_king import Card, ghost
from ...games.skull_king.view import Secrets, View
from .model import Model
from .playout import Position


@dataclass(frozen=True)
class Knowledge:
    view: View
    model: Model
    seat: int
    hand: int
    tricks: tuple[tuple[int, ...], ...]
    """The cards of each finished trick."""
    unseen: tuple[int, ...]
    position: Position


def know(view: View, model: Model, undealt: Iterable[Card] = ()) -> Knowledge:
    """`undealt` are cards that the seat remembers to be out of play."""
    assert view.seat is not None
    assert view.secrets is not None
    pack, left = model.pack, model.pack.everything

    def take(cards: Iterable[Card]) -> tuple[int, ...]:
        nonlocal left
        places = []
        for card in cards:
            places.append(pack.find(card, left))
            left ^= pack.bits[places[-1]]
        return tuple(places)

    hand = sum(pack.bits[card] for card in take(view.secrets.hand))
    take((*view.secrets.discards, *undealt))
    tricks = tuple(take(trick.cards) for trick in view.tricks)
    position = _position(view, view.secrets, model, take(view.trick.cards if view.trick else ()))
    return Knowledge(view, model, view.seat, hand, tricks, tuple(pack.held(left)), position)


def _position(view: View, secrets: Secrets, model: Model, played: tuple[int, ...]) -> Position:
    opener, everyone = (view.dealer + 1) % model.seats, range(model.hands)
    bonuses, alliances = [0] * model.hands, []
    for trick in view.tricks:
        if trick.winner is not None:
            bonuses[trick.winner] += sum(bonus.points for bonus in trick.result.bonuses)
            alliances += [(trick.seats[ally], trick.winner) for ally in trick.result.allies]
    return Position(
        orders=[
            ghost.playing_order(seat, opener) if view.rules.ghost else clockwise(seat, model.seats)
            for seat in everyone
        ],
        opener=opener,
        leader=view.order[0],
        tricks_left=view.hand_size - len(view.tricks),
        played=played,
        bids=tuple(player.bid for player in view.players),
        won=tuple(player.tricks_won for player in view.players),
        bonuses=tuple(bonuses),
        alliances=tuple(alliances),
        stakes=tuple(player.stake for player in view.players),
        # The others' choices are secret.
        cannonballs=tuple(seat == view.seat and bool(secrets.cannonball) for seat in everyone),
    )
