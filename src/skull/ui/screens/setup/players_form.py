"""The half of set-up that says who plays, and in what order."""

from collections.abc import Callable

from htpy import Node, div, h2, li, ol, p, section, span

from ....people.crew import Member
from ....people.looks import Look, looks_of
from ....people.names import NameFault
from ....people.seats import HERE, PHONE
from ...text import isolated, say, say_as
from ...text.people import COMPUTERS, word_name_fault
from ...widgets.bindings import bind_tap
from ...widgets.controls import bare_button, chooser, control, name_input, text_field
from ...widgets.frames import FIELD, Focus
from ...widgets.icons import crest, icon
from ..club.person_sheet import PersonSheet
from .lineup import COMPUTER, EMPTY, Lineup

CREW_AT_ONCE = 12
LENGTHY = 12
"""A longer name is set smaller on a phone."""
_ICONS = {HERE: "person", PHONE: "phone"}


class PlayersForm:
    def __init__(
        self,
        lineup: Lineup,
        sizes: range,
        person: PersonSheet,
        focus: Focus,
        announce: Callable[[str], None],
        changed: Callable[[], None],
        *,
        people_only: bool = False,
        is_solo: bool = False,
    ) -> None:
        self._lineup, self._sizes, self._person = lineup, sizes, person
        self._focus, self._announce, self._changed = focus, announce, changed
        self._is_solo = is_solo
        self._shown, self._people_only = CREW_AT_ONCE, people_only

    def render(self) -> Node:
        lineup = self._lineup
        looks = looks_of(tuple(lineup.seats))
        rows = range(len(looks)), map(isolated, lineup.names), looks, lineup.players, lineup.faults
        return section(aria_labelledby="players-title")[
            h2("#players-title")[say("Who is playing?")],
            ol(".lineup")[map(self._row, *rows)],
            p("#how-to-move", hidden=True)[say("Or drag it, or use the up and down arrow keys.")],
            self._bench(),
        ]

    @property
    def _is_full(self) -> bool:
        return len(self._lineup.seats) == self._sizes[-1]

    @property
    def _has_room(self) -> bool:
        return not self._is_full or self._lineup.free_seat is not None

    @property
    def _next_seat(self) -> int:
        free = self._lineup.free_seat
        return len(self._lineup.seats) if free is None else free

    @property
    def _seat_for_a_computer(self) -> int | None:
        """A blank one, unless it is that of somebody who plays alone as "You"."""
        seats = self._lineup.seats
        is_yours = self._is_solo and sum(not seat.bot for seat in seats) == 1
        if self._lineup.free_seat is not None and not is_yours:
            return self._lineup.free_seat
        return None if self._is_full else len(seats)

    def _row(self, at: int, name: str, look: Look, player: str, fault: NameFault | None) -> Node:
        seat, number, is_on = self._lineup.seats[at], at + 1, self._focus.is_on
        move = say("Move player {n} up", n=number) if at else say("Move player 1 to the end")
        return li(".lineup-row", id=f"player-{at}")[
            bare_button(
                bind_tap(self.on_raise, at),
                ".grip",
                data_place=text_field(self.set_place, at),
                data_focus=is_on(f"grip {at}"),
                aria_label=move,
                aria_describedby="how-to-move",
            ),
            span(".lineup-crest")[crest(look)]
            if seat.bot
            else bare_button(
                bind_tap(self.on_edit, at),
                ".lineup-crest",
                data_focus=is_on(f"crest {at}"),
                aria_label=say("Change {name}’s name, colour or crest", name=name),
            )[crest(look)],
            div(".lineup-name")[
                name_input(
                    id=f"name-{at}",
                    data_name=True,
                    data_field=text_field(self.set_name, at),
                    data_focus=is_on(f"{FIELD} {at}"),
                    value=seat.name,
                    placeholder=name,
                    class_={"computer": bool(seat.bot), "lengthy": len(name) > LENGTHY},
                    aria_label=say("Name of player {n}", n=number),
                    aria_invalid="true" if fault else None,
                    aria_describedby=fault and f"fault-{at}",
                ),
                seat.bot and span(aria_hidden="true")[COMPUTERS[seat.bot]()],
            ],
            not self._people_only and self._played_by(at, player),
            bare_button(
                bind_tap(self.on_remove, at),
                ".unseat",
                disabled=len(self._lineup.seats) == self._sizes[0],
                data_focus=is_on(f"remove {at}"),
                aria_label=say("Remove player {n}", n=number),
            )["×"],
            fault and span(".fault", id=f"fault-{at}", role="alert")[word_name_fault(fault)],
        ]

    def _played_by(self, at: int, player: str) -> Node:
        people = {HERE: say_as("who plays a seat", "Here"), PHONE: say("Phone")}
        players = [*people.items(), *((level, words()) for level, words in COMPUTERS.items())]
        who = say("Who plays player {n}", n=at + 1)
        return span(".played-by")[
            icon(_ICONS.get(player, "computer")),
            chooser(self.set_bot, at, choices=players, chosen=player, aria_label=who),
        ]

    def _bench(self) -> Node:
        ashore, is_on = self._lineup.ashore, self._focus.is_on
        more = len(ashore) - self._shown
        return [
            bool(ashore)
            and p(".muted")[
                say("From the Club: tap to seat") if self._has_room else say("Every seat is taken")
            ],
            bool(ashore)
            and div("#ashore.bench")[
                (self._member(at, member) for at, member in enumerate(ashore[: self._shown])),
                more > 0 and control(self.on_more)[say("Show more ({n} left)", n=more)],
            ],
            div("#newcomers.bench")[
                control(
                    self.on_add,
                    disabled=self._is_full,
                    data_add_player=True,
                    data_focus=is_on("add"),
                )[span(aria_hidden="true")["+"], say("Somebody new")],
                not self._people_only
                and control(
                    self.on_add_computer,
                    disabled=self._seat_for_a_computer is None,
                    data_focus=is_on("computer"),
                )[span(aria_hidden="true")["+"], say("A computer")],
            ],
        ]

    def _member(self, at: int, member: Member) -> Node:
        return control(
            self.on_seat,
            member.id,
            look=".mate",
            disabled=not self._has_room,
            data_focus=self._focus.is_on(f"member {at}"),
            aria_label=say("Seat {name}", name=isolated(member.name)),
        )[crest(member.look), span(dir="auto")[member.name]]

    def set_name(self, at: int, name: str) -> None:
        self._lineup.rename(at, name)
        self._changed()

    def set_bot(self, at: int, player: str) -> None:
        self._lineup.give(at, player)
        self._changed()

    def set_place(self, at: int, place: str) -> None:
        to, name = int(place), isolated(self._lineup.names[at])
        self._lineup.move(at, to)
        self._focus.move_to(f"grip {to}")
        self._announce(say("{name} is now in seat {n}.", name=name, n=to + 1))
        self._changed()

    def on_raise(self, at: int) -> None:
        self.set_place(at, str((at - 1) % len(self._lineup.seats)))

    def on_remove(self, at: int) -> None:
        seats, name = self._lineup.seats, isolated(self._lineup.names[at])
        del seats[at]
        row = min(at, len(seats) - 1)
        self._focus.move_to(f"remove {row}" if len(seats) > self._sizes[0] else f"grip {row}")
        self._announce(say("{name} left the table.", name=name))
        self._changed()

    def on_add(self) -> None:
        at = len(self._lineup.seats)
        self._lineup.put(at, EMPTY)
        self._focus.move_to(f"{FIELD} {at}")
        self._changed()

    def on_add_computer(self) -> None:
        if (at := self._seat_for_a_computer) is not None:
            self._lineup.put(at, COMPUTER)
            self._sat(at, f"grip {at}" if self._seat_for_a_computer is None else "computer")

    def on_seat(self, member_id: str) -> None:
        ashore = self._lineup.ashore
        for at, member in enumerate(ashore):
            if member.id == member_id:
                beyond = "add" if self._people_only else "computer"
                neighbour = f"member {min(at, len(ashore) - 2)}" if ashore[1:] else beyond
                self._lineup.seat_member(place := self._next_seat, member)
                self._sat(place, neighbour)

    def on_more(self) -> None:
        self._focus.move_to(f"member {self._shown}")
        self._shown += CREW_AT_ONCE

    def on_edit(self, at: int) -> None:
        def done(member: Member) -> None:
            self._lineup.seat_member(at, member)
            self._lineup.follow_crew()
            self._changed()

        self._focus.move_to(f"crest {at}")
        self._person.open(self._lineup.seats[at], done)

    def _sat(self, at: int, focus_next: str) -> None:
        self._focus.move_to(focus_next if self._has_room else f"grip {at}")
        name = isolated(self._lineup.names[at])
        self._announce(say("{name} is now in seat {n}.", name=name, n=at + 1))
        self._changed()
