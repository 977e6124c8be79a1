"""The sheet on which an import asks who is who, what is whose, and about deleted games."""

from dataclasses import replace
from typing import assert_never

from htpy import Node, div, h3, label, p, small, span, strong

from ....people.crew import Crew, Member
from ....people.names import is_numbered
from ....people.who_is_who import Change, Edit, Merge, Split, Stranger
from ...shell.transfers import Transfers, Waiting
from ...text import isolated, say, say_n, sentences
from ...widgets.controls import chooser, control, setting, switch
from ...widgets.frames import sheet
from ...widgets.icons import crest
from .merge_sheet import word_games_together
from .saved_games import SavedGames

STRANGERS_AT_ONCE = 24
DELETED_NAMED = 5


class ImportSheet:
    """The answers live with the import, which outlasts this screen."""

    def __init__(self, transfers: Transfers, saved: SavedGames) -> None:
        self._transfers, self._saved, self._store = transfers, saved, saved.crew
        self._shown = STRANGERS_AT_ONCE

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
        strangers = self._waiting.asked.people.strangers
        here = [
            (each.id, say("{name} (removed)", name=name) if each.removed else name)
            for each in sorted(self._store.crew.people, key=lambda each: each.removed)
            for name in [isolated(each.name)]
        ]
        choices = [("", say("Somebody new")), *here]
        more = len(strangers) - self._shown
        return bool(strangers) and [
            p(".muted")[
                say(
                    "Say who each person in the file is on this device, so that their games go to"
                    " the right one. It can be changed later, in the crew."
                )
            ],
            div(".stranger-heads")[h3[say("In the file")], h3[say("On this device")]],
            [self._stranger(each, choices, after) for each in strangers[: self._shown]],
            more > 0 and control(self.on_more_people)[say("Show more ({n} left)", n=more)],
        ]

    def _stranger(self, stranger: Stranger, choices: list[tuple[str, str]], after: Crew) -> Node:
        theirs = stranger.theirs
        chosen, note = self._waiting.answers.same_as.get(theirs.id, ""), ""
        if theirs.removed:
            note = say("Removed on the other device")
        elif not chosen and (joined := after.find(theirs.id)) and joined.name != theirs.name:
            note = _listed_as(joined.name)
        ours = self._store.crew.find(chosen)
        return label(".stranger")[
            crest(theirs.look),
            span[strong[isolated(theirs.name)], " ", small(".muted")[self._games(theirs)]],
            chooser(self.set_same_as, theirs.id, choices=choices, chosen=chosen),
            small(".muted")[self._person(ours)] if ours else None,
            note and small(".muted")[note],
        ]

    def _change(self, at: int, change: Change, after: Crew) -> Node:
        is_accepted = change in self._waiting.answers.accepted
        notes = [_number_gained(change, after)] if is_accepted else []
        if doubt := self._waiting.asked.doubts.get(change):
            if doubt.were_told_apart:
                notes.append(say("An earlier import here was told that these are two people."))
            if doubt.games_together:
                notes.append(word_games_together(doubt.games_together))
        people = [small[self._person(each)] for each in _people_in(change)]
        return label(".option")[
            span[
                strong[_words(change)], people, small(class_=doubt and "fault")[sentences(*notes)]
            ],
            switch(self.set_change, at, on=is_accepted),
        ]

    def _person(self, member: Member) -> Node:
        text = f"{isolated(member.name or '?')} · {self._games(member)}"
        return span(".merged")[crest(member.look), span[text]]

    def _games(self, member: Member) -> str:
        return say_n("{n} game", "{n} games", self._waiting.asked.games[member.id])

    def _unclaimed(self) -> Node:
        return self._waiting.asked.has_unclaimed and setting(
            say("The daily deals and puzzles in this file are mine"),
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

    def set_same_as(self, stranger_id: str, member_id: str) -> None:
        answers = self._waiting.answers
        same_as = {**answers.same_as, stranger_id: member_id}
        self._waiting.answers = replace(answers, same_as=same_as)

    def set_change(self, at: int, is_accepted: bool) -> None:
        answers, change = self._waiting.answers, {self._waiting.asked.people.changes[at]}
        accepted = answers.accepted | change if is_accepted else answers.accepted - change
        self._waiting.answers = replace(answers, accepted=accepted)

    def set_undelete(self, undelete: bool) -> None:
        self._waiting.undelete = undelete

    def set_claimed(self, is_claimed: bool) -> None:
        self._waiting.is_claimed = is_claimed

    def on_more_people(self) -> None:
        self._shown += STRANGERS_AT_ONCE


def _listed_as(name: str) -> str:
    return say("That name is taken here, so it becomes {name}", name=isolated(name))


def _number_gained(change: Change, after: Crew) -> str:
    match change:
        case Edit(_, member) | Split(member, _):
            if (now := after.record(member.id)) and is_numbered(now.name, member.name):
                return _listed_as(now.name)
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
