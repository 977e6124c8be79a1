"""The Club's People: a card for each, which leads to their page."""

from collections.abc import Callable

from htpy import Node, div, li, main, p, small, span, strong, ul

from ....people.crew import Member
from ....people.looks import spare_look
from ....people.seats import Seat
from ....storage.stores.crew import CrewStore
from ...shell.routes import PEOPLE, Route, Section, route_to
from ...text import say, sentences
from ...text.causes import DAMAGED_CREW, word_cause
from ...widgets.controls import control
from ...widgets.icons import crest
from .frame import Tab, invitation
from .person_sheet import PersonSheet, unsaved_warning


class People(Tab):
    name, route = "crew", PEOPLE

    def __init__(
        self, store: CrewStore, go: Callable[[Route], None], export_damage: Callable[[], None]
    ) -> None:
        self._store, self._go, self._export_damage = store, go, export_damage
        self._newcomer = PersonSheet(store)

    @property
    def focus_key(self) -> str:
        return self._newcomer.focus_key

    @property
    def has_sheet(self) -> bool:
        return self._newcomer.is_open

    def dismiss(self) -> bool:
        return self._newcomer.on_cancel()

    def storage_changed(self) -> None:
        self._store.flush()

    def render(self) -> Node:
        return main("#people-tab")[unsaved_warning(self._store), self._damage(), self._cards()]

    def sheet(self) -> Node:
        return self._newcomer.render()

    def _damage(self) -> Node:
        if not (damage := self._store.damage):
            return None
        return div(".banner", role="status")[
            span[sentences(DAMAGED_CREW(), word_cause(damage.cause))],
            control(self._export_damage)[say("Export")],
            control(self._store.delete_damage)[say("Delete the damaged record")],
        ]

    def _cards(self) -> Node:
        members, owner = self._store.crew.present, self._store.owner
        if not members:
            text = say("Who plays here? Add them now, or just name them when you set up a game.")
            add = control(self.on_new, look=".primary")[say("Somebody new")]
            return invitation("crew", text, add)
        new = control(self.on_new, look=".crew-card.crew-new")[
            span(".plus", aria_hidden="true")["+"], strong[say("Somebody new")]
        ]
        return [
            ul(".crew")[(li[self._card(member, member == owner)] for member in members), li[new]],
            p(".muted")[say("Tap somebody to see their figures, edit them, or merge two names.")],
        ]

    def _card(self, member: Member, is_owner: bool) -> Node:
        return control(self.on_person, member.id, look=".crew-card")[
            crest(member.look),
            strong(dir="auto")[member.name],
            is_owner and small[say("This is me")],
        ]

    def on_person(self, member_id: str) -> None:
        self._go(route_to(Section.STANDINGS, member_id))

    def on_new(self) -> None:
        colour, crest_ = spare_look((), [member.look for member in self._store.crew.present])
        self._newcomer.open(Seat("", colour=colour, crest=crest_), lambda _: None)
