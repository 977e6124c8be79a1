"""The screen of the device that holds the game: computers, hints, take-backs and the menu."""

from dataclasses import replace
from typing import TYPE_CHECKING

from htpy import Node, div, h3, input, label, li, p, small, span, strong, ul

from ...bots import Choice
from ...people.seats import LEVELS
from ...storage.library import Writer
from ...storage.saves import read_rules
from ...table.autoplay import PACES, Autoplay
from ...table.live_game import Change
from ...table.table import Table, new_save
from ..registry import explain_hint
from ..widgets.controls import chooser, control
from .screen import Play

if TYPE_CHECKING:
    from ..shell.app import App

THINKING = "Thinking…"


class Host(Play):
    def __init__(self, app: "App", table: Table, writer: Writer) -> None:
        super().__init__(app, table)
        self.table, self._writer = table, writer
        self._autoplay = Autoplay(table, app, lambda: PACES[self._pace])

    @property
    def _pace(self) -> str:
        pace = self.app.settings.get("pace", "steady")
        return pace if pace in PACES else "steady"

    def leave(self) -> None:
        self._autoplay.stop()
        super().leave()

    def follow(self, change: Change) -> None:
        super().follow(change)
        if self.note == THINKING:
            # Another seat's sealed choice made the answer stale. Later, as `Autoplay` hears last.
            self.app.later(0, lambda: self.on_hint("") if self.note == THINKING else None)

    def open_hand(self, seat: int) -> None:
        super().open_hand(seat)
        if self.cover.open == seat:
            self.table.hand_opened(seat)

    def storage_changed(self) -> None:
        self._writer.confirm()

    def on_sheet(self, title: str) -> None:
        super().on_sheet(title)
        # Seats change hands in the menu and its panels, and a slip there must cost no move.
        self._autoplay.set_paused(title not in (*self.face.sheets, "Rules"))

    def dismiss(self) -> bool:
        self._autoplay.set_paused(False)
        return super().dismiss()

    def tools(self) -> Node:
        mover, cover, off = self.table.may_take_back, self.cover, self.guard.up
        may_take_back = mover is not None and cover.looker is None and cover.open in (None, mover)
        may_hint = cover.alone and cover.open is not None and cover.actor is not None
        return [
            may_take_back and control("take-back", disabled=off)["Take back"],
            may_hint and control("hint", disabled=off)["Hint"],
        ]

    def waiting_choices(self) -> Node:
        away = [seat for seat in self.table.view(None).turn.seats if seat in self.table.away]
        off = self.guard.up
        return [
            (
                control("bring-here", seat, ".primary", disabled=off, data_next=True)["Play here"],
                control("invite", seat, disabled=off)["Pair again"],
                control("give-to-computer", seat, disabled=off)["Let a computer play"],
            )
            for seat in away[:1]
        ]

    def afterwards(self) -> Node:
        return control("rematch", look=".primary", disabled=self.guard.up)["Play again"]

    def menu(self) -> Node:
        paces = [(pace, pace.title()) for pace in PACES]
        leave = "Go home" if self.table.save.id in self.app.store.unsaved else "Save and go home"
        return [
            div(".row")[
                control("home", look=".primary")[leave],
                control("export-one", self.table.save.id)["Export this game"],
            ],
            h3["Seats"],
            p(".muted")["Invite a player, and they hold their hand on their own phone."],
            ul(".menu-seats")[map(self._menu_seat, range(len(self.table.seats)))],
            label(".option")[
                span[strong["Pace"], small["How long computers and the ghost wait."]],
                chooser("pace", paces, self._pace),
            ],
            label(".option")[
                span[strong["Tips"], small["Short prompts for a first game."]],
                input(
                    ".switch",
                    type="checkbox",
                    role="switch",
                    data_field="tips",
                    checked=self.wants_tips,
                ),
            ],
        ]

    def _menu_seat(self, number: int) -> Node:
        seat = self.table.seats[number]
        phone = "Own phone (away)" if number in self.table.away else "Own phone"
        players = [
            ("here", "On this device"),
            *([("phone", phone)] if seat.on_phone or seat.guest else []),
            *((level, f"Computer, {level}") for level in LEVELS),
        ]
        chosen = seat.bot or ("phone" if seat.on_phone else "here")
        return li(class_=f"player seat-{number}")[
            strong(dir="auto")[seat.name],
            chooser(f"seat/{number}", players, chosen, aria_label=f"Who plays {seat.name}"),
            control("invite", number, data_invite=True, aria_label=f"Invite {seat.name}’s phone")[
                "Invite"
            ],
        ]

    def typed(self, field: str, value: str) -> None:
        match field.split("/"):
            case ["pace"]:
                self.app.settings.set("pace", value)
            case ["tips"]:
                self.app.settings.set(f"tips:{self.table.save.game}", bool(value))
            case ["seat", number]:
                self._hand_over(int(number), value)

    def _hand_over(self, number: int, to: str) -> None:
        seat = self.table.seats[number]
        if to in LEVELS:
            self.table.reseat(number, replace(seat, bot=to))
        else:
            self.table.reseat(number, replace(seat, bot=None, on_phone=to == "phone"))

    def on_bring_here(self, seat: str) -> None:
        self._hand_over(int(seat), "here")

    def on_give_to_computer(self, seat: str) -> None:
        self._hand_over(int(seat), "normal")

    def on_invite(self, seat: str) -> None:
        self.app.with_pairing(lambda pairing: pairing.invite(self, int(seat)))

    def on_take_back(self, _: str) -> None:
        seat = self.table.may_take_back
        if seat is not None and not self.guard.up:
            self.picked = self.note = ""
            self.table.take_back()
            self.app.page.announce(f"{self.table.seats[seat].name} took the move back.")

    def on_hint(self, _: str) -> None:
        seat = self.cover.actor

        def show(choice: Choice) -> None:
            if seat is not None and self.cover.open == seat:
                why = explain_hint(self.table.save.game, choice, self.table.view(seat))
                self.note = f"{self.face.word_action(choice.action, self.scene())}. {why}"
                self.app.redraw()

        if seat is not None:
            self.picked, self.note = "", THINKING
            self._autoplay.think(seat, "hard", show)

    def on_rematch(self, _: str) -> None:
        save = self.table.save
        self.app.begin(new_save(save.game, read_rules(save.game, save.rules), save.seats))
