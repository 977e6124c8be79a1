"""Skull's lessons. Barnacle is seat 0 and Cutlass seat 1, and the learner plays after them."""

from ....games.skull.rules import Rules
from ....games.skull.view import View
from ....ui.text import Phrase
from ..course import Ask, Course, Lesson, Script, Setup, Tell

_TURN_OWN, _RAISE_OR_PASS = Phrase("Turn your own disc"), Phrase("Raise or pass")
_LAY_SKULL = Phrase("Lay your skull")
_PASS_GIVES_UP = Phrase("A pass is safe, but only the highest bidder can win the point.")
_FLOWER_HELPS = Phrase("A flower would help whoever turns it. Only your skull can catch them.")
_OWN_SKULL = Phrase(
    "That is every disc on the table, so the bidding would end. You would turn your own skull"
    " first, and lose a disc."
)


def _round(rules: Rules, starter: int, *log: str) -> Setup:
    return Setup(rules, (f"* starter {starter}", *log))


def _flowers(rules: Rules) -> Script:
    keep_the_skull = Phrase("You will turn your own discs soon, and a skull would spoil that.")
    a_gamble = Phrase("You know only your own two flowers. Any other disc could be a skull.")
    return (
        _round(rules, 2, "0 lay skull", "1 lay flower"),
        Ask(
            Phrase("Lay a flower"),
            Phrase(
                "Everyone has three flowers and a skull, and begins by laying one face down. Tap a"
                " flower, then tap it again."
            ),
            ("lay flower",),
            {"lay skull": keep_the_skull},
        ),
        Ask(
            Phrase("Lay another flower"),
            Phrase("Now players take turns to add a disc to their stack, until somebody bids."),
            ("lay flower",),
            {"lay skull": keep_the_skull}
            | dict.fromkeys(
                ("bid 1", "bid 2", "bid 3"),
                Phrase("A bid would stop all laying. With a second flower down, you can bid more."),
            ),
        ),
        "0 lay flower",
        "1 bid 1",
        Ask(
            Phrase("Bid what you are sure of"),
            Phrase(
                "{cutlass} bids 1: a promise to turn up one flower and no skull. Only the highest"
                " bidder gets to try. How many flowers can you be sure of?"
            ),
            ("bid 2",),
            {"pass": _PASS_GIVES_UP} | dict.fromkeys(("bid 3", "bid 4", "bid 5"), a_gamble),
        ),
        "0 pass",
        "1 pass",
        Ask(
            _TURN_OWN,
            Phrase("Both passed, so now keep your promise. Your own stack comes first: tap it."),
            ("turn 2",),
        ),
        Ask(_TURN_OWN, Phrase("One flower. One more to go!"), ("turn 2",)),
        Tell(Phrase("Only flowers, so you win a point. Two points win the game.")),
    )


def _reading(rules: Rules) -> Script:
    return (
        _round(rules, 0, "0 lay flower", "1 lay skull", "2 lay flower", "0 bid 1", "1 pass"),
        Ask(
            _RAISE_OR_PASS,
            Phrase(
                "You laid a flower. Bidders turn their own discs first, so {barnacle}’s bid"
                " suggests a flower too. {cutlass} passed. Raise, as far as the clues go."
            ),
            ("bid 2",),
            {
                "pass": _PASS_GIVES_UP,
                "bid 3": Phrase(
                    "You would need {cutlass}’s disc too, and nothing suggests a flower there."
                ),
            },
        ),
        "0 pass",
        Ask(_TURN_OWN, Phrase("Yours is the highest bid. Start with your own stack."), ("turn 2",)),
        Ask(
            Phrase("Choose a stack"),
            Phrase("The second flower must come from somebody else. Whom do you trust?"),
            ("turn 0",),
            {
                "turn 1": Phrase(
                    "That one is a skull, and would cost you a disc! {cutlass} never bid, which"
                    " often means a skull. {barnacle} bid 1 before passing."
                )
            },
        ),
        Tell(Phrase("Well read! A bid often means a flower, and never bidding a skull.")),
    )


def _trap(rules: Rules) -> Script:
    return (
        _round(rules, 0, "0 lay flower", "1 lay flower"),
        Ask(
            _LAY_SKULL,
            Phrase("Whoever turns a skull loses a disc for good. Set a trap for your rivals."),
            ("lay skull",),
            {"lay flower": _FLOWER_HELPS},
        ),
        "0 bid 1",
        "1 bid 2",
        Ask(
            _RAISE_OR_PASS,
            Phrase("{cutlass} bids 2 with one disc down, and so needs somebody else’s. Your move."),
            ("pass",),
            {"bid 3": _OWN_SKULL},
        ),
        "0 pass",
        "1 turn 1",
        Tell(Phrase("{cutlass} has turned one flower, and is looking at your stack…")),
        "1 turn 2",
        "* lose flower",
        Tell(
            Phrase(
                "Caught! {cutlass} loses a disc at random, and only {cutlass} learns which. A"
                " player with no discs is out, and the last one left wins."
            )
        ),
        Tell(
            Phrase("In these rules, whoever turned the skull starts the next round: {cutlass}.")
            if rules.challenger_restarts
            else Phrase("In these rules, the skull’s owner starts the next round: you.")
        ),
    )


def _bluff(rules: Rules) -> Script:
    skull_down = ("0 lay flower", "1 lay flower", "2 lay skull")
    return (
        _round(rules, 2, *skull_down),
        Ask(
            Phrase("Make a small bid"),
            Phrase(
                "Your skull is down again, but rivals avoid a player who only passes. So bluff: bid"
                " as if it were a flower, and leave them room to outbid you."
            ),
            ("bid 1",),
            {
                "lay flower": Phrase(
                    "That is allowed, but it tells them little. A bid is the bait."
                ),
                "bid 2": Phrase(
                    "They would have to bid every disc to outbid you. If both pass, you turn your"
                    " own skull. Go lower."
                ),
                "bid 3": _OWN_SKULL,
            },
        ),
        "0 bid 2",
        "1 pass",
        Ask(
            _RAISE_OR_PASS,
            Phrase("{barnacle} believes you, and raises. Have you done enough?"),
            ("pass",),
            {"bid 3": _OWN_SKULL},
        ),
        *("0 turn 0", "0 turn 2", "* lose flower"),
        Tell(Phrase("Your first bluff! {barnacle} trusted your bid, and has lost a disc.")),
        _round(rules, 2, *skull_down, "2 bid 1", "0 pass", "1 pass"),
        Ask(
            _TURN_OWN,
            Phrase("A bluff can fail. Here is the same round again, but this time both passed."),
            ("turn 2",),
        ),
        Ask(
            Phrase("Give up a disc"),
            Phrase("For your own skull, you choose which disc to lose. Keep your means to bluff."),
            ("lose flower",),
            {"lose skull": Phrase("That is allowed, but you could never catch anybody again.")},
        ),
        Tell(Phrase("Nobody saw which disc went. Bluff now and then, and they can never be sure.")),
    )


COURSE: Course[Rules, View] = Course(
    lessons=(
        Lesson(
            "flowers",
            Phrase("Win a point"),
            Phrase("Lay, bid and turn your flowers"),
            "flower",
            _flowers,
        ),
        Lesson(
            "reading",
            Phrase("Read your rivals"),
            Phrase("Whose disc is safe to turn?"),
            "look",
            _reading,
        ),
        Lesson("trap", Phrase("Set a trap"), Phrase("What a skull costs"), "skull", _trap),
        Lesson("bluff", Phrase("Bluff"), Phrase("Bid on top of your own skull"), "mask", _bluff),
    ),
)
