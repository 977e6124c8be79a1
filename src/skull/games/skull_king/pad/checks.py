"""Why an entry cannot be made, if it cannot. Tricks that do not add up are the table's affair."""

from dataclasses import replace

from ...game import NOT_NOW, Refusal, with_changes
from ..abilities import STAKES
from ..captures import Capture, price
from ..cards import SPECIALS, Special
from ..deck import MOST_ROUNDS, check_setup, copies, largest_hand
from ..rules import FULL_TABLE, Rules
from . import entries as e
from .state import Line, Pad, Round

LARGEST_ADJUSTMENT = LARGEST_PRICE = 1000
_LOOT = SPECIALS[Special.LOOT]

OUT_OF_RANGE, NOT_PLAYING = Refusal("out-of-range"), Refusal("not-playing")
NOT_IN_THE_RULES, NONE_LEFT = Refusal("not-in-the-rules"), Refusal("none-left")
NO_MORE_SEATS, MORE_TRICKS = Refusal("no-more-seats"), Refusal("more-tricks")
EARLIER_ROUND = "earlier-round"
"""Its data is the number of a round that could not have been played under the new rules."""


def check(pad: Pad, entry: e.Entry) -> Refusal | None:
    players = pad.open.players
    match entry:
        case e.OnLine(number, seat):
            if not pad.has_round(number):
                return NOT_NOW
            round_ = pad.round(number)
            return _on_line(round_, entry) if seat in round_.players else NOT_PLAYING
        case e.Resume():
            return _unless(pad.is_over and (pad.has_rounds_left or pad.is_tied), NOT_NOW)
        case e.Cards() | e.Extra() | e.NewRules():
            return _change(pad, entry)
        case e.Undo():
            return _unless(pad.before_change is not None, NOT_NOW)
        case _ if pad.is_over:
            return NOT_NOW
        case e.Play():
            return _unless(pad.open.has_every_bid, NOT_NOW)
        case e.Next():
            return _unless(pad.open.is_complete, NOT_NOW)
        case e.End():
            return _unless(bool(pad.scored), NOT_NOW)
        case e.Join(seat, after):
            is_free = 0 <= seat <= pad.seats and seat not in players
            return _room_for(pad, seat) if is_free and after in players else OUT_OF_RANGE
        case _ if entry.seat not in players:
            return NOT_PLAYING
        case e.Leave():
            return _table_of(pad, len(players) - 1)
        case e.Dealer():
            return None


def _unless(is_allowed: bool, refusal: Refusal) -> Refusal | None:
    return None if is_allowed else refusal


def _room_for(pad: Pad, seat: int) -> Refusal | None:
    names = max(FULL_TABLE, pad.rules.most_players)
    return _table_of(pad, len(pad.open.lines) + 1) or _unless(seat < names, NO_MORE_SEATS)


def _table_of(pad: Pad, players: int) -> Refusal | None:
    """Whether that many could play the rounds that are left."""
    left = pad.rules.schedule[len(pad.scored) :] or pad.rules.schedule[-1:]
    return check_setup(replace(pad.rules, schedule=left), players)


def _change(pad: Pad, entry: e.Change) -> Refusal | None:
    match entry:
        case e.Extra(cards):
            if pad.is_over and pad.has_rounds_left:
                return NOT_NOW
            if pad.last_round >= MOST_ROUNDS:
                return Refusal("schedule", (MOST_ROUNDS,))
            return _unless(1 <= cards <= pad.open.most_cards, OUT_OF_RANGE)
        case _ if not pad.has_round(entry.round):
            return NOT_NOW
        case e.Cards(number, cards):
            round_ = pad.round(number)
            if not 1 <= cards <= round_.most_cards:
                return OUT_OF_RANGE
            # The open round can ask for a figure again. One that is scored must stay whole.
            fits = all(line.most_tricks <= cards for line in round_.lines)
            return _unless(fits or round_ is pad.open, MORE_TRICKS)
        case e.NewRules():
            return _new_rules(pad, entry)


