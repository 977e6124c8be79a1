"""The sheet where two of the Club's people turn out to be one."""

from collections.abc import Callable, Sequence

from htpy import Node, div, h3, p, span

from ....people.crew import Member, members_at
from ....storage.format.results import Result
from ....storage.stores.crew import CrewStore
from ...text import isolated, say, say_n
from ...widgets.controls import control, pressed
from ...widgets.frames import sheet
from ...widgets.icons import crest


class MergeSheet:
    """It holds ids, and looks each up as it is drawn: another tab may change the crew."""

    def __init__(
        self,
        store: CrewStore,
        results: Callable[[], Sequence[Result]],
        done: Callable[[Member], None],
    ) -> None:
        self._store, self._results, self._done = store, results, done
        self._ids: list[str] = []
        """Who was opened, and then who was picked."""
        self._kept, self._together = "", 0

    @property
    def _people(self) -> list[Member]:
        people = {member.id: member for member in self._store.crew.people}
        return [people[each] for each in self._ids] if people.keys() >= {*self._ids} else []

    @property
    def is_open(self) -> bool:
        return bool(self._people)

    @property
    def focus_key(self) -> str:
        return str(len(self._people))

    def open(self, member: Member) -> None:
        self._ids = [member.id]

    def on_cancel_merge(self) -> bool:
        """Says whether it was open."""
        was_open, self._ids = self.is_open, []
        return was_open

    def render(self) -> Node:
        match self._people:
            case [one]:
                title, content = say("Merge two names"), self._choice(one)
            case [one, other]:
                title, content = say("Merge these two?"), self._question(one, other)
            case _:
                return None
        return sheet(title, div(".person-form")[content], self.on_cancel_merge, say("Cancel"))

    def _choice(self, one: Member) -> Node:
        others = [member for member in self._store.crew.people if member != one]
        others.sort(key=lambda member: member.removed)
        return [
            p[say("Which of these is the same person as {name}?", name=isolated(one.name))],
            div(".people")[(control(self.on_same_as, each.id)[_named(each)] for each in others)],
        ]

    def _question(self, one: Member, other: Member) -> Node:
        outcome = say(
            "{one} and {other} become one person, with all the games and wins of both."
            " It can be undone from that person’s page.",
            one=isolated(one.name),
            other=isolated(other.name),
        )

        def keep(member: Member) -> Node:
            chosen = pressed(member.id == self._kept)
            return control(self.on_keep, member.id, steady=True, aria_pressed=chosen)[
                _named(member)
            ]

        return [
            p[outcome],
            self._together > 0 and p(".fault")[word_games_together(self._together)],
            h3("#keep-title")[say("The name and crest to keep")],
            div(".people", role="group", aria_labelledby="keep-title")[keep(one), keep(other)],
            div(".row")[
                control(self.on_really_merge, look=".primary", data_next=True)[say("Merge")]
            ],
        ]

    def on_same_as(self, member_id: str) -> None:
        self._ids.append(member_id)
        self._kept, crew, both = member_id, self._store.crew, set(self._people)
        tables = (members_at(crew, result.seats, result.people) for result in self._results())
        self._together = sum(map(both.issubset, tables))

    def on_keep(self, member_id: str) -> None:
        self._kept = member_id

    def on_really_merge(self) -> None:
        people, self._ids = self._people, []
        if people:
            kept, gone = sorted(people, key=lambda member: member.id != self._kept)
            self._done(self._store.merge(kept, gone))


def _named(member: Member) -> Node:
    name = isolated(member.name)
    return crest(member.look), span[say("{name} (removed)", name=name) if member.removed else name]


def word_games_together(games: int) -> str:
    return say_n(
        "They sat in {n} game together, so they may be two people. If you merge them, only"
        " the better result in it counts.",
        "They sat in {n} games together, so they may be two people. If you merge them, only"
        " the better result in each counts.",
        games,
    )
