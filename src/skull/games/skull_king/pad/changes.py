"""What becomes of a pad when its table changes a hand size, adds a round or changes the rules."""

from dataclasses import replace

from ...game import with_changes
from ...sequences import put
from ..captures import price
from ..rules import Rules, one_to
from . import entries as e
from .state import Line, Pad, Round


def change(pad: Pad, entry: e.Change) -> Pad:
    """For an entry that has been checked."""
    match entry:
        case e.Cards(number, cards) if number <= len(pad.scored):
            corrected = pad.round(number).dealing(cards)
            return replace(pad, scored=put(pad.scored, number - 1, corrected))
        case e.Cards(_, cards):
            return replace(pad, open=refitted(pad.open.dealing(cards)))
        case e.Extra(cards):
            return _with_extra_round(pad, cards)
        case e.NewRules(number, changes):
            return _with_rules(pad, with_changes(pad.rules, dict(changes)), number)


def refitted(round_: Round) -> Round:
    """Without the figures that no longer fit, which the table must enter anew."""
    round_ = replace(round_, lines=tuple(_refitted(round_, line) for line in round_.lines))
    return replace(round_, is_in_play=round_.is_in_play and round_.has_every_bid)


def _refitted(round_: Round, line: Line) -> Line:
    if line.bid is not None and not all(map(round_.may_bid, (line.bid, line.bid + line.harry))):
        line = replace(line, bid=None, harry=0)
    return replace(line, won=None) if (line.won or 0) > round_.cards else line


def _with_extra_round(pad: Pad, cards: int) -> Pad:
    """Any tie-break before it becomes a round like the others."""
    last, planned = pad.last_round, pad.rules.schedule
    tie_breaks = (pad.round(number).cards for number in one_to(last)[len(planned) :])
    rules = replace(pad.rules, schedule=(*planned, *tie_breaks, cards))
    round_ = replace(pad.open, table_rules=rules)
    round_ = refitted(round_.dealing(cards if pad.is_over else pad.open.cards))
    extra = *pad.extra, (last + 1, cards)
    return replace(pad, rules=rules, open=round_, is_over=False, extra=extra)


def _with_rules(pad: Pad, rules: Rules, first: int) -> Pad:
    """Cards that have been dealt stay dealt, even if the new rules would deal more or fewer."""
    rescored = (_under(rules, each, each.cards) for each in pad.scored[first - 1 :])
    round_ = _under(rules, pad.open, pad.open.cards if pad.open.is_in_play else pad.open.dealt)
    scored = *pad.scored[: first - 1], *rescored
    return replace(pad, rules=rules, scored=scored, open=refitted(round_))


def _under(rules: Rules, round_: Round, cards: int | None) -> Round:
    """Without the bonuses that those rules do not have."""
    round_ = replace(round_, table_rules=rules).dealing(cards)
    lines = tuple(_line_under(round_.rules, line) for line in round_.lines)
    return replace(round_, lines=lines, alliances=round_.alliances if round_.rules.loot else ())


def _line_under(rules: Rules, line: Line) -> Line:
    captures = tuple(each for each in line.captures if price(each, rules))
    line = replace(line, captures=captures, cannonball=line.cannonball and rules.cannonball)
    return line if rules.abilities else replace(line, stake=0, harry=0)
