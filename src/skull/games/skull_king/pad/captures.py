"""The cards that pay a bonus to whoever takes them, and what the rules pay."""

from enum import StrEnum

from ..cards import SPECIALS, TIGRESS, Card, Rank, Special, Suit
from ..rules import Rules
from ..tricks import Bonus


class Capture(StrEnum):
    GREEN_FOURTEEN = "green-14"
    YELLOW_FOURTEEN = "yellow-14"
    PURPLE_FOURTEEN = "purple-14"
    BLACK_FOURTEEN = "black-14"
    MERMAID_BY_PIRATE = "mermaid-by-pirate"
    MERMAID_BY_KING = "mermaid-by-king"
    TIGRESS_BY_KING = "tigress-by-king"
    PIRATE_BY_KING = "pirate-by-king"
    KING_BY_MERMAID = "king-by-mermaid"


BY_KING = (Capture.MERMAID_BY_KING, Capture.TIGRESS_BY_KING, Capture.PIRATE_BY_KING)

TAKEN = {
    **{Capture(f"{suit}-14"): Card(suit, Rank.FOURTEEN) for suit in Suit},
    Capture.MERMAID_BY_PIRATE: SPECIALS[Special.MERMAID],
    Capture.MERMAID_BY_KING: SPECIALS[Special.MERMAID],
    Capture.TIGRESS_BY_KING: TIGRESS,
    Capture.PIRATE_BY_KING: SPECIALS[Special.PIRATE],
    Capture.KING_BY_MERMAID: SPECIALS[Special.SKULL_KING],
}


def price(capture: Capture, rules: Rules) -> int:
    """0 also for what cannot happen under these rules."""
    match capture:
        case Capture.MERMAID_BY_PIRATE:
            return rules.pirate_takes_mermaid
        case Capture.MERMAID_BY_KING:
            return rules.king_takes_mermaid if rules.king_wins_three_way else 0
        case Capture.TIGRESS_BY_KING:
            return rules.king_takes_pirate if rules.tigress else 0
        case Capture.PIRATE_BY_KING:
            return rules.king_takes_pirate
        case Capture.KING_BY_MERMAID:
            return rules.mermaid_takes_king
        case _ if rules.top_rank < Rank.FOURTEEN:
            return 0
        case _:
            return rules.black_fourteen if capture is Capture.BLACK_FOURTEEN else rules.fourteen


def bonus(capture: Capture, rules: Rules) -> Bonus:
    return Bonus(TAKEN[capture], price(capture, rules))
