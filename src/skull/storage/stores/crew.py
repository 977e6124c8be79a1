"""The crew, in a store that other tabs share, and that may be full or blocked."""

from collections.abc import Callable, Iterable, Set
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...games import REGISTRY
from ...people.crew import Crew, Member, as_today, is_only_a_name, new_id
from ...people.names import clean_name
from ...people.seats import Seat
from ...people.who_is_who import Answers, questions, taken_in
from ..format.codec import to_json
from ..format.errors import Cause
from ..format.people import crew_from, crew_to_data, salvage
from ..format.results import Result
from ..format.saves import Save
from ..ports import Clock, Storage, StorageError
from .migrations import OLD_CREW_KEYS, remove_old_crew
from .settings import Settings, last_table
from .unsaved import UnsavedTexts

KEY, DAMAGED_KEY = "people", "people-damaged"
NEWCOMERS_KEY = "somebody-new"
"""The ids of the strangers who were answered so, with a comma between one import and the next."""
BY_LINK_KEY = "people-by-link"
"""The ids of the records that nothing but a result's link has brought."""


class Damage(NamedTuple):
    text: str
    cause: Cause


class CrewStore:
    """Each change is made to the crew as it is stored at that moment, so that two tabs' changes
    add up. What the store refuses is held by this tab, and joined in when there is room.
    """

    def __init__(
        self, storage: Storage, tab_storage: Storage, settings: Settings, clock: Clock
    ) -> None:
        self._storage, self._unsaved = storage, UnsavedTexts(tab_storage, "held:")
        self._settings, self._clock = settings, clock
        self._texts: tuple[str, ...] = ()
        self._crew = Crew()
        self._unsound: list[str] = []
        """Those of `_texts` that could not be read whole."""
        self.on_write: Callable[[str], None] = lambda _: None
        """Given the whole crew's text after each change."""

    @property
    def crew(self) -> Crew:
        self._look_again()
        return self._crew

    @property
    def owner(self) -> Member | None:
        """Whose device this is."""
        return self.crew.named(self._settings.get("nickname", ""))

    @property
    def is_saved(self) -> bool:
        return not self._unsaved.names()

    @property
    def damage(self) -> Damage | None:
        """What was stored and could not be read whole. It is kept until somebody deletes it."""
        self._look_again()
        with suppress(StorageError):
            if texts := self._damaged_texts():
                cause = next(filter(None, (salvage(text)[1] for text in texts)), None)
                return cause and Damage("\n".join(texts), cause)
        return None

    def delete_damage(self) -> None:
        self._write(self.crew)
        with suppress(StorageError):
            self._storage.remove(DAMAGED_KEY)

    def as_today(self, save: Save) -> Save:
        return replace(save, seats=as_today(self.crew, save.seats, save.people))

    def gather(self, saves: Iterable[Save | Result]) -> None:
        """Adds whoever is known only from the last tables, these games or the nickname."""
        left = (seat for game in REGISTRY for seat in last_table(self._settings, game).seats)
        named = (seat for seat in left if seat.member or is_only_a_name(seat))
        self.adopt([*named, *(seat for save in saves for seat in save.seats)])
        nickname = clean_name(self._settings.get("nickname", ""))
        if Member("0", nickname).is_valid and not self.crew.once_named(nickname):
            self.enrol([Seat(nickname)])

    def adopt(self, seats: Iterable[Seat]) -> None:
        self._put(self.crew.adopting(seats, self._settings.id))

    def enrol(self, seats: Iterable[Seat]) -> list[Member]:
        """For each seat, whoever is present under its name, or else somebody new with its look."""
        crew, members = self.crew, []
        for seat in seats:
            member = crew.named(seat.name)
            if member is None:
                crew = crew.updated([Member(new_id(), seat.name, seat.colour, seat.crest)])
                member = crew.records[-1]
            members.append(member)
        self._put(crew)
        return members

    def edit(self, member: Member, *, is_owner: bool) -> Member:
        """Takes the name, the look and `removed`."""
        crew, owner = self.crew, self.owner
        stored = crew.find(member.id) or member  # The store may have been cleared since.
        wanted = replace(stored, name=member.name, colour=member.colour, crest=member.crest)
        wanted = replace(wanted, removed=member.removed)
        crew = crew.updated([wanted if wanted == stored else wanted.edited(self._now())])
        self._put(crew)
        member = crew.person_of(wanted)
        if is_owner or owner == stored:
            self._settings.set("nickname", member.name if is_owner else "")
        return member

    def remove(self, member: Member) -> None:
        self.edit(replace(self.crew.find(member.id) or member, removed=True), is_owner=False)

    def bring_back(self, member: Member) -> Member:
        return self.edit(
            replace(self.crew.find(member.id) or member, removed=False), is_owner=False
        )

    def merge(self, kept: Member, gone: Member) -> Member:
        """The two become one person, with the name and the look of `kept`."""
        now = self._now()
        if kept.removed and not gone.removed:
            kept = replace(kept, removed=False).edited(now)
        self._put_following_the_owner(self.crew.updated([kept, gone.linked(kept.id, now)]))
        return self.crew.person_of(kept)

    def split(self, part: Member) -> Member:
        """Undoes the merge of that record."""
        self._put(self.crew.updated([part.linked("", self._now())]))
        return self.crew.person_of(part)

    def with_imported(self, theirs: Crew, answers: Answers) -> Crew:
        """What `take_imported` would leave."""
        return taken_in(self.crew, theirs, answers, self._now())

    def room_for(self, crew: Crew) -> int:
        """How many characters more the store would hold with that crew."""
        if crew.records == self.crew.records:
            return 0
        stored = self._storage.get(KEY)
        return len(to_json(crew_to_data(crew))) - (len(stored) if stored else -len(KEY))

    @property
    def came_by_link(self) -> set[str]:
        return set(self._settings.get(BY_LINK_KEY, "").split())

    def take_imported(self, theirs: Crew, answers: Answers, *, by_link: bool = False) -> None:
        ids, crew = {record.id for record in theirs.records}, self.crew
        unknown = {each for each in ids if not crew.record(each)}
        self._note_by_link(self.came_by_link | unknown if by_link else self.came_by_link - ids)
        strangers = (each.theirs.id for each in questions(self.crew, theirs).strangers)
        if new := " ".join(each for each in strangers if not answers.same_as.get(each)):
            self._settings.set(NEWCOMERS_KEY, f"{self._settings.get(NEWCOMERS_KEY, '')},{new}")
        self._put_following_the_owner(self.with_imported(theirs, answers))

    def forget(self, ids: Set[str]) -> None:
        """As if they had never come, with the answers about them. No game may have their ids."""
        self._put(Crew((each for each in self.crew.records if each.id not in ids), self.crew))
        self._note_by_link(self.came_by_link - ids)
        if told := self._settings.get(NEWCOMERS_KEY, ""):
            left = (" ".join(sorted(set(each.split()) - ids)) for each in told.split(","))
            self._settings.set(NEWCOMERS_KEY, ",".join(filter(None, left)))

    def _note_by_link(self, ids: Set[str]) -> None:
        if ids != self.came_by_link:
            self._settings.set(BY_LINK_KEY, " ".join(sorted(ids)))

    def were_told_apart(self, one: Member, other: Member) -> bool:
        """Whether an import was told that one is somebody new, when the other was already here."""
        arrivals = [record.id for record in self.crew.records]
        earlier, later = sorted((one.id, other.id), key=arrivals.index)
        imports = map(str.split, self._settings.get(NEWCOMERS_KEY, "").split(","))
        return any(later in new and earlier not in new for new in imports)

    def take_in(self, text: str) -> None:
        """Joins in a text that `on_write` was once given."""
        theirs = crew_from(salvage(text)[0], self._settings.id)
        self._put_following_the_owner(self.crew.joined(theirs.records))

    def flush(self) -> None:
        """Tries again to store what was refused."""
        if not self.is_saved:
            self._write(self.crew)

    def _put_following_the_owner(self, crew: Crew) -> None:
        owner = self.owner
        self._put(crew)
        now = owner and crew.find(owner.id)
        if owner and now and (now.name, now.removed) != (owner.name, owner.removed):
            self._settings.set("nickname", "" if now.removed else now.name)

    def _put(self, crew: Crew) -> None:
        if crew is not self._crew and crew.records != self._crew.records:
            self.on_write(self._write(crew))

    def _write(self, crew: Crew) -> str:
        text = to_json(crew_to_data(crew))
        try:
            if self._unsound:
                self._storage.set(DAMAGED_KEY, "\n".join(self._damaged_texts()))
            self._storage.set(KEY, text)
        except StorageError:
            self._unsaved.set(KEY, text)
        else:
            self._unsound = []
            self._unsaved.remove(KEY)
            remove_old_crew(self._storage, self._unsaved)
        self._texts, self._crew = self._read(), crew
        return text

    def _look_again(self) -> None:
        texts = self._read()
        if texts != self._texts:
            read = {text: salvage(text) for text in texts}
            records = [record for found, _ in read.values() for record in found]
            self._texts, self._crew = texts, crew_from(records, self._settings.id)
            self._unsound = [text for text, (_, cause) in read.items() if cause]

    def _damaged_texts(self) -> list[str]:
        kept = self._storage.get(DAMAGED_KEY) or ""
        return [*filter(None, [kept]), *(text for text in self._unsound if text not in kept)]

    def _read(self) -> tuple[str, ...]:
        keys = KEY, *OLD_CREW_KEYS
        held, stored = map(self._unsaved.get, keys), []
        with suppress(StorageError):
            stored = [self._storage.get(key) for key in keys]
        return tuple(filter(None, (*stored, *held)))

    def _now(self) -> int:
        return int(self._clock.now())
