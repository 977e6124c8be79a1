"""The sheet on which an import asks who is who, what is whose, and about deleted games."""

from dataclasses import replace
from typing import assert_never

from htpy import Node, div, h3, label, p, small, span, strong

from ....people.crew import Crew, Member
from ....people.names import is_numbered
from ....people.who_is_who import Change, Edit, Merge, Split
from ...shell.transfers import Transfers, Waiting
from ...text import isolated, say, say_n, sentences
from ...widgets.controls import control, setting, switch
from ...widgets.frames import sheet
from .merge_sheet import word_games_together
from .saved_games import SavedGames
from .strangers import Strangers, person_with_games, word_name_taken

DELETED_NAMED = 5


class ImportSheet:
    """The answers live with the import, which outlasts this screen."""

    def __init__(self, transfers: Transfers, saved: SavedGames) -> None:
        self._transfers, self._saved, self._store = transfers, saved, saved.crew
        self._who_is_who = Strangers(saved.crew)

    @property
    def is_open(self) -> bool:
        return self._transfers.waiting is not None

    @property
    def _waiting(self) -> Waiting:
        assert self._transfers.waiting
        return self._transfers.waiting

    def on_cancel_import(self) -> bool:
        """Says whether it was open."""
        was_open = self.is_open
        self._transfers.cancel_import()
        return was_open

    def render(self) -> Node:
        waiting = self._waiting
        people = waiting.asked.people
        after = self._store.with_imported(waiting.contents.crew, waiting.answers)
        content = div(".import-questions")[
            self._strangers(after),
            bool(people.changes) and h3[say("Changed on the other device")],
            [self._change(at, each, after) for at, each in enumerate(people.changes)],
            self._unclaimed(),
            self._deleted(),
            div(".import-foot")[
                control(self._transfers.go_on, look=".primary", data_next=True)[say("Import")]
            ],
        ]
        title = say("Who is who?") if people else say("Before importing")
        return sheet(title, content, self.on_cancel_import, say("Cancel"))

    def _strangers(self, after: Crew) -> Node:
        how = say(
            "Say who each person in the file is on this device, so that their games go to"
            " the right one. It can be changed later, in the Club."
        )
        return self._who_is_who.render(self._waiting, after, how, say("In the file"))

    def _change(self, at: int, change: Change, after: Crew) -> Node:
        is_accepted = change in self._waiting.answers.accepted
        notes = [_number_gained(change, after)] if is_accepted else []
        if doubt := self._waiting.asked.doubts.get(change):
            if doubt.were_told_apart:
                notes.append(say("An earlier import here was told that these are two people."))
            if doubt.games_together:
                notes.append(word_games_together(doubt.games_together))
        people = [
            small[person_with_games(each, self._waiting.asked)] for each in _people_in(change)
        ]
        return label(".option")[
            span[
                strong[_words(change)], people, small(class_=doubt and "fault")[sentences(*notes)]
            ],
            switch(self.set_change, at, on=is_accepted),
        ]

    def _unclaimed(self) -> Node:
        return self._waiting.asked.has_unclaimed and setting(
            say("The solo games, daily deals and puzzles in this file are mine"),
            say("Not for a friend’s file: a daily deal that comes in uses up your try."),
            switch(self.set_claimed, on=self._waiting.is_claimed),
        )

    def _deleted(self) -> Node:
        deleted = self._waiting.asked.deleted
        more = len(deleted) - DELETED_NAMED
        return bool(deleted) and [
            h3[say("Deleted on this device")],
            setting(
                say_n("Bring back {n} game", "Bring back {n} games", len(deleted)),
                say("What was deleted stays deleted, unless you switch this on."),
                switch(self.set_undelete, on=self._waiting.undelete),
            ),
            [p(".muted")[self._saved.describe(each)] for each in deleted[:DELETED_NAMED]],
            more > 0 and p(".muted")[say("And {n} more.", n=more)],
        ]

    def set_change(self, at: int, is_accepted: bool) -> None:
        answers, change = self._waiting.answers, {self._waiting.asked.people.changes[at]}
        accepted = answers.accepted | change if is_accepted else answers.accepted - change
        self._waiting.answers = replace(answers, accepted=accepted)

    def set_undelete(self, undelete: bool) -> None:
        self._waiting.undelete = undelete

    def set_claimed(self, is_claimed: bool) -> None:
        self._waiting.is_claimed = is_claimed


def _number_gained(change: Change, after: Crew) -> str:
    match change:
        case Edit(_, member) | Split(member, _):
            if (now := after.record(member.id)) and is_numbered(now.name, member.name):
                return word_name_taken(now.name)
    return ""


def _people_in(change: Change) -> tuple[Member, ...]:
    match change:
        case Edit(ours, _):
            return (ours,)
        case Merge(one, other, _) | Split(one, other):
            return one, other
    assert_never(change)


def _words(change: Change) -> str:
    match change:
        case Edit(ours, wanted) if ours.name != wanted.name:
            return say("Rename {old} to {new}", old=isolated(ours.name), new=isolated(wanted.name))
        case Edit(ours, _):
            return say("A new colour or crest for {name}", name=isolated(ours.name))
        case Merge(gone, kept, _):
            one, other = isolated(gone.name), isolated(kept.name)
            return say("Merge {one} into {other}", one=one, other=other)
        case Split(part, whole):
            one, other = isolated(part.name or "?"), isolated(whole.name)
            return say("Separate {one} from {other}", one=one, other=other)
    assert_never(change)
