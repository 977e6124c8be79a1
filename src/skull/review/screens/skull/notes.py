"""What the review says of Skull: the odds that each bid had, and any move that could not gain."""

from collections.abc import Iterator, Sequence

from htpy import Node, p, small

from ....games.skull.actions import Bid, Flip
from ....ui.skull.wording import word_action
from ....ui.text import say, say_as, say_n, sentences
from ....ui.widgets.crest import crest
from ...skull import Verdict
from ...skull.wording import word_chance, word_verdict
from ..game_review import Lead, Note, Words
from ..parts import bar, bars
from .table import SkullSight


def note(sight: SkullSight) -> Note:
    verdict = sight.verdict
    said = word_verdict(verdict, sight.scene.names) if verdict and verdict.fault else ""
    if verdict and verdict.discs:
        title, rows = say("The chance of a flower"), list(_discs(sight, verdict))
    else:
        title, rows = say("The odds of each bid"), list(_bids(sight))
    basis = small(".muted")[say("From what the player could see then.")]
    title = say("This move could not gain") if said else title
    return Note(title, [said and p[said], bool(rows) and [bars(rows), basis]])


def lead(sight: SkullSight) -> Lead:
    """A fault, or else the round's challenge."""
    scene, verdict, after = sight.scene, sight.verdict, sight.moment.after
    if verdict and verdict.fault:
        seat = sight.moment.moves[0].seat
        move = say(
            "{name}: {move}", name=scene.names[seat], move=word_action(verdict.played, scene)
        )
        return Lead(crest(scene.looks[seat]), Words(move, word_verdict(verdict, scene.names)))
    seat, made = after.active, sight.round[-1].after.skull_owner is None
    title = say("{name} goes for {n}", name=scene.names[seat], n=after.high_bid)
    bid = [each for each in sight.round if isinstance(each.moves[0].action, Bid)][-1]
    last = sight.verdicts.get(bid.moves[0].index)
    odds = word_verdict(last, scene.names) if last and not last.fault else ""
    outcome = say("It was made.") if made else say("It met a skull.")
    return Lead(crest(scene.looks[seat]), Words(title, sentences(odds, outcome)))


def conclusion(verdicts: Sequence[Verdict]) -> Words:
    faults = sum(verdict.fault is not None for verdict in verdicts)
    why = say("A bluff is never a mistake by itself. Only a move that could not gain is.")
    if not faults:
        return Words(say("A clean game"), why)
    return Words(say_n("{n} move could not gain", "{n} moves could not gain", faults), why)


def _word_odds(bid: Verdict) -> str:
    return say("A bluff") if bid.bluff else word_chance(bid.chance or 0)


def _bids(sight: SkullSight) -> Iterator[Node]:
    scene = sight.scene
    for moment in sight.round:
        move = moment.moves[0]
        verdict = sight.verdicts.get(move.index)
        if isinstance(move.action, Bid) and verdict and verdict.chance is not None:
            bid = say_as("in Skull", "Bid {n}", n=move.action.discs)
            label = scene.names[move.seat], small[bid]
            odds = _word_odds(verdict)
            mood = "now" if moment is sight.moment else ""
            yield bar(crest(scene.looks[move.seat]), label, odds, round(100 * verdict.chance), mood)


def _discs(sight: SkullSight, verdict: Verdict) -> Iterator[Node]:
    scene = sight.scene
    for top in verdict.discs:
        label, odds = scene.names[top.owner], word_chance(top.chance)
        mood = "now" if verdict.played == Flip(top.owner) else ""
        yield bar(crest(scene.looks[top.owner]), label, odds, round(100 * top.chance), mood)
