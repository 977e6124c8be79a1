"""A second try at one decision, on the real table against computers, to the end of its round."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from htpy import Node, div, h2, main, p, small, span, strong

from ....games.game import A, Game, R, S, V, View, log_entry
from ....people.seats import Seat
from ....storage.format.saves import Save
from ....table.table import Table
from ....ui.host.local import LocalScreen
from ....ui.table.dock import Extras
from ....ui.table.game_screens import screens_for
from ....ui.table.scene import Scene, SheetName
from ....ui.table.screen import TablePorts
from ....ui.table.sheets import Panel
from ....ui.text import say, say_n, signed
from ....ui.widgets.controls import control
from ..moments import Moment
from .findings import Findings
from .game_review import Comparison, OpaqueMoment

STAND_IN = "normal"
"""The level that plays the other people's seats."""


class Retry(NamedTuple):
    findings: Findings
    moment: OpaqueMoment
    once_more: Callable[[], None]
    to_review: Callable[[], None]


class RetryScreen(LocalScreen):
    """It has no route of its own, so a reload returns to the review."""

    def __init__(self, retry: Retry, ports: TablePorts) -> None:
        findings, usual = retry.findings, screens_for(retry.findings.save.game)
        assert findings.seat is not None
        self._retry, self._seat = retry, findings.seat
        table = _rewound(findings.review.game, findings.save, retry.moment, findings.seat)
        screens = replace(
            usual,
            status=lambda _: say("Trying round {number} again", number=retry.moment.round),
            next_round=lambda _: say("See the result"),
            tip=lambda _: "",
        )
        super().__init__(table, screens, ports)

    @property
    def catches_back(self) -> bool:
        return True

    def menu(self) -> Node:
        text = say("This is only a try. Nothing is saved, and the game stays as it was played.")
        return p[text], _ways_on(self._retry)

    def extras(self, scene: Scene[View]) -> Extras:
        if scene.is_resting:
            return Extras()  # The round's scores lie where the tools would be.
        back = scene.tool(self._retry.to_review, "look", say("Review"))
        return Extras(tools=[back, self.hint_button(scene)])

    def sheet_changed(self) -> None:
        super().sheet_changed()
        self.autoplay.set_paused(self.sheets.open is SheetName.MENU)

    def back(self) -> bool:
        if not self.dismiss():
            self._retry.to_review()
        return True

    def on_next(self) -> None:
        """The round is scored, and no other is dealt."""
        findings, number = self._retry.findings, self._retry.moment.round
        game, compare = findings.review.game, findings.review.compare
        assert compare
        then = partial(compare, game.view(findings.moments[-1].after, None), number, self._seat)
        now = partial(compare, self.table.view(None), number, self._seat)
        self.sheets.show_panel(Outcome(self._retry, then, now))


class Outcome(Panel):
    focus_key = "outcome"

    def __init__(
        self, retry: Retry, then: Callable[[], Comparison], now: Callable[[], Comparison]
    ) -> None:
        """They are worded at each draw, since the menu can change the language."""
        self._retry, self._then, self._now = retry, then, now

    def render(self) -> Node:
        then, now = self._then(), self._now()
        gain = now.points - then.points
        return main("#outcome.summary")[
            h2(tabindex="-1", data_focus=True)[_headline(gain)],
            div(".outcomes")[
                _column(say("In the game"), then, better=gain < 0),
                _column(say("This time"), now, better=gain > 0),
            ],
            p(".muted")[say("One deal can go either way. The review takes the average of many.")],
            _ways_on(self._retry, data_next=True),
        ]


def _headline(gain: int) -> str:
    if gain > 0:
        return say_n("{n} point better this time", "{n} points better this time", gain)
    if gain < 0:
        return say_n("{n} point worse this time", "{n} points worse this time", -gain)
    return say("The same score as in the game")


def _column(title: str, result: Comparison, *, better: bool) -> Node:
    return p(class_={"better": better})[
        span[title], strong[signed(result.points)], small(".muted")[result.facts]
    ]


def _ways_on(retry: Retry, *, data_next: bool = False) -> Node:
    return div(".row")[
        control(retry.to_review, look=".primary", data_next=data_next)[say("Back to the review")],
        control(retry.once_more)[say("Try once more")],
    ]


def _rewound(game: Game[R, S, A, V], save: Save, moment: Moment[S, A], seat: int) -> Table:
    """The game taken up again from one decision. It stores nothing.

    What the others chose at the same time as the seat stands, and is as sealed as it was.
    """
    state, log = moment.before, save.log[: moment.moves[0].index]
    for move in moment.moves:
        if move.seat != seat:
            state, _ = game.apply(state, move.seat, move.action)
            log += (log_entry(move.seat, move.action),)
    seats = tuple(_played_by(each, is_mine=at == seat) for at, each in enumerate(save.seats))
    scores = game.round_scores(state)
    earlier = replace(save, seats=seats, people=(), swaps=(), log=log, scores=scores, winners=())
    return Table(replace(earlier, last_round=0), write=lambda _: None, state=state)


def _played_by(seat: Seat, *, is_mine: bool) -> Seat:
    bot = None if is_mine else seat.bot or STAND_IN
    return replace(seat, bot=bot, on_phone=False, guest="", hints=False)
