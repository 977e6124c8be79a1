"""The crew, in a store that other tabs share, and that may be full or blocked."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from ..games import GAMES
from ..people.crew import Crew, Member, is_only_a_name
from ..people.likeness import as_today
from ..people.looks import Look
from ..people.names import clean_name
from ..people.seats import Seat
from .codec import decode, encode, encode_fields, from_json, to_json, with_defaults
from .faults import DecodeError, Fault
from .last_table import last_table
from .overflow import Overflow
from .ports import Clock, Storage, StorageError
from .results import Result
from .saves import LONGEST_TEXT, Save
from .settings import Settings

KEY, MERGED_KEY = "crew", "crew-merged"
"""A tab that is still on an earlier release drops any record in `KEY` that has `merged`, and would
write the crew back without it. So whole records of merged people have a key of their own.
"""


def member_from_data(data: object) -> Member:
    """Raises `DecodeError`."""
    member = decode(Member, with_defaults(Member, data), KEY)
    if len(member.name) <= LONGEST_TEXT:
        member = replace(member, name=clean_name(member.name))
    if not member.is_valid:
        raise DecodeError(Fault.BAD_MEMBER)
    return member


class CrewStore:
    """Each change is made to the crew as it is stored at that moment, so that two tabs' changes
    add up. What the store refuses is held by this tab, and merged in when there is room.
    """

    def __init__(
        self, storage: Storage, tab_storage: Storage, settings: Settings, clock: Clock
    ) -> None:
        self._storage, self._overflow = storage, Overflow(tab_storage, "held:")
        self._settings, self._clock = settings, clock
        self._texts: tuple[str | None, ...] = ()
        self._crew = Crew()

    @property
    def crew(self) -> Crew:
        """Only for reading."""
        texts = self._read()
        if texts != self._texts:
            self._texts, self._crew = texts, Crew()
            for text in texts:
                self._crew.merge(_members(text))
        return self._crew

    @property
    def owner(self) -> Member | None:
        """Whose device this is."""
        return self.crew.named(self._settings.get("nickname", ""))

    @property
    def is_saved(self) -> bool:
        return self._overflow.get(KEY) is None

    def as_today(self, save: Save) -> Save:
        return replace(save, seats=as_today(self.crew, save.seats, save.people))

    def gather(self, saves: Iterable[Save | Result]) -> None:
        """Adds whoever is known only from the nickname, an older last table or these games."""
        left_seated = (seat for game in GAMES for seat in last_table(self._settings, game).seats)
        nickname = clean_name(self._settings.get("nickname", ""))
        with self._changing() as crew:
            if Member("0", nickname).is_valid:
                crew.enrol(nickname, None, self._now())
            crew.adopt(filter(is_only_a_name, left_seated))
            crew.adopt(seat for save in saves for seat in save.seats)

    def adopt(self, seats: Iterable[Seat]) -> None:
        with self._changing() as crew:
            crew.adopt(seats)

    def enrol(self, seats: Iterable[Seat]) -> list[Member]:
        with self._changing() as crew:
            now = self._now()
            return [crew.enrol(seat.name, Look(seat.colour, seat.crest), now) for seat in seats]

    def edit(self, member: Member, *, is_owner: bool) -> Member:
        was_owner = (owner := self.owner) and owner.id == member.id
        with self._changing() as crew:
            crew.merge([replace(member, edited_at=0)])  # The store may have been cleared since.
            known = crew.find(member.id) or member
            member = crew.edit(replace(member, id=known.id), self._now())
        if is_owner or was_owner:
            self._settings.set("nickname", member.name if is_owner else "")
        return member

    def remove(self, member: Member) -> None:
        self.edit(replace(member, removed=True), is_owner=False)

    def unite(self, kept: Member, gone: Member) -> Member:
        with self._following_the_owner() as crew:
            return crew.unite(kept, gone, self._now())

    def merge(self, members: Iterable[Member]) -> None:
        with self._following_the_owner() as crew:
            crew.merge(members)

    @contextmanager
    def _following_the_owner(self) -> Iterator[Crew]:
        owner = self.owner
        with self._changing() as crew:
            yield crew
        if owner and (now := crew.find(owner.id)) and now != owner:
            self._settings.set("nickname", "" if now.removed else now.name)

    def flush(self) -> None:
        """Tries again to store what was refused."""
        if not self.is_saved:
            self._write(self.crew)

    @contextmanager
    def _changing(self) -> Iterator[Crew]:
        crew = self.crew
        before = crew.records
        yield crew
        if crew.records != before:
            self._write(crew)

    def _write(self, crew: Crew) -> None:
        try:
            if merged := tuple(member for member in crew.records if member.merged):
                self._storage.set(MERGED_KEY, to_json(encode(merged)))
            self._storage.set(KEY, to_json(list(map(_without_merged, crew.records))))
        except StorageError:
            self._overflow.set(KEY, to_json(encode(crew.records)))
        else:
            self._overflow.remove(KEY)
        self._texts = self._read()

    def _read(self) -> tuple[str | None, ...]:
        held = self._overflow.get(KEY)
        with suppress(StorageError):
            return self._storage.get(KEY), self._storage.get(MERGED_KEY), held
        return (held,)

    def _now(self) -> int:
        return int(self._clock.now())


def _without_merged(member: Member) -> dict[str, object]:
    return {name: value for name, value in encode_fields(member).items() if name != "merged"}


def _members(text: str | None) -> list[Member]:
    """A record that cannot be read costs only itself."""
    members: list[Member] = []
    with suppress(DecodeError):
        records = from_json(text or "[]")
        for data in records if isinstance(records, list) else ():
            with suppress(DecodeError):
                members.append(member_from_data(data))
    return members
