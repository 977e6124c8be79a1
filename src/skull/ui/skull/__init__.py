"""Skull's screens. Only this file is imported for the home screen."""

from ..table.game_screens import Blurb
from ..text import Phrase

BLURB = Blurb(
    Phrase("Skull"),
    Phrase("Lay a flower or a skull, bet on the flowers, and keep a straight face."),
)
