"""A game on this device's screen. The table's device and a guest's phone each add to it."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node

from ...games.game import Pause, View
from ...table.live_game import Change, LiveGame
from ..shell.guard import Guard
from ..shell.loop import Loop
from ..shell.navigation import Navigation
from ..shell.ports import Speaker
from ..shell.screen import Screen
from ..shell.sharing import Ending, OpenSheet, Sharer
from ..text import say, sentences
from ..widgets.frames import sheet
from ..widgets.last_screen import LastScreen
from . import dock, frame
from .dock import Extras
from .frame import game_over
from .game_screens import OpaqueScreens
from .layouts import Layout
from .preferences import Preferences
from .scene import Scene, SheetName, Taps
from .sheets import TITLES, Sheets
from .sounds import Sounds
from .turns import Turns


class TablePorts(NamedTuple):
    loop: Loop
    guard: Guard
    navigation: Navigation
    preferences: Preferences
    announce: Callable[[str], None]
    keep_awake: Callable[[bool], None]
    speaker: Speaker
    open_share_sheet: OpenSheet


class TableScreen(Screen):
    def __init__(self, game: LiveGame, screens: OpaqueScreens, ports: TablePorts) -> None:
        self.game, self.screens, self.ports = game, screens, ports
        self.turns = turns = Turns(game, ports.guard, ports.loop)
        self.sheets = Sheets(turns, ports.guard, self._sheet_moved)
        self._sounds = Sounds(game, screens, ports.speaker, ports.preferences)
        self.layout: Layout | None = None
        """With none, the device is passed around."""
        self.choose_layout: Callable[[], Node] = lambda: None
        """That part of the menu."""
        self._finished = game.view(None).turn.is_over
        self._last_move_at = ports.loop.now()
        self._sharer = Sharer(ports.open_share_sheet)
        self._taps = Taps(
            show=turns.on_show,
            hide=turns.on_hide,
            who_looks=turns.on_who_looks,
            look=turns.on_look,
            pick=turns.on_pick,
            move=turns.on_move,
            move_for_all=turns.on_move_for_all,
            only_move=turns.on_only_move,
            explain=turns.on_explain,
            move_on=self.on_next,
            open_sheet=self.sheets.on_sheet,
            explain_round=self.sheets.on_detail,
            mute=self._sounds.on_mute,
            hide_tips=self.on_no_tips,
            go_home=self.go_home,
        )
        game.listeners.append(self.follow)
        ports.keep_awake(True)
        ports.guard.hold()

    def menu(self) -> Node:
        raise NotImplementedError

    def extras(self, scene: Scene[View]) -> Extras:
        return Extras()

    def go_home(self) -> None:
        self.ports.navigation.go_home()

    def sheet_changed(self) -> None:
        self.ports.loop.redraw()

    def _sheet_moved(self) -> None:
        if self.layout:
            self.layout.let_go()
        self.sheet_changed()

    def lay_out(self, layout: Layout | None) -> None:
        if self.layout:
            self.layout.leave()
        self.layout = layout
        self.turns.on_hide()
        self.ports.loop.redraw()

    @property
    def _layout_in_use(self) -> Layout | None:
        is_in_play = not self._finished and not self.sheets.panel
        return self.layout if is_in_play and self.layout and self.layout.fits else None

    @property
    def name(self) -> str:
        return "game-over" if self._finished else "table"

    @property
    def moves(self) -> int:
        return self.game.moves

    @property
    def kept_as(self) -> str | None:
        """The id of its save, if this device will keep its result."""
        return None

    @property
    def ended_at(self) -> float:
        return self._last_move_at

    @property
    def focus_key(self) -> str:
        sheets, cover = self.sheets, self.turns.cover
        if sheets.open:
            return sheets.open
        if sheets.panel:
            return sheets.panel.focus_key
        if self._finished:
            return self._sharer.focus_key or self.name
        hands = cover.open, cover.actor, cover.looker, self.turns.choosing_looker
        return f"{self.name} {hands} {self.ports.guard.up}"

    @property
    def has_sheet(self) -> bool:
        return bool(self.sheets.open or self.sheets.panel) or self._sharer.is_open

    @property
    def catches_back(self) -> bool:
        return self.has_sheet or self._cancel is not None

    @property
    def _cancel(self) -> Callable[[], None] | None:
        """What calls off a step beside the game that has been begun, if one has."""
        if layout := self._layout_in_use:
            return layout.stop_moving_seats if layout.is_moving_seats else None
        is_look_on_offer = self.turns.choosing_looker or self.turns.cover.looker is not None
        return self.turns.on_hide if is_look_on_offer else None

    @property
    def is_inert(self) -> bool:
        return self.sheets.open is not None or self._sharer.is_open

    def scene(self) -> Scene[View]:
        game, turns, cover = self.game, self.turns, self.turns.cover
        return Scene(
            view=game.view(None),
            seats=game.seats,
            here=game.here,
            is_own_phone=game.is_own_phone,
            away=game.away,
            actor=cover.actor,
            legal=turns.legal,
            open=cover.open,
            looker=cover.looker,
            choosing_looker=turns.choosing_looker,
            may_look=cover.may_look,
            picked=turns.picked,
            note=turns.note,
            explained_round=self.sheets.explained_round,
            muted=self._sounds.muted,
            guarded=self.ports.guard.up,
            ready=game.ready or game.view(None).turn.is_over,
            taps=self._taps,
            playing_out=turns.playing_out,
        )

    def render(self) -> Node:
        scene, screens, game = self.scene(), self.screens, self.game.game_name
        extras = self.extras(scene)
        if layout := self._layout_in_use:
            return layout.render(scene, extras), layout.facing(self._sheet(scene))
        if self._finished:
            body = game_over(
                scene,
                screens,
                self._share,
                extras.afterwards,
                inert=self.is_inert,
                stand_ins=self.game.stand_ins,
            )
        elif self.sheets.panel and not self.sheets.open:
            panel = self.sheets.panel.render()
            body = frame.in_play(scene, screens, game, panel, inert=False, is_panel=True)
        else:
            play = self.below_the_bar(scene, extras)
            body = frame.in_play(scene, screens, game, play, inert=self.is_inert)
        return body, self._sharer.render() or self._sheet(scene)

    def _share(self, result: LastScreen) -> Node:
        game = self.game.game_name
        ending = Ending(game, self.kept_as, self.ended_at, result.by_seat, result.stopped_after)
        return self._sharer.button(ending)

    def below_the_bar(self, scene: Scene[View], extras: Extras) -> Node:
        screens, wants_tips = self.screens, self.ports.preferences.tips(self.game.game_name)
        below = dock.render(scene, self.turns.cover.open_view, screens, extras)
        tip = screens.tip(scene.view) if wants_tips and not scene.is_watching else ""
        return frame.play(scene, screens, tip, below)

    def _sheet(self, scene: Scene[View]) -> Node:
        over = self.sheets.open
        match over:
            case None:
                return None
            case SheetName.MENU:
                layout, language = self._layout_in_use, self.ports.preferences.language
                where = self.choose_layout(), layout.menu() if layout else None
                content: Node = self.menu(), where, language.setting()
            case SheetName.RULES:
                content = self.screens.rulebook(scene.view.rules, len(scene.seats))
            case _:
                content = self.screens.sheets[over](scene)
        return sheet(TITLES[over](), content, self.sheets.on_close)

    def follow(self, change: Change) -> None:
        self.turns.follow(change)
        self._sounds.follow(change)
        if self.layout:
            self.layout.follow(change)
        if change.events:
            self._last_move_at = self.ports.loop.now()
            scene = self.scene()
            said = [self.screens.word_event(event, scene) for event in change.events]
            if scene.actor is not None:
                said.append(say("{name} is next.", name=scene.names[scene.actor]))
            self.ports.announce(sentences(*said))
        self.ports.loop.redraw()

    def guard_dropped(self) -> None:
        self.ports.loop.redraw()

    def hidden(self) -> None:
        self.turns.cover.out_of_sight()
        self.turns.start_afresh()
        if self.layout:
            self.layout.let_go()
        if self.sheets.panel:
            self.sheets.panel.hidden()

    def dismiss(self) -> bool:
        if self._sharer.on_close_share() or self.sheets.dismiss():
            return True
        if cancel := self._cancel:
            cancel()
        return cancel is not None

    def leave(self) -> None:
        if self.sheets.panel:
            self.sheets.panel.leave()
        if self.layout:
            self.layout.leave()
        self.game.listeners.remove(self.follow)
        self.ports.keep_awake(False)
        self._sounds.stop()

    def on_next(self) -> None:
        view = self.game.view(None)
        if self.ports.guard.up:
            return
        if view.turn.is_over:
            self._finished = True
            if view.winners:
                self._sounds.celebrate()
            self.on_no_tips()
        elif view.turn.pause is Pause.TAP:
            self.game.move_on()

    def on_no_tips(self) -> None:
        self.ports.preferences.set_tips(self.game.game_name, False)
