"""The one authority over a pad, as `Table` is over a game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from typing import cast

from ...games.skull_king import pad as model
from ...games.skull_king.deck import check_setup
from ...games.skull_king.pad.entries import Entry, Join
from ...games.skull_king.pad.state import Pad
from ...games.skull_king.rules import Rules
from ...games.steps import finish
from ...people.seats import Seat
from ...storage.format.saves import LONGEST_LOG, Save, read_rules
from ...storage.replay import replay
from ...storage.stores.games import stamped
from ...table.table import new_save

GAME = "skull-king"
ENTRIES_TO_END = 3
"""The last player's tricks, scoring the round, and the end. A full pad has room for these."""


class PadFullError(Exception):
    """A longer log would not open again."""


def new_pad(rules: object, seats: tuple[Seat, ...]) -> Save:
    return replace(new_save(GAME, rules, seats), pad=True)


class Keeper:
    def __init__(self, save: Save, write: Callable[[Save], None], now: Callable[[], float]) -> None:
        """Replays the save, or raises `DecodeError`. If `write` raises, nothing was entered."""
        self.save, self.pad = save, cast(Pad, finish(replay(save)))
        self._write, self._now = write, now

    @property
    def is_full(self) -> bool:
        return len(self.save.log) >= LONGEST_LOG - ENTRIES_TO_END

    def enter(self, *entries: Entry) -> None:
        """All of them or none. Raises `RefusedError` or `PadFullError`."""
        self._commit(entries, self.save.seats)

    def welcome(self, newcomer: Seat, after: int) -> None:
        self._commit([Join(self.pad.seats, after)], (*self.save.seats, newcomer))

    def rematch(self) -> Save:
        """For those who are at the table now, with the latest rules and no added round."""
        seats = tuple(self.save.seats[seat] for seat in self.pad.open.players)
        first = cast(Rules, read_rules(GAME, self.save.rules))
        rules = replace(self.pad.rules, schedule=first.schedule)
        if check_setup(rules, len(seats)):  # More players, or a smaller deck, than it began with.
            most = self.pad.open.most_cards
            rules = replace(rules, schedule=tuple(min(cards, most) for cards in first.schedule))
        return new_pad(rules, seats)

    def _commit(self, entries: Sequence[Entry], seats: tuple[Seat, ...]) -> None:
        pad = reduce(model.apply, entries, self.pad)
        if pad == self.pad:
            return
        log = (*self.save.log, *map(str, entries))
        ends = pad.is_over and not self.pad.is_over
        if len(log) > LONGEST_LOG - (0 if ends else ENTRIES_TO_END):
            raise PadFullError
        scores, winners = pad.round_scores, pad.winners
        save = replace(self.save, seats=seats, log=log, scores=scores, winners=winners)
        self._write(save)
        self.save, self.pad = stamped(save, self.save, int(self._now())), pad
