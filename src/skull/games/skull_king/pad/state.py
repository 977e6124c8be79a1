"""What is written on a pad, and the score sheet that follows from it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from ..captures import Capture
from ..cards import Kind
from ..deck import build_deck, largest_hand, monsters
from ..rules import Rules
from ..scoring import ABSENT, Adjusted, Score, bonus_points, score_round
from ..state import RoundRecord


def is_bounty(capture: Capture) -> bool:
    """Whether it pays a card's own player, whoever wins the trick."""
    return bool(capture.taker and capture.taker.traits.bounty)


def pair_of(seat: int, ally: int) -> tuple[int, int]:
    return min(seat, ally), max(seat, ally)


@dataclass(frozen=True)
class Line:
    """One player's round. None is a figure that has not been entered."""

    seat: int
    bid: int | None = None
    """As it was first called, before Harry moved it."""
    won: int | None = None
    captures: tuple[Capture, ...] = ()
    stake: int = 0
    harry: int = 0
    cannonball: bool = False
    adjustment: int = 0

    @property
    def is_complete(self) -> bool:
        return self.bid is not None and self.won is not None

    @property
    def counted(self) -> "Line":
        """Without what only a trick's winner can have, if the player won none."""
        if self.won != 0:
            return self
        return replace(self, captures=tuple(filter(is_bounty, self.captures)), stake=0, harry=0)

    @property
    def final_bid(self) -> int | None:
        return None if self.bid is None else self.bid + self.counted.harry

    @property
    def most_tricks(self) -> int:
        """That any of its figures speaks of."""
        return max((self.bid or 0) + max(self.harry, 0), self.won or 0)


@dataclass(frozen=True)
class Departure:
    """What a player gave up by leaving, in case they come back in the same round."""

    seat: int
    bid: int | None
    passed_deal_to: int | None


@dataclass(frozen=True)
class Round:
    table_rules: Rules
    number: int
    dealer: int
    lines: tuple[Line, ...]
    """Of those who play it, clockwise."""
    alliances: tuple[tuple[int, int], ...] = ()
    """For each Loot that was won, the two seats, the lower first."""
    is_in_play: bool = False
    """Whether the table has gone on from the bids to the tricks."""
    departures: tuple[Departure, ...] = ()
    """The latest of each seat."""
    dealt: int | None = None
    """The hand size, if it is not left to the schedule."""

    @cached_property
    def rules(self) -> Rules:
        """As they are in force for this many players."""
        return self.table_rules.for_players(len(self.lines))

    @property
    def cards(self) -> int:
        return self.dealt or self.scheduled

    @property
    def scheduled(self) -> int:
        return self.table_rules.hand_size(self.number, len(self.lines))

    @property
    def most_cards(self) -> int:
        return largest_hand(self.table_rules, len(self.lines))

    def dealing(self, cards: int | None) -> "Round":
        """With that hand size, or as near as the deck allows. None leaves it to the schedule."""
        cards = cards and min(cards, self.most_cards)
        return replace(self, dealt=None if cards == self.scheduled else cards)

    def may_bid(self, tricks: int) -> bool:
        return self.rules.lowest_bid <= tricks <= self.cards

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(line.seat for line in self.lines)

    def line(self, seat: int) -> Line:
        return self.lines[self.players.index(seat)]

    def alliances_of(self, seat: int, ally: int) -> int:
        return self.alliances.count(pair_of(seat, ally))

    def left_of(self, seat: int) -> int:
        return self.players[(self.players.index(seat) + 1) % len(self.lines)]

    @property
    def leader(self) -> int:
        return self.left_of(self.dealer)

    @property
    def has_every_bid(self) -> bool:
        return all(line.bid is not None for line in self.lines)

    @property
    def tricks_entered(self) -> int:
        return sum(line.won or 0 for line in self.lines)

    @property
    def fewest_tricks(self) -> int:
        """That the players can have won between them.

        Each monster may discard one, unless the Locker took it. So may the cards that cannot win,
        if there are enough to fill a trick, with the Pirate that the Plank removes.
        """
        rules = self.rules
        bystanders = (card for card in build_deck(rules) if card.traits.kind is Kind.BYSTANDER)
        idle = sum(2 if card.traits.removes_one else 1 for card in bystanders)
        sunk = sum(is_bounty(each) for line in self.lines for each in line.captures)
        discarded = len(monsters(rules)) - sunk + (idle >= len(self.lines))
        return 0 if rules.ghost else max(0, self.cards - discarded)

    @property
    def surplus(self) -> int:
        """How many tricks too many have been entered; below 0, too few."""
        entered = self.tricks_entered
        return entered - max(self.fewest_tricks, min(entered, self.cards))

    @property
    def rest(self) -> tuple[int, int] | None:
        """The one seat whose tricks are missing, and how many are left for it, unless the ghost
        may have won them, or the seat may have made its bid with the others discarded.
        """
        missing = [line.seat for line in self.lines if line.won is None]
        left = self.cards - self.tricks_entered
        if len(missing) != 1 or left < 0 or self.rules.ghost:
            return None
        (seat,) = missing
        return (seat, left) if self.if_made.get(seat, left) == left else None

    @property
    def if_made(self) -> dict[int, int]:
        """By seat, the bids of all whose tricks are missing, if they can all have made them."""
        missing = [replace(line, won=line.final_bid) for line in self.lines if line.won is None]
        # Whoever used Harry, or took a card, won a trick: they did not make a bid of 0.
        if not self.has_every_bid or any(line.counted != line for line in missing):
            return {}
        made = {line.seat: line.won or 0 for line in missing}
        adds_up = self.fewest_tricks <= self.tricks_entered + sum(made.values()) <= self.cards
        return made if adds_up else {}

    @property
    def offer(self) -> dict[int, int]:
        """By seat, the tricks that moving on would fill in."""
        return dict([self.rest]) if self.rest else self.if_made

    @property
    def is_complete(self) -> bool:
        return all(line.is_complete for line in self.lines)

    @property
    def adds_up(self) -> bool:
        """Whether it is complete with no miscount, or will be once one player has the `rest`."""
        return not self.surplus if self.is_complete else self.has_every_bid and bool(self.rest)

    def record(self, seats: int) -> RoundRecord:
        """A player whose bid or tricks are still to be entered counts as absent."""
        done = {line.seat: line.counted for line in self.lines if line.is_complete}
        captures = tuple(
            tuple(each.bonus(self.rules) for each in done[seat].captures) if seat in done else ()
            for seat in range(seats)
        )
        alliances = tuple(
            pair
            for pair in self.alliances
            if done.keys() >= set(pair) and any(done[seat].won for seat in pair)
        )
        # Only those at the table are scored together, since their number decides the hand size.
        lines, place = [line.counted for line in self.lines], self.players.index
        scores = score_round(
            [line.final_bid or 0 for line in lines],
            [line.won or 0 for line in lines],
            [bonus_points(captures[line.seat]) for line in lines],
            self.number,
            self.rules,
            [line.cannonball for line in lines],
            alliances=[(place(one), place(other)) for one, other in alliances],
            stakes=[line.stake for line in lines],
            if_exact=[bonus_points(captures[line.seat], if_exact=True) for line in lines],
            cards=self.cards,
        )
        by_seat = (
            _adjusted(scores[place(seat)], done[seat].adjustment) if seat in done else ABSENT
            for seat in range(seats)
        )
        return RoundRecord(self.cards, tuple(by_seat), captures, alliances)


