"""A whole Skull bot, built round a way to lay and bid."""

from collections.abc import Callable
from dataclasses import dataclass

from ...games.chance import Stream
from ...games.skull.actions import Action, Flip, Lose, NameStarter
from ...games.skull.discs import Disc
from ...games.skull.state import Phase
from ...games.skull.view import Secrets, View
from ..bot import Choice, Thinking
from .position import Position, position_of
from .reasons import Motive, MoveReason, reason_for

Style = Callable[[Position, Secrets, Stream], Action]
"""Chooses a disc to lay, a bid or a pass."""


@dataclass(frozen=True)
class Player:
    style: Style
    remembers: bool = True
    """Whether it learns from earlier rounds."""
    guesses: bool = False
    """Whether it turns other players' discs at random."""

    def __call__(self, view: View, stream: Stream) -> Thinking:
        assert view.secrets is not None
        position = position_of(view, remember=self.remembers)
        yield
        if view.legal == (Flip(position.me),):
            return Choice(view.legal[0], MoveReason(Motive.OWN_DISCS_FIRST))
        if len(view.legal) == 1:
            return Choice(view.legal[0], MoveReason(Motive.ONLY_MOVE))
        match view.phase:
            case Phase.CHALLENGE if self.guesses:
                return Choice(stream.pick(view.legal), MoveReason(Motive.GUESS))
            case Phase.CHALLENGE:
                return _turn(position, stream)
            case Phase.LOSE:
                lost = disc_to_lose(position.seats[position.me].discs)
                kept = Motive.KEEP_FLOWER if lost is Disc.SKULL else Motive.KEEP_SKULL
                return Choice(Lose(lost), MoveReason(kept))
            case Phase.NAME:
                return _name_starter(position)
        action = self.style(position, view.secrets, stream)
        return Choice(action, reason_for(action, position, view.secrets))


def disc_to_lose(discs: int) -> Disc:
    """For a player with both kinds: keeps the skull, unless it would be alone and never score."""
    return Disc.SKULL if discs == 2 else Disc.FLOWER


def _turn(position: Position, stream: Stream) -> Choice:
    tops = {at: seat.flowers[0] for at, seat in enumerate(position.seats) if seat.flowers}
    best = max(tops.values())
    owner = stream.pick([at for at, chance in tops.items() if chance == best])
    return Choice(Flip(owner), MoveReason(Motive.LIKELIEST_FLOWER, best))


def _name_starter(position: Position) -> Choice:
    standings = [
        (seat.points, seat.discs, at) for at, seat in enumerate(position.seats) if seat.discs
    ]
    return Choice(NameStarter(min(standings)[-1]), MoveReason(Motive.HELP_THE_LAST))
