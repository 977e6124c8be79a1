"""The page that a link opens: its results, who is who, and the yes that adds them."""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import NamedTuple

from htpy import Node, div, h2, main, p, section

from ...games.steps import finish
from ...people.crew import Crew
from ...storage.backup.importing import ask
from ...storage.backup.reading import Contents
from ...storage.deleting import remove_result
from ...storage.format.results import Result, Source
from ...storage.library import Library
from ...storage.ports import StorageError, Trouble
from ...storage.stores.crew import CrewStore
from ...ui.screens.club.frame import back_to_club, club_head
from ...ui.screens.club.saved_games import NOT_DELETED
from ...ui.screens.club.strangers import Strangers
from ...ui.shell.navigation import Navigation
from ...ui.shell.routes import HISTORY, STANDINGS, Route
from ...ui.shell.screen import Screen
from ...ui.shell.transfers import Waiting
from ...ui.text import Phrase, say, say_n, sentences
from ...ui.widgets.controls import control, setting, switch
from ...ui.widgets.copier import Copier
from ...ui.widgets.frames import fault
from .adding import Fate, add, fate_of, own_result
from .cards import card
from .link import Link
from .share_sheet import link_field

_NOTES = {
    Fate.HERE: Phrase("This result is already here."),
    Fate.DIFFERS: Phrase("This device has another result for this game, and keeps its own."),
    Fate.GONE_ON: Phrase("This game has gone on since then, on this device."),
    Fate.DELETED: Phrase("This result was deleted on this device."),
}
_NOT_ADDED = {
    Trouble.FULL: Phrase("Storage is full. Delete old games in History, then open the link again."),
    Trouble.BLOCKED: Phrase("This browser is blocking storage, so no result can be added."),
}


class OfferPorts(NamedTuple):
    library: Library
    crew: CrewStore
    navigation: Navigation
    announce: Callable[[str], None]
    ask_to_keep_storage: Callable[[], None]
    copier: Copier
    address_for_the_app: str
    """The whole link, where this is Safari, whose storage an app on the home screen cannot see."""


