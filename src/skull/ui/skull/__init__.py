"""Skull's screens."""

TITLE = "Skull"
TAGLINE = "Lay a flower or a skull, bet on the flowers, and keep a straight face."
PLAYERS = range(3, 7)
