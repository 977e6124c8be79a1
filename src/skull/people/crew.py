"""The people who play on this device, and which seats in its games were theirs.

An id is random, and means the same person on every device. Formats 1 to 3 made one from a name,
so an old id holds only within the store or the file that it is in.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256
from itertools import count, islice
from secrets import token_hex

from .looks import COLOURS, CRESTS, Look, looks_of, spare_look
from .names import SOMEBODY, clean_name, is_too_long, name_key, number_of_unnamed, numbered
from .seats import Seat

ID = re.compile(r"[0-9a-z-]{1,64}")
_LOOKS_TO_DIFFER_FROM = 48
_RANDOM = re.compile(r"[0-9a-f]{16}")


def new_id() -> str:
    return token_hex(8)


def is_old(person_id: str) -> bool:
    return not _RANDOM.fullmatch(person_id)


def replacing(old_id: str, origin: str) -> str:
    """The id that an old one gets. `origin` is a store's random id, or a digest of a file: two
    tabs then agree without writing anything, and two devices do not.
    """
    return sha256(f"{origin} {old_id}".encode()).hexdigest()[:16]


@lru_cache(maxsize=1024)
def old_id_of(name: str) -> str:
    return sha256(f"0 {name_key(name)}".encode()).hexdigest()[:12]


def is_only_a_name(seat: Seat) -> bool:
    """Set-up gives every seat a colour, so one without is from before the crew."""
    return not seat.colour and not seat.member


def id_in(seat: Seat) -> str:
    """The id that the seat was played under. Blank if nobody named it."""
    if seat.member:
        return seat.member
    named = seat.guest or is_only_a_name(seat)
    return old_id_of(seat.name) if named and number_of_unnamed(seat.name) is None else ""


def seat_alone(seats: Sequence[Seat], people: Collection[int]) -> int | None:
    """That of this device's own player, in a game with no other person and under no name."""
    match [at for at, seat in enumerate(seats) if at in people or not seat.bot]:
        case [at] if not id_in(seats[at]) and seats[at].name != SOMEBODY:
            return at
    return None


@dataclass(frozen=True)
class Member:
    """A record. A person is one that is merged into no other, with all those merged into it."""

    id: str
    name: str
    """Blank only where format 3 merged them and forgot it, until one of their seats is seen."""
    colour: str = ""
    crest: str = ""
    removed: bool = False
    """They stay on record, or their old games would bring them back."""
    edited_at: int = 0
    """When the name, the look or `removed` last changed."""
    merged_into: str = ""
    linked_at: int = 0
    """When `merged_into` last changed."""
    old_ids: tuple[str, ...] = ()

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.old_ids

    @property
    def look(self) -> Look:
        return Look(self.colour, self.crest)

    @property
    def is_valid(self) -> bool:
        named = (self.name or self.merged_into) and not is_too_long(self.name)
        ids = (*self.ids, self.merged_into or self.id)
        return bool(named) and self.name == clean_name(self.name) and all(map(ID.fullmatch, ids))

    def seated(self, seat: Seat) -> Seat:
        return replace(seat, name=self.name, member=self.id, colour=self.colour, crest=self.crest)

    def edited(self, now: int) -> "Member":
        """Later than the last edit, even if the clock was put back."""
        return replace(self, edited_at=max(now, self.edited_at + 1))

    def linked(self, into: str, now: int) -> "Member":
        """Merged into that id, or with a blank one, into nobody."""
        return replace(self, merged_into=into, linked_at=max(now, self.linked_at + 1))


