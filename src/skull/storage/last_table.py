"""Each game's set-up as it was last left."""

from dataclasses import dataclass, field

from ..games import opaque_game
from ..people.seats import Seat
from .faults import DecodeError
from .saves import read_rules
from .settings import Settings


@dataclass(frozen=True)
class LastTable:
    seats: tuple[Seat, ...] = ()
    """With their names as typed."""
    ruleset: str = "standard"
    rules: dict[str, object] = field(default_factory=dict)

    def read_rules(self, game: str) -> object:
        try:
            return read_rules(game, self.rules)
        except DecodeError:
            return opaque_game(game).rulesets["standard"]


def last_table(settings: Settings, game: str) -> LastTable:
    return settings.get(f"table:{game}", LastTable())


def keep_table(settings: Settings, game: str, table: LastTable) -> None:
    settings.set(f"table:{game}", table)
