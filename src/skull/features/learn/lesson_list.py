"""One game's lessons, with a tick for each that is finished, and the choice of rules."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from htpy import Node, div, h2, li, main, nav, ol, section, span, strong, ul

from ...games import REGISTRY, opaque_game
from ...storage.stores.settings import Settings, last_table
from ...ui.screens.setup.rules_form import RulesForm
from ...ui.shell.navigation import Navigation
from ...ui.shell.routes import PRACTICE, Section, route_to
from ...ui.shell.screen import Screen
from ...ui.table.blurb import blurb
from ...ui.table.game_screens import screens_for
from ...ui.text import say, say_as
from ...ui.widgets.controls import control, segment
from ...ui.widgets.frames import page_head
from ...ui.widgets.icons import icon
from ...ui.widgets.practice import practice_button
from .course import Lesson
from .courses import course_for

_ANY_RULESET = "*"


@dataclass(frozen=True)
class _Record:
    ruleset: str = ""
    finished: tuple[str, ...] = ()
    """Each is `RULESET/LESSON`, or `*/LESSON` for one with rules of its own."""


class LessonTicks:
    """Which lessons are finished. Read afresh each time, since another tab may be learning too."""

    def __init__(self, settings: Settings, game: str) -> None:
        self._settings, self._game = settings, game

    @property
    def ruleset(self) -> str:
        """Until the learner chooses one, that of the last set-up."""
        known = opaque_game(self._game).rulesets
        wanted = self._record.ruleset or last_table(self._settings, self._game).ruleset
        return wanted if wanted in known else "standard"

    @property
    def rules(self) -> object:
        return opaque_game(self._game).rulesets[self.ruleset]

    @property
    def finished(self) -> tuple[str, ...]:
        """Under the ruleset of the moment."""
        counted, ticks = (self.ruleset, _ANY_RULESET), self._record.finished
        parts = (tick.partition("/") for tick in ticks)
        return tuple(lesson for ruleset, _, lesson in parts if ruleset in counted)

    def choose(self, ruleset: str) -> None:
        self._keep(replace(self._record, ruleset=ruleset))

    def finish(self, lesson: Lesson[object]) -> None:
        under = _ANY_RULESET if lesson.rules else self.ruleset
        ticks = {*self._record.finished, f"{under}/{lesson.name}"}
        self._keep(_Record(self.ruleset, tuple(sorted(ticks))))

    @property
    def _record(self) -> _Record:
        stored = self._settings.get(f"learn:{self._game}", _Record())
        # Earlier releases stored a lesson's name alone, beside the ruleset that was chosen last.
        ticks = (tick if "/" in tick else f"{stored.ruleset}/{tick}" for tick in stored.finished)
        return replace(stored, finished=tuple(ticks))

    def _keep(self, record: _Record) -> None:
        self._settings.set(f"learn:{self._game}", record)


class LessonList(Screen):
    name = "learn"

    def __init__(
        self,
        game: str,
        ticks: LessonTicks,
        navigation: Navigation,
        play_solo: Callable[[], None],
    ) -> None:
        self._game, self._ticks = game, ticks
        self._navigation, self._play_solo = navigation, play_solo
        screens = screens_for(game)
        # An add-on has a lesson of its own, so its switch would change nothing here.
        plain = {name: each._replace(add_on=None) for name, each in screens.rulesets.items()}
        screens = replace(screens, rulesets=plain)
        self._form = RulesForm(game, screens, ticks.ruleset, ticks.rules, self._chosen)

    def render(self) -> Node:
        lessons, finished = course_for(self._game).lessons, self._ticks.finished
        due = next((each for each in lessons if each.name not in finished), None)
        solo = control(self._play_solo, look=".primary" * (not due), data_next=not due)
        practice = practice_button(self._navigation.go, PRACTICE)
        taught = [name for name, spec in REGISTRY.items() if spec.course]
        return div("#learn-page", class_=f"page learn theme-{self._game}")[
            page_head(say("Learn"), self._navigation.go_home, practice),
            nav(".segments", aria_label=say("Which game?"))[map(self._tab, taught)],
            main[
                self._form.rulesets(),
                section(".course", aria_labelledby="lessons-title")[
                    h2("#lessons-title")[say("Lessons")],
                    ol[
                        (
                            li[self._lesson(each, done=each.name in finished, due=each is due)]
                            for each in lessons
                        )
                    ],
                    solo[say("Play solo")],
                ],
                self._extras(finished),
            ],
        ]

    def _extras(self, finished: tuple[str, ...]) -> Node:
        extras = course_for(self._game).extras
        rows = [li[self._lesson(each, done=each.name in finished, due=False)] for each in extras]
        title = h2("#extras-title")[say("Know the game already?")]
        return bool(rows) and section(aria_labelledby="extras-title")[title, ul[rows]]

    def _chosen(self) -> None:
        self._ticks.choose(self._form.ruleset)

    def _tab(self, game: str) -> Node:
        route = route_to(Section.LEARN, game)
        button = segment(self._navigation.go_instead, route, chosen=game == self._game)
        return button[blurb(game).title()]

    def _lesson(self, lesson: Lesson[object], *, done: bool, due: bool) -> Node:
        route = route_to(Section.LEARN, f"{self._game}/{lesson.name}")
        return control(self._navigation.go, route, look=".primary" * due, data_next=due)[
            icon(lesson.icon),
            span(".ruleset-text")[strong[lesson.title()], " ", span[lesson.summary()]],
            done and span(".tick", role="img", aria_label=say_as("a lesson", "finished")),
        ]