class Crew:
    """It never changes. No id means two records, and no two who are present share a name: the
    later to take one gets a number after it.
    """

    def __init__(self, records: Iterable[Member] = (), earlier: "Crew | None" = None) -> None:
        """Whoever is present in `earlier` has first claim to the name that they have there."""
        self._records: dict[str, Member] = {}
        self._by_old_id: dict[str, str] = {}
        for record in records:
            self._add(record)
        self._persons: dict[str, str] = {}
        """For each record's id, that of the person."""
        for record_id in self._records:
            self._follow_merges(record_id)
        self._present: dict[str, str] = {}
        """Ids by `name_key`."""
        self._hand_out_names(earlier._present if earlier else {})

    @property
    def records(self) -> tuple[Member, ...]:
        return tuple(self._records.values())

    @property
    def people(self) -> list[Member]:
        """Those who were removed too."""
        return [record for record in self._records.values() if not record.merged_into]

    @property
    def present(self) -> list[Member]:
        return [person for person in self.people if not person.removed]

    def record(self, any_id: str) -> Member | None:
        return self._records.get(self._by_old_id.get(any_id, any_id))

    def find(self, any_id: str) -> Member | None:
        """The person whom that id means today."""
        record = self.record(any_id)
        return record and self.person_of(record)

    def person_of(self, record: Member) -> Member:
        return self._records[self._persons[record.id]]

    def person_in(self, seat: Seat) -> Member | None:
        return self.find(id_in(seat))

    def named(self, name: str) -> Member | None:
        """Of those who are present."""
        return self._records.get(self._present.get(name_key(name), ""))

    def once_named(self, name: str) -> list[Member]:
        """Those who were removed, and whom somebody who types that name may mean."""
        removed = () if self.named(name) else (each for each in self.people if each.removed)
        return [person for person in removed if name_key(person.name) == name_key(name)]

    def merged_into(self, person: Member) -> list[Member]:
        """The merges that can be undone."""
        return [each for each in self.records if each.merged_into == person.id and each.name]

    def updated(self, records: Iterable[Member]) -> "Crew":
        """With those in place of the records of the same ids, or after the last."""
        changed = {record.id: record for record in records}
        return Crew((self._records | changed).values(), self) if changed else self

    def joined(self, records: Iterable[Member]) -> "Crew":
        """With another copy of this device's own crew, such as a second tab's."""
        latest: dict[str, Member] = {}
        for theirs in records:
            ours = latest.get(theirs.id) or self._records.get(theirs.id, theirs)
            edit = max(ours, theirs, key=lambda each: (each.edited_at, bool(each.name)))
            link = max(ours, theirs, key=lambda each: each.linked_at)
            latest[theirs.id] = replace(
                edit,
                merged_into=link.merged_into,
                linked_at=link.linked_at,
                old_ids=tuple(dict.fromkeys(ours.old_ids + theirs.old_ids)),
            )
        return self.updated(latest.values())

    def adopting(self, seats: Iterable[Seat], origin: str) -> "Crew":
        """With the people in these seats who are not on record. `origin` is as for `replacing`."""
        found: dict[str, Member] = {}
        seen: set[str] = set()
        by_name = dict(self._present)
        for seat in seats:
            played_as = id_in(seat) if seat.member or not seat.bot else ""
            known = self.record(played_as)
            if not played_as or played_as in seen or (known and known.name):
                continue
            record = Member(played_as, clean_name(seat.name), seat.colour, seat.crest)
            if not record.is_valid:
                continue
            if known:
                record = replace(known, name=record.name)
            elif is_old(played_as):  # In those formats, one name was one person.
                own = by_name.setdefault(name_key(record.name), replacing(played_as, origin))
                record = found.get(own) or self._records.get(own) or replace(record, id=own)
                record = replace(record, old_ids=(*record.old_ids, played_as))
            seen.add(played_as)
            found[record.id] = record
        return self.updated(found.values())

    def _add(self, record: Member) -> None:
        if record.colour not in COLOURS or record.crest not in CRESTS:
            newest = islice(reversed(self._records.values()), _LOOKS_TO_DIFFER_FROM)
            spare = spare_look((), [each.look for each in newest if not each.removed])
            record = replace(record, colour=spare.colour, crest=spare.crest)
        if record.old_ids:
            free = (each for each in record.old_ids if is_old(each) and each not in self._by_old_id)
            record = replace(record, old_ids=tuple(free))
            self._by_old_id |= dict.fromkeys(record.old_ids, record.id)
        self._records[record.id] = record

    def _follow_merges(self, record_id: str) -> None:
        """A link that leads nowhere is cut, and so is one by which two tabs closed a circle."""
        path: dict[str, None] = {}
        while record_id not in self._persons:
            path[record_id] = None
            record = self._records[record_id]
            if record.merged_into in self._records and record.merged_into not in path:
                record_id = record.merged_into
            else:
                if record.merged_into:
                    self._records[record_id] = replace(
                        record, merged_into="", name=record.name or "?"
                    )
                self._persons[record_id] = record_id
        self._persons |= dict.fromkeys(path, self._persons[record_id])

    def _hand_out_names(self, held: dict[str, str]) -> None:
        keyed = [(name_key(person.name), person) for person in self.present]
        keyed.sort(key=lambda each: held.get(each[0]) != each[1].id)
        late = [
            each for each in keyed if self._present.setdefault(each[0], each[1].id) != each[1].id
        ]
        numbers: dict[str, Iterator[int]] = {}
        for key, person in late:
            names = (numbered(person.name, n) for n in numbers.setdefault(key, count(2)))
            name = next(each for each in names if name_key(each) not in self._present)
            self._present[name_key(name)] = person.id
            self._records[person.id] = replace(person, name=name)


def records_at(crew: Crew, seats: Sequence[Seat], people: Collection[int]) -> list[Member | None]:
    """By seat. `people` are the seats where a computer only stands in for a person."""
    return [
        crew.record(id_in(seat)) if seat.member or not seat.bot or at in people else None
        for at, seat in enumerate(seats)
    ]


def members_at(crew: Crew, seats: Sequence[Seat], people: Collection[int]) -> list[Member | None]:
    """As `records_at`, after any merges."""
    return [record and crew.person_of(record) for record in records_at(crew, seats, people)]


def as_today(crew: Crew, seats: Sequence[Seat], people: Collection[int] = ()) -> tuple[Seat, ...]:
    """With today's names and looks. Each keeps its id, so that a merge can be undone."""
    return _giving_way(
        [
            replace(crew.person_of(record).seated(seat), member=record.id) if record else seat
            for seat, record in zip(seats, records_at(crew, seats, people), strict=True)
        ]
    )


def _giving_way(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A computer or an unnamed player gives up a colour or a crest that a member has chosen."""
    order = sorted(range(len(seats)), key=lambda at: not seats[at].member)
    looks = dict(zip(order, looks_of(tuple(seats[at] for at in order)), strict=True))
    return tuple(
        replace(seat, colour=looks[at].colour, crest=looks[at].crest)
        if seat.colour and not seat.member
        else seat
        for at, seat in enumerate(seats)
    )
