"""Skull's screens. Only this file and `box` are imported for the home screen."""

from ..table.blurb import Blurb
from ..text import Phrase
from .box import spread, word_lead, word_round

BLURB = Blurb(
    title=Phrase("Skull"),
    tagline=Phrase("Bluff with flowers"),
    minutes=15,
    art=lambda: spread("flower", "skull", "flower"),
    word_round=word_round,
    word_lead=word_lead,
)
