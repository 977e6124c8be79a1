"""Who wins a trick, why, and what it pays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from .cards import SPECIALS, TIGRESS, Card, Rank, Special, Suit
from .rules import STANDARD, Rules


class Reason(StrEnum):
    MERMAID_TAKES_KING = "mermaid-takes-king"
    SKULL_KING = "skull-king"
    FIRST_PIRATE = "first-pirate"
    FIRST_MERMAID = "first-mermaid"
    HIGHEST_TRUMP = "highest-trump"
    HIGHEST_OF_SUIT = "highest-of-suit"
    ONLY_ESCAPES = "only-escapes"
    KRAKEN = "kraken"
    WHALE_HIGHEST_NUMBER = "whale-highest-number"
    WHALE_NO_NUMBER = "whale-no-number"


@dataclass(frozen=True)
class Bonus:
    taken: Card
    points: int


@dataclass(frozen=True)
class TrickResult:
    """Places count in order of play, from 0."""

    winner: int | None
    next_leader: int
    reason: Reason
    bonuses: tuple[Bonus, ...] = ()
    allies: tuple[int, ...] = ()
    """The places of the Loot cards that ally their players with the winner."""


Played = dict[int, Card]
"""Cards by their place in the trick."""


def resolve_trick(
    cards: Sequence[Card], lead_suit: Suit | None, rules: Rules = STANDARD
) -> TrickResult:
    """Judges the cards so far, so it also tells who is winning an unfinished trick."""
    if not cards:
        raise ValueError("a trick needs at least one card")
    if TIGRESS in cards:
        raise ValueError("a played Tigress is tigress:pirate or tigress:escape")
    played = dict(enumerate(cards))
    monsters = _places(played, Special.KRAKEN, Special.WHITE_WHALE)
    if not monsters:
        winner, reason = _strongest(played, lead_suit, rules)
        bonuses = (*_captures(cards[winner], cards, rules), *_fourteens(cards, rules))
        loot = (at for at, card in played.items() if card.special is Special.LOOT)
        allies = tuple(at for at in loot if at != winner)
        return TrickResult(winner, _next_leader(winner, rules), reason, bonuses, allies)

    *earlier, acting = monsters
    others = {at: card for at, card in played.items() if at not in monsters}
    if cards[acting].special is Special.KRAKEN:
        return _discarded(others, Reason.KRAKEN, rules)
    numbers = [at for at, card in others.items() if card.rank]
    if not numbers:
        escapes = dict.fromkeys(earlier, SPECIALS[Special.ESCAPE])
        return _discarded(others | escapes, Reason.WHALE_NO_NUMBER, rules)
    winner = _highest(played, numbers)
    fourteens = tuple(_fourteens(cards, rules))
    return TrickResult(winner, _next_leader(winner, rules), Reason.WHALE_HIGHEST_NUMBER, fourteens)


def _strongest(played: Played, suit: Suit | None, rules: Rules) -> tuple[int, Reason]:
    """The winning place and the reason, by the first rule below that applies."""
    kings = _places(played, Special.SKULL_KING)
    pirates = _places(played, Special.PIRATE)
    mermaids = _places(played, Special.MERMAID)
    if kings and mermaids and not (pirates and rules.king_wins_three_way):
        return mermaids[0], Reason.MERMAID_TAKES_KING
    if kings:
        return kings[0], Reason.SKULL_KING
    if pirates:
        return pirates[0], Reason.FIRST_PIRATE
    if mermaids:
        return mermaids[0], Reason.FIRST_MERMAID
    if trumps := _of_suit(played, rules.trump):
        return _highest(played, trumps), Reason.HIGHEST_TRUMP
    suit = suit or next((card.suit for card in played.values() if card.suit), None)
    if followers := _of_suit(played, suit):
        return _highest(played, followers), Reason.HIGHEST_OF_SUIT
    return min(played), Reason.ONLY_ESCAPES


def _discarded(others: Played, reason: Reason, rules: Rules) -> TrickResult:
    would_have_won = _strongest(others, None, rules)[0] if others else 0
    return TrickResult(None, _next_leader(would_have_won, rules), reason)


def _next_leader(winner: int, rules: Rules) -> int:
    return winner if rules.winner_leads else 0


def _captures(winning: Card, cards: Sequence[Card], rules: Rules) -> Iterator[Bonus]:
    prices: dict[tuple[Special | None, Special | None], int] = {
        (Special.SKULL_KING, Special.PIRATE): rules.king_takes_pirate,
        (Special.SKULL_KING, Special.MERMAID): rules.king_takes_mermaid,
        (Special.MERMAID, Special.SKULL_KING): rules.mermaid_takes_king,
        (Special.PIRATE, Special.MERMAID): rules.pirate_takes_mermaid,
    }
    for card in cards:
        still_a_pirate = card.special is Special.TIGRESS and rules.king_takes_escaped_tigress
        if points := prices.get((winning.role, Special.PIRATE if still_a_pirate else card.role)):
            yield Bonus(card, points)


def _fourteens(cards: Sequence[Card], rules: Rules) -> Iterator[Bonus]:
    for card in cards:
        points = rules.black_fourteen if card.suit is Suit.BLACK else rules.fourteen
        if card.rank == Rank.FOURTEEN and points:
            yield Bonus(card, points)


def _places(played: Played, *roles: Special) -> list[int]:
    return [at for at, card in played.items() if card.role in roles]


def _of_suit(played: Played, suit: Suit | None) -> list[int]:
    return [at for at, card in played.items() if suit and card.suit is suit]


def _highest(played: Played, places: list[int]) -> int:
    """The earlier card on a tie."""
    return max(places, key=lambda at: played[at].rank or 0)
