"""Who is who: each unknown person of a backup or a link, and who they are on this device."""

from dataclasses import replace

from htpy import Node, div, h3, label, p, small, span, strong

from ....people.crew import Crew, Member
from ....people.who_is_who import Stranger
from ....storage.backup.importing import Asked
from ....storage.stores.crew import CrewStore
from ...shell.transfers import Waiting
from ...text import isolated, say, say_n
from ...widgets.controls import chooser, control
from ...widgets.icons import crest

STRANGERS_AT_ONCE = 24


class Strangers:
    def __init__(self, store: CrewStore) -> None:
        self._store, self._shown = store, STRANGERS_AT_ONCE

    def render(self, waiting: Waiting, after: Crew, how: str, source: str) -> Node:
        """`after` is the crew that the answers so far would leave, and `source` heads the list."""
        strangers = waiting.asked.people.strangers
        here = [
            (each.id, say("{name} (removed)", name=name) if each.removed else name)
            for each in sorted(self._store.crew.people, key=lambda each: each.removed)
            for name in [isolated(each.name)]
        ]
        choices = [("", say("Somebody new")), *here]
        more = len(strangers) - self._shown
        return bool(strangers) and [
            p(".muted")[how],
            div(".stranger-heads")[h3[source], h3[say("On this device")]],
            [self._row(each, choices, waiting, after) for each in strangers[: self._shown]],
            more > 0 and control(self.on_more_people)[say("Show more ({n} left)", n=more)],
        ]

    def _row(
        self, stranger: Stranger, choices: list[tuple[str, str]], waiting: Waiting, after: Crew
    ) -> Node:
        def set_same_as(stranger_id: str, member_id: str) -> None:
            same_as = {**waiting.answers.same_as, stranger_id: member_id}
            waiting.answers = replace(waiting.answers, same_as=same_as)

        theirs = stranger.theirs
        chosen, note = waiting.answers.same_as.get(theirs.id, ""), ""
        if theirs.removed:
            note = say("Removed on the other device")
        elif not chosen and (joined := after.find(theirs.id)) and joined.name != theirs.name:
            note = word_name_taken(joined.name)
        ours, games = self._store.crew.find(chosen), _games(theirs, waiting.asked)
        return label(".stranger")[
            crest(theirs.look),
            span[strong[isolated(theirs.name)], " ", small(".muted")[games]],
            chooser(set_same_as, theirs.id, choices=choices, chosen=chosen),
            small(".muted")[person_with_games(ours, waiting.asked)] if ours else None,
            note and small(".muted")[note],
        ]

    def on_more_people(self) -> None:
        self._shown += STRANGERS_AT_ONCE


def person_with_games(member: Member, asked: Asked) -> Node:
    text = f"{isolated(member.name or '?')} · {_games(member, asked)}"
    return span(".merged")[crest(member.look), span[text]]


def word_name_taken(name: str) -> str:
    return say("That name is taken here, so it becomes {name}", name=isolated(name))


def _games(member: Member, asked: Asked) -> str:
    return say_n("{n} game", "{n} games", asked.games[member.id])
