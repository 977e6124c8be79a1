"""The sheet where one of the crew gets a name, a colour and a crest, or is removed."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from htpy import Node, div, h3, label, p, span

from ....people.crew import Member
from ....people.looks import COLOURS, CRESTS, Look
from ....people.names import NameFault, clean_name, is_too_long
from ....people.seats import Seat
from ....storage.stores.crew import CrewStore
from ...text import isolated, say
from ...text.people import COLOUR_NAMES, CREST_NAMES, word_name_fault
from ...widgets.bindings import bind_tap
from ...widgets.controls import (
    bare_button,
    control,
    name_input,
    pressed,
    setting,
    switch,
    text_field,
)
from ...widgets.frames import sheet
from ...widgets.icons import crest, tint


def unsaved_warning(store: CrewStore) -> Node:
    text = say(
        "The Club’s people are not being saved, so changes last only while this tab is open."
    )
    return not store.is_saved and div(".banner", role="status")[span[text]]


class PersonSheet:
    """Nothing changes until Save, so that no half-typed name ever becomes somebody's."""

    def __init__(self, store: CrewStore) -> None:
        self._store = store
        self._return = ReturnQuestion(store)
        self._done: Callable[[Member], None] | None = None
        self._member: Member | None = None
        self._name, self._look = "", Look("", "")
        self._is_owner = self._was_owner = self._removing = False

    @property
    def is_open(self) -> bool:
        """It closes if another tab merges its person into somebody else."""
        member = self._member
        now = member and self._store.crew.find(member.id)
        return self._done is not None and not (member and now and now.id != member.id)

    @property
    def focus_key(self) -> str:
        return f"{self.is_open} {self._removing} {self._return.is_open}"

    def open(self, seat: Seat, done: Callable[[Member], None]) -> None:
        """On the seat's member, or on somebody new with the seat's name and look."""
        self._done, self._member = done, self._store.crew.find(seat.member)
        self._name, self._look = seat.name, Look(seat.colour, seat.crest)
        self._is_owner = self._member is not None and self._member == self._store.owner
        self._was_owner = self._is_owner
        self._removing = False

    def on_cancel(self) -> bool:
        """Says whether it was open."""
        was_open = self.is_open
        if self._removing:
            self._removing = False
        elif not self._return.on_cancel_return():
            self._done = None
        return was_open

    def render(self) -> Node:
        if not self.is_open:
            return None
        if self._member and self._removing:
            return self._question(self._member)
        if self._return.is_open:
            return self._return.render()
        title = say("Name, colour and crest") if self._member else say("Somebody new")
        return sheet(title, self._form(), self.on_cancel, say("Cancel"))

    def _form(self) -> Node:
        fault, look = self._fault(), self._look
        me = say("Solo games are yours, and other tables see this name.")
        return div(".person-form")[
            div(".person-head")[
                crest(look),
                label(".field")[
                    say("Name"),
                    name_input(
                        id="person-name",
                        data_field=text_field(self.set_person_name),
                        data_enter="save-person",
                        enterkeyhint="done",
                        value=self._name,
                        aria_invalid="true" if fault else None,
                    ),
                    fault and span(".fault", role="alert")[fault],
                ],
            ],
            h3("#colours-title")[say("Colour")],
            div(".swatches", role="group", aria_labelledby="colours-title")[
                map(self._colour, COLOURS)
            ],
            h3("#crests-title")[say("Crest")],
            div(".swatches.crests", role="group", aria_labelledby="crests-title")[
                map(self._crest, CRESTS)
            ],
            setting(say("This is me"), me, switch(self.set_owner, on=self._is_owner)),
            div(".person-foot")[
                bool(self._member) and control(self.on_remove_person)[say("Remove from the Club")],
                control(
                    self.on_save,
                    look=".primary",
                    id="save-person",
                    disabled=bool(fault) or not clean_name(self._name),
                )[say("Save")],
            ],
        ]

    def _colour(self, colour: str) -> Node:
        return bare_button(
            bind_tap(self.on_colour, colour, steady=True),
            f".swatch.paint.{tint(Look(colour, ''))}",
            aria_label=COLOUR_NAMES[colour](),
            aria_pressed=pressed(colour == self._look.colour),
        )

    def _crest(self, name: str) -> Node:
        return bare_button(
            bind_tap(self.on_crest, name, steady=True),
            ".swatch",
            aria_label=CREST_NAMES[name](),
            aria_pressed=pressed(name == self._look.crest),
        )[crest(Look(self._look.colour, name))]

    def _question(self, member: Member) -> Node:
        text = say(
            "Their games and wins stay. To bring {name} back, add somebody with the same name.",
            name=isolated(member.name),
        )
        remove = control(self.on_really_remove, look=".danger")[say("Remove")]
        title = say("Remove {name}?", name=isolated(member.name))
        content = div(".person-form")[p[text], div(".row")[remove]]
        return sheet(title, content, self.on_cancel, say("Cancel"))

    def _fault(self) -> str:
        name = clean_name(self._name)
        if is_too_long(name):
            return word_name_fault(NameFault.TOO_LONG)
        namesake = self._store.crew.named(name)
        if namesake and not (self._member and self._member.id == namesake.id):
            return say("Somebody in the Club already has that name.")
        return ""

    def set_person_name(self, text: str) -> None:
        self._name = text

    def set_owner(self, is_owner: bool) -> None:
        self._is_owner = is_owner

    def on_colour(self, colour: str) -> None:
        self._look = self._look._replace(colour=colour)

    def on_crest(self, name: str) -> None:
        self._look = self._look._replace(crest=name)

    def on_save(self) -> None:
        if not self._fault() and self.is_open:  # Or another tab has just changed the crew.
            self._return.ask([] if self._member else [self._name], self._save)

    def _save(self) -> None:
        name, (colour, crest_) = clean_name(self._name), self._look
        member = self._member or self._store.enrol([Seat(name, colour=colour, crest=crest_)])[0]
        # Only what was changed here, since another tab may have changed the rest.
        typed = replace(member, name=name, colour=colour, crest=crest_)
        now = self._store.crew.find(member.id) or member
        changes = {key: new for key, new in vars(typed).items() if new != getattr(member, key)}
        is_owner = self._is_owner
        if self._member and is_owner == self._was_owner:
            is_owner = now == self._store.owner
        self._finish(self._store.edit(replace(now, **changes), is_owner=is_owner))

    def on_remove_person(self) -> None:
        self._removing = True

    def on_really_remove(self) -> None:
        assert self._member
        if self.is_open:
            self._store.remove(self._member)
            self._finish(self._member)

    def _finish(self, member: Member) -> None:
        done, self._done, self._removing = self._done, None, False
        assert done
        done(member)


