"""The people who play on this device, and which seats in its games were theirs."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256
from itertools import count, islice

from .looks import COLOURS, CRESTS, Look, spare_look
from .names import clean_name, is_too_long, name_key, number_of_unnamed
from .seats import Seat

_ID = re.compile(r"[0-9a-z-]{1,64}")
_LOOKS_TO_DIFFER_FROM = 48


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    colour: str = ""
    crest: str = ""
    also: tuple[str, ...] = ()
    """More ids that mean this person: those of their later names, and those from other devices."""
    removed: bool = False
    """They stay on record, or their old games would bring them back."""
    edited_at: int = 0
    """Of two records of one person, the later is right."""
    merged: tuple[str, ...] = ()
    """The own ids of those who were once listed apart, and turned out to be this person."""

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.also

    @property
    def look(self) -> Look:
        return Look(self.colour, self.crest)

    @property
    def is_valid(self) -> bool:
        named = self.name and not is_too_long(self.name) and self.name == clean_name(self.name)
        return bool(named) and all(map(_ID.fullmatch, (*self.ids, *self.merged)))

    def seated(self, seat: Seat) -> Seat:
        return replace(seat, name=self.name, member=self.id, colour=self.colour, crest=self.crest)


@lru_cache(maxsize=1024)
def id_for(name: str, namesakes: int = 0) -> str:
    """Made from the name, so that a seat with only a name finds its person, renamed or not, and
    so that two tabs or devices that add the same person agree.
    """
    return sha256(f"{namesakes} {name_key(name)}".encode()).hexdigest()[:12]


def person_key(seat: Seat) -> str:
    """The same for a person's seats in any game, whether or not they are in the crew yet."""
    return seat.member or id_for(seat.name)


def is_only_a_name(seat: Seat) -> bool:
    """Set-up gives every seat a colour, so one without is from before the crew."""
    return not seat.colour and not seat.member


def _person_id(seat: Seat) -> str | None:
    """None for a seat that nobody named."""
    if seat.member:
        return seat.member
    named = seat.guest or is_only_a_name(seat)
    return id_for(seat.name) if named and number_of_unnamed(seat.name) is None else None


class Crew:
    """No id means two people, and no two who are present share a name."""

    def __init__(self, members: Iterable[Member] = ()) -> None:
        self._members: dict[str, Member] = {}
        self._own_ids: dict[str, str] = {}
        self._present: dict[str, str] = {}
        """Ids by `name_key`."""
        self.merge(members)

    @property
    def records(self) -> tuple[Member, ...]:
        """Those who were removed too."""
        return tuple(self._members.values())

    @property
    def present(self) -> list[Member]:
        return [member for member in self._members.values() if not member.removed]

    def find(self, any_id: str) -> Member | None:
        return self._members.get(self._own_ids.get(any_id, ""))

    def named(self, name: str) -> Member | None:
        return self._members.get(self._present.get(name_key(name), ""))

    def person_in(self, seat: Seat) -> Member | None:
        return self.find(_person_id(seat) or "")

    def enrol(self, name: str, look: Look | None, now: int) -> Member:
        """Whoever has that name. One who was removed comes back, with their past."""
        if member := self.named(name):
            return member
        for member in self._members.values():
            if name_key(member.name) == name_key(name):
                return self.edit(replace(member, name=name, removed=False), now)
        free = next(each for each in _ids_for(name) if each not in self._own_ids)
        return self._put(Member(free, name, *(look or Look("", ""))))

    def edit(self, member: Member, now: int) -> Member:
        """A name that somebody else has is not taken."""
        edited_at = max(now, self._members[member.id].edited_at + 1)
        self._take(replace(member, also=(*member.also, id_for(member.name)), edited_at=edited_at))
        return self._members[member.id]

    def unite(self, kept: Member, gone: Member, now: int) -> Member:
        """The two become one person, with the name and the look of `kept`."""
        return self.edit(replace(kept, merged=(*kept.merged, gone.id)), now)

    def adopt(self, seats: Iterable[Seat]) -> None:
        """Adds the people in these seats who are not on record."""
        for seat in seats:
            if not seat.bot and (person := _person_id(seat)) and person not in self._own_ids:
                member = Member(person, clean_name(seat.name), seat.colour, seat.crest)
                if member.is_valid:
                    self._take(member)

    def merge(self, members: Iterable[Member]) -> None:
        """Takes in another tab's or another device's records."""
        # Those on record first: a change of name may free the name that a newcomer has.
        for member in sorted(members, key=lambda each: each.id not in self._own_ids):
            self._take(member)

    def _take(self, theirs: Member) -> None:
        theirs = self._absorb(theirs)
        namesake = None if theirs.removed else self.named(theirs.name)
        ours = self.find(theirs.id) or namesake
        new_ids = tuple(each for each in dict.fromkeys(theirs.ids) if each not in self._own_ids)
        if ours is None:
            self._put(replace(theirs, also=new_ids[1:]))
        else:
            # Whoever renamed or removed the spare name elsewhere did not mean the whole person.
            is_spare = theirs.id in ours.merged and ours.id not in theirs.ids
            latest = theirs if theirs.edited_at > ours.edited_at and not is_spare else ours
            name = latest.name if namesake in (None, ours) else ours.name
            clashes = self.named(name) not in (None, ours)
            removed, also = latest.removed or clashes, ours.also + new_ids
            merged = tuple(dict.fromkeys(ours.merged + theirs.merged))
            latest = replace(latest, id=ours.id, name=name, also=also, merged=merged)
            self._put(replace(latest, removed=removed))

    def _absorb(self, theirs: Member) -> Member:
        """Takes off the record anyone who was merged into them, and gives them those ids."""
        for merged_id in theirs.merged:
            gone = self.find(merged_id)
            if gone and gone != self.find(theirs.id):
                self._strike(gone)
                merged = tuple(dict.fromkeys((*theirs.merged, gone.id, *gone.merged)))
                theirs = replace(theirs, also=theirs.also + gone.ids, merged=merged)
        return theirs

    def _strike(self, member: Member) -> None:
        del self._members[member.id]
        for each in member.ids:
            del self._own_ids[each]
        if not member.removed:
            del self._present[name_key(member.name)]

    def _put(self, member: Member) -> Member:
        if member.colour not in COLOURS or member.crest not in CRESTS:
            newest = islice(reversed(self._members.values()), _LOOKS_TO_DIFFER_FROM)
            spare = spare_look((), [each.look for each in newest if not each.removed])
            member = replace(member, colour=spare.colour, crest=spare.crest)
        if (old := self._members.get(member.id)) and not old.removed:
            del self._present[name_key(old.name)]
        self._members[member.id] = member
        self._own_ids |= dict.fromkeys(member.ids, member.id)
        if not member.removed:
            self._present[name_key(member.name)] = member.id
        return member


def _ids_for(name: str) -> Iterator[str]:
    return (id_for(name, namesakes) for namesakes in count())
