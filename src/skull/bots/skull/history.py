"""From a view to a `Position`, by going through all that the table has seen."""

from collections.abc import Sequence
from functools import lru_cache

from ...games.skull.discs import Disc
from ...games.skull.events import (
    DiscLost,
    Flipped,
    Laid,
    LastChanceGiven,
    Passed,
    Raised,
    RoundBegan,
    Scored,
    SkullEvent,
)
from ...games.skull.view import SeatView, View
from .memory import Memory, fresh_seats
from .position import Position, Seat, Stance
from .tells import TELLS, Tells

Events = tuple[SkullEvent, ...]
Backs = Sequence[Disc | None]
"""Of all that a seat lays in a round, bottom first."""


def position_of(view: View, tells: Tells = TELLS) -> Position:
    assert view.seat is not None
    memories, start = (Memory(),) * len(view.players), 0
    for end, event in enumerate(view.history, 1):
        if isinstance(event, ROUND_ENDS):
            memories, start = _after_round(memories, view.history[start:end], tells), end
    seats = _seats(tuple(map(_as_seen, memories, view.players)), tells)
    backs = [(*player.face_down, *player.turned[::-1]) for player in view.players]
    return _replay(seats, view.history[start:], backs).seen_from(view.seat)


ROUND_ENDS = (Scored, DiscLost)
# Every move of a game goes through the same earlier rounds, and starts from the same seats.
_seats = lru_cache(maxsize=4)(fresh_seats)


@lru_cache(maxsize=64)
def _after_round(before: tuple[Memory, ...], events: Events, tells: Tells) -> tuple[Memory, ...]:
    backs = [_past_backs(events, seat) for seat in range(len(before))]
    end = _replay(_seats(before, tells), events, backs)
    last_turned = {event.owner: event.disc for event in events if isinstance(event, Flipped)}
    after = [
        _remember(before[at], seat, last_turned.get(at), end.on_table)
        for at, seat in enumerate(end.seats)
    ]
    match events[-1]:
        case Scored(seat, points):
            after[seat] = after[seat]._replace(points=points)
        case DiscLost(seat, left, chosen):
            after[seat] = after[seat].after_losing(left, chosen=chosen)
    return tuple(after)


def _remember(memory: Memory, seat: Seat, last_turned: Disc | None, on_table: int) -> Memory:
    if last_turned in (Disc.FLOWER, Disc.SKULL):
        record = memory.record.after(skull=last_turned is Disc.SKULL, had_bid=seat.bid > 0)
        memory = memory._replace(record=record)
    if seat.stance is not Stance.SILENT:
        reach = max(0, seat.bid - len(seat.stack)) / (on_table - len(seat.stack))
        memory = memory._replace(reaches=(*memory.reaches, reach))
    return memory._replace(care=seat.care).after_round(seat.reading)


def _as_seen(memory: Memory, player: SeatView) -> Memory:
    """A position that was set up, rather than played to, has no history of its losses."""
    if (discs := player.discs - player.last_chance) < memory.discs:
        memory = memory.after_losing(discs, chosen=False)
    return memory._replace(points=player.points)


def _past_backs(events: Events, seat: int) -> Backs:
    """History does not say where a Last Chance disc lay, so any that stayed down may be it."""
    turned = [each.disc for each in events if isinstance(each, Flipped) and each.owner == seat]
    laid = sum(isinstance(each, Laid) and each.seat == seat for each in events)
    unturned = Disc.LAST_CHANCE if events[0] == LastChanceGiven(seat) else None
    return (*[unturned] * (laid - len(turned)), *turned[::-1])


def _replay(seats: tuple[Seat, ...], events: Events, backs: Sequence[Backs]) -> Position:
    position = Position(seats, me=0, starter=0)
    for event in events:
        match event:
            case Laid(seat):
                disc = backs[seat][len(position.seats[seat].stack)]
                back = disc if disc is Disc.LAST_CHANCE else None
                position = position.seen_from(seat).after_laying(back)
            case Raised(seat, bid):
                position = position.seen_from(seat).after_bidding(bid)
            case Passed(seat):
                position = position.seen_from(seat).after_passing()
            case Flipped(seat, owner, disc):
                position = position.seen_from(seat).after_choosing(owner)
                position = position.after_turning(owner, disc)
            case RoundBegan(_, starter):
                position = position._replace(starter=starter)
    return position
