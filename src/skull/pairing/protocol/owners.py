"""Whose phone is whose, so that a phone follows its person from one game to the next."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...people.crew import person_key
from ...people.seats import Seat
from ...storage.settings import Settings

KEY = "phones"
MOST_KEPT = 80


@dataclass(frozen=True)
class _Record:
    phones: tuple[tuple[str, str], ...] = ()
    """Each is a person and their phone's digest. The latest comes last."""


class Owners:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def phone_of(self, seat: Seat) -> str:
        """Empty if the seat's person has none."""
        return dict(self._pairs()).get(person_key(seat), "")

    def remember(self, digest: str, seats: Iterable[Seat]) -> None:
        """`seats` are all the same person's: an unnamed seat may have just been given a name."""
        people = dict.fromkeys(map(person_key, seats), digest)
        others = [pair for pair in self._pairs() if pair[1] != digest and pair[0] not in people]
        self._settings.set(KEY, _Record((*others, *people.items())[-MOST_KEPT:]))

    def forget(self, digest: str) -> None:
        self.remember(digest, ())

    def _pairs(self) -> tuple[tuple[str, str], ...]:
        return self._settings.get(KEY, _Record()).phones
