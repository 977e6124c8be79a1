"""The table's menu: the last round, who plays each seat and who has hints, the pace and tips."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node, div, h3, li, p, span, strong, ul

from ...people.looks import looks_of
from ...people.seats import HERE, PHONE
from ...storage.format.saves import Save
from ...table.autoplay import PACES
from ...table.table import Table
from ..table.preferences import Preferences
from ..text import Phrase, isolated, say
from ..text.people import COMPUTERS
from ..widgets.controls import chooser, control, pressed, setting, switch
from ..widgets.icons import crest, icon

_PACES = {"slow": Phrase("Slow"), "steady": Phrase("Steady"), "quick": Phrase("Quick")}


class Menu:
    def __init__(
        self,
        table: Table,
        preferences: Preferences,
        invite: Callable[[int], None],
        keep_solo: Callable[[Save], None],
    ) -> None:
        self._keep_solo = keep_solo
        self._table, self._preferences, self._invite = table, preferences, invite

    def render(self, ways_out: Node, friendly: Node, room: Node, *, has_tips: bool) -> Node:
        return [
            div(".row")[ways_out],
            friendly,
            self._last_round(),
            room,
            h3[say("Seats")],
            p(".muted")[say("Invite a player, and they hold their hand on their own phone.")],
            ul(".menu-seats")[map(self._seat, range(len(self._table.seats)))],
            self._hints(),
            pace_and_tips(self._preferences, self._table.game_name, has_tips=has_tips),
        ]

    def _last_round(self) -> Node:
        table = self._table
        number = len(table.save.scores) + 1
        return table.may_end_early and setting(
            say("Last round"),
            say("End the game after round {number}", number=number)
            if table.has_winner_if_ended
            else say("End the game after round {number}, even with no winner", number=number),
            switch(table.set_last_round, on=table.save.last_round > 0),
        )

    def _hints(self) -> Node:
        """Somebody who plays alone has them anyway."""
        seats, looks = self._table.seats, looks_of(self._table.seats)
        people = [
            control(
                self.on_hints, at, look=".person", steady=True, aria_pressed=pressed(seat.hints)
            )[crest(looks[at]), span[isolated(seat.name)], seat.hints and icon("hint")]
            for at, seat in enumerate(seats)
            if not seat.bot
        ]
        is_wanted = len(people) > 1 or any(seat.on_phone for seat in seats)
        return is_wanted and [
            h3("#hints-for")[say("Hints")],
            p(".muted")[say("Tap whoever may ask for hints. Everyone sees it at their seat.")],
            div(".hinted", role="group", aria_labelledby="hints-for")[people],
        ]

    def _seat(self, number: int) -> Node:
        seat = self._table.seats[number]
        phone = say("Own phone (away)") if number in self._table.away else say("Own phone")
        players = [
            (HERE, say("On this device")),
            *([(PHONE, phone)] if seat.on_phone or seat.guest else []),
            *((level, words()) for level, words in COMPUTERS.items()),
        ]
        name = isolated(seat.name)
        who = say("Who plays {name}", name=name)
        invite = say("Invite {name}’s phone", name=name)
        return li[
            crest(looks_of(self._table.seats)[number]),
            strong(dir="auto")[name],
            chooser(self.set_seat, number, choices=players, chosen=seat.played_by, aria_label=who),
            control(self._invite, number, data_invite=True, aria_label=invite)[say("Invite")],
        ]

    def set_seat(self, number: int, player: str) -> None:
        self._table.reseat(number, self._table.seats[number].given_to(player))
        if self._table.is_solo:
            self._keep_solo(self._table.save)

    def on_hints(self, number: int) -> None:
        seat = self._table.seats[number]
        self._table.reseat(number, replace(seat, hints=not seat.hints))


def pace_and_tips(preferences: Preferences, game: str, *, has_tips: bool = True) -> Node:
    def set_tips(wanted: bool) -> None:
        preferences.set_tips(game, wanted)

    paces = [(pace, _PACES[pace]()) for pace in PACES]
    return [
        setting(
            say("Pace"),
            say("How long computers and the ghost wait."),
            chooser(preferences.set_pace, choices=paces, chosen=preferences.pace),
        ),
        has_tips
        and setting(
            say("Tips"),
            say("Short prompts for a first game."),
            switch(set_tips, on=preferences.tips(game)),
        ),
    ]
