"""A trick in progress, as a state machine that grows as its states are first met."""

from dataclasses import dataclass
from typing import NamedTuple

from ...games.skull_king import Card, Rank, Special, Suit, lead_suit
from ...games.skull_king.following import check_follows
from .pack import Pack

_MONSTERS = (Special.KRAKEN, Special.WHITE_WHALE)
_ANY_NUMBER = Card(Suit.GREEN, Rank.ONE)


class _Summary(NamedTuple):
    """All about the cards played so far that can affect the rest of the trick."""

    opener: Card | None = None
    """A card that would, if led, leave the same suit to follow. None while the suit is open."""
    top: int | None = None
    """The card that is winning, judged pair by pair."""
    monster: Special | None = None
    rank: int = 0
    """The highest number played. Tracked only if the deck has the White Whale."""
    king: bool = False
    mermaid: bool = False
    loot: bool = False


@dataclass(slots=True, eq=False)
class Progress:
    suit: int
    """The cards of the suit to follow."""
    allowed: int
    """What a hand with any of that suit may play."""
    takers: int
    """The cards that would be winning if played now."""
    tangled: bool
    """Whether pairs of cards do not settle the trick, so that the engine must judge it."""
    following: "list[Progress | None]"
    summary: _Summary


class Tricks:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._known: dict[_Summary, Progress] = {}
        self._suits = {suit: self._suit_masks(suit) for suit in (None, *Suit)}
        self._openers = [self._opener(card) for card in pack.cards]
        self._above = [self._numbers_above(rank) for rank in range(len(Rank) + 1)]
        self.empty = self._state(_Summary())

    def after(self, trick: Progress, card: int) -> Progress:
        following = trick.following[card] or self._state(self._add(trick.summary, card))
        trick.following[card] = following
        return following

    def _add(self, so_far: _Summary, place: int) -> _Summary:
        pack, top = self._pack, so_far.top
        card = pack.cards[place]
        opener = self._openers[place]
        takes = top is None or pack.beaten_by[top] >> place & 1
        monster = card.special if card.special in _MONSTERS else so_far.monster
        return _Summary(
            opener=opener if card.special is Special.KRAKEN else so_far.opener or opener,
            top=None if monster else place if takes else top,
            monster=monster,
            rank=max(so_far.rank, card.rank or 0) if pack.rules.white_whale else 0,
            king=so_far.king or card.special is Special.SKULL_KING,
            mermaid=so_far.mermaid or card.special is Special.MERMAID,
            loot=so_far.loot or card.special is Special.LOOT,
        )

    def _state(self, summary: _Summary) -> Progress:
        if summary not in self._known:
            pack = self._pack
            suit = lead_suit((summary.opener,) if summary.opener else (), pack.rules)
            tangled = bool(summary.monster) or summary.loot or (summary.king and summary.mermaid)
            self._known[summary] = Progress(
                *self._suits[suit],
                self._takers(summary),
                tangled,
                [None] * len(pack.cards),
                summary,
            )
        return self._known[summary]

    def _takers(self, summary: _Summary) -> int:
        if summary.monster is Special.WHITE_WHALE:
            return self._above[summary.rank]
        if summary.monster or (summary.king and summary.mermaid):
            return 0
        return self._pack.everything if summary.top is None else self._pack.beaten_by[summary.top]

    def _numbers_above(self, rank: int) -> int:
        return self._pack.where(lambda card: (card.rank or 0) > rank)

    def _opener(self, card: Card) -> Card | None:
        rules = self._pack.rules
        if suit := lead_suit((card,), rules):
            return Card(suit, Rank.ONE)
        return None if lead_suit((card, _ANY_NUMBER), rules) else Card(special=Special.KRAKEN)

    def _suit_masks(self, suit: Suit | None) -> tuple[int, int]:
        pack, hand = self._pack, (Card(suit, Rank.ONE),)
        return (
            pack.where(lambda card: suit is not None and card.suit is suit),
            pack.where(lambda card: not check_follows(card, hand, suit, pack.rules)),
        )
