"""The game so far, round by round, and the final standings."""

from collections.abc import Sequence

from htpy import Node, div, h2, p

from ...games.skull.events import Laid, LastChanceGiven, RoundBegan, SkullEvent
from ...games.skull.view import View
from ..table.scene import Scene
from ..text import say, sentences, series
from ..widgets.ranking import Standing, ranking
from .wording import count_discs, count_points, owned, word_event


def render(scene: Scene[View]) -> Node:
    rounds = [[word_event(event, scene) for event in each] for each in _rounds(scene.view.history)]
    return [
        (h2(".subhead")[title], p[sentences(*rest) or say("No bid yet.")])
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


def standings(scene: Scene[View]) -> Node:
    by_seat = [_standing(scene, seat) for seat in range(len(scene.seats))]
    return div(".scoreboard")[ranking(by_seat), render(scene)]


def _standing(scene: Scene[View], seat: int) -> Standing:
    player = scene.view.players[seat]
    discs = count_discs(owned(player)) if player.discs else say("out")
    return Standing(
        scene.names[seat],
        merit=(seat in scene.view.winners, player.discs > 0, player.points, owned(player)),
        result=series((count_points(player.points), discs)),
        out=not player.discs,
    )
