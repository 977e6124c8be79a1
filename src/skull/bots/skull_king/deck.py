"""The deck as bits, with tables that are read off the engine's own rulings.

A card is its place in `BitDeck.cards`, which runs from weakest to strongest, and a hand is a mask
of those places. A card that asks for a choice has a place for each, and a hand holds them all.
"""

from collections.abc import Callable, Generator, Iterable, Sequence

from ...games.skull_king import Card, Rules, Special, Suit, lead_suit, resolve_trick
from ...games.skull_king.cards import SPECIALS, Ability, Kind
from ...games.skull_king.deck import build_deck
from ...games.skull_king.tricks import TrickResult, capture_price, removable, worth


class BitDeck:
    """Not ready until `learn` has run."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

        plays = sorted(
            ((play, copy) for copy, card in enumerate(build_deck(rules)) for play in card.plays),
            key=lambda each: _strength(each[0], rules),
        )
        self.cards = [play for play, _ in plays]
        self.bits = [
            sum(1 << place for place, (_, other) in enumerate(plays) if other == copy)
            for _, copy in plays
        ]
        """For each card, its bits in a hand's mask: one for each way to play it."""
        self.physical = [highest(bits) for bits in dict.fromkeys(self.bits)]
        """One place for each physical card, so the Tigress appears once."""
        self.whole = mask(self.physical)
        """The same, as a mask."""
        self.everything = (1 << len(plays)) - 1
        self.numbers = self.where(lambda card: card.traits.kind is Kind.NUMBER)
        self.plain = self.numbers & self.where(lambda card: card.suit is not rules.trump)
        """The number cards that are not trumps."""
        self.any_suit = self.where(lambda card: card.in_hand.traits.takes_the_suit)
        self.escapes = self.where(lambda card: card.traits.kind < Kind.NUMBER)
        """The cards that are not played to win, such as Escapes, the Plank and the monsters."""
        self.bystanders = self.where(lambda card: card.traits.kind is Kind.BYSTANDER)
        characters = self.where(lambda c: c.traits.kind is Kind.CHARACTER and c.in_hand == c)
        pirate = SPECIALS[Special.PIRATE].traits.strength
        self.winners = characters & self.where(lambda card: card.traits.strength >= pirate)
        """The Pirates and better, but not the Tigress, who can always escape."""
        top_trump = self.where(lambda card: card == Card(rules.trump, rules.top_rank))
        self.bold = characters | top_trump
        """With the Mermaids and the highest trump: the cards that make a bid of 0 look silly."""
        self.removes = [self._removed_by(card) for card in self.cards]
        """For each card, those that it can take out of a trick."""
        self.picking = self.where(lambda card: bool(card.traits.picks))
        """The monsters under which a number of any suit wins."""
        self.turning = self.picking | mask(at for at, cards in enumerate(self.removes) if cards)
        """The cards that can hand the trick to one that was already beaten."""
        monsters = self.where(lambda card: card.traits.kind is Kind.MONSTER)
        self.tangling = self.turning | monsters | self.where(lambda card: card.traits.allies)
        """The cards with which pairs of cards may not settle a trick."""
        self.plays_again = self.where(lambda card: card.traits.plays_again)
        self.alike = [self._alike(place) for place in range(len(plays))]
        """For each card, itself and those that take the same part in a trick, as Pirates do."""
        self.harry = next(iter(self.held(self.where(lambda c: c.ability is Ability.HARRY))), None)
        borrowers = self.held(self.where(lambda card: card.traits.borrows_abilities))
        self.use_harry = frozenset(() if self.harry is None else (self.harry, *borrowers))
        """The cards that give Harry's ability by winning a trick that he is in."""
        self.if_exact = [worth(c, rules) if c.traits.needs_exact_bid else 0 for c in self.cards]
        """For each card, what it pays on an exact bid alone, under any scoring."""
        self.has_if_exact = any(self.if_exact)
        self.beaten_by: list[int] = []
        """For each card that is winning a trick, the cards that would take it over."""
        self.threats: list[int] = []
        """The same, with each card of which any play would, at its place in `physical`."""
        self.prices: list[list[int]] = []
        """For each card that wins a trick, the bonus for every card in it, less `if_exact`."""
        self.paying = 0
        """The cards that have a price for some winner."""
        self._copies: dict[Card, list[int]] = {}
        for place, card in enumerate(self.cards):
            self._copies.setdefault(card, []).append(place)

    def learn(self) -> Generator[None, None, None]:
        """Asks the engine about every pair of cards."""
        rules = self.rules
        carried = [0 if c.traits.needs_exact_bid else worth(c, rules) for c in self.cards]
        for first in self.cards:
            results = [self.ruling((first, second)) for second in self.cards]
            beaten_by = mask(at for at, each in enumerate(results) if each.winner == 1)
            self.beaten_by.append(beaten_by)
            self.threats.append(mask(card for card in self.physical if self.bits[card] & beaten_by))
            pairs = zip(self.cards, carried, strict=True)
            self.prices.append([capture_price(first, c, rules) + points for c, points in pairs])
            self.paying |= mask(at for at, price in enumerate(self.prices[-1]) if price)
            yield

    def ruling(self, cards: Sequence[Card], removed: int | None = None) -> TrickResult:
        return resolve_trick(cards, lead_suit(cards, self.rules), self.rules, removed=removed)

    def rulings(self, cards: Sequence[Card]) -> list[TrickResult]:
        """One for each choice that a Plank among the cards has."""
        return [self.ruling(cards, removed) for removed in removable(cards) or (None,)]

    def where(self, test: Callable[[Card], bool]) -> int:
        return mask(place for place, card in enumerate(self.cards) if test(card))

    def of_suit(self, suit: Suit) -> int:
        return self.where(lambda card: card.suit is suit)

    def find(self, card: Card, among: int) -> int:
        """The place of a copy of the card. One that asks for a choice goes by its highest."""
        copies = self._copies[card.plays[0]]
        return next(place for place in copies if among >> place & 1)

    def held(self, hand: int) -> list[int]:
        return [card for card in self.physical if hand >> card & 1]

    def _alike(self, place: int) -> int:
        role = self.cards[place].role
        return self.where(lambda card: card.role is role) if role else 1 << place

    def _removed_by(self, card: Card) -> int:
        if card.traits.kind is not Kind.BYSTANDER:
            return 0
        results = (self.ruling((other, card)) for other in self.cards)
        return mask(at for at, each in enumerate(results) if each.removed == 0 or each.sunk)


def mask(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def places(cards: int) -> list[int]:
    """The reverse of `mask`, lowest first."""
    found = []
    while cards:
        found.append(lowest(cards))
        cards &= cards - 1
    return found


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def _strength(card: Card, rules: Rules) -> tuple[Kind, bool, int, bool]:
    return card.traits.kind, card.suit is rules.trump, card.traits.strength, bool(card.suit)
