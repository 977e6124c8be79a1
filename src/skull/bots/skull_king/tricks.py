"""A trick in progress, as a state machine that grows as its states are first met."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import NamedTuple

from ...games.skull_king import Card, Rank, Special, Suit, TrickState, get_legal_moves, lead_suit
from ...games.skull_king.cards import CARDS, SPECIALS, Frees, Kind
from .deck import BitDeck

_UPSETS = [{card.role, other} for card, traits in CARDS.items() for other in traits.upsets]
"""The pairs of characters in which the weaker wins, such as a Mermaid and the King."""
_IN_UPSETS = {role for pair in _UPSETS for role in pair}
_NO_NUMBER = -100
_ANY_NUMBER = Card(Suit.GREEN, Rank.ONE)


class _Summary(NamedTuple):
    """All about the cards played so far that can affect the rest of the trick.

    But for a card of `BitDeck.turning`: to be ready for one would take many times the states.
    """

    opener: Card | None = None
    """A card that would, if led, leave the same suit to follow. None while the suit is open."""
    top: int | None = None
    """The card that is winning, judged pair by pair."""
    monster: Card | None = None
    best_number: int = _NO_NUMBER
    """Under a monster that picks a number: the best so far, times its `picks`."""
    doomed: int = 0
    """The cards that would be removed. The Plank is taken to remove the first Pirate."""
    met: frozenset[Special | None] = frozenset()
    """The characters that could be part of an upset."""
    tangling: bool = False


@dataclass(slots=True, eq=False)
class TrickSoFar:
    suit: int
    """The cards of the suit to follow."""
    allowed: int
    """What a hand with any of that suit may play."""
    free: int
    """What any other hand may play."""
    takers: int
    """The cards that would be winning if played now."""
    tangled: bool
    """Whether pairs of cards do not settle the trick, so that the engine must judge it."""
    following: "list[TrickSoFar | None]"
    """The state after each card, once it is known and unless it depends on the earlier cards."""
    summary: _Summary


class TrickStates:
    def __init__(self, deck: BitDeck) -> None:
        self._deck = deck
        self._known: dict[_Summary, TrickSoFar] = {}
        self._openers = [self._opener(card) for card in deck.cards]
        self._masks = cache(self._following_masks)
        self._picked = cache(self._numbers_picked)
        self.empty = self._state(_Summary())

    def after(self, trick: TrickSoFar, cards: Sequence[int]) -> TrickSoFar:
        """`trick` is the state before the last of the cards."""
        card = cards[-1]
        if self._deck.turning >> card & 1:
            return self._state(self._turned(trick.summary, cards))
        following = trick.following[card] or self._state(self._add(trick.summary, card))
        trick.following[card] = following
        return following

    def of(self, cards: Sequence[int]) -> TrickSoFar:
        trick = self.empty
        for count in range(1, len(cards) + 1):
            trick = self.after(trick, cards[:count])
        return trick

    def _turned(self, so_far: _Summary, cards: Sequence[int]) -> _Summary:
        deck, last = self._deck, cards[-1]
        if any(deck.removes[last] >> card & 1 for card in cards):
            start = _Summary(doomed=sum(deck.removes[card] for card in cards))
            summary = reduce(self._add, cards, start)
        else:
            summary = self._add(so_far._replace(doomed=so_far.doomed | deck.removes[last]), last)
        if not summary.monster or not (pick := summary.monster.traits.picks):
            return summary
        numbers = (deck.cards[card] for card in cards if deck.numbers >> card & 1)
        best = max((pick * card.traits.strength for card in numbers), default=_NO_NUMBER)
        return summary._replace(best_number=best)

    def _add(self, so_far: _Summary, place: int) -> _Summary:
        deck = self._deck
        opener, top, monster, best, doomed, met, tangling = so_far
        card = deck.cards[place]
        traits = card.traits
        if not opener or traits.frees is Frees.ALWAYS:
            opener = self._openers[place]
        if doomed >> place & 1:
            tangling = True
            # The Locker takes every monster, but the Plank only one Pirate.
            doomed &= deck.escapes if traits.kind is Kind.CHARACTER else doomed
        elif traits.kind is Kind.MONSTER:
            top, monster, best = None, card, _NO_NUMBER
        elif monster:
            if traits.kind is Kind.NUMBER and monster.traits.picks:
                best = max(best, monster.traits.picks * traits.strength)
        elif traits.kind is not Kind.BYSTANDER:
            top = place if top is None or deck.beaten_by[top] >> place & 1 else top
            met = met | {card.role} if card.role in _IN_UPSETS else met
        tangling = tangling or traits.kind is Kind.MONSTER or traits.allies
        return _Summary(opener, top, monster, best, doomed, met, tangling)

    def _state(self, summary: _Summary) -> TrickSoFar:
        if not (state := self._known.get(summary)):
            upset = any(pair <= summary.met for pair in _UPSETS)
            state = self._known[summary] = TrickSoFar(
                *self._masks(summary.opener),
                self._takers(summary, upset=upset) & ~summary.doomed,
                summary.tangling or upset or summary.top is None,
                [None] * len(self._deck.cards),
                summary,
            )
        return state

    def _takers(self, summary: _Summary, *, upset: bool) -> int:
        deck = self._deck
        if summary.monster and (pick := summary.monster.traits.picks):
            return self._picked(pick, summary.best_number)
        if summary.monster or upset:
            return 0
        if summary.top is None:
            return deck.everything ^ deck.bystanders
        return deck.beaten_by[summary.top]

    def _numbers_picked(self, pick: int, best: int) -> int:
        deck = self._deck
        return deck.numbers & deck.where(lambda card: pick * card.traits.strength > best)

    def _opener(self, card: Card) -> Card | None:
        rules = self._deck.rules
        if suit := lead_suit((card,), rules):
            return Card(suit, Rank.ONE)
        return None if lead_suit((card, _ANY_NUMBER), rules) else SPECIALS[Special.KRAKEN]

    def _following_masks(self, opener: Card | None) -> tuple[int, int, int]:
        deck, led = self._deck, (opener,) if opener else ()
        suit, trick = lead_suit(led, deck.rules), TrickState(0, led)

        def playable(beside: tuple[Card, ...]) -> int:
            return deck.where(
                lambda card: card in get_legal_moves((card.in_hand, *beside), trick, deck.rules)
            )

        if suit is None:
            return 0, playable(()), playable(())
        return deck.of_suit(suit), playable(led), playable(())
