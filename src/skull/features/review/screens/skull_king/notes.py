"""What the review says of Skull King: a decision's verdict, or else how its round was scored."""

from collections.abc import Sequence

from htpy import Node, p, small, span

from .....games.skull_king.actions import (
    Action,
    Bid,
    Discard,
    Load,
    NameHand,
    NameLeader,
    Play,
    Remove,
    Stake,
)
from .....games.skull_king.cards import Ability, sort_cards
from .....games.skull_king.scoring import Score
from .....games.skull_king.view import View
from .....ui.skull_king.table import cards
from .....ui.skull_king.table.held import list_undealt
from .....ui.skull_king.words.events import move_name
from .....ui.table.stage import look_of
from .....ui.text import number, say, say_n, sentences, signed
from .....ui.widgets.icons import crest, icon
from ...skull_king import Grade, Verdict
from ...skull_king.wording import explanation, headline, word_instead
from ..game_review import Caption, Comparison, Lead, Note
from ..parts import bar, bars
from .table import KingSight

SHORTEST_BAR = 6


def note(sight: KingSight) -> Note:
    round_ = sight.moment.before.round
    if sight.verdict:
        return _of_verdict(sight, sight.verdict)
    if round_.ability is Ability.JUANITA:
        shown = list_undealt(sort_cards(round_.undealt), sight.scene.view.rules)
        return Note(say("What Juanita showed"), shown)
    return _of_round(sight)


def lead(sight: KingSight) -> Lead:
    verdict = sight.verdict
    assert verdict
    pictures = _picture(sight, verdict.played), span(".instead"), _picture(sight, verdict.best)
    return Lead(pictures, Caption(headline(verdict), word_instead(verdict, sight.scene.names)))


def conclusion(verdicts: Sequence[Verdict]) -> Caption:
    costs = [verdict.cost for verdict in verdicts if verdict.mistake]
    best = sum(verdict.grade is Grade.BEST for verdict in verdicts)
    found = say_n(
        "The best choice in {best} of {n} decision.",
        "The best choice in {best} of {n} decisions.",
        len(verdicts),
        best=best,
    )
    if not costs:
        praise = say("Well sailed: no move clearly gave points away.")
        return Caption(say("A clean game"), sentences(praise, found if verdicts else ""))
    title = say_n(
        "{n} mistake: on average it scores {points} less",
        "{n} mistakes: together they score {points} less on average",
        len(costs),
        points=number(sum(costs)),
    )
    return Caption(title, sentences(found, say("Each is judged by what that seat knew then.")))


def compare(view: View, round_: int, seat: int) -> Comparison:
    score = view.sheet[round_ - 1].scores[seat]
    return Comparison(score.total, _facts(score))


def _of_verdict(sight: KingSight, verdict: Verdict) -> Note:
    names, shown = sight.scene.names, verdict.shown

    def row(at: int, percent: int) -> Node:
        action, is_played = shown[at].action, shown[at].action == verdict.played
        if is_played:
            role = say("Played") if at else say("Played, and best")
        else:
            role = say("Runner-up") if at else say("Best")
        mood = "worst" if is_played and verdict.mistake else "" if at else "best"
        label = role, small[move_name(action, names, verdict.rules)]
        return bar(_picture(sight, action), label, signed(shown[at].points), percent, mood)

    percents = _percents([each.points for each in shown])
    assert sight.seat is not None
    basis = say(
        "{name}: average points for the round, from what could be seen then.",
        name=names[sight.seat],
    )
    return Note(
        headline(verdict),
        [
            p[explanation(verdict, names)],
            bars(row(at, percent) for at, percent in enumerate(percents)),
            small(".muted")[basis],
        ],
    )


def _of_round(sight: KingSight) -> Note:
    scene, scores = sight.scene, sight.round[-1].after.sheet[-1].scores
    percents = _percents([score.total for score in scores])
    rows = (
        bar(crest(look), (name, small[_facts(score)]), signed(score.total), percent)
        for look, name, score, percent in zip(
            scene.looks, scene.names, scores, percents, strict=True
        )
    )
    return Note(say("How round {number} ended", number=sight.moment.round), bars(rows))


def _facts(score: Score) -> str:
    return say("Bid {bid}, won {n}", bid=score.bid, n=score.tricks)


def _percents(points: Sequence[int]) -> list[int]:
    """The bars start at zero, or at the worst of the figures if that is lower."""
    low, high = min(0, *points), max(0, *points)
    room = 100 - SHORTEST_BAR
    return [SHORTEST_BAR + room * (each - low) // (high - low or 1) for each in points]


def _picture(sight: KingSight, action: Action) -> Node:
    match action:
        case Play(card) | Discard(card):
            rules = sight.scene.view.rules
            return span(".card")[cards.face_in_play(card, rules)]
        case Bid(figure) | Stake(figure):
            return span(".bid-token", aria_hidden="true")[figure]
        case NameLeader(seat) | NameHand(seat) | Remove(seat):
            return crest(look_of(sight.scene, seat))
        case _:
            return icon("cannon" if action == Load(cannonball=True) else "shield")
