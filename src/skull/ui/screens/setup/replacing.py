"""A new solo game's offer to take the place of one that was left unfinished."""

from collections.abc import Callable

from htpy import Node, div, p

from ....people.crew import Crew, members_at
from ....people.names import SOMEBODY
from ....storage.format.saves import Save
from ....storage.library import Library
from ....table.table import is_solo
from ...shell.navigation import Navigation
from ...shell.routes import Section, route_to
from ...shell.screen import Screen
from ...table.blurb import blurb
from ...text import say
from ...widgets.controls import control
from ...widgets.frames import notice
from ..club.saved_games import SavedGames


def abandoned(library: Library, crew: Crew, new: Save) -> Save | None:
    """If `new` is a solo game, the last of the same kind that its player left unfinished."""

    def player(save: Save) -> set[str]:
        return {each.id for each in members_at(crew, save.seats, save.people) if each}

    if not is_solo(new):
        return None
    alike = (save for save in library.in_progress() if save.game == new.game and is_solo(save))
    own = (save for save in alike if all(seat.name != SOMEBODY for seat in save.seats))
    return next((save for save in own if player(save) <= player(new)), None)


def is_untouched(save: Save) -> bool:
    """No person has moved in it, so there is nothing to lose."""
    people = {*save.people, *(at for at, seat in enumerate(save.seats) if not seat.bot)}
    return not any(entry.startswith(f"{at} ") for at in people for entry in save.log)


class ReplaceOffer(Screen):
    name = "replace"

    def __init__(
        self,
        old: Save,
        new: Save,
        saved: SavedGames,
        navigation: Navigation,
        deal: Callable[[Save], None],
    ) -> None:
        self._old, self._new, self._saved = old, new, saved
        self._navigation, self._deal = navigation, deal

    def render(self) -> Node:
        old, go, about = self._old, self._navigation.go_instead, blurb(self._old.game)
        carry_on = route_to(Section.GAME, old.id)
        set_up = route_to(Section.SOLO, f"{old.game}/setup")
        return notice(
            "skull",
            say("Replace your unfinished game?"),
            about.word_round(about.title(), len(old.scores) + 1, old.rules),
            div(".replace-ways")[
                control(self.on_replace, look=".primary", data_next=True)[
                    say("Delete it and deal")
                ],
                control(self.on_keep_both)[say("Keep it and deal")],
                control(go, carry_on, data_resume=True)[say("Continue it")],
                control(go, set_up, data_solo_setup=True)[say("Set up a solo game")],
                control(self._navigation.go_home)[say("Home")],
            ],
            extra=p(".muted")[self._saved.lately(old)],
        )

    def on_replace(self) -> None:
        # One that another tab has played on since is no longer the game that was asked about.
        if self._saved.library.find(self._old.id) == self._old:
            self._saved.on_really_delete(self._old.id)
        self._deal(self._new)

    def on_keep_both(self) -> None:
        self._deal(self._new)
