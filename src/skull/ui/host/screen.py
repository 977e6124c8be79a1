"""The screen of the device that holds the game. It adds the menu, phones and take-backs."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, Protocol

from htpy import Node, div, p, small

from ...games import REGISTRY, opaque_game
from ...games.game import View
from ...people.seats import HERE
from ...storage.format.saves import Save
from ...storage.stores.games import Writer
from ...storage.stores.settings import Settings, last_table
from ...table.live_game import Change
from ...table.table import Table
from ..shell.routes import Section, route_to
from ..table.blurb import blurb
from ..table.dock import Extras
from ..table.game_screens import Dock, OpaqueScreens
from ..table.scene import Scene, SheetName
from ..table.screen import TablePorts
from ..text import isolated, say
from ..widgets.controls import control
from ..widgets.friendly import Friendly
from ..widgets.icons import icon
from .ending import EndQuestion
from .local import LocalScreen
from .menu import Menu
from .solo import may_review_round, review_button


class Guests(Protocol):
    """The people who play on their own phones."""

    def invite(self, host: "HostScreen", seat: int) -> None: ...

    def open_lobby(self, host: "HostScreen") -> None: ...

    def menu(self, host: "HostScreen") -> Node: ...

    def warning(self, host: "HostScreen") -> Node: ...


class HostPorts(NamedTuple):
    writer: Writer
    play_again: Callable[[Save], None]
    export: Callable[[str], None]
    guests: Guests
    settings: Settings
    play_another: Callable[[Save, str], None]
    """Starts the game of that name for the same people."""
    discard: Callable[[str], None]
    keep_solo: Callable[[Save], None]
    """Remembers its seats and rules for the next solo game."""
    friendly: Friendly


class HostScreen(LocalScreen):
    def __init__(
        self, table: Table, screens: OpaqueScreens, ports: TablePorts, host: HostPorts
    ) -> None:
        def public_dock(scene: Scene[View]) -> Dock:
            dock = screens.public_dock(scene)
            if scene.is_resting and may_review_round(self.save, str(len(self.save.scores))):
                review = review_button(scene, self.on_review_round)
                return dock._replace(choices=[dock.choices, review])
            return dock

        super().__init__(table, replace(screens, public_dock=public_dock), ports)
        self._host = host
        self._menu = Menu(table, ports.preferences, self.on_invite, host.keep_solo)

    @property
    def game_id(self) -> str:
        return self.table.save.id

    @property
    def save(self) -> Save:
        return self.table.save

    @property
    def kept_as(self) -> str:
        return self.game_id

    @property
    def ended_at(self) -> float:
        return self.table.save.ended_at or super().ended_at

    def menu(self) -> Node:
        leave = say("Save and go home") if self._host.writer.is_saved else say("Go home")
        ways_out = (
            control(self.ports.navigation.go_home, look=".primary")[leave],
            control(self._host.export, self.game_id)[say("Export this game")],
            self.table.may_end_early
            and control(self.on_end_game, data_end_game=True)[say("End the game")],
            self.table.is_solo
            and control(self.on_solo_setup, data_solo_setup=True)[say("Set up a solo game")],
        )
        friendly = self._host.friendly.switch()
        room = self._host.guests.menu(self)
        return self._menu.render(ways_out, friendly, room, has_tips=self._layout_in_use is None)

    def scene(self) -> Scene[View]:
        last_round, friendly = self.save.last_round, self._host.friendly
        scene = super().scene()
        return replace(scene, last_round=last_round, is_friendly=friendly.is_on, friendly=friendly)

    def render(self) -> Node:
        return self._host.guests.warning(self), super().render()

    def extras(self, scene: Scene[View]) -> Extras:
        mover = self.table.may_take_back
        may_take_back = mover is not None and scene.looker is None and scene.open in (None, mover)
        away = [seat for seat in scene.view.turn.seats if seat in scene.away]
        return Extras(
            tools=[
                may_take_back and scene.tool(self.on_take_back, "undo", say("Take back")),
                self.hint_button(scene),
            ],
            while_waiting=self._without_phone(scene, away[0]) if away else None,
            afterwards=self._finished and self._ways_on(scene),
        )

    def _ways_on(self, scene: Scene[View]) -> Node:
        review = scene.control(self.on_review, data_review=True)[icon("look"), say("Review")]
        return [
            REGISTRY[self.table.game_name].review is not None and review,
            div(".next-games")[
                [self._way_to(scene, game) for game in REGISTRY if game != self.save.game],
                scene.control(self.on_rematch, look=".button.primary")[say("Play again")],
            ],
        ]

    def _way_to(self, scene: Scene[View], game: str) -> Node:
        title, players, seats = blurb(game).title(), REGISTRY[game].players, len(scene.seats)
        if seats not in players:
            why = say(
                "{game} is for {least} to {most} players.",
                game=title,
                least=players[0],
                most=players[-1],
            )
            return p(".muted")[why]
        button = scene.control(self.on_another_game, game, data_other_game=game)
        if opaque_game(game).check_setup(self._last_rules[game], seats):
            why = say("Its last rules do not seat {n}", n=seats)
            return button[say("Set up {game}", game=title), small[why]]
        return button[say("Play {game}", game=title)]

    @cached_property
    def _last_rules(self) -> dict[str, object]:
        return {game: last_table(self._host.settings, game).read_rules(game) for game in REGISTRY}

    def _without_phone(self, scene: Scene[View], seat: int) -> Node:
        here = scene.control(self.on_bring_here, seat, look=".button.primary", data_next=True)
        return [
            here[say("Play here")],
            scene.control(self.on_lobby)[
                say("Pair again") if self.table.seats[seat].guest else say("Invite")
            ],
            scene.control(self.on_give_to_computer, seat)[say("Let a computer play")],
        ]

    def sheet_changed(self) -> None:
        super().sheet_changed()
        # Seats change hands in the menu and the lobby, and a slip there must cost no move.
        seating = self.sheets.open is SheetName.MENU or bool(self.sheets.panel)
        self.autoplay.set_paused(seating, covered=self.has_sheet)

    def follow(self, change: Change) -> None:
        super().follow(change)
        if self.save.is_over and isinstance(self.sheets.panel, EndQuestion):
            self.sheets.close_panel()

    def storage_changed(self) -> None:
        self._host.writer.confirm()

    def on_bring_here(self, seat: int) -> None:
        self._menu.set_seat(seat, HERE)

    def on_give_to_computer(self, seat: int) -> None:
        self._menu.set_seat(seat, "normal")

    def on_invite(self, seat: int) -> None:
        self._host.guests.invite(self, seat)

    def on_lobby(self) -> None:
        self._host.guests.open_lobby(self)

    def on_take_back(self) -> None:
        seat = self.table.may_take_back
        if seat is not None and not self.ports.guard.up:
            self.turns.start_afresh()
            self.table.take_back()
            name = isolated(self.table.seats[seat].name)
            self.ports.announce(say("{name} took the move back.", name=name))

    def on_end_game(self) -> None:
        close = self.sheets.close_panel
        self.sheets.show_panel(EndQuestion(self.table, self.on_end_now, close, self.ports.announce))

    def on_end_now(self) -> None:
        if self.save.scores:
            self.table.end_now()
            self._finished = True
        else:
            self._host.discard(self.game_id)

    def on_review(self) -> None:
        self.ports.navigation.go(route_to(Section.REVIEW, self.game_id))

    def on_review_round(self) -> None:
        detail = f"{self.game_id}/{len(self.save.scores)}"
        self.ports.navigation.go(route_to(Section.REVIEW, detail))

    def on_solo_setup(self) -> None:
        self.ports.navigation.go_instead(route_to(Section.SOLO, f"{self.save.game}/setup"))

    def on_rematch(self) -> None:
        self._host.play_again(self.table.save)

    def on_another_game(self, game: str) -> None:
        self._host.play_another(self.table.save, game)
