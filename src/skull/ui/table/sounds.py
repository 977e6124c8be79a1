"""The table's sounds, and a phone's nudge. They follow public events only, and tell no secret."""

from ...games.game import View
from ...table.live_game import Change, LiveGame
from ..shell.ports import Cue, Speaker
from .game_screens import OpaqueScreens
from .preferences import Preferences


class Sounds:
    def __init__(
        self, game: LiveGame, screens: OpaqueScreens, speaker: Speaker, preferences: Preferences
    ) -> None:
        self._game, self._screens = game, screens
        self._speaker, self._preferences = speaker, preferences
        self.muted = preferences.muted
        self._was_to_act = self._is_to_act(game.view(None))
        speaker.stand_by(not self.muted)

    def follow(self, change: Change) -> None:
        to_act = self._is_to_act(self._game.view(None))
        turn_came, self._was_to_act = to_act and not self._was_to_act, to_act
        if self.muted:
            return
        self._speaker.play(tuple(filter(None, map(self._screens.cue, change.events))))
        if turn_came and self._game.is_own_phone:
            self._speaker.vibrate()

    def celebrate(self) -> None:
        if not self.muted:
            self._speaker.play((Cue.VICTORY,))

    def stop(self) -> None:
        self._speaker.stand_by(False)

    def on_mute(self) -> None:
        self.muted = not self.muted
        self._preferences.set_muted(self.muted)
        self._speaker.stand_by(not self.muted)

    def _is_to_act(self, view: View) -> bool:
        return any(seat in self._game.here for seat in view.turn.seats)
