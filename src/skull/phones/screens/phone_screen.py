"""The table, on a guest's phone."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node, div, fragment, p
from markupsafe import Markup

from ...games.game import View
from ...table.live_game import Change
from ...ui.shell.screen import Screen
from ...ui.table.dock import Extras
from ...ui.table.game_screens import screens_for
from ...ui.table.hints import Hints
from ...ui.table.scene import Scene
from ...ui.table.screen import TableScreen
from ...ui.text import isolated, say
from ...ui.widgets.controls import control
from ..protocol.phone_game import PhoneGame
from .context import LeaveQuestion, PhoneContext


class PhoneScreen(TableScreen):
    """It reports a fault in drawing without leaving, because leaving would hang up. The next
    update may be one that it can draw.
    """

    def __init__(self, game: PhoneGame, context: PhoneContext) -> None:
        super().__init__(game, screens_for(game.game_name), context.ports.table)
        self._phone_game, self._context = game, context
        self._hints = Hints(game, self.turns, self.ports.loop)
        self._leave_question = LeaveQuestion(
            context.transport.leaving_means, self.ports.navigation.go_home
        )
        self._error_screen: Screen | None = None
        self.next_game: Callable[[], None] | None = None
        """Set if the table began another before this phone had seen the standings."""

    @property
    def name(self) -> str:
        return self._error_screen.name if self._error_screen else super().name

    @property
    def game_id(self) -> str | None:
        return self._context.transport.claim

    @property
    def focus_key(self) -> str:
        return "leaving" if self._leave_question.is_open else super().focus_key

    @property
    def catches_back(self) -> bool:
        return self.has_sheet or not self._context.side.connection.closed

    @property
    def is_inert(self) -> bool:
        return self._leave_question.is_open or super().is_inert

    def scene(self) -> Scene[View]:
        game = self._phone_game
        return replace(super().scene(), last_round=game.last_round, is_friendly=game.is_friendly)

    def render(self) -> Node:
        if self._error_screen is None:
            try:
                table = Markup(fragment[super().render()])  # Now, since htpy renders lazily.
            except Exception as error:
                self._error_screen = self._context.ports.report(error, self.on_carry_on)
            else:
                return [
                    self._context.farewell(),
                    self._context.warning(),
                    table,
                    self._leave_question.render(),
                ]
        return self._error_screen.render()

    def extras(self, scene: Scene[View]) -> Extras:
        side = self._context.side
        go_on = control(self.on_next_game, look=".primary", data_next=True)
        status = say("The next game has begun.") if self.next_game else ""
        return Extras(
            tools=self._sit_down(".tool") if scene.is_watching else self._hints.button(scene),
            afterwards=self.next_game and go_on[say("To the next game")],
            status=say("Sending…") if side.is_sending or side.wish else status,
        )

    def menu(self) -> Node:
        leave = control(self.ports.navigation.go_home)[say("Leave the table")]
        if not self.game.here:
            text = say("This phone is watching. It shows what the whole table can see.")
            return [
                p[text],
                self._context.transport.small_print(),
                div(".row")[self._sit_down(), leave],
            ]
        name, transport = isolated(self.game.seats[self.game.here[0]].name), self._context.transport
        text = say(
            "This phone plays {name}’s seat. The game is saved on the table’s device.", name=name
        )
        give_back = (
            not self.game.view(None).turn.is_over
            and control(self.on_give_back, data_give_back=True)[say("Wrong seat? Give it back")]
        )
        return [
            p[text],
            p[transport.leaving_means()],
            transport.small_print(),
            div(".row")[give_back, leave],
        ]

    def _sit_down(self, look: str = "") -> Node:
        return control(self.on_stop_watching, look=look)[say("Take a seat")]

    def follow(self, change: Change) -> None:
        self._error_screen = None
        try:
            super().follow(change)
            self._hints.follow()
        except Exception as error:
            self._error_screen = self._context.ports.report(error, self.on_carry_on)

    def dismiss(self) -> bool:
        return self._leave_question.on_stay() or super().dismiss()

    def back(self) -> bool:
        return self.dismiss() or self._leave_question.ask_if(self.catches_back)

    def go_home(self) -> None:
        if not self._leave_question.ask_if(not self._context.side.connection.closed):
            super().go_home()

    def leave(self) -> None:
        self.turns.start_afresh()  # Stops a hint that is on its way.
        super().leave()
        self._context.left(self)

    def on_carry_on(self) -> None:
        self._error_screen = None

    def on_give_back(self) -> None:
        self.sheets.on_close()
        self._context.side.give_back()

    def on_stop_watching(self) -> None:
        self._context.side.watch(False)

    def on_next_game(self) -> None:
        if self.next_game:
            self.next_game()
