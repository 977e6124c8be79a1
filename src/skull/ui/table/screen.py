"""A game on this device's screen: what each tap does. The host and a guest share it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from htpy import Node

from ...games.game import Pause
from ...table.cover import Cover
from ...table.live_game import Board, Change
from .. import registry as catalog
from ..shell.guard import AFTER_OPENING
from ..shell.screen import Screen
from ..widgets.controls import control, sheet
from .dock import render_dock
from .frame import game_over, table_frame
from .scene import Scene

if TYPE_CHECKING:
    from ..shell.app import App


class Play(Screen):
    steady = frozenset({"pick", "explain", "hint", "detail", "show", "look"})
    """The last two hold the guard themselves, for less long."""

    def __init__(self, app: "App", board: Board) -> None:
        super().__init__(app)
        self.board = board
        self.face = catalog.face(board.game.name)
        self.cover = Cover(board)
        self.guard = app.guard
        self.sheets: dict[str, Callable[[], Node]] = {"Menu": self.menu, "Rules": self._rules}
        """Dialogs by title, besides the game's own."""
        self.sheet = self.detail = ""
        self.panel: Screen | None = None
        """A screen of its own inside the open sheet. It has the first say on taps and typing."""
        self.picked = self.note = ""
        self.finished = bool(board.view(None).winners)
        self._actor = self.cover.actor
        board.listeners.append(self.follow)
        app.device.keep_awake(True)
        self.guard.hold()

    # What a host or a guest adds.

    def menu(self) -> Node:
        return control("home")["Leave the table"]

    def tools(self) -> Node:
        """Small buttons beside the prompt."""
        return None

    def waiting_choices(self) -> Node:
        """Shown while the game waits for a seat that is not on this device."""
        return None

    def afterwards(self) -> Node:
        """Buttons on the last screen."""
        return None

    # Drawing.

    @property
    def name(self) -> str:
        return "game-over" if self.finished else "table"

    @property
    def moves(self) -> int:
        return self.board.moves

    @property
    def moment(self) -> str:
        if self.sheet:
            return self.panel.moment if self.panel else self.sheet
        cover = self.cover
        return f"{self.name} {cover.open} {cover.actor} {cover.looker} {self.guard.up}"

    @property
    def has_sheet(self) -> bool:
        return bool(self.sheet)

    @property
    def wants_tips(self) -> bool:
        return self.app.settings.get(f"tips:{self.board.game.name}", True)

    def scene(self) -> Scene[Any]:
        board, cover = self.board, self.cover
        actor = cover.actor
        return Scene(
            view=board.view(None),
            seats=board.seats,
            actor=actor,
            legal=() if actor is None else board.view(cover.open).legal,
            open=cover.open,
            may_look=board.here if cover.open is None else (),
            away=board.away,
            picked=self.picked,
            guarded=self.guard.up,
        )

    def render(self) -> Node:
        scene = self.scene()
        if self.finished:
            body = game_over(self, scene)
        else:
            # A panel is shown to other people, and has its own way on.
            body = table_frame(self, scene, None if self.panel else render_dock(self, scene))
        if not self.sheet:
            return body
        own = self.panel.render if self.panel else self.sheets.get(self.sheet)
        content = own() if own else self.face.sheets[self.sheet](scene, self.detail)
        return [body, sheet(self.sheet, content)]

    def _rules(self) -> Node:
        return self.face.rules_page(self.board.view(None).rules)

    # Changes at the table.

    def follow(self, change: Change) -> None:
        was_open, was_actor = self.cover.open, self._actor
        self.cover.follow(change)
        self._actor = self.cover.actor
        if self.cover.open != was_open or self.cover.actor != was_actor or self.cover.actor is None:
            self.picked = self.note = ""
        if self.cover.actor != was_actor and not self.cover.alone:
            self.guard.hold()
        scene = self.scene()
        news = [self.face.word_event(event, scene) for event in change.events]
        if news and scene.actor is not None:
            news.append(f"{scene.names[scene.actor]} is next.")
        if news:
            self.app.page.announce(" ".join(filter(None, news)))
        self.app.redraw()

    def hidden(self) -> None:
        self.cover.out_of_sight()
        self._start_afresh()
        if self.panel:
            self.panel.hidden()

    def open_panel(self, title: str, panel: Screen) -> None:
        self.on_sheet(title)
        self.panel = panel

    def _close_panel(self) -> None:
        panel, self.panel = self.panel, None
        if panel:
            panel.leave()

    def dismiss(self) -> bool:
        self._close_panel()
        was_open, self.sheet, self.detail = bool(self.sheet), "", ""
        if was_open:
            self.guard.hold()
        return was_open

    def leave(self) -> None:
        self._close_panel()
        self.board.listeners.remove(self.follow)
        self.app.device.keep_awake(False)

    # Taps. Those that move or reveal check the guard: a tap can be queued before a redraw.

    def on_show(self, seat: str) -> None:
        if not self.guard.up:
            self.open_hand(int(seat))

    def open_hand(self, seat: int) -> None:
        if not self.sheet and self.cover.show(seat):
            self._start_afresh()
            self.guard.hold(AFTER_OPENING)

    def on_hide(self, _: str) -> None:
        self.cover.hide()
        self._start_afresh()

    def on_look(self, seat: str) -> None:
        if not self.guard.up:
            self.cover.offer_look(int(seat))
            self.guard.hold(AFTER_OPENING)

    def _start_afresh(self) -> None:
        """Nothing that was picked or said outlasts the hand that it was about."""
        self._actor = self.cover.actor
        self.picked = self.note = ""

    def on_pick(self, key: str) -> None:
        if key == self.picked:
            self.on_move(key.partition("|")[2])
        elif not self.guard.up:
            self.picked, self.note = key, ""

    def on_move(self, text: str) -> None:
        scene = self.scene()
        action = next((action for action in scene.legal if str(action) == text), None)
        if action is not None and scene.actor is not None:
            self._play(scene.actor, action)

    def on_only_move(self, _: str) -> None:
        """A last card, tapped face down. If it leaves a choice, that is made in private."""
        seat = self.scene().actor
        if seat is None or self.guard.up:
            return
        match self.board.view(seat).legal:
            case [action]:
                self._play(seat, action)
            case _:
                self.open_hand(seat)

    def _play(self, seat: int, action: object) -> None:
        if not self.guard.up:
            self.picked = self.note = ""
            self.guard.hold()
            self.board.play(seat, action)

    def on_explain(self, text: str) -> None:
        self.picked, self.note = "", text

    def on_next(self, _: str) -> None:
        view = self.board.view(None)
        if self.guard.up:
            return
        if view.winners:
            self.finished = True
            self.on_no_tips("")
        elif view.turn.pause is Pause.TAP:
            self.board.move_on()

    def on_no_tips(self, _: str) -> None:
        self.app.settings.set(f"tips:{self.board.game.name}", False)

    def on_sheet(self, title: str) -> None:
        self.cover.sheet_opened()
        self._start_afresh()
        self._close_panel()
        self.sheet, self.detail = title, ""

    def on_detail(self, detail: str) -> None:
        self.detail = detail

    def on_close(self, _: str) -> None:
        self.dismiss()
