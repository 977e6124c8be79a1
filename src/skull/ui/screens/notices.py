"""Whole-screen messages, for when something has gone wrong."""

from collections.abc import Callable

from htpy import Node, label, p, textarea

from ...storage.format.saves import Unreadable
from ..shell.navigation import Navigation
from ..shell.notifications import LazyText
from ..shell.ports import Tab
from ..shell.screen import Screen
from ..text import Phrase, say, sentences
from ..text.causes import word_cause
from ..widgets.controls import control
from ..widgets.copier import Copier
from ..widgets.frames import notice


class Notice(Screen):
    def __init__(
        self,
        navigation: Navigation,
        title: LazyText,
        text: LazyText,
        way_on: Callable[[], Node] = lambda: None,
        name: str = "notice",
    ) -> None:
        self._navigation, self._name = navigation, name
        self._title, self._text, self._way_on = title, text, way_on

    @property
    def name(self) -> str:
        return self._name

    def render(self) -> Node:
        return notice("skull", self._title(), self._text(), self._way_on(), _home(self._navigation))


def missing_game(navigation: Navigation) -> Screen:
    return Notice(
        navigation,
        Phrase("That game is not on this device"),
        Phrase("It may have been deleted, played in another browser, or never saved."),
    )


def blocked_game(navigation: Navigation) -> Screen:
    text = Phrase("This browser is blocking storage, so no saved game can be read.")
    return _try_again(navigation, Phrase("That game cannot be reached"), text)


def unreadable_game(
    navigation: Navigation, entry: Unreadable, export: Callable[[str], None]
) -> Screen:
    return Notice(
        navigation,
        Phrase("This game cannot be opened"),
        lambda: sentences(word_cause(entry.cause), say("It is kept just as it is.")),
        lambda: control(export, entry.id)[say("Export this game")],
    )


def played_elsewhere(navigation: Navigation) -> Screen:
    title = Phrase("This game is open in another tab")
    return _elsewhere(navigation, title, Phrase("One tab plays it at a time."))


def overtaken(navigation: Navigation) -> Screen:
    text = Phrase("Another tab, or an import, has changed it since this screen was drawn.")
    return _elsewhere(navigation, Phrase("This game has moved on"), text)


def deleted(navigation: Navigation, restore: Callable[[], None] | None) -> Screen:
    return Notice(
        navigation,
        Phrase("This game was deleted in another tab"),
        Phrase("It stays deleted, unless you bring it back now."),
        lambda: control(restore)[say("Bring it back")] if restore else None,
        name="deleted",
    )


def joining(navigation: Navigation) -> Screen:
    return Notice(navigation, Phrase("Joining a table"), Phrase("One moment."))


def no_pairing(navigation: Navigation) -> Screen:
    text = Phrase("The part of the app that joins devices did not download. Try again online.")
    return _try_again(navigation, Phrase("Pairing could not start"), text)


class Fetching(Screen):
    """Not a notice, since from the offline copy it lasts only a frame or two."""

    name = "fetching"

    def render(self) -> Node:
        return p(".fetching", role="status")[say("One moment.")]


def not_downloaded(navigation: Navigation) -> Screen:
    text = Phrase("That part of the app did not download. Try again online.")
    return _try_again(navigation, Phrase("This could not be opened"), text)


class Crash(Screen):
    name = "error"

    def __init__(
        self,
        fault: Exception,
        carry_on: Callable[[], None],
        navigation: Navigation,
        tab: Tab,
        copier: Copier,
        has_unsaved: Callable[[], bool],
    ) -> None:
        from traceback import format_exception  # Slow to import, and rarely wanted.

        self._details = f"{tab.description}\n{''.join(format_exception(fault))}"
        self._release, self._has_unsaved = tab.release, has_unsaved
        self._carry_on, self._navigation, self._copier = carry_on, navigation, copier

    def render(self) -> Node:
        report = "\n".join((say("Version {id}", id=self._release), self._details))
        field = textarea("#report", readonly=True, rows=6)[report]
        return notice(
            "skull",
            say("Something went wrong"),
            say("Your game is still in this tab, but is not saved: carry on without closing it.")
            if self._has_unsaved()
            else say("Your games are safe: every move is saved before it is shown."),
            _way_on(self._carry_on, say("Carry on")),
            self._copier.button("report", say("Copy the report")),
            _home(self._navigation),
            extra=[
                label(".field")[say("Report for the developers"), field],
                self._copier.failure(),
            ],
        )


def _try_again(navigation: Navigation, title: LazyText, text: LazyText) -> Screen:
    return Notice(navigation, title, text, lambda: _way_on(navigation.reopen, say("Try again")))


def _elsewhere(navigation: Navigation, title: LazyText, text: LazyText) -> Screen:
    def way_on() -> Node:
        return _way_on(navigation.reopen, say("Continue here"))

    return Notice(navigation, title, text, way_on, name="elsewhere")


def _way_on(handler: Callable[[], None], words: str) -> Node:
    return control(handler, look=".primary", data_next=True)[words]


def _home(navigation: Navigation) -> Node:
    return control(navigation.go_home)[say("Home")]
