"""Four one-track ways to lay and bid, which a good player should see through."""

from ...games.chance import Stream
from ...games.skull.actions import Action, Bid, Lay, Pass
from ...games.skull.discs import Disc
from ...games.skull.view import Secrets
from .plain import lay
from .position import Position, Stance, safe_bid


def honest(position: Position, mine: Secrets, stream: Stream) -> Action:
    """Never bluffs, and believes others: it counts on a flower from everyone who has bid."""
    limit = safe_bid(mine)
    if Disc.SKULL not in mine.stack:
        limit += sum(rival.stance >= Stance.OPENED for rival in position.rivals)
    if limit > position.high_bid:
        return Bid(max(position.high_bid + 1, safe_bid(mine)))
    return timid(position, mine, stream)


def flowers(position: Position, mine: Secrets, _stream: Stream) -> Action:
    """Lays only flowers, and bids all but one of the discs on the table."""
    if not mine.stack:
        return lay(mine, skull=False)
    bid = position.on_table - 1
    return Bid(bid) if bid > position.high_bid else Pass()


def bluffer(position: Position, mine: Secrets, _stream: Stream) -> Action:
    """Always lays the skull, opens with a bid of one, and hopes to be outbid."""
    if not mine.stack:
        return lay(mine, skull=True)
    return Pass() if position.high_bid else Bid(1)


def timid(position: Position, mine: Secrets, stream: Stream) -> Action:
    """Never bids unless its hand is empty and it must."""
    if position.high_bid:
        return Pass()
    return Lay(stream.pick(mine.hand)) if mine.hand else Bid(1)
