"""What the people at this device do with their hands: open one, pick a card, move, hide it."""

from ...games.game import Refusal
from ...table.cover import Cover
from ...table.live_game import Change, LiveGame
from ..shell.guard import AFTER_OPENING, Guard
from .scene import Note, Pick


class Turns:
    """Handlers that move or reveal check the guard, since a drag can end after it has gone up."""

    def __init__(self, game: LiveGame, guard: Guard) -> None:
        self._game, self._guard = game, guard
        self.cover = Cover(game)
        self.picked: Pick | None = None
        self.note: Note | None = None
        self.choosing_looker = False
        self._actor = self.cover.actor

    @property
    def legal(self) -> tuple[object, ...]:
        """What the actor may do with what is showing."""
        view = self.cover.open_view or self._game.view(None)
        return () if self.cover.actor is None else tuple(view.legal)

    def follow(self, change: Change) -> None:
        cover, was_open, was_actor = self.cover, self.cover.open, self._actor
        cover.follow(change)
        self._actor = cover.actor
        if cover.open != was_open or self._actor != was_actor:
            self.start_afresh()
        elif self._actor is None:
            self.picked = self.note = None
        if self._actor != was_actor and not cover.alone:
            self._guard.hold()

    def start_afresh(self) -> None:
        """Nothing that was picked or said outlasts the hand that it was about."""
        self._actor = self.cover.actor
        self.picked = self.note = None
        self.choosing_looker = False

    def on_show(self, seat: int) -> None:
        if not self._guard.up and self.cover.show(seat):
            self._game.hand_opened(seat)
            self.start_afresh()
            self._guard.hold(AFTER_OPENING)

    def on_hide(self) -> None:
        self.cover.hide()
        self.start_afresh()

    def on_who_looks(self) -> None:
        self.start_afresh()
        self.choosing_looker = True

    def on_look(self, seat: int) -> None:
        if not self._guard.up:
            self.cover.offer_look(seat)
            self.choosing_looker = False
            self._guard.hold(AFTER_OPENING)

    def on_pick(self, place: int, action: object) -> None:
        if self.picked == (place, action):
            self.on_move(action)
        elif not self._guard.up:
            self.picked, self.note = Pick(place, action), None

    def on_explain(self, refusal: Refusal) -> None:
        self.picked, self.note = None, refusal

    def on_move(self, action: object) -> None:
        if self.cover.actor is not None and action in self.legal:
            self._play(self.cover.actor, action)

    def on_only_move(self) -> None:
        """A last card, tapped face down. If it leaves a choice, that is made in private."""
        seat = self.cover.actor
        if seat is None:
            return
        match self._game.view(seat).legal:
            case [action]:
                self._play(seat, action)
            case _:
                self.on_look(seat)

    def _play(self, seat: int, action: object) -> None:
        if not self._guard.up:
            self.picked = self.note = None
            self._guard.hold()
            self._game.play(seat, action)
