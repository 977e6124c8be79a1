"""A puzzle on the real table. The move is judged and not made, so nothing hidden comes out."""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import NamedTuple

from htpy import Node, div, main, p, span, strong

from ....games.game import View
from ....table.slices import in_slices
from ....table.table import Table
from ....ui.shell.notifications import LazyText
from ....ui.table import dock
from ....ui.table.dock import Extras
from ....ui.table.game_screens import screens_for
from ....ui.table.scene import Scene
from ....ui.table.screen import TablePorts, TableScreen
from ....ui.text import say, sentences
from ....ui.widgets.controls import control
from ....ui.widgets.icons import icon
from ..screens.game_review import review_for
from .drill import drill_for
from .positions import Position


class Setting(NamedTuple):
    """Where a puzzle stands in a sitting."""

    title: LazyText
    is_own: bool
    """Whether the person once chose here."""
    answered: Callable[[bool], LazyText]
    """Given whether it was right, it says what becomes of the puzzle."""
    onward: Callable[[], None] | None
    done: Callable[[], None]


class Answer(NamedTuple):
    is_right: bool
    verdict: object
    first_verdict: object
    """On the mistake that made it a puzzle."""
    what_next: LazyText


class _StillTable(Table):
    """One seat is here, whoever else was, and its move is only reported."""

    def __init__(self, position: Position, chosen: Callable[[object], None]) -> None:
        self._seat, self._chosen = position.seat, chosen
        super().__init__(position.save, lambda _: None, position.state)

    @property
    def here(self) -> tuple[int, ...]:
        return (self._seat,)

    @property
    def away(self) -> tuple[int, ...]:
        return ()

    @property
    def is_solo(self) -> bool:
        return True

    def play(self, seat: int, action: object) -> None:
        self._chosen(action)


class PuzzleScreen(TableScreen):
    """It has no route of its own, so a reload returns to the practice page."""

    def __init__(self, position: Position, setting: Setting, ports: TablePorts) -> None:
        self.position, self._setting = position, setting
        self._chosen: object = None
        self._answer: Answer | None = None
        self._is_showing = True
        usual = screens_for(position.save.game)
        super().__init__(_StillTable(position, self._choose), usual, ports)

    @property
    def catches_back(self) -> bool:
        return True

    @property
    def focus_key(self) -> str:
        return f"{super().focus_key} {self._answer is None}"

    def back(self) -> bool:
        if not self.dismiss():
            self._setting.done()
        return True

    def leave(self) -> None:
        self._is_showing = False
        super().leave()

    def menu(self) -> Node:
        return div(".row")[
            control(self.on_stop, look=".primary")[say("Back to practice")],
            control(self.go_home)[say("Home")],
        ]

    def extras(self, scene: Scene[View]) -> Extras:
        return Extras(tools=scene.tool(self.on_stop, "target", say("Stop")))

    def scene(self) -> Scene[View]:
        scene = super().scene()
        return scene if self._chosen is None else replace(scene, actor=None, legal=())

    def below_the_bar(self, scene: Scene[View], extras: Extras) -> Node:
        if self._chosen is None:
            below = dock.render(scene, self.turns.cover.open_view, self.screens, extras)
        else:
            below = self._after_choosing(scene)
        opening, words, *more = self._speech()
        mood = "plain" if self._answer is None else "done" if self._answer.is_right else "wrong"
        return main("#play.play.lesson.puzzle")[
            div("#coach", class_=f"coach {mood}", tabindex="0")[
                icon("target"),
                p[strong[opening], " ", span[words], [span(".aside")[" ", each] for each in more]],
            ],
            self.screens.stage(scene),
            below,
        ]

    def on_stop(self) -> None:
        self._setting.done()

    def on_next(self) -> None:
        (self._setting.onward or self._setting.done)()

    def _after_choosing(self, scene: Scene[View]) -> Node:
        seat, answer, has_more = self.position.seat, self._answer, bool(self._setting.onward)
        onward = scene.control(self.on_next, look=".button.primary.large", data_next=True)
        buttons = [
            has_more and scene.control(self.on_stop, look=".button.beside")[say("Stop")],
            onward[say("Next puzzle") if has_more else say("Done")],
        ]
        hand = self.screens.private_dock(self._marked(), self.game.view(seat))._replace(
            prompt=say("You chose: {move}", move=self._word_move(self._chosen)),
            detail=answer.what_next() if answer else "",
            choices=buttons if answer else None,
        )
        return dock.layout(scene, "open", seat, hand, None)

    def _marked(self) -> Scene[View]:
        """The hand as it was offered, out of reach, with the verdict on its cards."""
        scene, answer = replace(super().scene(), guarded=True, picked=None, note=None), self._answer
        if answer is None:
            return scene
        if answer.is_right:
            return replace(scene, right_move=self._chosen)
        best = drill_for(self.game.game_name).best(answer.verdict)
        return replace(scene, right_move=best, wrong_move=self._chosen)

    def _word_move(self, action: object) -> str:
        return drill_for(self.game.game_name).label(action, super().scene())

    def _speech(self) -> tuple[str, ...]:
        setting, answer, played = self._setting, self._answer, self.position.decision.played
        if self._chosen is None:
            own = say("There was a better move here than yours. What would you do now?")
            other = say("Take this seat in a game between computers. What would you do?")
            return setting.title(), own if setting.is_own else other
        if answer is None:
            return "", say("Weighing this decision…")
        drill, names = drill_for(self.game.game_name), self.scene().names
        reason = drill.reason(answer.verdict, names)
        if not answer.is_right:
            return say("Not this one."), reason
        if not review_for(self.game.game_name).cost(answer.first_verdict):
            return say("Right!"), reason  # A later release may judge it more kindly.
        move = self._word_move(played)
        if setting.is_own:
            first = say("In the game you chose: {move}.", move=move)
        else:
            first = say("The trap: {move}.", move=move)
        return say("Right!"), reason, sentences(first, drill.fault(answer.first_verdict, names))

    def _choose(self, action: object) -> None:
        if self._chosen is None:
            self._chosen = action
            in_slices(self._judge(action), self.ports.loop, self._tell, lambda: self._is_showing)

    def _judge(self, action: object) -> Generator[None, None, Answer]:
        """Whatever the review would not call a mistake is right."""
        review, decision = review_for(self.game.game_name), self.position.decision
        verdict = first = yield from review.judge(replace(decision, played=action))
        is_right = not review.cost(verdict)
        if is_right and action != decision.played:
            first = yield from review.judge(decision)
        return Answer(is_right, verdict, first, self._setting.answered(is_right))

    def _tell(self, answer: Answer) -> None:
        self._answer = answer
        self.ports.announce(sentences(*self._speech(), answer.what_next()))
        if answer.is_right:
            self._sounds.celebrate()
        self.ports.loop.later(0, self.ports.loop.redraw)