class Offer(Screen):
    """Nothing of the link is stored before `on_add`. It may be drawn once `compare` has ended."""

    name = "result"

    def __init__(self, link: Link, ports: OfferPorts) -> None:
        self._link, self._ports, self._strangers = link, ports, Strangers(ports.crew)
        self._library, self._crew = ports.library, ports.crew
        self._fates: dict[str, Fate] = {}
        self._shown: list[Result] = []
        """Each of the link's, or this device's own where they agree."""
        self._waiting: Waiting | None = None
        self._added: list[str] = []
        self._undelete = self._was_undone = False
        self._trouble: Phrase | None = None

    @property
    def focus_key(self) -> str:
        return f"{self.name} {bool(self._added)}"

    def compare(self) -> Generator[None, None, None]:
        """With what this device has now. The answers so far are kept."""
        library, results, before = self._library, self._link.results, self._waiting
        self._waiting = None
        self._fates = {each.id: fate_of(library, self._crew.crew, each) for each in results}
        self._shown = list(map(self._as_here, results))
        self._added = [each for each in self._added if self._is_by_link(each)]
        wanted = (Fate.NEW, Fate.DELETED) if self._undelete else (Fate.NEW,)
        if not (new := [each for each in results if self._fates[each.id] in wanted]):
            return
        contents = Contents((), self._link.people_of(new), new)
        try:
            asked = yield from ask(library, self._crew, contents)
        except StorageError as error:
            self._trouble = _NOT_ADDED[error.trouble]
            return
        answers = asked.proposals()
        if before:
            answers = replace(answers, same_as={**answers.same_as, **before.answers.same_as})
        self._waiting = Waiting(contents, asked, answers)

    def _as_here(self, result: Result) -> Result:
        if self._fates[result.id] is Fate.HERE and (own := own_result(self._library, result)):
            return own
        return result._replace(friendly=result.friendly or self._library.is_friendly(result.id))

    def storage_changed(self) -> None:
        finish(self.compare())

    def render(self) -> Node:
        results, waiting = self._link.results, self._waiting
        after = self._crew.crew
        if waiting:
            after = self._crew.with_imported(waiting.contents.crew, waiting.answers)
        cards = [
            card(shown, after, self._note(each), has_podium=len(results) == 1)
            for each, shown in zip(results, self._shown, strict=True)
        ]
        questions = self._who_is_who(after), self._deleted()
        title = say("Shared results") if len(results) > 1 else say("Shared result")
        return div("#result.page.result-page")[
            club_head(title, self._ports.navigation),
            main[
                self._for_the_app(),
                div(".result-cards")[cards],
                section(".result-questions")[questions],
                div(".result-foot")[fault(self._trouble() if self._trouble else ""), self._foot()],
            ],
        ]

    def _note(self, result: Result) -> str:
        fate = self._fates[result.id]
        if fate is Fate.NEW or result.id in self._added:
            return ""
        how = say("To take this one, delete the other in History, then open the link again.")
        mark = self._other_mark(result) if fate is Fate.HERE else ""
        return sentences(_NOTES[fate](), how if self._may_correct(result) else mark)

    def _other_mark(self, result: Result) -> str:
        """A link changes nothing that is here, so the two devices' standings would differ."""
        if result.friendly == self._library.is_friendly(result.id):
            return ""
        if result.friendly:
            return say("The link has it as a friendly game. You can mark it so in History.")
        return say("It is friendly here, but not in the link. You can change that in History.")

    def _may_correct(self, result: Result) -> bool:
        """An earlier link's result may have been corrected since. A game's own is the truth."""
        return self._fates[result.id] is Fate.DIFFERS and self._is_by_link(result.id)

    def _who_is_who(self, after: Crew) -> Node:
        if not self._waiting or not self._waiting.asked.people:
            return None
        how = say(
            "Say who each person in the link is on this device, so that their games go to"
            " the right one. It can be changed later, in the Club."
        )
        rows = self._strangers.render(self._waiting, after, how, say("In the link"))
        return h2[say("Who is who?")], rows

    def _deleted(self) -> Node:
        deleted = sum(fate is Fate.DELETED for fate in self._fates.values())
        return deleted > 0 and setting(
            say_n("Bring back {n} result", "Bring back {n} results", deleted),
            say("What was deleted stays deleted, unless you switch this on."),
            switch(self.set_undelete, on=self._undelete),
        )

    def _for_the_app(self) -> Node:
        address = self._ports.address_for_the_app
        how = say(
            "Is the app on your home screen? What Safari adds does not reach it. Copy the link,"
            " open the app, and paste it under “Add a result” in the Club."
        )
        return (
            address and div("#to-the-app.banner")[p[how], link_field(address, self._ports.copier)]
        )

    def _foot(self) -> Node:
        if self._waiting:
            games = len(self._waiting.contents.results)
            words = say_n("Add {n} result", "Add {n} results", games)
            return [
                p(".muted")[say("Anyone can write a link, so add only what you trust.")],
                control(self.on_add, look=".primary", data_next=True)[words],
            ]
        counts = self._counts() and not any(map(self._may_correct, self._link.results))
        tab, words = (STANDINGS, say("Standings")) if counts else (HISTORY, say("History"))
        return [
            p(".news")[self._report()],
            bool(self._added) and control(self.on_undo)[say("Undo")],
            control(self.on_club, tab, look=".primary", data_next=True)[words],
        ]

    def _counts(self) -> bool:
        return any(each.winners and not each.friendly for each in self._shown)

    def _report(self) -> str:
        if added := len(self._added):
            return say_n("Added {n} result.", "Added {n} results.", added)
        if self._was_undone:
            return say("What the link added has been removed.")
        return "" if self._trouble else say("There is nothing to add.")

    def _is_by_link(self, game_id: str) -> bool:
        """Another tab may have removed it, or imported the game itself."""
        stored = self._library.result_store.get(game_id)
        return isinstance(stored, Result) and stored.source is Source.LINK

    def set_undelete(self, undelete: bool) -> None:
        self._undelete = undelete
        finish(self.compare())

    def on_add(self) -> None:
        self._library.changed()  # Another tab may have added it a moment ago.
        finish(self.compare())
        if not (waiting := self._waiting):
            return
        contents, self._trouble = waiting.contents, None
        try:
            add(self._library, self._crew, contents.results, contents.crew, waiting.answers)
        except StorageError as error:
            self._trouble = _NOT_ADDED[error.trouble]
        self._added += [each.id for each in contents.results]
        finish(self.compare())
        if not self._trouble:
            self._undelete = False
            self._ports.ask_to_keep_storage()
            self._ports.announce(self._report())

    def on_undo(self) -> None:
        try:
            for game_id in filter(self._is_by_link, self._added):
                remove_result(self._library, self._crew, game_id)
        except StorageError as error:
            self._trouble = NOT_DELETED[error.trouble]
        else:
            self._trouble, self._was_undone = None, True
        finish(self.compare())
        self._ports.announce(self._report())

    def on_club(self, tab: Route) -> None:
        back_to_club(self._ports.navigation, tab)
