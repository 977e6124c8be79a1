"""The one authority over a pad, as `Table` is over a game."""

from collections.abc import Callable
from dataclasses import replace

from ..games.skull_king import pad as model
from ..games.skull_king.pad.entries import Entry, Join
from ..games.steps import finish
from ..people.seats import Seat
from ..storage.pad_replay import replay_pad
from ..storage.saves import Save
from ..table.table import new_save

GAME = "skull-king"


def new_pad(rules: object, seats: tuple[Seat, ...]) -> Save:
    return replace(new_save(GAME, rules, seats), pad=True)


class Keeper:
    def __init__(self, save: Save, write: Callable[[Save], None], now: Callable[[], float]) -> None:
        """Replays the save, or raises `DecodeError`. If `write` raises, nothing was entered."""
        self.save, self.pad = save, finish(replay_pad(save))
        self._write, self._now = write, now

    def enter(self, entry: Entry) -> None:
        """Raises `RefusedError`, and changes nothing, if the pad does not allow it."""
        self._commit(entry, self.save.seats)

    def welcome(self, newcomer: Seat, after: int) -> None:
        self._commit(Join(self.pad.seats, after), (*self.save.seats, newcomer))

    def rematch(self) -> Save:
        """For those who are at the table now, as they sit."""
        seats = tuple(self.save.seats[seat] for seat in self.pad.open.players)
        return new_pad(self.pad.rules, seats)

    def _commit(self, entry: Entry, seats: tuple[Seat, ...]) -> None:
        pad = model.apply(self.pad, entry)
        if pad == self.pad:
            return
        save = replace(
            self.save,
            seats=seats,
            log=(*self.save.log, str(entry)),
            scores=pad.round_scores,
            winners=pad.winners,
            # A correction, even days later, does not move the game in the standings.
            ended_at=(self.save.ended_at or int(self._now())) if pad.is_over else 0,
        )
        self._write(save)
        self.save, self.pad = save, pad
