"""The game so far, round by round, and the final standings."""

from collections.abc import Sequence

from htpy import Node, div, h2, li, ol, p, span, strong

from ...games.skull.events import Laid, LastChanceGiven, RoundBegan, SkullEvent
from ..text.formats import count
from .wording import Table, owned, word_event


def render(scene: Table, _detail: str = "") -> Node:
    rounds = [[word_event(event, scene) for event in each] for each in _rounds(scene.view.history)]
    return [
        (h2(".subhead")[title], p[" ".join(rest) or "No bid yet."])
        for title, *rest in reversed(rounds)
    ]


def _rounds(history: Sequence[SkullEvent]) -> list[list[SkullEvent]]:
    """Each starts with its `RoundBegan`, which the Last Chance disc for it comes just before."""
    rounds: list[list[SkullEvent]] = []
    early: list[SkullEvent] = []
    for event in history:
        if isinstance(event, LastChanceGiven):
            early.append(event)
        elif isinstance(event, RoundBegan):
            rounds.append([event, *early])
            early = []
        elif not isinstance(event, Laid):
            rounds[-1].append(event)
    return rounds


def standings(scene: Table, _detail: str) -> Node:
    merit = [
        (seat in scene.view.winners, each.discs > 0, each.points, owned(each))
        for seat, each in enumerate(scene.view.players)
    ]
    rows = [
        _standing(scene, seat, place=1 + sum(other > merit[seat] for other in merit))
        for seat in sorted(range(len(merit)), key=merit.__getitem__, reverse=True)
    ]
    return div(".scoreboard")[ol(".ranking")[rows], render(scene)]


def _standing(scene: Table, seat: int, place: int) -> Node:
    player = scene.view.players[seat]
    points, discs = count(player.points, "point"), count(owned(player), "disc")
    return li(class_=[f"seat-{seat}", {"out": not player.discs}])[
        span(".place")[place],
        span(".who")[scene.names[seat]],
        strong[f"{points}, {discs}" if player.discs else f"{points}, out"],
    ]
