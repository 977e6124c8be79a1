"""Set-up for playing alone. It is remembered apart from the table that plays together."""

from htpy import Node, div, h2, section

from ....storage.stores.settings import LastTable
from ...text import say
from ...text.people import COMPUTERS
from ...widgets.controls import segment
from .page import Setup
from .shortcuts import solo_key, solo_table


class SoloSetup(Setup):
    for_solo = True

    @property
    def _kept_as(self) -> str:
        return solo_key(self._game.name)

    def _last_table(self) -> LastTable:
        return solo_table(self._game.name, self._settings, self._crew)

    def _below_the_players(self) -> Node:
        levels = {seat.bot for seat in self._lineup.seats if seat.bot}
        buttons = [
            segment(self.on_level, level, chosen=levels == {level}, data_level=level)[words()]
            for level, words in COMPUTERS.items()
        ]
        return section(aria_labelledby="level-title")[
            h2("#level-title")[say("How strong?")], div(".segments")[buttons]
        ]

    def on_level(self, level: str) -> None:
        for at, seat in enumerate(self._lineup.seats):
            if seat.bot:
                self._lineup.give(at, level)
        self._keep()
