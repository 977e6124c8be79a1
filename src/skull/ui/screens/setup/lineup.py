"""The seats of a game that has not begun."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Self

from ....people.crew import Member, as_today, is_only_a_name
from ....people.looks import COLOURS, CRESTS, NAMES_BY_CREST, Look, spare_look
from ....people.names import YOU, NameFault, clean_name, name_faults, name_key, settle_names
from ....people.seats import HERE, LEVELS, PHONE, Seat
from ....storage.stores.crew import CrewStore
from ...text import isolated

USUAL_PLAYERS = 4
EMPTY, COMPUTER = Seat(""), Seat("", "normal")


def crest_named(name: str) -> str | None:
    key = name_key(name)
    return next((crest for crest, own in NAMES_BY_CREST.items() if name_key(own) == key), None)


class Lineup:
    def __init__(self, seats: Iterable[Seat], store: CrewStore) -> None:
        self.seats = list(seats)
        """With their names as typed, and each with a look."""
        self._store = store
        self.has_phone: Callable[[Seat], bool] = lambda _: False
        """Whether that person's phone is connected now."""
        self._kept_here: set[str] = set()
        self._displaced: dict[str, str] = {}
        """By a computer's crest, the id of the person whose seat it was given."""
        self.follow_crew()

    @classmethod
    def as_left(cls, seats: Sequence[Seat], sizes: range, store: CrewStore) -> Self:
        if len(seats) not in sizes or any(seat.bot not in (None, *LEVELS) for seat in seats):
            seats = [EMPTY] * USUAL_PLAYERS
        if all(map(is_only_a_name, seats)):
            seats, owner = list(as_today(store.crew, seats)), store.owner
            if owner and seats[0] == EMPTY and all(seat.member != owner.id for seat in seats):
                seats[0] = owner.seated(EMPTY)
        return cls(seats, store)

    @property
    def names(self) -> list[str]:
        """A blank one gets a default."""
        typed = (
            clean_name(seat.name) or (NAMES_BY_CREST[seat.crest] if seat.bot else "")
            for seat in self.seats
        )
        names = settle_names(list(typed), isolated)
        match [(at, seat) for at, seat in enumerate(self.seats) if not seat.bot]:
            case [(at, alone)] if alone.is_here and not clean_name(alone.name):
                names[at] = YOU
        return names

    @property
    def players(self) -> list[str]:
        """Who plays each seat. A connected phone plays its person's, unless set-up is told not."""
        return [
            PHONE
            if seat.is_here and _person_key(seat) not in self._kept_here and self.has_phone(seat)
            else seat.played_by
            for seat in self._named
        ]

    @property
    def faults(self) -> list[NameFault | None]:
        return name_faults(list(map(isolated, self.names)))

    @property
    def ashore(self) -> list[Member]:
        """The crew who have no seat."""
        seated = {seat.member for seat in self.seats}
        return [member for member in self._store.crew.present if member.id not in seated]

    @property
    def newcomers(self) -> list[str]:
        """The names that were typed, and that nobody in the crew has."""
        typed = (clean_name(seat.name) for seat in self.seats if not (seat.bot or seat.member))
        return list(filter(None, typed))

    @property
    def free_seat(self) -> int | None:
        blank = (at for at, seat in enumerate(self.seats) if not (seat.bot or seat.name.strip()))
        return next(blank, None)

    def follow_crew(self) -> None:
        """After a change to the crew. Whoever was removed leaves their seat, and two who were
        merged keep only the first of theirs.
        """
        crew = self._store.crew
        for at, seat in enumerate(self.seats):
            if member := crew.find(seat.member) or self._typed_member(seat):
                gone = member.removed or any(each.member == member.id for each in self.seats[:at])
                self.seats[at] = EMPTY if gone else member.seated(_vacated(seat))
            else:
                self.seats[at] = replace(seat, member="")
        self._settle()

    def put(self, at: int, seat: Seat) -> None:
        """In that place, or after the last."""
        self.seats[at : at + 1] = [seat]
        self._settle()

    def rename(self, at: int, text: str) -> None:
        """The seat goes to whoever has that name, or to somebody new. Nobody is renamed."""
        seat = self.seats[at]
        if not seat.bot and (member := self._store.crew.named(text)):
            seat = member.seated(seat)
        elif seat.member:
            seat = _vacated(seat)
        self.put(at, replace(seat, name=text))

    def give(self, at: int, player: str) -> None:
        old = self.seats[at]
        new = old.given_to(player)
        if bool(new.bot) == bool(old.bot):
            self.put(at, new)
        else:
            self.put(at, Seat("", new.bot, on_phone=player == PHONE))
            self.rename(at, "" if old.member else old.name)
            if new.bot:
                self._displaced[self.seats[at].crest] = old.member
            else:
                self._seat_again(at, self._displaced.pop(old.crest, ""))
        if player == HERE:
            self._kept_here.add(_person_key(self._named[at]))

    def _seat_again(self, at: int, member_id: str) -> None:
        if (member := self._store.crew.find(member_id)) and member in self.ashore:
            self.seat_member(at, member)

    def seat_member(self, at: int, member: Member) -> None:
        self.put(at, member.seated(_vacated(self.seats[at]) if self.seats[at:] else EMPTY))

    def move(self, at: int, to: int) -> None:
        self.seats.insert(to, self.seats.pop(at))

    def begin(self) -> tuple[Seat, ...]:
        """The game's seats. Everyone who was named is in the crew from now on."""
        for at, player in enumerate(self.players):
            self.seats[at] = replace(self.seats[at], on_phone=player == PHONE)
        named = {
            at: replace(seat, name=name)
            for at, seat in enumerate(self.seats)
            if not seat.bot and (name := clean_name(seat.name))
        }
        for at, member in zip(named, self._store.enrol(named.values()), strict=True):
            self.seats[at] = member.seated(_vacated(self.seats[at]))
        self._settle()
        return tuple(replace(seat, guest="") for seat in self._named)

    @property
    def _named(self) -> list[Seat]:
        return [replace(seat, name=name) for name, seat in zip(self.names, self.seats, strict=True)]

    def _typed_member(self, seat: Seat) -> Member | None:
        """One who joined the crew after their name was typed here."""
        member = None if seat.bot else self._store.crew.named(seat.name)
        return None if member and any(member.id == each.member for each in self.seats) else member

    def _settle(self) -> None:
        """A seat keeps the look that it was given, until one of the crew sits down with it."""
        taken = [Look(seat.colour, seat.crest) for seat in self.seats if seat.member]
        crew = [member.look for member in self._store.crew.present]
        others = [at for at, seat in enumerate(self.seats) if not seat.member]
        for at in sorted(others, key=lambda at: not self.seats[at].colour):
            seat, spare = self.seats[at], spare_look(taken, crew)
            colours = set(COLOURS) - {look.colour for look in taken}
            crests = self._free_crests(seat, {look.crest for look in taken}, spare.crest)
            look = Look(
                seat.colour if seat.colour in colours else spare.colour,
                seat.crest if seat.crest in crests else crests[0],
            )
            self.seats[at] = replace(seat, colour=look.colour, crest=look.crest)
            taken.append(look)

    def _free_crests(self, seat: Seat, taken: set[str], spare: str) -> list[str]:
        """The best first. A computer's goes with its name, which no other seat may have."""
        if not seat.bot:
            return [spare, *(crest for crest in CRESTS if crest not in taken)]
        if own := crest_named(seat.name):
            return [own]
        named = {crest_named(each.name) for each in self.seats}
        free = [crest for crest in NAMES_BY_CREST if crest not in taken | named]
        return free or list(NAMES_BY_CREST)


def _person_key(seat: Seat) -> str:
    return seat.member or name_key(seat.name)


def _vacated(seat: Seat) -> Seat:
    """For another person, who plays it in the same way."""
    return replace(EMPTY, on_phone=seat.is_on_a_phone)
