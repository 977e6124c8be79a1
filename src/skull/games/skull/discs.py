"""The discs."""

from enum import StrEnum


class Disc(StrEnum):
    FLOWER = "flower"
    SKULL = "skull"
    LAST_CHANCE = "last-chance"
    """A flower that everyone can recognise from its back."""


FULL_SET = (Disc.FLOWER, Disc.FLOWER, Disc.FLOWER, Disc.SKULL)
