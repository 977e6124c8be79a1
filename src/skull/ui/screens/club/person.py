"""One person's page: who they are, the ways to change that, and below it their figures."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from htpy import Node, div, h2, header, main, p, section, span

from ....people.crew import Member
from ....people.seats import Seat
from ....storage.format.results import Result
from ....storage.stores.crew import CrewStore
from ...shell.navigation import Navigation
from ...shell.routes import Section, route_to
from ...shell.screen import Screen
from ...text import isolated, say
from ...widgets.controls import control
from ...widgets.frames import heading, notice
from ...widgets.icons import crest, tint
from .frame import back_to_club, club_button
from .merge_sheet import MergeSheet
from .person_sheet import PersonSheet, unsaved_warning


class PersonPorts(NamedTuple):
    navigation: Navigation
    results: Callable[[], Sequence[Result]]
    announce: Callable[[str], None]


class PersonScreen(Screen):
    name = "person"

    def __init__(
        self, member_id: str, figures: Screen, store: CrewStore, ports: PersonPorts
    ) -> None:
        """`figures` is drawn below the head, and is told whenever the people change."""
        self._id, self.figures, self._store, self._ports = member_id, figures, store, ports
        self._edit, self._merge = PersonSheet(store), MergeSheet(store, ports.results, self._merged)

    @property
    def focus_key(self) -> str:
        return f"{self.name} {self._id} {self._edit.focus_key} {self._merge.focus_key}"

    @property
    def has_sheet(self) -> bool:
        return self._edit.is_open or self._merge.is_open

    def dismiss(self) -> bool:
        return self._merge.on_cancel_merge() or self._edit.on_cancel()

    def storage_changed(self) -> None:
        self._store.flush()
        self.figures.storage_changed()

    def leave(self) -> None:
        self.figures.leave()

    def render(self) -> Node:
        back = club_button(self._ports.navigation)
        if (member := self._store.crew.find(self._id)) is None:
            why = say("The address names somebody who is not in this device’s Club.")
            return notice("person", say("Nobody here"), why, back)
        page = div(f"#person.page.standings.{tint(member.look)}")[
            header(".page-head")[back, crest(member.look), heading(isolated(member.name))],
            main[
                unsaved_warning(self._store),
                self._actions(member),
                self.figures.render(),
                self._merges(member),
            ],
        ]
        over = self._edit.render() or self._merge.render()
        return div("#under.under", inert=self.has_sheet)[page], over

    def _actions(self, member: Member) -> Node:
        may_merge = len(self._store.crew.people) > 1
        return div(".row.person-actions")[
            member.removed and p(".muted")[say("No longer in the Club")],
            member == self._store.owner and p(".news")[say("This is me")],
            not member.removed and control(self.on_edit)[say("Edit")],
            may_merge and control(self.on_merge)[say("Merge with another name")],
        ]

    def _merges(self, member: Member) -> Node:
        rows = [
            div(".merged")[
                crest(part.look),
                span[isolated(part.name)],
                control(self.on_split, part.id)[say("Separate")],
            ]
            for part in self._store.crew.merged_into(member)
        ]
        return bool(rows) and section(".merges")[h2[say("Merged into this person")], rows]

    def on_edit(self) -> None:
        if member := self._store.crew.find(self._id):
            self._edit.open(member.seated(Seat("")), self._edited)

    def on_merge(self) -> None:
        if member := self._store.crew.find(self._id):
            self._merge.open(member)

    def on_split(self, record_id: str) -> None:
        member, part = self._store.crew.find(self._id), self._store.crew.record(record_id)
        if member and part and part.merged_into:
            name = isolated(self._store.split(part).name)
            self._changed(member, say("Separated. {name} has their own games again.", name=name))

    def _edited(self, member: Member) -> None:
        if member.id in (each.id for each in self._store.crew.present):
            self.figures.storage_changed()
        else:
            back_to_club(self._ports.navigation)

    def _merged(self, member: Member) -> None:
        name = isolated(member.name)
        self._changed(member, say("Merged. {name} has the games of both.", name=name))

    def _changed(self, member: Member, news: str) -> None:
        """The page is theirs from now on, whichever of their names led to it."""
        self._ports.announce(news)
        self._ports.navigation.go_instead(route_to(Section.STANDINGS, member.id))