def _adjusted(score: Score, points: int) -> Score:
    return Adjusted(**vars(score), adjustment=points) if points else score


@dataclass(frozen=True)
class Pad:
    rules: Rules
    """For the rounds to come, with those that were added. Each round has its own."""
    seating: tuple[int, ...]
    """Everyone who has ever sat at the table, clockwise."""
    scored: tuple[Round, ...]
    open: Round
    """The round being entered; once the game is over, the one that would come next."""
    is_over: bool = False
    extra: tuple[tuple[int, int], ...] = ()
    """The number and the hand size of each round that was added."""
    before_change: "Pad | None" = field(default=None, compare=False, repr=False)
    """If the last entry was a `Change`, the pad as that found it."""

    @property
    def seats(self) -> int:
        return len(self.seating)

    def round(self, number: int) -> Round:
        return (*self.scored, self.open)[number - 1]

    def has_round(self, number: int) -> bool:
        return 1 <= number <= len(self.scored) + (not self.is_over)

    def old_neighbour(self, seat: int) -> int:
        """Of those at the table now, the one on whose left a seat that is away last sat."""
        at = self.seating.index(seat)
        to_the_right = reversed(self.seating[at:] + self.seating[:at])
        return next(each for each in to_the_right if each in self.open.players)

    @cached_property
    def sheet(self) -> tuple[RoundRecord, ...]:
        """As the engine keeps it, with `ABSENT` for each seat that did not play a round."""
        return tuple(each.record(self.seats) for each in self.scored)

    @cached_property
    def round_scores(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(score.total for score in line.scores) for line in self.sheet)

    @property
    def players(self) -> tuple[tuple[int, ...], ...]:
        """For each scored round, the seats that played it."""
        return tuple(each.players for each in self.scored)

    @property
    def totals(self) -> tuple[int, ...]:
        scores = self.round_scores
        return tuple(sum(line[seat] for line in scores) for seat in range(self.seats))

    @property
    def leaders(self) -> tuple[int, ...]:
        """Of all who have played a round, even if they have left."""
        totals, ranked = self.totals, sorted({seat for each in self.players for seat in each})
        best = max((totals[seat] for seat in ranked), default=0)
        return tuple(seat for seat in ranked if totals[seat] == best)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.is_over else ()

    @property
    def is_tied(self) -> bool:
        return len(self.leaders) > 1

    @property
    def last_round(self) -> int:
        """As far as is known: the schedule's last, or else the latest tie-break."""
        return max(len(self.rules.schedule), len(self.scored) + (not self.is_over))

    @property
    def has_rounds_left(self) -> bool:
        return len(self.scored) < len(self.rules.schedule)
