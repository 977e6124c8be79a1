"""What a seat's bid and plays say about the cards that it still holds."""

from collections.abc import Iterator
from typing import NamedTuple

from ...games.skull_king.abilities import given_by
from ...games.skull_king.cards import Ability
from .knowledge import Knowledge
from .strength import strengths_bidding
from .tricks import TrickSoFar

FIRST_ODDITY = 0.03
"""Scales a hand's chance if the rule of thumb would have chosen otherwise with it."""
NEXT_ODDITY = 0.3
"""The same for each further choice. A seat that has strayed once probably has its own ways."""
BID_SLACK = 8
"""A hand this far from the strength that its bid suggests is half as likely."""
MOST_PLAYS = 10
"""Of a very large hand, only the latest are made again."""


class _Bid(NamedTuple):
    tricks: int
    since: int
    """The cards that the seat has played since."""
    least: int
    most: int
    """The range of strength, in the cards that it still holds, that makes this bid."""


class _Play(NamedTuple):
    """A choice of the seat's, to be made again with other cards in its hand."""

    since: int
    """The cards that the seat held then and has played since, this one included."""
    strength: int
    """Theirs."""
    trick: TrickSoFar
    need: int
    to_come: int
    alike: int
    """The card, and any that would have done the same."""


class Clues:
    """About one seat's hidden cards. The ghost's pile, or any hand before the bids, gives none."""

    def __init__(self, known: Knowledge, seat: int) -> None:
        model, bid = known.model, known.round.bids[seat]
        self._policy, self._least_bid = model.policy, model.least_bid
        self.ruled_out = [False] * len(model.deck.cards)
        """For each card, whether the seat failed to follow its suit: the only certain clue."""
        self.plays: list[_Play] = []
        """The latest first."""
        self._bid: _Bid | None = None
        if bid is not None and seat != known.seat:
            self._read(known, seat, bid)

    def fit(self, hand: int, strength: int, wanted: float = 0) -> float:
        """How likely the hand is, relative to 1. Gives up once that is less than `wanted`."""
        fit, odd, policy = 1.0, FIRST_ODDITY, self._policy
        if self._bid:
            bid, since, least, most = self._bid
            obvious = self._least_bid(hand | since)
            if obvious > bid:
                fit, odd = odd, NEXT_ODDITY
            # Its obvious winners explain a bid that the hand is otherwise too weak for.
            if strength > most or (strength < least and obvious < bid):
                off = (strength - most if strength > most else least - strength) / BID_SLACK
                fit /= 1 + off * off * (1 + off * off) / 2
        for since, spent, trick, need, to_come, alike in self.plays:
            if fit < wanted:
                break
            if not alike >> policy(hand | since, trick, need, strength + spent, to_come) & 1:
                fit, odd = fit * odd, NEXT_ODDITY
        return fit

    def _read(self, known: Knowledge, seat: int, bid: int) -> None:
        model, deck = known.model, known.model.deck
        drew, since, spent, lacking = _last_drew(known, seat), 0, 0, 0
        for turn in reversed(list(_turns(known, seat))):
            card, trick = turn.card, turn.trick
            since |= deck.bits[card]
            spent += model.strengths[card]
            if turn.chosen and turn.number >= drew:
                lacking |= 0 if trick.allowed >> card & 1 else trick.suit
                need = bid - turn.won
                self.plays.append(_Play(since, spent, trick, need, turn.to_come, deck.alike[card]))
        self.ruled_out = [bits & lacking > 0 for bits in deck.bits]
        del self.plays[MOST_PLAYS:]
        if not drew:
            least, most = strengths_bidding(bid, model.size, model.rules.lowest_bid, model.style)
            self._bid = _Bid(bid, since, least - spent, most - spent)


class _Turn(NamedTuple):
    number: int
    """Of its trick, from 0."""
    chosen: bool
    """False for the card that Mary drew, which says nothing of the others."""
    card: int
    trick: TrickSoFar
    to_come: int
    won: int


def _turns(known: Knowledge, seat: int) -> Iterator[_Turn]:
    view, model, won = known.view, known.model, 0
    finished = zip(view.tricks, known.tricks, strict=True)
    tricks = [(trick.seats, cards, trick.winner) for trick, cards in finished]
    tricks.append((view.order, known.round.played, None))
    named = [
        use.trick + 1 for use in view.uses if (use.ability, use.choice) == (Ability.MARY, seat)
    ]
    for number, (seats, cards, winner) in enumerate(tricks):
        for place, card in enumerate(cards):
            if seats[place] == seat:
                chosen = number not in named or seat in seats[:place]
                trick = model.tricks.of(cards[:place])
                yield _Turn(number, chosen, card, trick, len(seats) - 1 - place, won)
        won += winner == seat


def _last_drew(known: Knowledge, seat: int) -> int:
    """How many tricks had ended when Bendt changed the seat's hand, and so outdated all clues."""
    for ended, trick in enumerate(known.view.tricks, 1):
        if trick.winner == seat and Ability.BENDT in given_by(trick):
            return ended
    return 0
