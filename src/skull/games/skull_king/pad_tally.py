"""Each seat's figures for the standings, from a pad."""

from collections.abc import Sequence

from ..tally import Tally
from .pad import Pad
from .tally import of_sheet


def tallies(pad: Pad, _log: Sequence[str]) -> tuple[Tally, ...]:
    return of_sheet(pad.sheet, pad.seats, pad.players)
