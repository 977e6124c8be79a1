"""The practice page: for one person, each game's puzzles and their progress at it."""

from collections.abc import Collection, Generator
from functools import partial

from htpy import Node, div, h2, main, p, section, span

from ....people.looks import Look
from ....people.names import YOU
from ....storage.format.practice import ALONE, DAYS_TO_WAIT, Puzzle
from ....storage.library import Library
from ....storage.stores.practice import PUZZLES_EACH
from ....ui.screens.setup.shortcuts import keep_solo_level
from ....ui.shell.routes import Section, practice_route, route_to
from ....ui.shell.screen import Screen
from ....ui.table.blurb import blurb
from ....ui.text import isolated, say, say_as, say_n, sentences
from ....ui.widgets.controls import chooser, control, pressed
from ....ui.widgets.frames import page_head
from ....ui.widgets.icons import crest
from . import progress_panel
from .collecting import reviewed_id
from .drill import drill_for, games_to_practise
from .positions import UNNAMED
from .progress import Histories, History, read_histories
from .sitting import PracticePorts, Sitting, load_game

A_SITTING = 10
MOST_BUTTONS = 4
"""For more people there is a list, or on a phone they would push the puzzles out of sight."""


def practice_page(
    ports: PracticePorts, library: Library, wanted: str
) -> Generator[None, None, Screen]:
    """For that person. Without one, for the device's owner, or "You", or whoever played last."""
    for game in games_to_practise():
        yield from load_game(game)
    crew, owner = ports.crew.crew, ports.crew.owner
    own = owner.id if owner else ALONE
    histories = yield from read_histories(ports.store, crew, library, own)
    if (member := crew.find(wanted)) and not member.removed:
        person = member.id
    elif wanted == ALONE or owner or own in histories:
        person = own
    else:
        person = max(
            sorted(histories),
            key=lambda each: max(history.latest for history in histories[each].values()),
            default=own,
        )
    yield
    logs = {*library.finished().logs, *library.store.days.ids()}
    return PracticePage(ports, histories, person, own, logs)


