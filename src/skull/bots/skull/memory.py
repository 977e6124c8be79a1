"""What is kept of a player from one round to the next."""

from bisect import bisect
from collections.abc import Sequence
from math import fsum, prod
from operator import add
from typing import NamedTuple

from ...games.skull.discs import FULL_SET
from .position import ONE_IS_GREEDY, Care, Company, Record, Seat
from .reading import NOWHERE, Reading, times
from .tells import ByKind, Kind, Tells

SHARES = {Kind.NAIVE: 0.15, Kind.HARD: 0.2, Kind.LOOSE: 0.2, Kind.WARY: 0.07, Kind.DECOY: 0.03}
USUAL_KINDS = tuple(SHARES.get(kind, 0.05) for kind in Kind)
HOUSE_STYLE = 0.7
"""The chance that a player is of their table's usual kind: groups often play alike."""
CHANGE_OF_STYLE = 0.01
"""For each round. It keeps a long run of one habit from counting as proof."""
KEEPS_SKULL = {3: 0.97, 2: 0.95, 1: 0.05, 0: 0.0}
"""By discs left: how often a player who chooses their loss keeps the skull."""
USUAL_BOLDNESS = 0.25
BOLDNESS_BANDS = (0.17, 0.36)
RECOGNISED = 0.45
"""How likely a kind must be, on average over a player's rivals, to be taken for their company."""
SUSPECTED = 0.25
"""How likely one rival must be to be greedy, for the others to set a trap."""


class Memory(NamedTuple):
    lost: ByKind = NOWHERE
    """How well each kind explains their moves so far, with the skull lost."""
    owned: ByKind = (1.0,) * len(Kind)
    """The same with the skull still theirs."""
    discs: int = len(FULL_SET)
    points: int = 0
    reaches: tuple[float, ...] = (USUAL_BOLDNESS,)
    """For each round that they bid or passed in, the share of others' discs that they needed."""
    record: Record = Record()
    care: Care = Care()

    def after_round(self, reading: Reading) -> "Memory":
        lost, *places = reading.places
        owned = tuple(map(fsum, zip(*places, strict=True)))
        fits = tuple(map(add, lost, owned))
        usual = fsum(times(USUAL_KINDS, fits))
        scale = tuple([(1 - CHANGE_OF_STYLE) / usual + CHANGE_OF_STYLE / fit for fit in fits])
        return self._replace(lost=times(lost, scale), owned=times(owned, scale))

    def after_losing(self, left: int, *, chosen: bool) -> "Memory":
        keeps = KEEPS_SKULL[left] if chosen else left / self.discs
        lost = tuple(map(add, self.lost, [(1 - keeps) * each for each in self.owned]))
        owned = tuple([keeps * each for each in self.owned])
        return self._replace(lost=lost, owned=owned, discs=left)


def fresh_seats(memories: Sequence[Memory], tells: Tells) -> tuple[Seat, ...]:
    """As a round begins."""
    fits = [tuple(map(add, memory.lost, memory.owned)) for memory in memories]
    readings = [
        Reading(tells, _prior(fits[:at] + fits[at + 1 :]), (memory.lost, memory.owned))
        for at, memory in enumerate(memories)
    ]
    seats = []
    for me, memory in enumerate(memories):
        rivals = [at for at, each in enumerate(memories) if each.discs and at != me]
        boldness = _mean([_mean(memories[at].reaches) for at in rivals])
        kinds = tuple(map(_mean, zip(*(readings[at].kinds for at in rivals), strict=True)))
        kind = 1 + kinds.index(max(kinds)) if max(kinds) >= RECOGNISED else 0
        greed = max(readings[at].kinds[Kind.GREEDY.value - 1] for at in rivals)
        has_prey = greed >= SUSPECTED and kind in (0, Kind.HARD.value) and len(rivals) > 1
        band = ONE_IS_GREEDY if has_prey else bisect(BOLDNESS_BANDS, boldness)
        company = Company(kind, band, len(rivals) // 2)
        past = memory.record, memory.care
        seats.append(Seat(memory.discs, memory.points, company, *past, readings[me]))
    return tuple(seats)


def _prior(others: Sequence[ByKind]) -> ByKind:
    """What kind a player is likely to be, going by the rest of the table."""
    house = [
        usual * prod([HOUSE_STYLE * fit[kind] + 1 - HOUSE_STYLE for fit in others])
        for kind, usual in enumerate(USUAL_KINDS)
    ]
    total = fsum(house)
    return tuple(
        HOUSE_STYLE * share / total + (1 - HOUSE_STYLE) * usual
        for share, usual in zip(house, USUAL_KINDS, strict=True)
    )


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)
