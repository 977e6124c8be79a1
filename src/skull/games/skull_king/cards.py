"""The cards, and their text form."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Suit(StrEnum):
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    BLACK = "black"


class Rank(IntEnum):
    ONE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    ELEVEN = 11
    TWELVE = 12
    THIRTEEN = 13
    FOURTEEN = 14


class Special(StrEnum):
    ESCAPE = "escape"
    LOOT = "loot"
    KRAKEN = "kraken"
    WHITE_WHALE = "white-whale"
    MERMAID = "mermaid"
    TIGRESS = "tigress"
    PIRATE = "pirate"
    SKULL_KING = "skull-king"


class Ability(StrEnum):
    """The five Pirates, who have names only when their abilities are in play."""

    ROSIE = "rosie"
    BENDT = "bendt"
    RASCAL = "rascal"
    JUANITA = "juanita"
    HARRY = "harry"


@dataclass(frozen=True, repr=False)
class Card:
    """A number card (`suit` and `rank`) or a `special` one."""

    suit: Suit | None = None
    rank: Rank | None = None
    special: Special | None = None
    declared: Special | None = None
    """Whether a played Tigress was declared a Pirate or an Escape."""
    ability: Ability | None = None

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _BY_TEXT[text]
        except KeyError:
            raise ValueError(f"{text[:40]!r} is not a card") from None

    def __str__(self) -> str:
        if self.special is None:
            return f"{self.suit}-{self.rank}"
        detail = self.declared or self.ability
        return f"{self.special}:{detail}" if detail else str(self.special)

    def __repr__(self) -> str:
        return f"Card.parse({str(self)!r})"

    @property
    def role(self) -> Special | None:
        """What the card counts as in a trick."""
        return Special.ESCAPE if self.special is Special.LOOT else self.declared or self.special

    @property
    def in_hand(self) -> "Card":
        """The card as it was before it was played."""
        return TIGRESS if self.declared else self

    @property
    def plays(self) -> "tuple[Card, ...]":
        """The ways to play the card."""
        return (TIGRESS_PIRATE, TIGRESS_ESCAPE) if self.special is Special.TIGRESS else (self,)


NUMBERS = tuple(Card(suit, rank) for suit in Suit for rank in Rank)
SPECIALS = {special: Card(special=special) for special in Special}
NAMED_PIRATES = tuple(Card(special=Special.PIRATE, ability=ability) for ability in Ability)
TIGRESS = SPECIALS[Special.TIGRESS]
TIGRESS_PIRATE = Card(special=Special.TIGRESS, declared=Special.PIRATE)
TIGRESS_ESCAPE = Card(special=Special.TIGRESS, declared=Special.ESCAPE)

_ALL = (*NUMBERS, *SPECIALS.values(), *NAMED_PIRATES, TIGRESS_PIRATE, TIGRESS_ESCAPE)
_BY_TEXT = {str(card): card for card in _ALL}
_PLACES: dict[str | None, int] = {kind: place for place, kind in enumerate((*Suit, *Special))}


def sort_cards(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """By suit and rank, then the special cards from weakest to strongest."""

    def place(card: Card) -> tuple[int, int, str]:
        return _PLACES[card.suit or card.special], card.rank or 0, card.ability or ""

    return tuple(sorted(cards, key=place))
