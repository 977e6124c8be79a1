"""Building, shuffling and dealing the deck, and whether it is enough for a table."""

from collections.abc import Sequence, Sized
from functools import lru_cache

from ..chance import Stream
from ..game import Refusal
from .cards import CARDS, Card, Kind, sort_cards
from .rules import FEWEST_PLAYERS, STANDARD, Rules, Scoring

MOST_ROUNDS = 40


@lru_cache(maxsize=16)
def build_deck(rules: Rules = STANDARD) -> tuple[Card, ...]:
    return tuple(card for card in CARDS for _ in range(rules.in_deck(card)))


@lru_cache(maxsize=256)
def copies(card: Card, rules: Rules) -> int:
    """How many the deck has, with or without names."""
    return sum(each.plain == card for each in build_deck(rules))


def monsters(rules: Rules) -> tuple[Card, ...]:
    return tuple(card for card in build_deck(rules) if card.traits.kind is Kind.MONSTER)


def shuffle_deck(seed: int | str, rules: Rules = STANDARD) -> tuple[Card, ...]:
    return tuple(Stream(seed, "shuffle").shuffled(build_deck(rules)))


def deal_hands(
    players: int | Sized, round_number: int, deck: Sequence[Card], rules: Rules = STANDARD
) -> tuple[tuple[Card, ...], ...]:
    """One sorted hand for each player, cut from the top of the deck in seat order."""
    count = players if isinstance(players, int) else len(players)
    size = rules.hand_size(round_number, count)
    if count * size > len(deck):
        raise ValueError(f"{len(deck)} cards cannot give {count} players {size} each")
    return tuple(sort_cards(tuple(deck[seat * size : (seat + 1) * size])) for seat in range(count))


def largest_hand(rules: Rules, players: int) -> int:
    rules = rules.for_players(players)
    return len(build_deck(rules)) // (players + rules.ghost)


def check_setup(rules: Rules, players: int) -> Refusal | None:
    """Why this table could not finish a game under these rules, if it could not."""
    if not FEWEST_PLAYERS <= players <= rules.most_players:
        return Refusal("players", (FEWEST_PLAYERS, rules.most_players))
    if rules.has_expansion_cards and not rules.trump:
        return Refusal("expansion-needs-trump")
    if rules.top_rank not in (13, 14):
        return Refusal("top-rank")
    if not 1 <= len(rules.schedule) <= MOST_ROUNDS or min(rules.schedule) < 1:
        return Refusal("schedule", (MOST_ROUNDS,))
    needed = max(rules.hand_size(n + 1, players) for n in range(len(rules.schedule)))
    if needed > (largest := largest_hand(rules, players)):
        return Refusal("deck-too-small", (needed, largest))
    if rules.cannonball and rules.scoring is not Scoring.RASCAL:
        return Refusal("cannonball-needs-rascal")
    # With nothing at stake, a tie-break would never end.
    if min(rules.trick_points, rules.miss_points, rules.zero_bid_points) < 1:
        return Refusal("no-points")
    return None