class PracticePage(Screen):
    name = "practice"

    def __init__(
        self,
        ports: PracticePorts,
        histories: Histories,
        person: str,
        own: str,
        logs: Collection[str],
    ) -> None:
        """`logs` are the finished games that can still be opened."""
        self._ports, self._histories, self._person, self._logs = ports, histories, person, logs
        self._navigation = ports.table.navigation
        self._sitting = Sitting(ports, self._come_back)
        self._people = list(dict.fromkeys((own, *histories, person)))

    def render(self) -> Node:
        rules = say(
            "A review turns each clear mistake into a puzzle. Solve it {times} times running, as it"
            " falls due, and it retires. The newest {most} are kept for each person.",
            times=len(DAYS_TO_WAIT),
            most=PUZZLES_EACH,
        )
        by_use = sorted(games_to_practise(), key=lambda game: self._history(game).latest)[::-1]
        return div("#practising.page.practising")[
            page_head(say_as("the way to puzzles", "Practice"), self._navigation.go_home),
            main[self._whose(), map(self._game, by_use), p(".muted.how-it-works")[rules]],
        ]

    def on_whose(self, person: str) -> None:
        self.set_person(person)

    def set_person(self, person: str) -> None:
        self._person = person
        self._navigation.rename(practice_route(person))

    def on_practise(self, game: str) -> None:
        self._sitting.practise(self._due(game)[:A_SITTING])

    def on_habit(self, game: str, habit: str) -> None:
        self._sitting.practise(self._of_habit(game, habit)[:A_SITTING])

    def on_sample(self, game: str, habit: str) -> None:
        self._sitting.try_a_sample(game, habit)

    def on_review(self, game_id: str) -> None:
        self._navigation.go(route_to(Section.REVIEW, game_id))

    def on_level(self, game: str, level: str) -> None:
        keep_solo_level(game, level, self._ports.settings, self._ports.crew)
        self._navigation.go(route_to(Section.SOLO, f"{game}/setup"))

    def _come_back(self) -> None:
        self._navigation.go_instead(practice_route(self._person))

    def _history(self, game: str) -> History:
        return self._histories.get(self._person, {}).get(game, History())

    def _due(self, game: str) -> list[Puzzle]:
        now = self._ports.table.loop.now()
        return [each for each in self._history(game).waiting if each.is_due(now)]

    def _of_habit(self, game: str, habit: str) -> list[Puzzle]:
        return [each for each in self._history(game).waiting if each.habit == habit]

    def _name_and_look(self, person: str) -> tuple[str, Look]:
        member = self._ports.crew.crew.find(person)
        return (isolated(member.name), member.look) if member else (isolated(YOU), UNNAMED)

    def _whose(self) -> Node:
        def button(person: str) -> Node:
            name, look = self._name_and_look(person)
            is_chosen = pressed(person == self._person)
            return control(self.on_whose, person, steady=True, aria_pressed=is_chosen)[
                crest(look), span(dir="auto")[name]
            ]

        whose = say("Whose puzzles?")
        if len(self._people) > MOST_BUTTONS:
            names = [(each, self._name_and_look(each)[0]) for each in self._people]
            field = chooser(self.set_person, choices=names, chosen=self._person, aria_label=whose)
            return div(".row.whose")[crest(self._name_and_look(self._person)[1]), field]
        return (
            self._people != [ALONE]
            and div(".row.whose", role="group", aria_label=whose)[map(button, self._people)]
        )

    def _game(self, game: str) -> Node:
        history, drill, about = self._history(game), drill_for(game), blurb(game)
        progress = [
            progress_panel.charts(history, drill, self._name_and_look(self._person)[1]),
            progress_panel.habit(history, drill, partial(self._habit_button, game)),
            progress_panel.next_level(history, partial(self._level_button, game)),
        ]
        return section(id=f"practice-{game}", class_=f"theme-{game}", aria_label=about.title())[
            div(".puzzles")[
                div(".box-art", aria_hidden="true")[about.art()],
                div[h2[about.title()], p[self._counts(game)]],
                div(".puzzle-ways")[self._ways(game)],
            ],
            div(".getting-on")[h2[say("Progress")], progress],
        ]

    def _counts(self, game: str) -> str:
        history, due = self._history(game), len(self._due(game))
        later, retired = len(history.waiting) - due, len(history.puzzles) - len(history.waiting)
        if not history.puzzles:
            return say("No puzzles of your own yet.")
        return sentences(
            say_n("{n} puzzle is due.", "{n} puzzles are due.", due)
            if due
            else say("None is due."),
            say("Coming back later: {n}.", n=later) if later else "",
            say("Solved for good: {n}.", n=retired) if retired else "",
        )

    def _ways(self, game: str) -> Node:
        due, last = min(len(self._due(game)), A_SITTING), self._to_review(game)
        return [
            bool(due)
            and control(self.on_practise, game, look=".primary")[say("Practise {n}", n=due)],
            last
            and control(self.on_review, last, look="" if due else ".primary")[
                say("Review your last game")
            ],
            control(self.on_sample, game, "", look="" if due or last else ".primary")[
                say("Try a computer’s puzzle")
            ],
        ]

    def _to_review(self, game: str) -> str | None:
        """The last game, unless it is known to have been reviewed."""
        history = self._history(game)
        for result, seat in history.played[:1]:
            is_reviewed = reviewed_id(result.deal, result.ended_at, seat) in (
                each.id for each in history.reviewed
            ) or any(each.played_at == result.ended_at for each in history.puzzles)
            if result.kind.has_moves and result.id in self._logs and not is_reviewed:
                return result.id
        return None

    def _habit_button(self, game: str, habit: str) -> Node:
        """With none of the person's own left, the computers' games supply the same kind."""
        handler = self.on_habit if self._of_habit(game, habit) else self.on_sample
        return control(handler, game, habit)[say("Practise this")]

    def _level_button(self, game: str, level: str) -> Node:
        return control(self.on_level, game, level)[say("Set up a game")]
