"""How each entry changes a pad, and how a log of them is read back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce

from ...game import require
from ...sequences import put
from ..captures import CAPTURES
from ..deck import check_setup
from ..rules import Rules
from . import entries as e
from .changes import change, refitted
from .checks import check
from .state import Departure, Line, Pad, Round, pair_of


def start(rules: Rules, players: int) -> Pad:
    """The last seat deals, so that the first leads. Raises `RefusedError`."""
    require(check_setup(rules, players))
    seating = tuple(range(players))
    return Pad(rules, seating, (), Round(rules, 1, players - 1, _blank(seating)))


def starters(seats: int, log: Sequence[str]) -> int:
    """How many began a game that now has `seats`. A seat that left before it joined was one."""
    first: dict[str, str] = {}
    for verb, _, rest in (text.partition(" ") for text in log):
        if verb in (e.Join.verb, e.Leave.verb):
            first.setdefault(rest.partition(" ")[0], verb)
    return seats - list(first.values()).count(e.Join.verb)


def apply(pad: Pad, entry: e.Entry) -> Pad:
    """Always checks, and raises `RefusedError`."""
    require(check(pad, entry))
    earlier = pad.before_change
    pad = replace(pad, before_change=None) if earlier else pad
    match entry:
        case e.Cards() | e.Extra() | e.NewRules():
            return replace(change(pad, entry), before_change=pad)
        case e.Undo():
            return earlier or pad
        case e.OnLine(number) if number <= len(pad.scored):
            corrected = _write(pad.round(number), entry)
            return replace(pad, scored=put(pad.scored, number - 1, corrected))
        case e.OnLine():
            return replace(pad, open=_write(pad.open, entry))
        case e.Dealer(seat):
            return replace(pad, open=replace(pad.open, dealer=seat))
        case e.Join(seat, after):
            seating = _seated(pad, seat, after)
            return replace(pad, seating=seating, open=_join(pad.open, seat, seating))
        case e.Leave(seat):
            return replace(pad, open=_leave(pad.open, seat))
        case e.Play():
            return replace(pad, open=replace(pad.open, is_in_play=True))
        case e.Next():
            return _score(pad)
        case e.End() | e.Resume():
            return replace(pad, is_over=isinstance(entry, e.End))


def accepting(round_: Round) -> list[e.Entry]:
    """The entries that fill in the tricks on offer."""
    return [e.Won(round_.number, seat, tricks) for seat, tricks in round_.offer.items()]


def would_end(pad: Pad) -> bool:
    """Whether scoring the open round, as it stands, ends the game."""
    round_ = pad.open
    if round_.number < len(pad.rules.schedule):
        return False
    pad = reduce(apply, accepting(round_), pad)
    return not pad.open.is_complete or _score(pad).is_over


def coming_back(pad: Pad, seat: int) -> list[e.Entry]:
    """The entries that seat somebody where they sat. In the round that they left, they also give
    back the bid and the deal.
    """
    entries: list[e.Entry] = [e.Join(seat, pad.old_neighbour(seat))]
    round_ = apply(pad, entries[0]).open
    bid = next((each.bid for each in round_.departures if each.seat == seat), None)
    if bid is not None and round_.may_bid(bid):
        entries.append(e.Bid(round_.number, seat, bid))
    if round_.dealer in _dealers_after(round_, seat):
        entries.append(e.Dealer(seat))
    return entries


def _dealers_after(round_: Round, seat: int) -> set[int | None]:
    """Those to whom the deal came because that seat left, and then because they did."""
    heirs: set[int | None] = set()
    for departure in round_.departures:
        if departure.seat == seat or departure.seat in heirs:
            heirs.add(departure.passed_deal_to)
    return heirs


def _blank(players: Iterable[int]) -> tuple[Line, ...]:
    return tuple(map(Line, players))


def _score(pad: Pad) -> Pad:
    done = pad.open
    following = Round(pad.rules, done.number + 1, done.leader, _blank(done.players))
    # A tie-break repeats the last hand as it was dealt.
    otherwise = done.dealt if following.number > len(pad.rules.schedule) else None
    following = following.dealing(dict(pad.extra).get(following.number, otherwise))
    pad = replace(pad, scored=(*pad.scored, done), open=following)
    goes_on = pad.has_rounds_left or (pad.rules.tie_break and pad.is_tied)
    return replace(pad, is_over=not goes_on)


def _write(round_: Round, entry: e.LineEntry) -> Round:
    line = round_.line(entry.seat)
    match entry:
        case e.Bid(tricks=bid):
            harry = line.harry if round_.may_bid(bid + line.harry) else 0
            line = replace(line, bid=bid, harry=harry)
        case e.Won(tricks=won):
            line = replace(line, won=won)
        case e.Took(capture=capture, count=count):
            kept = [each for each in line.captures if each is not capture]
            captures = sorted(kept + [capture] * count, key=CAPTURES.index)
            line = replace(line, captures=tuple(captures))
        case e.Staked(points=points):
            line = replace(line, stake=points)
        case e.Harry(change=change):
            line = replace(line, harry=change)
        case e.Cannonball(count=count):
            line = replace(line, cannonball=bool(count))
        case e.Adjust(points=points):
            line = replace(line, adjustment=points)
        case e.Allied(seat=seat, ally=ally, count=count):
            pair = pair_of(seat, ally)
            others = (each for each in round_.alliances if each != pair)
            return replace(round_, alliances=(*others, *[pair] * count))
    return replace(round_, lines=put(round_.lines, round_.players.index(line.seat), line))


def _seated(pad: Pad, seat: int, after: int) -> tuple[int, ...]:
    if seat in pad.seating and pad.old_neighbour(seat) == after:
        return pad.seating
    others = [each for each in pad.seating if each != seat]
    at = others.index(after) + 1
    return *others[:at], seat, *others[at:]


def _join(round_: Round, seat: int, seating: Sequence[int]) -> Round:
    lines = sorted((*round_.lines, Line(seat)), key=lambda line: seating.index(line.seat))
    # One more player may make hands smaller.
    return refitted(replace(round_, lines=tuple(lines), is_in_play=False).dealing(round_.dealt))


def _leave(round_: Round, seat: int) -> Round:
    dealer = round_.leader if seat == round_.dealer else round_.dealer
    lines = tuple(line for line in round_.lines if line.seat != seat)
    departure = Departure(seat, round_.line(seat).bid, dealer if seat == round_.dealer else None)
    departures = *(each for each in round_.departures if each.seat != seat), departure
    round_ = replace(round_, dealer=dealer, lines=lines, departures=departures)
    alliances = (pair for pair in round_.alliances if seat not in pair and round_.rules.loot)
    return replace(round_, alliances=tuple(alliances))
