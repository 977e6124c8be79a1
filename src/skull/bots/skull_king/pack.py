"""The deck as bits, with tables that are read off the engine's own rulings.

A card is its place in `Pack.cards`, which runs from weakest to strongest, and a hand is a mask of
those places. The Tigress has two, one for each way to play her, and a hand holds both.
"""

from collections.abc import Callable, Generator, Iterable, Sequence

from ...games.skull_king import Card, Rules, Special, lead_suit, resolve_trick
from ...games.skull_king.cards import TIGRESS, TIGRESS_PIRATE, Ability
from ...games.skull_king.deck import build_deck
from ...games.skull_king.tricks import TrickResult

_BELOW_NUMBERS = (Special.ESCAPE, Special.KRAKEN, Special.WHITE_WHALE)
_ABOVE_NUMBERS = (Special.MERMAID, Special.PIRATE, Special.SKULL_KING)
_OBVIOUS_WINNERS = (Special.PIRATE, Special.SKULL_KING)


class Pack:
    """Not ready until `learn` has run."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        deck = build_deck(rules)
        plays = sorted(
            ((play, copy) for copy, card in enumerate(deck) for play in card.plays),
            key=lambda each: _strength(each[0], rules),
        )
        self.cards = [play for play, _ in plays]
        self.bits = [
            sum(1 << place for place, (_, other) in enumerate(plays) if other == copy)
            for _, copy in plays
        ]
        """For each card, its bits in a hand's mask: one, or two for the Tigress."""
        self.deck = [highest(bits) for bits in dict.fromkeys(self.bits)]
        """One place for each physical card, so the Tigress appears once."""
        self.whole = mask(self.deck)
        """The same, as a mask."""
        self.everything = (1 << len(plays)) - 1
        self.numbers = self.where(lambda card: card.suit is not None)
        self.plain = self.where(lambda card: card.suit not in (None, rules.trump))
        """The number cards that are not trumps."""
        self.escapes = self.where(lambda card: card.role in _BELOW_NUMBERS)
        """The cards that never win: Escapes, Loot, the Kraken and the White Whale."""
        self.winners = self.where(lambda card: card.special in _OBVIOUS_WINNERS)
        """The Skull King and the Pirates, but not the Tigress, who can always escape."""
        self.bold = self.winners | self.where(
            lambda card: (
                card.special is Special.MERMAID
                or (card.suit, card.rank) == (rules.trump, rules.top_rank)
            )
        )
        """With the Mermaids and the highest trump: the cards that make a bid of 0 look silly."""
        self.harry = next(iter(self.held(self.where(lambda c: c.ability is Ability.HARRY))), None)
        self.beaten_by: list[int] = []
        """For each card that is winning a trick, the cards that would take it over."""
        self.prices: list[list[int]] = []
        """For each card that wins a trick, the bonus for every card in it."""
        self._copies: dict[Card, list[int]] = {}
        for place, card in enumerate(self.cards):
            self._copies.setdefault(card, []).append(place)

    def learn(self) -> Generator[None, None, None]:
        """Asks the engine about every pair of cards."""
        for first in self.cards:
            results = [self.ruling((first, second)) for second in self.cards]
            self.beaten_by.append(mask(at for at, each in enumerate(results) if each.winner == 1))
            self.prices.append([self._price(first, card) for card in self.cards])
            yield

    def ruling(self, cards: Sequence[Card]) -> TrickResult:
        return resolve_trick(cards, lead_suit(cards, self.rules), self.rules)

    def where(self, test: Callable[[Card], bool]) -> int:
        return mask(place for place, card in enumerate(self.cards) if test(card))

    def find(self, card: Card, among: int) -> int:
        """The place of a copy of the card. A Tigress in hand goes by her higher place."""
        copies = self._copies[TIGRESS_PIRATE if card == TIGRESS else card]
        return next(place for place in copies if among >> place & 1)

    def held(self, hand: int) -> list[int]:
        return [card for card in self.deck if hand >> card & 1]

    def _price(self, winner: Card, card: Card) -> int:
        # Only the winner's kind matters to a bonus, which saves asking about most pairs.
        cards = (winner, card) if winner.special and card.special else (card,)
        result = self.ruling(cards)
        return sum(bonus.points for bonus in result.bonuses if bonus.taken == card)


def mask(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def _strength(card: Card, rules: Rules) -> tuple[int, int]:
    if card.rank:
        return 1 + (card.suit is rules.trump), card.rank
    if card.role in _BELOW_NUMBERS:
        return 0, _BELOW_NUMBERS.index(card.role)
    return 3, _ABOVE_NUMBERS.index(card.role)
