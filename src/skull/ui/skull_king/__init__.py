"""Skull King's screens."""

TITLE = "Skull King"
TAGLINE = "Bid the exact number of tricks you will win, then make it come true."
PLAYERS = range(2, 9)
