"""Skull King's screens. Only this file and `box` are imported for the home screen."""

from ..table.blurb import Blurb
from ..text import Phrase
from .box import fan, word_lead, word_round

BLURB = Blurb(
    title=Phrase("Skull King"),
    tagline=Phrase("Bid your tricks"),
    minutes=35,
    art=lambda: fan("green 14", "mermaid", "skull-king", "pirate", "black 14"),
    word_round=word_round,
    word_lead=word_lead,
)
