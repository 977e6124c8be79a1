"""Gathers Skull King's screens."""

from ...games.skull_king.rules import Rules
from ...games.skull_king.view import View
from ..table.game_screens import Face
from . import felt, hand, options, rulebook, scores, tips, tricks, wording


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
    tip=tips.tip,
    word_event=wording.word_event,
    word_action=wording.word_action,
)
