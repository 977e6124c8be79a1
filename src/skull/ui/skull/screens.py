"""Gathers Skull's screens, with its part of set-up and its tips."""

from ...games.skull.rules import Rules
from ...games.skull.state import Phase
from ...games.skull.view import View
from ..table.game_screens import Face, Option
from . import felt, hand, rulebook, story, wording

MINUTES_A_PLAYER = 5
RULESETS = {
    "standard": ("Standard", "For a first game: whoever’s skull is turned starts the next round."),
    "published": ("Published", "For owners of the box: a failed challenger starts again."),
}
HOUSE_RULES = (
    Option(
        "challenger_restarts",
        "A failed challenger starts",
        "Off: the owner of the skull starts the next round.",
    ),
    Option(
        "loser_names_starter",
        "A parting choice",
        "Put out by your own skull, you name who starts. Off: the next player does.",
    ),
    Option(
        "last_chance", "Last Chance disc", "An extra flower, for one round, on falling to one disc."
    ),
)
TIPS = {
    Phase.FIRST_DISCS: "A flower helps a challenge, a skull wrecks it. Tap a disc twice to lay it.",
    Phase.LAY: "Whoever bids highest must turn that many flowers, starting with their own discs.",
    Phase.BID: "Bidding over your own skull is a bluff: it works if somebody outbids you.",
    Phase.CHALLENGE: "Only flowers wins a point, and two points win. A skull costs a disc.",
}

FACE: Face[Rules, View] = Face(
    holding="discs",
    rulesets=RULESETS,
    main_options=lambda _rules, _players: (),
    house_rules={"Skull": HOUSE_RULES},
    minutes=lambda _rules, players: MINUTES_A_PLAYER * players,
    word_setup_refusal=wording.word_setup_refusal,
    rules_page=rulebook.render,
    status=felt.status,
    stage=felt.render,
    public_dock=hand.public_dock,
    private_dock=hand.private_dock,
    next_round=lambda _view: "Next round",
    sheets={"History": story.render},
    standings=story.standings,
    tip=lambda view: TIPS.get(view.phase, "") if view.round_number <= 2 else "",
    word_event=wording.word_event,
    word_action=wording.word_action,
)
