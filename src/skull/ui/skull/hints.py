"""The reason for a hint, in a sentence."""

from ...bots import Choice
from ...bots.skull.reasons import Motive, MoveReason
from ...games.skull.view import View

SENTENCES = {
    Motive.ONLY_MOVE: "It is your only move.",
    Motive.KEEP_BIDS_OPEN: "With only flowers down, you are free to bid.",
    Motive.COVER_SKULL: "A flower over your skull makes a low bid safe for you.",
    Motive.SET_TRAP: "A skull stops any challenger who turns it.",
    Motive.SURE_BID: "Your own flowers cover this bid, so it cannot fail.",
    Motive.GAMBLE: "The chance of finding enough flowers looks {chance}.",
    Motive.BLUFF: "It is a bluff: you would turn your own skull, so you want to be outbid.",
    Motive.SACRIFICE: "You will turn your own skull, but nobody else can score this round.",
    Motive.SKULL_IN_THE_WAY: "A higher bid would make you turn your own skull.",
    Motive.NOT_WORTH_IT: "Passing risks no disc; the chance of making a higher bid looks {chance}.",
    Motive.OWN_DISCS_FIRST: "You must turn your own discs first.",
    Motive.LIKELIEST_FLOWER: "No disc seems safer: its chance of being a flower looks {chance}.",
    Motive.GUESS: "It is a guess.",
    Motive.KEEP_SKULL: "Keeping your skull lets you go on setting traps.",
    Motive.KEEP_FLOWER: "With only a skull left, you would have no flower to bid on.",
    Motive.HELP_THE_LAST: "You are out, and nobody still in is doing worse.",
}


def explain(choice: Choice, view: View) -> str:
    """The reason holds all that Skull's hints need; `view` is there for other games' sake."""
    reason = choice.reason
    assert isinstance(reason, MoveReason)
    chance = None if reason.chance is None else _roughly(reason.chance)
    return SENTENCES[reason.motive].format(chance=chance)


def _roughly(chance: float) -> str:
    """In tenths, since it is only an estimate."""
    tenths = round(chance * 10)
    if tenths == 0:
        return "very slim"
    return "close to certain" if tenths == 10 else f"like {tenths} in 10"
