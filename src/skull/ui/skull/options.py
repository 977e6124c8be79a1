"""Skull's part of set-up: the rulesets, and every field of `Rules`."""

from ...games.game import Refusal
from ...games.skull.rules import Rules
from ..table.game_screens import Blurb, Option, OptionGroup
from ..text import Phrase, say

MINUTES_A_PLAYER = 5
RULESETS = {
    "standard": Blurb(
        Phrase("Standard"),
        Phrase("For a first game: whoever’s skull is turned starts the next round."),
    ),
    "published": Blurb(
        Phrase("Published"), Phrase("For owners of the box: a failed challenger starts again.")
    ),
}


def house_rules() -> tuple[OptionGroup, ...]:
    options = (
        Option(
            "challenger_restarts",
            say("A failed challenger starts"),
            say("Off: the owner of the skull starts the next round."),
        ),
        Option(
            "loser_names_starter",
            say("A parting choice"),
            say("Put out by your own skull, you name who starts. Off: the next player does."),
        ),
        Option(
            "last_chance",
            say("Last Chance disc"),
            say("An extra flower, for one round, on falling to one disc."),
        ),
    )
    return (OptionGroup(say("Skull"), options),)


def minutes(_rules: Rules, players: int) -> int:
    return MINUTES_A_PLAYER * players


def word_setup_refusal(refusal: Refusal) -> str:
    fewest, most = refusal.data
    return say("Skull needs {fewest} to {most} players.", fewest=fewest, most=most)
