"""Gathers Skull King's screens."""

from collections.abc import Sequence

from ...bots import Choice
from ...games.skull_king.rules import Rules
from ...games.skull_king.view import View
from ..table.game_screens import GameScreens
from ..table.scene import SheetName
from ..text import Phrase, say
from . import BLURB
from .setup import options, rulebook
from .table import felt, hand, last_screen, scores, tips, tricks
from .words import events


def _next_round(view: View) -> str:
    if view.round_number >= len(view.rules.schedule):
        return say("Deal the tie-break round")
    return say("Deal round {number}", number=view.round_number + 1)


def _word_hint(choice: Choice, view: View, _names: Sequence[str]) -> str:
    from .words.hints import explain  # It imports the bots, which a game among people never needs.

    return explain(choice, view)


SCREENS: GameScreens[Rules, View] = GameScreens(
    blurb=BLURB,
    rulesets=options.RULESETS,
    length=options.LENGTH,
    house_rules=options.house_rules,
    moves_each=options.moves_each,
    word_setup_refusal=options.word_setup_refusal,
    rulebook=rulebook.render,
    status=felt.status,
    stage=felt.render,
    public_dock=hand.public_dock,
    private_dock=hand.private_dock,
    show_hand=Phrase("I’m {name}: show my hand"),
    hands_outlast_a_round=False,
    has_hand=lambda view, seat: view.players[seat].cards > 0,
    next_round=_next_round,
    sheets={SheetName.TRICKS: tricks.render, SheetName.SCORES: scores.render},
    result=last_screen.of_table,
    tip=tips.tip,
    cue=events.cue,
    word_event=events.word_event,
    word_action=events.word_action,
    word_hint=_word_hint,
)
