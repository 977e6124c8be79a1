"""The pad's menu: the ways out, what can change, who plays, who joins, and who deals."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, div, h3, label, li, p, span, strong, ul

from ....games.game import Refusal
from ....games.skull_king.pad import Pad, check
from ....games.skull_king.pad.checks import NO_MORE_SEATS
from ....games.skull_king.pad.entries import Extra, Join, Leave, Undo
from ....people.crew import Member
from ....people.looks import looks_of, spare_look
from ....people.names import NameFault, clean_name, name_faults, settle_names
from ....people.seats import Seat
from ....storage.stores.crew import CrewStore
from ....ui.screens.club.person_sheet import ReturnQuestion
from ....ui.text import isolated, say, say_as
from ....ui.text.people import word_name_fault
from ....ui.widgets.controls import chooser, control, name_input, text_field
from ....ui.widgets.icons import crest, icon
from ..keeper import Keeper
from .page import dealer_chooser
from .scene import Scene, SheetName, Topic


class Changes(NamedTuple):
    end: Callable[[], None]
    leave: Callable[[int], None]
    come_back: Callable[[int], None]
    undo: Callable[[], None]


def last_round_if_ended(pad: Pad) -> int:
    """The open round counts if its tricks add up. That the bids were made is never assumed."""
    return len(pad.scored) + pad.open.adds_up


def way_to_end(pad: Pad, end: Callable[[], None]) -> Node:
    last = 0 if pad.is_over else last_round_if_ended(pad)
    return last > 0 and control(end)[say("End the game after round {number}", number=last)]


def render(scene: Scene, ways_out: Node, changes: Changes) -> Node:
    pad = scene.pad
    rules = control(scene.taps.open_sheet, SheetName.RULES)[say("Rules")]
    return (
        div(".person-foot")[ways_out, rules, way_to_end(pad, changes.end)],
        _changes(scene, changes.undo),
        not pad.is_over and _players(scene, changes),
    )


def add_round_button(scene: Scene) -> Node:
    add = control(scene.taps.propose, Topic.EXTRA)
    return scene.allows(Extra(1)) and add[say("Add a round")]


def undo_button(scene: Scene, undo: Callable[[], None]) -> Node:
    button = control(undo, look=".undo-change")
    return scene.allows(Undo()) and button[icon("undo"), say("Undo the last change")]


def _changes(scene: Scene, undo: Callable[[], None]) -> Node:
    propose = scene.taps.propose
    return (
        h3[say("Change the game")],
        div(".person-foot")[
            control(propose, Topic.RULES)[say("Change the rules")],
            control(propose, Topic.CARDS)[
                say("Cards in round {number}", number=scene.round.number)
            ],
            add_round_button(scene),
            undo_button(scene, undo),
        ],
    )


def _players(scene: Scene, changes: Changes) -> Node:
    pad, round_ = scene.pad, scene.pad.open
    # Leaving would wipe out the player's round, and joining would reopen everyone's bids.
    is_fixed = round_.is_in_play

    def leave(seat: int) -> Node:
        words = say("{name} leaves", name=scene.names[seat])
        is_barred = is_fixed or not scene.allows(Leave(seat))
        button = control(changes.leave, seat, disabled=is_barred, aria_label=words)
        return button[say_as("a player leaves the game", "Leaves")]

    def come_back(seat: int) -> Node:
        words = say("{name} comes back", name=scene.names[seat])
        is_barred = is_fixed or not scene.allows(Join(seat, round_.dealer))
        button = control(changes.come_back, seat, disabled=is_barred, aria_label=words)
        return button[say_as("a player returns to the game", "Comes back")]

    def player(seat: int) -> Node:
        is_away = seat not in round_.players
        return li(class_={"gone": is_away})[
            crest(scene.looks[seat]),
            strong[scene.names[seat]],
            come_back(seat) if is_away else leave(seat),
        ]

    why_not = _why_nobody_can_join(pad)
    join = control(
        scene.taps.open_sheet,
        SheetName.JOIN,
        disabled=is_fixed or bool(why_not),
        data_add_player=True,
    )
    return (
        h3[say("Who plays round {number}", number=round_.number)],
        p(".muted")[
            say("This round is under way. Once it is scored, people can join or leave.")
            if is_fixed
            else say("Whoever leaves keeps their total, and may come back.")
        ],
        ul(".menu-seats.pad-seats")[map(player, range(pad.seats))],
        div(".option")[join[say("Somebody joins")], why_not and span(".muted")[why_not]],
        dealer_chooser(scene),
    )


def _why_nobody_can_join(pad: Pad) -> str:
    match check(pad, Join(pad.seats, pad.open.dealer)):
        case None:
            return ""
        case Refusal("deck-too-small", (needed, _)):
            return say("The deck cannot deal {needed} cards to one more player.", needed=needed)
        case Refusal(NO_MORE_SEATS.code):
            return say("A pad has room for {n} names in all.", n=pad.seats)
    return say("Every seat is taken")


class Joining:
    def __init__(self, keeper: Keeper, crew: CrewStore, joined: Callable[[int], None]) -> None:
        self._keeper, self._crew, self._joined = keeper, crew, joined
        self._after, self._typed = keeper.pad.open.players[-1], ""
        self._return = ReturnQuestion(crew)

    @property
    def is_asking(self) -> bool:
        """Whether the name that was typed is that of somebody who was removed."""
        return self._return.is_open

    def step_back(self) -> bool:
        """Says whether it had an earlier page to return to."""
        return self._return.on_cancel_return()

    def render(self) -> Node:
        if self._return.is_open:
            return self._return.content()
        seats = self._keeper.save.seats
        places = [
            (seat, say("On the left of {name}", name=isolated(seats[seat].name)))
            for seat in self._keeper.pad.open.players
        ]
        mates = [
            control(self.on_seat, each.id, look=".mate")[
                crest(each.look), span[isolated(each.name)]
            ]
            for each in self._not_seated()
        ]
        return div(".person-form.pad-joining")[
            p(".muted")[say("A newcomer starts on 0. An adjustment can change that.")],
            label(".field")[
                say("Where do they sit?"),
                chooser(self.set_after, choices=places, chosen=self._after),
            ],
            self._newcomer(),
            bool(mates) and (h3[say("Or tap somebody from the Club")], div(".bench")[mates]),
        ]

    def _newcomer(self) -> Node:
        fault = self._fault(self._typed)
        taken = say("Somebody on this pad already has that name.")
        return (
            label(".field")[
                say("Somebody new"),
                name_input(
                    id="newcomer",
                    data_name=True,
                    data_enter="join",
                    enterkeyhint="done",
                    data_field=text_field(self.set_newcomer),
                    value=self._typed,
                    placeholder=isolated(self._settled("")),
                    aria_invalid="true" if fault else None,
                ),
                fault
                and span(".fault", role="alert")[
                    taken if fault is NameFault.TAKEN else word_name_fault(fault)
                ],
            ],
            control(self.on_add, look=".primary", id="join", disabled=bool(fault))[
                say("Join the game")
            ],
        )

    @property
    def _names(self) -> list[str]:
        return [seat.name for seat in self._keeper.save.seats]

    def _settled(self, typed: str) -> str:
        return settle_names([*self._names, typed], isolated)[-1]

    def _fault(self, typed: str) -> NameFault | None:
        return name_faults([isolated(name) for name in (*self._names, self._settled(typed))])[-1]

    def _not_seated(self) -> list[Member]:
        crew = self._crew.crew
        seated = set(map(crew.person_in, self._keeper.save.seats))
        return [each for each in crew.present if each not in seated and not self._fault(each.name)]

    def set_after(self, seat: int) -> None:
        self._after = seat

    def set_newcomer(self, text: str) -> None:
        self._typed = text

    def on_seat(self, member_id: str) -> None:
        for member in self._not_seated():
            if member.id == member_id:
                self._welcome(member.seated(Seat("")))

    def on_add(self) -> None:
        self._return.ask([self._typed], self._add)

    def _add(self) -> None:
        crew = [member.look for member in self._crew.crew.present]
        look = spare_look(looks_of(self._keeper.save.seats), crew)
        seat = Seat(self._settled(self._typed), colour=look.colour, crest=look.crest)
        self._welcome(self._crew.enrol([seat])[0].seated(seat) if clean_name(self._typed) else seat)

    def _welcome(self, seat: Seat) -> None:
        self._keeper.welcome(seat, self._after)
        self._joined(self._keeper.pad.seats - 1)
