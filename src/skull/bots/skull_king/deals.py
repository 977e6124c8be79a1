"""Deals the unseen cards in ways that fit the clues: what the others have bid and played.

Redealing until a deal fits would seldom finish. So one deal is kept and reshuffled by swaps, each
accepted according to how well the result fits (the Metropolis rule).
"""

from collections.abc import Generator
from dataclasses import dataclass

from ...games.chance import Stream
from ...games.skull_king.following import GHOST_SEAT
from .clues import Clues
from .knowledge import Knowledge
from .playout import Outcome, OwnPolicy, RoundSoFar, play_out
from .policy import Policy, starting_with, turning

SETTLING_SWEEPS = 12
SWEEPS_A_DEAL = 2
"""After one, a deal is still so like the last that its trials tell little more."""


@dataclass(slots=True)
class TrialDeal:
    """The hands at the start of the trick in play, but for what the seat itself still holds."""

    hands: list[int]
    strengths: list[int]
    policies: list[Policy]
    number: int
    """Deal by deal, Mary draws each card of a hand in turn."""

    def play_out(
        self,
        known: Knowledge,
        round_: RoundSoFar,
        hand: int,
        strength: int,
        own: OwnPolicy | None = None,
    ) -> Outcome:
        """The seat itself plays by `own`, if that is given."""
        hands, strengths = self.hands.copy(), self.strengths.copy()
        hands[known.seat] |= hand
        strengths[known.seat] += strength
        model, policies, named = known.model, self.policies, round_.named
        # The ghost's pile is in random order, so its top card is as good as a drawn one.
        if named is not None and named < model.seats:
            held = model.deck.held(hands[named] & known.forced or hands[named])
            drawn = model.deck.bits[held[self.number % len(held)]]
            policies = policies.copy()
            policies[named] = starting_with(drawn, policies[named])
            if own and named == known.seat:
                own = starting_with(drawn, own)
        return play_out(model, round_, hands, strengths, policies, own and (known.seat, own))


class Dealer:
    def __init__(self, known: Knowledge, stream: Stream) -> None:
        model = known.model
        self._known, self._stream, self._dealt = known, stream, 0
        self._cards = stream.shuffled(known.unseen)
        others = (
            (seat, p.cards) for seat, p in enumerate(known.view.players) if seat != known.seat
        )
        self._owners = [seat for seat, cards in others for _ in range(cards)]
        """For each of the first cards. The rest are undealt."""
        self._hidden = len(self._owners)
        self._clues = [Clues(known, seat) for seat in range(model.hands)]
        self._hands, self._strengths = [0] * model.hands, [0] * model.hands
        for owner, card in zip(self._owners, self._cards, strict=False):
            self._hands[owner] |= model.deck.bits[card]
            self._strengths[owner] += model.strengths[card]
        held = zip(self._clues, self._hands, self._strengths, strict=True)
        self._fits = [clues.fit(hand, strength) for clues, hand, strength in held]
        self._sweeps = 1 if None in known.round.bids[: model.seats] else SWEEPS_A_DEAL
        plays = max(len(clues.plays) for clues in self._clues)
        self.work = self._sweeps * self._hidden * (4 + plays) // 4
        """Of one deal, in cards played."""

    def deal(self) -> TrialDeal:
        for _ in range(self._sweeps):
            self.sweep()
        self._dealt += 1
        known, model = self._known, self._known.model
        hands, strengths = self._hands.copy(), self._strengths.copy()
        for seat, card in zip(known.view.order, known.round.played, strict=False):
            hands[seat] |= model.deck.bits[card]
            strengths[seat] += model.strengths[card]
        policies = [model.policy] * model.seats
        if model.rules.ghost:
            pile_starts = self._hidden - known.view.players[GHOST_SEAT].cards
            policies.append(turning(model.deck, self._cards[pile_starts : self._hidden]))
        return TrialDeal(hands, strengths, policies, self._dealt)

    def sweep(self) -> None:
        """Proposes one random swap for each hidden card."""
        cards, owners, clues = self._cards, self._owners, self._clues
        hands, strengths, fits = self._hands, self._strengths, self._fits
        worth, bits = self._known.model.strengths, self._known.model.deck.bits
        random, count, hidden = self._stream.random, len(cards), self._hidden
        for here, giver in enumerate(owners):
            there = int(random() * count)
            taker = owners[there] if there < hidden else None
            given, taken = cards[here], cards[there]
            if giver != taker:
                mine = clues[giver]
                # A swap that gets rid of a ruled-out card is taken, however the result fits.
                mends = mine.ruled_out[given] - mine.ruled_out[taken]
                bar = fits[giver]
                if taker is not None:
                    theirs = clues[taker]
                    mends += theirs.ruled_out[taken] - theirs.ruled_out[given]
                    bar *= fits[taker]
                if mends < 0:
                    continue
                bar = 0 if mends else bar * random()
                swap, gain = bits[given] | bits[taken], worth[taken] - worth[given]
                fit = mine.fit(hands[giver] ^ swap, strengths[giver] + gain, bar)
                if fit < bar:
                    continue
                if taker is not None:
                    bar /= fit
                    their_fit = theirs.fit(hands[taker] ^ swap, strengths[taker] - gain, bar)
                    if their_fit < bar:
                        continue
                    fits[taker] = their_fit
                    hands[taker] ^= swap
                    strengths[taker] -= gain
                fits[giver] = fit
                hands[giver] ^= swap
                strengths[giver] += gain
            cards[here], cards[there] = taken, given


def dealer_for(known: Knowledge, stream: Stream) -> Generator[None, None, Dealer]:
    dealer = Dealer(known, stream)
    for _ in range(SETTLING_SWEEPS):
        dealer.sweep()
        yield
    return dealer