class ReturnQuestion:
    """Asks whether a name that was typed means somebody who was removed from the crew."""

    def __init__(self, store: CrewStore) -> None:
        self._store = store
        self._candidates: list[Member] = []
        """The first is being asked about."""
        self._then: Callable[[], None] = lambda: None

    @property
    def is_open(self) -> bool:
        return bool(self._candidates)

    def ask(self, names: Iterable[str], then: Callable[[], None]) -> None:
        """Calls `then` when whoever is back is in the crew again: at once, if nobody can be."""
        crew, self._then = self._store.crew, then
        self._go_on([member for name in names for member in crew.once_named(name)])

    def on_cancel_return(self) -> bool:
        """Says whether it was open."""
        was_open, self._candidates = self.is_open, []
        return was_open

    def render(self) -> Node:
        if not self.is_open:
            return None
        title = say("Is {name} back?", name=isolated(self._candidates[0].name))
        return sheet(title, self.content(), self.on_cancel_return, say("Cancel"))

    def content(self) -> Node:
        member = self._candidates[0]
        text = say(
            "Somebody called {name} was removed from the Club. If this is the same person, their"
            " games and wins come back with them.",
            name=isolated(member.name),
        )
        return div(".person-form")[
            div(".person-head")[crest(member.look), p[text]],
            div(".person-foot")[
                control(self.on_same_person)[say("The same person")],
                control(self.on_new_person, data_next=True)[say("Somebody new")],
            ],
        ]

    def on_same_person(self) -> None:
        self._store.bring_back(self._candidates[0])
        crew = self._store.crew
        self._go_on([each for each in self._candidates[1:] if not crew.named(each.name)])

    def on_new_person(self) -> None:
        self._go_on(self._candidates[1:])

    def _go_on(self, candidates: list[Member]) -> None:
        self._candidates = candidates
        if not candidates:
            self._then()
