"""Gathers Skull King's screens."""

from ...games.skull_king.rules import Rules
from ...games.skull_king.state import Phase
from ...games.skull_king.view import View
from ..face import Face
from . import felt, hand, options, rulebook, scores, tricks, wording


def tip(view: View) -> str:
    if view.round_number > 3:
        return ""
    if view.phase is Phase.BID:
        return "A trick is one card from everyone. High numbers, Pirates and the King tend to win."
    if felt.is_scored(view):
        return "Only an exact bid scores well: a trick too many is as bad as one too few."
    if view.phase is not Phase.PLAY:
        return ""
    if not view.turn.private:
        return "The glowing card is winning. Rules shows which card beats which."
    return "Follow the led suit if you can. Tap a card twice, or drag it to the table."


def next_round(view: View) -> str:
    if view.round_number >= len(view.rules.schedule):
        return "Deal the tie-break round"
    return f"Deal round {view.round_number + 1}"


FACE: Face[Rules, View] = Face(
    holding="hand",
    rulesets=options.RULESETS,
    main_options=options.main_options,
    house_rules=options.HOUSE_RULES,
    minutes=options.minutes,
    word_setup_refusal=wording.word_setup_refusal,
    rules_page=rulebook.render,
    status=felt.status,
    stage=felt.render,
    public_dock=hand.public_dock,
    private_dock=hand.private_dock,
    next_round=next_round,
    sheets={"Tricks": tricks.render, "Scores": scores.render},
    standings=scores.render,
    tip=tip,
    word_event=wording.word_event,
    word_action=wording.word_action,
)
