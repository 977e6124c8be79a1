"""Why a move was chosen, as data for a hint."""

from dataclasses import dataclass
from enum import Enum, auto

from ...games.skull.actions import Action, Bid, Lay
from ...games.skull.discs import Disc
from ...games.skull.view import Secrets
from .position import Position, bid_odds, meets_own_skull, safe_bid


class Motive(Enum):
    ONLY_MOVE = auto()
    KEEP_BIDS_OPEN = auto()
    COVER_SKULL = auto()
    SET_TRAP = auto()
    SURE_BID = auto()
    GAMBLE = auto()
    BLUFF = auto()
    SACRIFICE = auto()
    SKULL_IN_THE_WAY = auto()
    NOT_WORTH_IT = auto()
    OWN_DISCS_FIRST = auto()
    LIKELIEST_FLOWER = auto()
    GUESS = auto()
    KEEP_SKULL = auto()
    KEEP_FLOWER = auto()
    HELP_THE_LAST = auto()


@dataclass(frozen=True)
class MoveReason:
    motive: Motive
    chance: float | None = None
    """The bot's estimate for the bid made or declined, or for the disc turned."""


def reason_for(action: Action, position: Position, mine: Secrets) -> MoveReason:
    """What a disc laid, a bid or a pass does for its player."""
    match action:
        case Lay(Disc.SKULL):
            return MoveReason(Motive.SET_TRAP)
        case Lay():
            return MoveReason(
                Motive.COVER_SKULL if Disc.SKULL in mine.stack else Motive.KEEP_BIDS_OPEN
            )
        case Bid(discs) if discs <= safe_bid(mine):
            return MoveReason(Motive.SURE_BID)
        case Bid(discs) if meets_own_skull(mine, discs):
            return MoveReason(Motive.BLUFF if discs < position.on_table else Motive.SACRIFICE)
        case Bid(discs):
            return MoveReason(Motive.GAMBLE, bid_odds(position)[discs])
        case _ if meets_own_skull(mine, position.high_bid + 1):
            return MoveReason(Motive.SKULL_IN_THE_WAY)
        case _:
            return MoveReason(Motive.NOT_WORTH_IT, bid_odds(position)[position.high_bid + 1])
