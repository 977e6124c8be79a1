"""A pad as a kind of save: how its log is replayed, and each seat's figures for the standings."""

import zlib
from collections.abc import Sequence

from ..game import CHANCE, Event
from ..replay import Reader
from ..tally import Tally, Terms
from .pad import Entry, Pad, apply, parse_entry, start, starters
from .rules import Rules
from .tally import of_sheet, terms_of

MIXED = "mixed"


class _PadReader:
    def begin(self, rules: Rules, seats: int, log: Sequence[str]) -> Pad:
        return start(rules, starters(seats, log))

    def read_entry(self, entry: str, _seats: int) -> tuple[int, Entry]:
        """No seat makes an entry."""
        return CHANCE, parse_entry(entry)

    def apply(self, pad: Pad, _seat: int, entry: Entry) -> tuple[Pad, tuple[Event, ...]]:
        return apply(pad, entry), ()

    def round_scores(self, pad: Pad) -> tuple[tuple[int, ...], ...]:
        return pad.round_scores

    def winners(self, pad: Pad) -> tuple[int, ...]:
        return pad.winners


READER: Reader[Rules, Pad, Entry] = _PadReader()


def terms(pad: Pad) -> Terms:
    """A pad that was not scored one way throughout is like only those that changed as it did."""
    whole = terms_of(pad.rules, pad.sheet)
    ways = [_way_of_scoring(each.table_rules) for each in pad.scored]
    if len(set(ways)) > 1:
        digest = zlib.crc32(" ".join(map("/".join, ways)).encode())
        return whole._replace(scoring=MIXED, points=f"{digest:08x}")
    return Terms(*ways[0], whole.rounds, whole.tricks) if ways else whole


def _way_of_scoring(rules: Rules) -> tuple[str, str]:
    found = terms_of(rules, ())
    return found.scoring, found.points


def tallies(pad: Pad, _log: Sequence[str]) -> tuple[Tally, ...]:
    return of_sheet(pad.rules, pad.sheet, pad.seats, pad.players)
