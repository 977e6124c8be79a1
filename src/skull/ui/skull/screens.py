"""Gathers Skull's screens."""

from collections.abc import Sequence

from ...bots import Choice
from ...games.skull.rules import Rules
from ...games.skull.view import View
from ..table.game_screens import GameScreens
from ..table.scene import SheetName
from ..text import Phrase, say
from . import BLURB, cues, felt, hand, history, last_screen, options, rulebook, wording


def _word_hint(choice: Choice, _view: View, names: Sequence[str]) -> str:
    from .hints import explain  # It imports the bots, which a game among people never needs.

    return explain(choice, names)


SCREENS: GameScreens[Rules, View] = GameScreens(
    blurb=BLURB,
    rulesets=options.RULESETS,
    length=None,
    house_rules=options.house_rules,
    moves_each=options.moves_each,
    word_setup_refusal=options.word_setup_refusal,
    rulebook=rulebook.render,
    status=felt.status,
    stage=felt.render,
    public_dock=hand.public_dock,
    private_dock=hand.private_dock,
    show_hand=Phrase("I’m {name}: show my discs"),
    hands_outlast_a_round=True,
    has_hand=lambda _view, _seat: True,
    next_round=lambda _view: say("Next round"),
    sheets={SheetName.HISTORY: history.render},
    result=last_screen.of_table,
    tip=rulebook.tip,
    cue=cues.cue,
    word_event=wording.word_event,
    word_action=wording.word_action,
    word_hint=_word_hint,
)
