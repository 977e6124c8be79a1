"""Keeps what a review finds, for the person whose moves they were."""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from ....games import REGISTRY
from ....games.game import View
from ....people.crew import Crew, records_at, seat_alone
from ....storage.format.compression import compress
from ....storage.format.practice import ALONE, Puzzle, Reviewed
from ....storage.format.results import Result, deal_of, end_of
from ....storage.format.saves import Save, write_save
from ....storage.ports import StorageError
from ....storage.stores.crew import CrewStore
from ....storage.stores.practice import PracticeStore
from ..analysis import Decision
from ..screens.findings import Findings
from .drill import drill_for


def person_at(crew: Crew, table: Save | Result, seat: int) -> str | None:
    """None for a computer, and for anybody with no name but this device's player, alone."""
    seats = table.seats
    people = {*table.people, *(at for at, each in enumerate(seats) if not each.bot)}
    if seat not in people:
        return None
    if record := records_at(crew, seats, people)[seat]:
        return record.id
    return ALONE if seat_alone(seats, people) == seat else None


def reviewed_id(deal: int, ended_at: int, seat: int) -> str:
    """From what a game's result knows too."""
    return f"{deal:x}-{ended_at:x}-{seat}"


class Collector:
    """With a full store it keeps nothing, and a later review finds the same again."""

    def __init__(
        self, store: PracticeStore, crew: CrewStore, open_practice: Callable[[str], None]
    ) -> None:
        self._store, self._crew, self._open_practice = store, crew, open_practice
        self._with_puzzles: dict[int, str] = {}
        """By seat, the people for whom this review has a puzzle waiting."""

    def found(
        self, findings: Findings, decision: Decision[object, View], verdict: object
    ) -> Generator[None, None, None]:
        save, seat, game = findings.save, decision.view.seat, findings.review.game
        assert seat is not None
        is_wanted = findings.review.cost(verdict) and REGISTRY[save.game].drill
        if not is_wanted or not (person := self._person(save, seat)):
            return
        yield
        after, log = findings.move_at(decision.index).after, save.log[: decision.index + 1]
        cut = replace(save, log=log, scores=game.round_scores(after), winners=game.winners(after))
        position = compress(write_save(replace(cut, swaps=(), taken_back=(), last_round=0)))
        puzzle_id = sha256("\n".join((save.seed, *log)).encode()).hexdigest()[:16]
        habit = str(drill_for(save.game).habit(decision, verdict))
        puzzle = Puzzle(puzzle_id, save.game, person, end_of(save), habit, position)
        yield
        with suppress(StorageError):
            if puzzle.is_valid and self._store.puzzles.offer(puzzle):
                yield from self._store.trim()
        if (kept := self._store.puzzles.get(puzzle_id)) and not kept.is_retired:
            self._with_puzzles[seat] = person

    def finished(self, findings: Findings) -> Generator[None, None, None]:
        if findings.is_one_round or not REGISTRY[findings.save.game].drill:
            return
        for game in filter(None, (self._reviewed(findings, seat) for seat in findings.seats)):
            with suppress(StorageError):
                if game.is_valid and self._store.reviewed.offer(game):
                    yield from self._store.trim()
            yield

    def has_puzzles(self, findings: Findings) -> bool:
        return any(seat in self._with_puzzles for seat in findings.seats)

    def practise(self, findings: Findings) -> None:
        self._open_practice(next(filter(None, map(self._with_puzzles.get, findings.seats))))

    def _reviewed(self, findings: Findings, seat: int) -> Reviewed | None:
        """Not a game in which a computer stood in: its cost would look lower than it is."""
        save, analysis, drill = findings.save, findings.analysis, drill_for(findings.save.game)
        decisions = (analysis and analysis.decisions) or {}
        own = [each for _, each in sorted(decisions.items()) if each.view.seat == seat]
        if not own or any(move.seat == seat for move in findings.stand_ins):
            return None
        if not (person := self._person(save, seat)):
            return None
        mistakes = tuple(
            (str(drill.habit(each, verdict)), int(cost))
            for each in own
            if (cost := findings.review.cost(verdict := findings.verdicts[each.index]))
        )
        record_id, rounds = reviewed_id(deal_of(save), end_of(save), seat), len(save.scores)
        return Reviewed(record_id, save.game, person, end_of(save), rounds, mistakes, save.id)

    def _person(self, save: Save, seat: int) -> str | None:
        self._crew.adopt(save.seats)  # The game may not have been counted yet.
        return person_at(self._crew.crew, save, seat)
