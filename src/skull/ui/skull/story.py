"""The game so far, round by round, and the final standings."""

from htpy import Node, div, h2, li, ol, p, span, strong

from ...games.skull.events import Laid, RoundBegan
from ..words import count
from .wording import Table, word_event


def render(scene: Table, _detail: str = "") -> Node:
    rounds: list[list[str]] = []
    for event in scene.view.history:
        if isinstance(event, RoundBegan):
            rounds.append([])
        if not isinstance(event, Laid):
            rounds[-1].append(word_event(event, scene))
    return [
        (h2(".subhead")[title], p[" ".join(rest) or "No bid yet."])
        for title, *rest in reversed(rounds)
    ]


def standings(scene: Table, _detail: str) -> Node:
    players = scene.view.players
    merit = [
        (seat in scene.view.winners, each.points, each.discs) for seat, each in enumerate(players)
    ]
    ranking = ol(".ranking")[
        (
            li(class_=f"seat-{seat}")[
                span(".place")[1 + sum(other > merit[seat] for other in merit)],
                span(".who")[scene.names[seat]],
                strong[
                    f"{count(players[seat].points, 'point')}, {count(players[seat].discs, 'disc')}"
                ],
            ]
            for seat in sorted(range(len(players)), key=merit.__getitem__, reverse=True)
        )
    ]
    return div(".scoreboard")[ranking, render(scene)]
