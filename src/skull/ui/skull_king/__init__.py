"""Skull King's screens. Only this file is imported for the home screen."""

from ..table.game_screens import Blurb
from ..text import Phrase

BLURB = Blurb(
    Phrase("Skull King"),
    Phrase("Bid the exact number of tricks you will win, then make it come true."),
)
