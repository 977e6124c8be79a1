"""The Skull bots: three levels, and four scripts to test them against.

`tells` counts what each kind of player does, `reading` infers from that where a skull lies, and
`history` carries it from round to round. `odds` turns the readings into chances, with the help of
`corrections`. `abstraction` reduces a decision to a key, which `strategy` looks up.

Three rules are set by hand. Until a table's style is known, each first disc is laid at least a
quarter of the time, so that people cannot learn an opening. Where one rival overbids on flowers,
the first disc is the skull. Where rivals let any bid stand, it lays a flower and bids only that.

A table of seven to nine is read by the rows for five or six, and its bids go by their raw odds.
"""

from ...games.skull.view import View
from ..bot import BotFor
from . import strategy, styles
from .levels import SkullBot, levels, trained
from .rows import shipped
from .tells import TELLS

BOTS: dict[str, BotFor[View]] = {
    **levels(trained(strategy.Strategy(shipped(strategy.FILE_NAME)), TELLS)),
    "honest": SkullBot(styles.honest),
    "flowers": SkullBot(styles.flowers),
    "bluffer": SkullBot(styles.bluffer),
    "timid": SkullBot(styles.timid),
}
