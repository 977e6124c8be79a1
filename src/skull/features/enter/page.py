"""The form that enters a result, or corrects one that was entered."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from htpy import Node, div, footer, h1, header, input, label, main, p

from ...games import REGISTRY
from ...people.looks import spare_look
from ...people.names import clean_name
from ...people.seats import Seat
from ...storage.format.evenings import evening_of
from ...storage.format.results import Player, Result
from ...storage.library import Library
from ...storage.ports import Clock, StorageError, Trouble
from ...storage.stores.crew import CrewStore
from ...storage.stores.seasons import read_date
from ...storage.stores.settings import Settings
from ...ui.screens.club.frame import back_to_club, club_button
from ...ui.screens.club.person_sheet import ReturnQuestion
from ...ui.shell.navigation import Navigation
from ...ui.shell.routes import HISTORY
from ...ui.shell.screen import Screen
from ...ui.table.blurb import blurb
from ...ui.text import Phrase, isolated, say
from ...ui.text.formats import date
from ...ui.text.people import won_by
from ...ui.widgets.controls import control, segments, text_field
from ...ui.widgets.frames import FIELD, Focus, notice
from ...ui.widgets.friendly import friendly_setting
from .draft import LARGEST_SCORE, Draft, Row, day_of, draft_of, read_score, result_of, time_on
from .rows import RowsForm

KEY = "entering"
_NOT_STORED = {
    Trouble.FULL: Phrase("Storage is full. Delete old games in History, then try again."),
    Trouble.BLOCKED: Phrase("This browser is blocking storage, so the result cannot be saved."),
}


class EnterPorts(NamedTuple):
    library: Library
    crew: CrewStore
    settings: Settings
    clock: Clock
    navigation: Navigation
    announce: Callable[[str], None]
    ask_to_keep_storage: Callable[[], None]


@dataclass(frozen=True)
class _Kept:
    """So that a reload loses no typing. Another evening starts afresh, with its own date."""

    evening: str = ""
    draft: Draft = field(default_factory=Draft)


class Obstacle(NamedTuple):
    words: str
    focus: str = ""


class EnterPage(Screen):
    def __init__(self, ports: EnterPorts, correcting: Result | None = None) -> None:
        self._ports, self._correcting = ports, correcting
        self._focus, self._return = Focus(), ReturnQuestion(ports.crew)
        self._rows = RowsForm(lambda: self._draft, self._change, ports.crew, self._focus)
        self._draft = draft_of(correcting, ports.crew.crew) if correcting else self._kept_draft()
        self._has_tried, self._trouble = False, ""
        self._added: Result | None = None

    def _kept_draft(self) -> Draft:
        kept = self._ports.settings.get(KEY, _Kept())
        if kept.evening == self._tonight and kept.draft.game in REGISTRY:
            rows = tuple(row.as_today(self._ports.crew.crew) for row in kept.draft.rows)
            return _with_enough_rows(replace(kept.draft, rows=rows))
        played = (each.game for each in self._ports.library.results())
        return _with_enough_rows(Draft(next(played, [*REGISTRY][-1]), self._tonight))

    @property
    def _tonight(self) -> str:
        return str(evening_of(self._ports.clock.now()))

    @property
    def name(self) -> str:
        return "entered" if self._added else "enter"

    @property
    def focus_key(self) -> str:
        return f"{self.name} {self._return.is_open} {self._focus.key}"

    @property
    def has_sheet(self) -> bool:
        return self._return.is_open

    def dismiss(self) -> bool:
        return self._return.on_cancel_return()

    def guard_dropped(self) -> None:
        self._focus.leave_fields()

    def render(self) -> Node:
        if self._added:
            return self._done(self._added)
        title = say("Correct a result") if self._correcting else say("Enter a result")
        heading = h1(tabindex="-1", data_focus=self._focus.is_on("heading"))[title]
        page = div("#enter-page.page.setup.enter", inert=self.has_sheet)[
            header(".page-head")[club_button(self._ports.navigation), heading],
            main[
                div(".enter-game")[self._games(), self._day()],
                self._rows.render(marks_gaps=self._has_tried),
                friendly_setting(self.set_friendly, on=self._draft.friendly),
            ],
            self._foot(),
        ]
        return page, self._return.render()

    def _games(self) -> Node:
        games = [(name, blurb(name).title()) for name in REGISTRY]
        return segments(say("Game"), self.on_game, games, self._draft.game)

    def _day(self) -> Node:
        return label(".option")[
            say("Date"),
            input(
                "#day",
                type="date",
                data_field=text_field(self.set_day),
                data_focus=self._focus.is_on(f"{FIELD} day"),
                value=self._draft.day,
                max=str(day_of(self._ports.clock.now())),
                aria_invalid="true" if self._has_tried and self._day_fault() else None,
            ),
        ]

    def _foot(self) -> Node:
        obstacle = self._obstacle() if self._has_tried else None
        fault = obstacle.words if obstacle else self._trouble
        return footer(".setup-foot")[
            p("#verdict", class_={"fault": bool(fault)}, role="status")[fault],
            control(self.on_save, look=".primary", data_next=True)[say("Save")],
        ]

    def _done(self, result: Result) -> Node:
        winners = won_by([isolated(result.players[at].name) for at in result.winners])
        game, day = blurb(result.game).title(), date(result.ended_at)
        return notice(
            "laurels",
            say("The result is saved"),
            " · ".join((game, day, winners)),
            control(self.on_another)[say("Enter another")],
            control(self.on_history, look=".primary", data_next=True)[say("See it in History")],
        )

    def _day_fault(self) -> str:
        if (day := read_date(self._draft.day)) is None:
            return say("Choose a date, in the year 2000 or later.")
        is_ahead = day > day_of(self._ports.clock.now())
        return say("The date cannot be in the future.") if is_ahead else ""

    def _obstacle(self) -> Obstacle | None:
        draft = self._draft
        if fault := self._day_fault():
            return Obstacle(fault, f"{FIELD} day")
        faults = draft.name_faults(self._ports.crew.crew)
        for at, row in enumerate(draft.rows):
            if faults[at]:
                return Obstacle(say("A name needs changing first."), f"{FIELD} name {at}")
            if not (name := clean_name(row.name)):
                return Obstacle(say("Player {n} needs a name.", n=at + 1), f"{FIELD} name {at}")
            if draft.has_totals and read_score(row.score) is None:
                words = say(
                    "{name} needs a score: a whole number from {least} to {most}.",
                    name=isolated(name),
                    least="−" + str(LARGEST_SCORE),  # As it must be typed, with no separator.
                    most=str(LARGEST_SCORE),
                )
                return Obstacle(words, f"{FIELD} score {at}")
        if not draft.has_totals and sum(row.won for row in draft.rows) != 1:
            return Obstacle(say("Say who won."))
        return None

    def _change(self, draft: Draft) -> None:
        self._draft, self._trouble = draft, ""
        if not self._correcting:
            self._ports.settings.set(KEY, _Kept(self._tonight, draft))

    def on_game(self, game: str) -> None:
        self._change(_with_enough_rows(replace(self._draft, game=game)))

    def set_day(self, day: str) -> None:
        self._change(replace(self._draft, day=day))

    def set_friendly(self, friendly: bool) -> None:
        self._change(replace(self._draft, friendly=friendly))

    def on_save(self) -> None:
        self._has_tried = True
        if obstacle := self._obstacle():
            if obstacle.focus:
                self._focus.move_to(obstacle.focus)
            return
        crew = self._ports.crew.crew
        typed = [clean_name(row.name) for row in self._draft.rows if not row.person(crew)]
        self._return.ask(typed, self._save)

    def _save(self) -> None:
        library, draft = self._ports.library, self._draft
        old = self._correcting and library.result(self._correcting.id)
        if self._correcting and not old:
            self._trouble = say("That result is no longer here.")
            return
        day, now = read_date(draft.day), int(self._ports.clock.now())
        assert day
        ended_at = time_on(day, now, library.finished().results)
        if old and day_of(old.ended_at) == day:
            ended_at = old.ended_at
        result = result_of(draft, self._players(), ended_at, old)
        try:
            if old:
                library.correct_result(result)
            else:
                library.add_result(result)
        except StorageError as error:
            self._trouble = _NOT_STORED[error.trouble]()
            return
        if draft.friendly != bool(self._correcting and self._correcting.friendly):
            library.mark_friendly(result.id, draft.friendly)
        self._ports.ask_to_keep_storage()
        if old:
            self._ports.announce(say("The result is saved"))
            self.on_history()
        else:
            rows = tuple(Row(each.name, each.member) for each in result.players)
            self._change(Draft(draft.game, draft.day, rows))
            self._added, self._has_tried = result, False

    def _players(self) -> list[Player]:
        """Whoever is new joins the Club. A row keeps the id that it had, whatever was merged."""
        store, players = self._ports.crew, []
        looks = [who.look for row in self._draft.rows if (who := row.person(store.crew))]
        for row in self._draft.rows:
            if (person := row.person(store.crew)) is None:
                look = spare_look(looks, [each.look for each in store.crew.present])
                seat = Seat(clean_name(row.name), colour=look.colour, crest=look.crest)
                (person,) = store.enrol([seat])
                looks.append(look)
            member = row.member if store.crew.find(row.member) else person.id
            players.append(Player(person.name, member, person.colour, person.crest))
        return players

    def on_another(self) -> None:
        self._added = None
        self._focus.move_to("heading")

    def on_history(self) -> None:
        back_to_club(self._ports.navigation, HISTORY)


def _with_enough_rows(draft: Draft) -> Draft:
    missing = REGISTRY[draft.game].players[0] - len(draft.rows)
    return replace(draft, rows=(*draft.rows, *[Row()] * missing))
