"""A line for beginners, in the first rounds."""

from ...games.skull.state import Phase
from ...games.skull.view import View
from ..text import Phrase

ROUNDS_WITH_TIPS = 2
_TIPS = {
    Phase.FIRST_DISCS: Phrase(
        "A flower helps a challenge, a skull wrecks it. Tap a disc twice to lay it."
    ),
    Phase.LAY: Phrase(
        "Whoever bids highest must turn that many flowers, starting with their own discs."
    ),
    Phase.BID: Phrase("Bidding over your own skull is a bluff: it works if somebody outbids you."),
    Phase.CHALLENGE: Phrase("Find only flowers for a point. Two points win. A skull costs a disc."),
}


def tip(view: View) -> str:
    wanted = view.round_number <= ROUNDS_WITH_TIPS and view.phase in _TIPS
    return _TIPS[view.phase]() if wanted else ""
