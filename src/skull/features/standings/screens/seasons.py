"""The sheet in which a season is started, given other dates, or removed."""

from collections.abc import Callable

from htpy import Node, div, input, label, li, p, span, ul

from ....storage.format.evenings import start_of
from ....storage.stores.seasons import read_date
from ....ui.text import say
from ....ui.text.formats import date
from ....ui.widgets.controls import control, text_field
from ....ui.widgets.frames import fault, sheet
from ..scope import Season, Seasons


def word_season(season: Season) -> str:
    first = date(start_of(season.first_day))
    if season.last_day is None:
        return say("From {first}", first=first)
    return say("{first} to {last}", first=first, last=date(start_of(season.last_day)))


class SeasonsSheet:
    def __init__(self, seasons: Seasons, show: Callable[[str], None]) -> None:
        """`show` is given the first day of a season that has been saved."""
        self._seasons, self._show = seasons, show
        self.is_open = False
        self._editing: str | None = None
        """The first day of the season in the form: blank for a new one, and None for the list."""
        self._first = self._last = self._fault = ""

    @property
    def focus_key(self) -> str:
        return f"seasons {self._editing}"

    def render(self) -> Node:
        if self._editing is None:
            return sheet(say("Seasons"), self._list(), self.on_close_seasons)
        title = say("Change the dates") if self._editing else say("Start a new season")
        return sheet(title, self._form(), self.on_close_seasons, say("Cancel"))

    def _list(self) -> Node:
        def row(season: Season) -> Node:
            words = span(id=f"season-{season.key}")[word_season(season)]
            edit = control(self.on_edit_season, season.key, aria_describedby=f"season-{season.key}")
            return li(".option")[words, edit[say("Edit")]]

        seasons = self._seasons.all()
        return div(".person-form.seasons")[
            control(self.on_new_season, look=".primary")[say("Start a new season")],
            bool(seasons) and ul[map(row, seasons)],
        ]

    def _form(self) -> Node:
        def day(title: str, set_day: Callable[[str], None], value: str) -> Node:
            field = input(type="date", data_field=text_field(set_day), value=value)
            return label(".field")[title, field]

        remove = control(self.on_remove_season)[say("Remove the season")]
        return div(".person-form.seasons")[
            div(".season-days")[
                day(say("First day"), self.set_first_day, self._first),
                day(say("Last day (optional)"), self.set_last_day, self._last),
            ],
            p(".muted")[
                say(
                    "With no last day, a season runs until the next one starts. Seasons only"
                    " choose which games to show: no game is ever deleted."
                )
            ],
            fault(self._fault),
            div(".person-foot")[
                bool(self._editing) and remove,
                control(self.on_save_season, look=".primary", data_next=True)[say("Save")],
            ],
        ]

    def on_seasons(self) -> None:
        self.is_open = True
        if not self._seasons.all():
            self.on_new_season()

    def on_close_seasons(self) -> bool:
        """Says whether it was open."""
        was_open, self.is_open, self._editing = self.is_open, False, None
        return was_open

    def on_new_season(self) -> None:
        self._editing, self._first, self._last, self._fault = "", str(self._seasons.today), "", ""

    def on_edit_season(self, key: str) -> None:
        self._editing = self._first = key
        self._last, self._fault = self._seasons.own_last_day(key), ""

    def set_first_day(self, text: str) -> None:
        self._first, self._fault = text, ""

    def set_last_day(self, text: str) -> None:
        self._last, self._fault = text, ""

    def on_save_season(self) -> None:
        self._fault = self._obstacle()
        if not self._fault:
            self._seasons.put(self._first, self._last)
            if self._editing and self._editing != self._first:
                self._seasons.remove(self._editing)
            self._show(self._first)
            self.on_close_seasons()

    def on_remove_season(self) -> None:
        if self._editing:
            self._seasons.remove(self._editing)
        self.on_close_seasons()

    def _obstacle(self) -> str:
        if not (read_date(self._first) and read_date(self._last or self._first)):
            return say("Choose a date, in the year 2000 or later.")
        if self._last and self._last < self._first:
            return say("The last day cannot be before the first.")
        if self._first != self._editing and self._seasons.find(self._first):
            return say("Another season starts on that day.")
        return ""
