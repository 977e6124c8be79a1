"""The review of a finished game: whose it is, which moment is showing, and the work behind it."""

from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple, Protocol

from htpy import Node

from ....games.game import View
from ....storage.format.saves import Save
from ....table.slices import in_slices
from ....ui.shell.routes import Section, route_to
from ....ui.shell.screen import Screen
from ....ui.table.screen import TablePorts
from ....ui.text import sentences
from ..analysis import Analysis, Decision
from . import frame, moment, summary
from .findings import Findings, OpaqueAnalysis
from .game_review import OpaqueMoment, OpaqueReview
from .retry import Retry, RetryScreen

DEAL_MS = 25


class Keeper(Protocol):
    """Keeps a review's findings for practice."""

    def found(
        self, findings: Findings, decision: Decision[object, View], verdict: object
    ) -> Generator[None, None, None]: ...

    def finished(self, findings: Findings) -> Generator[None, None, None]: ...

    def has_puzzles(self, findings: Findings) -> bool: ...

    def practise(self, findings: Findings) -> None: ...


class ReviewPorts(NamedTuple):
    table: TablePorts
    show: Callable[[Screen], None]
    keeper: Keeper


class ReviewScreen(Screen):
    name = "review"

    def __init__(
        self, review: OpaqueReview, save: Save, moments: Sequence[OpaqueMoment], ports: ReviewPorts
    ) -> None:
        self.findings = Findings(review, save, moments)
        self._ports, self._loop = ports, ports.table.loop
        self.at: int | None = None
        """The moment that is showing, or None for the summary."""
        self._analyses: dict[int | None, OpaqueAnalysis] = {}
        self._ticket = 0
        """Work goes on only for as long as this is what it was when the work began."""
        self._dealt = 0
        """How many of the hands are drawn so far."""
        self._taps = frame.Taps(
            whose=self.on_whose,
            summary=self.on_summary,
            open=self.on_open,
            round=self.on_round,
            step=self.on_step,
            slide=self.set_moment,
            try_again=self.on_try_again,
            practise=self.on_practise,
            done=self.on_done,
        )
        people = {*save.people, *(at for at, seat in enumerate(save.seats) if not seat.bot)}
        if not review.is_personal:
            self._analyse(None)
        elif len(people) == 1:
            self._analyse(*people)

    @property
    def focus_key(self) -> str:
        return f"{self.name} {self.at is None}"

    @property
    def has_sheet(self) -> bool:
        """Back leads from a moment to the summary."""
        return self.at is not None

    def render(self) -> Node:
        findings, at, taps = self.findings, self.at, self._taps
        if at is None:
            may_practise = findings.save.is_over and self._ports.keeper.has_puzzles(findings)
            body = summary.render(findings, taps, may_practise=may_practise)
            return frame.render(findings, at, taps, body, may_practise=may_practise)
        return frame.render(findings, at, taps, moment.render(findings, at, self._dealt, taps))

    def dismiss(self) -> bool:
        was, self.at = self.at, None
        return was is not None

    def leave(self) -> None:
        self._ticket += 1

    def on_whose(self, seat: int) -> None:
        self._analyse(seat)

    def on_summary(self) -> None:
        self.at = None

    def on_open(self, at: int) -> None:
        findings, was, self.at = self.findings, self.at, at
        if was not in findings.rounds[findings.moments[at].round]:
            self._deal()
        if findings.analysis:
            findings.analysis.wanted_from = findings.moments[at].moves[0].index
        sight = findings.sight(at)
        verdict = findings.review.note(sight).title if sight.verdict else ""
        self._ports.table.announce(sentences(*findings.review.caption(sight), verdict))

    def on_round(self, number: int) -> None:
        """At its costliest mistake, or at its start."""
        mistakes = (each.at for each in self.findings.mistakes if each.round == number)
        self.on_open(next(mistakes, self.findings.rounds[number].start))

    def on_step(self, steps: int) -> None:
        self.on_open((self.at or 0) + steps)

    def set_moment(self, text: str) -> None:
        """The slider's value, which counts from 1 in each round."""
        places = self.findings.rounds[self.findings.moments[self.at or 0].round]
        self.on_open(places[min(int(text), len(places)) - 1])

    def on_try_again(self) -> None:
        findings, ports = self.findings, self._ports
        assert self.at is not None
        retry = Retry(findings, findings.moments[self.at], self.on_try_again, self._come_back)
        ports.show(RetryScreen(retry, ports.table))

    def on_practise(self) -> None:
        self._ports.keeper.practise(self.findings)

    def on_done(self) -> None:
        self._ports.table.navigation.go_instead(route_to(Section.GAME, self.findings.save.id))

    def _come_back(self) -> None:
        self._ports.show(self)
        self._deal()
        self._analyse(self.findings.seat)

    def _deal(self) -> None:
        """A round's cards are too many to lay out in one task, so they come a hand at a time."""
        at_once, hands = self.findings.review.hands_at_once, len(self.findings.save.seats) + 1

        def more() -> None:
            if self._dealt < hands:
                self._dealt += at_once
                self._loop.redraw()
                self._loop.later(DEAL_MS, more)

        self._dealt = at_once
        self._loop.later(DEAL_MS, more)

    def _analyse(self, seat: int | None) -> None:
        """With no seat, everybody. What has been worked out for anybody is kept."""
        findings, review = self.findings, self.findings.review
        findings.seat = seat
        if seat not in self._analyses:
            self._analyses[seat] = Analysis(
                review.game,
                findings.save,
                findings.seats,
                self._judge,
                self._redraw_soon,
                findings.span,
            )
        findings.analysis = self._analyses[seat]
        self._ticket = ticket = self._ticket + 1
        work = self._work(findings.analysis)
        in_slices(work, self._loop, lambda _: self._redraw_soon(), lambda: ticket == self._ticket)

    def _judge(self, decision: Decision[object, View]) -> Generator[None, None, object]:
        verdict = yield from self.findings.review.judge(decision)
        yield from self._ports.keeper.found(self.findings, decision, verdict)
        return verdict

    def _work(self, analysis: OpaqueAnalysis) -> Generator[None, None, None]:
        for _ in analysis.work:  # `yield from` would close it whenever this is dropped.
            yield
        yield from self._ports.keeper.finished(self.findings)

    def _redraw_soon(self) -> None:
        """In a task of its own: with a slice of the work, it would hold the page too long."""
        self._loop.later(0, self._loop.redraw)
