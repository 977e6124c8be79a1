"""What this device remembers of one game's lessons."""

from dataclasses import dataclass, replace

from ..games import opaque_game
from ..storage.last_table import last_table
from ..storage.settings import Settings


@dataclass(frozen=True)
class _Record:
    ruleset: str = ""
    finished: tuple[str, ...] = ()


class Progress:
    """Read afresh each time, since another tab may be learning too."""

    def __init__(self, settings: Settings, game: str) -> None:
        self._settings, self._game = settings, game

    @property
    def ruleset(self) -> str:
        """Until the learner chooses one, that of the last set-up."""
        known = opaque_game(self._game).rulesets
        wanted = self._record.ruleset or last_table(self._settings, self._game).ruleset
        return wanted if wanted in known else "standard"

    @property
    def rules(self) -> object:
        return opaque_game(self._game).rulesets[self.ruleset]

    @property
    def finished(self) -> tuple[str, ...]:
        return self._record.finished

    def choose(self, ruleset: str) -> None:
        self._keep(replace(self._record, ruleset=ruleset))

    def finish(self, lesson: str) -> None:
        self._keep(_Record(self.ruleset, tuple(sorted({*self.finished, lesson}))))

    @property
    def _record(self) -> _Record:
        return self._settings.get(f"learn:{self._game}", _Record())

    def _keep(self, record: _Record) -> None:
        self._settings.set(f"learn:{self._game}", record)
