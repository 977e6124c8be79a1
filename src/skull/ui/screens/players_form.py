"""The half of set-up that says who plays, and in what order."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from htpy import Node, h2, input, li, ol, section, span

from ...people.names import NameFault, clean_name, name_faults, name_key, settle_names
from ...people.seats import HERE, Seat
from ..text import Phrase, say
from ..text.people import COMPUTERS, word_name_fault
from ..widgets.controls import chooser, control, text_field

COMPUTER_NAMES = (
    *(Phrase("Barnacle"), Phrase("Cutlass"), Phrase("Doubloon"), Phrase("Gully")),
    *(Phrase("Marlin"), Phrase("Pepper"), Phrase("Squall"), Phrase("Tar")),
)


class PlayersForm:
    def __init__(self, seats: Sequence[Seat], sizes: range, changed: Callable[[], None]) -> None:
        self.seats = list(seats)
        """With their names as typed."""
        self._sizes, self._changed = sizes, changed

    @property
    def has_faults(self) -> bool:
        return any(name_faults(_names(self.seats)))

    def together(self) -> tuple[Seat, ...]:
        return _named(self.seats)

    def solo(self) -> tuple[Seat, ...]:
        """The first person stays, and computers take the other seats."""
        person = next((seat for seat in self.seats if not seat.bot), Seat(""))
        bots = [seat for seat in self.seats if seat.bot]
        spare = [Seat("", "normal")] * len(self.seats)
        return _named([person, *bots, *spare][: len(self.seats)])

    def render(self) -> Node:
        names, full = _names(self.seats), len(self.seats) == self._sizes[-1]
        return section(aria_labelledby="players-title")[
            h2("#players-title")[say("Players, clockwise")],
            ol(".players")[map(self._player, range(len(names)), names, name_faults(names))],
            control(self.on_add, disabled=full, data_add_player=True)[say("Add a player")],
        ]

    def _player(self, at: int, name: str, fault: NameFault | None) -> Node:
        seat, number, fewest = self.seats[at], at + 1, len(self.seats) == self._sizes[0]
        up, out = say("Move player {n} up", n=number), say("Remove player {n}", n=number)
        players = [(HERE, say("Person")), *((level, words()) for level, words in COMPUTERS.items())]
        return li(id=f"player-{at}", class_=f"player seat-{at}")[
            input(
                id=f"name-{at}",
                data_name=True,
                data_field=text_field(self.set_name, at),
                value=seat.name,
                placeholder=name,
                autocomplete="off",
                dir="auto",
                aria_label=say("Name of player {n}", n=number),
                aria_invalid="true" if fault else None,
                aria_describedby=fault and f"fault-{at}",
            ),
            chooser(
                self.set_bot,
                at,
                choices=players,
                chosen=seat.played_by,
                aria_label=say("Who plays player {n}", n=number),
            ),
            control(self.on_raise, at, look=".square", disabled=at == 0, aria_label=up)["↑"],
            control(self.on_remove, at, look=".square", disabled=fewest, aria_label=out)["×"],
            fault and span(".fault", id=f"fault-{at}", role="alert")[word_name_fault(fault)],
        ]

    def set_name(self, at: int, name: str) -> None:
        self.seats[at] = replace(self.seats[at], name=name)
        self._changed()

    def set_bot(self, at: int, player: str) -> None:
        self.seats[at] = self.seats[at].given_to(player)
        self._changed()

    def on_add(self) -> None:
        self.seats.append(Seat(""))
        self._changed()

    def on_remove(self, at: int) -> None:
        del self.seats[at]
        self._changed()

    def on_raise(self, at: int) -> None:
        self.seats.insert(at - 1, self.seats.pop(at))
        self._changed()


def _named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(map(Seat, _names(seats), (seat.bot for seat in seats)))


def _names(seats: Sequence[Seat]) -> list[str]:
    typed = {name_key(seat.name) for seat in seats}
    spare = (name() for name in COMPUTER_NAMES if name_key(name()) not in typed)
    names = [clean_name(seat.name) or (next(spare) if seat.bot else "") for seat in seats]
    return settle_names(names, lambda number: say("Player {n}", n=number))
