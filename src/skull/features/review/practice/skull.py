"""Skull's part of practice. Its mistakes have no cost in points, so they are counted."""

from ....games.skull import GAME
from ....games.skull.actions import Action
from ....games.skull.view import View
from ....ui.skull.wording import word_action
from ....ui.text import Phrase
from ..skull import Verdict
from ..skull.mistakes import Mistake
from ..skull.wording import word_verdict
from .drill import Bids, Drill

DRILL: Drill[Action, View, Verdict] = Drill(
    reason=word_verdict,
    fault=word_verdict,
    best=lambda verdict: verdict.better,
    label=word_action,
    habit=lambda _decision, verdict: verdict.fault or "",
    habits={
        Mistake.MISSED_WIN: Phrase("Missing a sure win"),
        Mistake.TIMID_PASS: Phrase("Passing with a safe raise"),
        Mistake.DOOMED_BID: Phrase("Bidding every disc with a skull among them"),
        Mistake.KNOWN_SKULL: Phrase("Turning a known skull"),
        Mistake.NEEDLESS_RISK: Phrase("Taking a needless risk"),
    },
    bids=Bids(
        title=Phrase("Challenges won"),
        title_with_share=Phrase("Challenges won: {share}"),
        made=lambda tally: tally.challenges_won,
        tried=lambda tally: tally.challenges,
        footnote=Phrase(
            "Games without a challenge of one’s own are not in the first chart."
            " A mistake is a move that could not gain, so a bluff is never one."
        ),
    ),
    costs_points=False,
    sample_rules=GAME.rulesets["standard"],
    suspects=lambda view, _played: view.legal,  # A computer seldom makes a move that cannot gain.
)
