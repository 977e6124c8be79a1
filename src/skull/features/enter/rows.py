"""The part of the form that says who played, and how each of them did."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node, div, h2, input, li, ol, p, section, span

from ...games import REGISTRY
from ...people.crew import Member
from ...people.looks import Look
from ...people.names import NameFault, clean_name
from ...storage.stores.crew import CrewStore
from ...ui.text import isolated, say, say_as
from ...ui.text.people import word_name_fault
from ...ui.text.typed import with_other_sign
from ...ui.widgets.bindings import bind_tap
from ...ui.widgets.controls import bare_button, control, name_input, pressed, text_field
from ...ui.widgets.frames import FIELD, Focus
from ...ui.widgets.icons import crest
from .draft import Draft, Row, read_score

PEOPLE_AT_ONCE = 12
_NEWCOMER = Look("mist", "person")


class RowsForm:
    def __init__(
        self,
        draft: Callable[[], Draft],
        change: Callable[[Draft], None],
        crew: CrewStore,
        focus: Focus,
    ) -> None:
        self._draft, self._change, self._crew, self._focus = draft, change, crew, focus
        self._shown = PEOPLE_AT_ONCE

    def render(self, *, marks_gaps: bool) -> Node:
        """`marks_gaps` once the player has tried to go on without something."""
        draft = self._draft()
        faults = draft.name_faults(self._crew.crew)
        return section(aria_labelledby="players-title")[
            h2("#players-title")[say("Who played?")],
            not draft.has_totals
            and p(".muted")[say("Say who won. The others share second place.")],
            ol(".lineup")[(self._row(at, fault, marks_gaps) for at, fault in enumerate(faults))],
            self._bench(),
        ]

    def _row(self, at: int, fault: NameFault | None, marks_gaps: bool) -> Node:
        draft, number = self._draft(), at + 1
        row = draft.rows[at]
        person, is_missing = row.person(self._crew.crew), marks_gaps and not clean_name(row.name)
        return li(".lineup-row.entered-row", id=f"player-{at}")[
            crest(person.look if person else _NEWCOMER),
            div(".lineup-name")[
                name_input(
                    id=f"name-{at}",
                    data_name=True,
                    data_field=text_field(self.set_name, at),
                    data_focus=self._focus.is_on(f"{FIELD} name {at}"),
                    value=row.name,
                    placeholder=say("Name"),
                    aria_label=say("Name of player {n}", n=number),
                    aria_invalid="true" if fault or is_missing else None,
                    aria_describedby=fault and f"fault-{at}",
                )
            ],
            self._score(at, marks_gaps) if draft.has_totals else self._won(at),
            bare_button(
                bind_tap(self.on_remove, at),
                ".unseat",
                disabled=len(draft.rows) <= REGISTRY[draft.game].players[0],
                aria_label=say("Remove player {n}", n=number),
            )["×"],
            fault and span(".fault", id=f"fault-{at}", role="alert")[word_name_fault(fault)],
        ]

    def _score(self, at: int, marks_gaps: bool) -> Node:
        text = self._draft().rows[at].score
        field = input(
            id=f"score-{at}",
            data_field=text_field(self.set_score, at),
            data_focus=self._focus.is_on(f"{FIELD} score {at}"),
            value=text,
            placeholder=say("Score"),
            inputmode="numeric",
            autocomplete="off",
            aria_label=say("Score of player {n}", n=at + 1),
            aria_invalid="true" if marks_gaps and read_score(text) is None else None,
        )
        # An iPhone's keypad has no minus.
        words = say("Change the sign of player {n}’s score", n=at + 1)
        flip = control(self.on_sign, at, look=".square", steady=True, aria_label=words)
        return div(".entered-score")[field, flip["+/−"]]

    def _won(self, at: int) -> Node:
        return control(
            self.on_won,
            at,
            steady=True,
            aria_pressed=pressed(self._draft().rows[at].won),
            aria_describedby=f"name-{at}",
        )[say_as("marks the winner of a game", "Won")]

    def _bench(self) -> Node:
        waiting, is_on = self._waiting(), self._focus.is_on
        more = len(waiting) - self._shown

        def person(at: int, member: Member) -> Node:
            return control(
                self.on_seat,
                member.id,
                look=".mate",
                disabled=self._free_row is None and self._is_full,
                data_focus=is_on(f"member {at}"),
                aria_label=say("Add {name}", name=isolated(member.name)),
            )[crest(member.look), span(dir="auto")[member.name]]

        add = control(
            self.on_add, disabled=self._is_full, data_add_player=True, data_focus=is_on("add")
        )
        return div(".bench")[
            (person(*each) for each in enumerate(waiting[: self._shown])),
            more > 0 and control(self.on_more)[say("Show more ({n} left)", n=more)],
            add[span(aria_hidden="true")["+"], say("Somebody new")],
        ]

    def _waiting(self) -> list[Member]:
        crew = self._crew.crew
        listed = {row.person(crew) for row in self._draft().rows}
        return [member for member in crew.present if member not in listed]

    @property
    def _is_full(self) -> bool:
        draft = self._draft()
        return len(draft.rows) >= REGISTRY[draft.game].players[-1]

    @property
    def _free_row(self) -> int | None:
        return next((at for at, row in enumerate(self._draft().rows) if not row.name.strip()), None)

    def _put(self, at: int, *rows: Row) -> None:
        """In place of that row, or after the last."""
        draft = self._draft()
        self._change(replace(draft, rows=(*draft.rows[:at], *rows, *draft.rows[at + 1 :])))

    def set_name(self, at: int, name: str) -> None:
        self._put(at, replace(self._draft().rows[at], name=name, member=""))

    def set_score(self, at: int, score: str) -> None:
        self._put(at, replace(self._draft().rows[at], score=score))

    def on_sign(self, at: int) -> None:
        self.set_score(at, with_other_sign(self._draft().rows[at].score))

    def on_won(self, winner: int) -> None:
        draft = self._draft()
        rows = (replace(row, won=at == winner) for at, row in enumerate(draft.rows))
        self._change(replace(draft, rows=tuple(rows)))

    def on_remove(self, at: int) -> None:
        self._put(at)
        self._focus.move_to("add")

    def on_add(self) -> None:
        at = len(self._draft().rows)
        self._put(at, Row())
        self._focus.move_to(f"{FIELD} name {at}")

    def on_seat(self, member_id: str) -> None:
        waiting, rows, free = self._waiting(), self._draft().rows, self._free_row
        for place, member in enumerate(waiting):
            if member.id == member_id:
                at, row = (len(rows), Row()) if free is None else (free, rows[free])
                self._put(at, replace(row, name=member.name, member=member.id))
                neighbour = f"member {min(place, len(waiting) - 2)}"
                self._focus.move_to(neighbour if waiting[1:] else "add")

    def on_more(self) -> None:
        self._focus.move_to(f"member {self._shown}")
        self._shown += PEOPLE_AT_ONCE
