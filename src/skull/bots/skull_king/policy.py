"""Which card to play, by rule of thumb. It is `normal`'s play, and everyone's in a trial deal."""

from collections.abc import Callable, Sequence

from .pack import Pack, lowest, mask
from .progress import Progress
from .style import TRICK, Style

Policy = Callable[[int, Progress, int, int, int], int]
"""From a hand, the trick, tricks still needed, hand strength and players to come: a card."""


def rule_of_thumb(pack: Pack, strengths: Sequence[int], hands: int, style: Style) -> Policy:
    """Runs up to 100,000 times a move, so it reads only locals and spells out its bit tricks.

    `cards.bit_length() - 1` is the highest of some cards, and `cards & -cards` the lowest alone.
    """

    def at_least(strength: int) -> int:
        return mask(card for card, each in enumerate(strengths) if each >= strength)

    numbers, leading = pack.numbers, hands - 1
    good_leads = pack.plain & at_least(style.lead_plain_from)
    low_leads = pack.plain & pack.where(lambda card: (card.rank or 0) <= style.lead_low_to)
    safe = [at_least(style.safe_from + style.safe_step * (left - 2)) for left in range(hands)]
    safe[0] = pack.everything
    lead_best_from, overshoot = style.lead_best_from, style.overshoot - TRICK
    shed_from, shed_winning_from = style.shed_from, style.shed_winning_from
    gamble_below = style.gamble_below

    def lead(hand: int, need: int, spare: int) -> int:
        if need <= 0:
            cards = hand & low_leads or hand
        elif hand & good_leads:
            return (hand & good_leads).bit_length() - 1
        elif spare >= lead_best_from or need >= hand.bit_count():
            return hand.bit_length() - 1
        else:
            cards = hand & numbers or hand
        return (cards & -cards).bit_length() - 1

    def choose(hand: int, trick: Progress, need: int, strength: int, to_come: int) -> int:
        if to_come == leading:
            return lead(hand, need, strength - TRICK * need)
        if hand & trick.suit:
            hand &= trick.allowed
        winners = hand & trick.takers
        losers = hand ^ winners
        if need <= 0:
            return (losers or (hand & -hand if to_come else hand)).bit_length() - 1

        spare = strength - TRICK * need
        if losers:
            best_loser = losers.bit_length() - 1
            if spare - strengths[best_loser] >= (shed_winning_from if winners else shed_from):
                return best_loser
        if sure := winners & safe[to_come]:
            cheapest = (sure & -sure).bit_length() - 1
            return cheapest if spare - strengths[cheapest] <= overshoot else sure.bit_length() - 1
        if winners and (spare < gamble_below or not losers):
            return winners.bit_length() - 1
        cards = losers & numbers or losers
        return (cards & -cards).bit_length() - 1

    return choose


def turning(pack: Pack, pile: Sequence[int]) -> Policy:
    """The ghost's way: the top card, whatever the trick, and the Tigress as an Escape."""
    plays = [lowest(pack.bits[card]) for card in pile]
    return lambda hand, *_: plays[-(hand & pack.whole).bit_count()]
