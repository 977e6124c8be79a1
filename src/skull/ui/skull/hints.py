"""The reason for a hint, in a sentence."""

from ...bots import Choice
from ...bots.skull.reasons import Motive, MoveReason
from ..text import Phrase

SENTENCES = {
    Motive.ONLY_MOVE: Phrase("It is your only move."),
    Motive.KEEP_BIDS_OPEN: Phrase("With only flowers down, you are free to bid."),
    Motive.COVER_SKULL: Phrase("A flower over your skull makes a low bid safe for you."),
    Motive.SET_TRAP: Phrase("A skull stops any challenger who turns it."),
    Motive.SURE_BID: Phrase("Your own flowers cover this bid, so it cannot fail."),
    Motive.BLUFF: Phrase("It is a bluff: you would turn your own skull, so you want to be outbid."),
    Motive.SACRIFICE: Phrase("You will turn your own skull, but nobody else can score this round."),
    Motive.SKULL_IN_THE_WAY: Phrase("A higher bid would make you turn your own skull."),
    Motive.OWN_DISCS_FIRST: Phrase("You must turn your own discs first."),
    Motive.GUESS: Phrase("It is a guess."),
    Motive.KEEP_SKULL: Phrase("Keeping your skull lets you go on setting traps."),
    Motive.KEEP_FLOWER: Phrase("With only a skull left, you would have no flower to bid on."),
    Motive.HELP_THE_LAST: Phrase("You are out, and nobody still in is doing worse."),
}
WITH_A_CHANCE = {
    Motive.GAMBLE: (
        Phrase("The chance of finding enough flowers looks very slim."),
        Phrase("The chance of finding enough flowers looks like {n} in 10."),
        Phrase("The chance of finding enough flowers looks close to certain."),
    ),
    Motive.NOT_WORTH_IT: (
        Phrase("Passing risks no disc; the chance of making a higher bid looks very slim."),
        Phrase("Passing risks no disc; the chance of making a higher bid looks like {n} in 10."),
        Phrase("Passing risks no disc; the chance of making a higher bid looks close to certain."),
    ),
    Motive.LIKELIEST_FLOWER: (
        Phrase("No disc seems safer: its chance of being a flower looks very slim."),
        Phrase("No disc seems safer: its chance of being a flower looks like {n} in 10."),
        Phrase("No disc seems safer: its chance of being a flower looks close to certain."),
    ),
}


def explain(choice: Choice) -> str:
    reason = choice.reason
    assert isinstance(reason, MoveReason)
    if reason.motive in SENTENCES:
        return SENTENCES[reason.motive]()
    assert reason.chance is not None
    tenths = round(reason.chance * 10)  # It is only an estimate.
    slim, middling, certain = WITH_A_CHANCE[reason.motive]
    return {0: slim, 10: certain}.get(tenths, middling)(n=tenths)