def _new_rules(pad: Pad, entry: e.NewRules) -> Refusal | None:
    if any(isinstance(value, int) and abs(value) > LARGEST_PRICE for _, value in entry.changes):
        return OUT_OF_RANGE
    rules = with_changes(pad.rules, dict(entry.changes))
    if refusal := _table_of(replace(pad, rules=rules), len(pad.open.lines)):
        return refusal
    dealt = (*pad.scored, pad.open) if pad.open.is_in_play else pad.scored
    misfits = (each.number for each in dealt[entry.round - 1 :] if not _could_deal(each, rules))
    return next((Refusal(EARLIER_ROUND, (number,)) for number in misfits), None)


def _could_deal(round_: Round, rules: Rules) -> bool:
    players = len(round_.lines)
    return players <= rules.most_players and round_.cards <= largest_hand(rules, players)


def _on_line(round_: Round, entry: e.LineEntry) -> Refusal | None:
    rules, line = round_.rules, round_.line(entry.seat)
    others = [each for each in round_.lines if each is not line]
    match entry:
        case e.Bid(tricks=tricks):
            return _unless(round_.may_bid(tricks), OUT_OF_RANGE)
        case e.Won(tricks=tricks):
            return _unless(0 <= tricks <= round_.cards, OUT_OF_RANGE)
        case e.Adjust(points=points):
            return _unless(abs(points) <= LARGEST_ADJUSTMENT, OUT_OF_RANGE)
        case e.Took():
            return _took(round_, line, entry)
        case e.Allied() if rules.loot:
            return _allied(round_, entry)
        case e.Cannonball(count=count) if rules.cannonball:
            return _unless(count in (0, 1), OUT_OF_RANGE)
        case e.Staked(points=points) if rules.abilities:
            is_used = bool(points) and any(each.stake for each in others)
            return NONE_LEFT if is_used else _unless(points in STAKES, OUT_OF_RANGE)
        case e.Harry(change=change) if rules.abilities:
            is_used = bool(change) and any(each.harry for each in others)
            fits = line.bid is not None and abs(change) <= 1 and round_.may_bid(line.bid + change)
            return NONE_LEFT if is_used else _unless(fits, OUT_OF_RANGE)
    return NOT_IN_THE_RULES


def _took(round_: Round, line: Line, entry: e.Took) -> Refusal | None:
    capture, card = entry.capture, entry.capture.taken
    if not price(capture, round_.rules):
        return NOT_IN_THE_RULES
    more = entry.count - line.captures.count(capture)
    if more <= 0:
        return _unless(entry.count >= 0, OUT_OF_RANGE)
    taken = sum(each.taken == card for other in round_.lines for each in other.captures)
    in_the_deck = taken + more <= copies(card, round_.rules)
    return _unless(in_the_deck and _is_played_once(round_, line, capture, more), NONE_LEFT)


def _is_played_once(round_: Round, line: Line, capture: Capture, more: int) -> bool:
    """There is one King, and one Locker: such a card is taken, or else it takes from one trick,
    for one player.
    """
    took = [(each.seat, capture) for each in round_.lines for capture in each.captures]
    lone = [card for card in (capture.taken, capture.taker) if card and card.traits.copies == 1]
    if capture.taken in lone and any(each.taker == capture.taken for _, each in took):
        return False
    if capture.taker not in lone:
        return True
    takers = [seat for seat, each in took if each.taker == capture.taker]
    is_taken = any(each.taken == capture.taker for _, each in took)
    fits_a_trick = len(takers) + more < len(round_.lines) + round_.rules.ghost
    return not is_taken and set(takers) <= {line.seat} and fits_a_trick


def _allied(round_: Round, entry: e.Allied) -> Refusal | None:
    if entry.ally == entry.seat or entry.ally not in round_.players or entry.count < 0:
        return OUT_OF_RANGE
    others = len(round_.alliances) - round_.alliances_of(entry.seat, entry.ally)
    return _unless(others + entry.count <= copies(_LOOT, round_.rules), NONE_LEFT)
