"""The public table: each seat's stack, discs and points, and how the round stands."""

from htpy import Node, div, p, span

from ...games.skull.actions import Flip
from ...games.skull.discs import Disc
from ...games.skull.rules import POINTS_TO_WIN
from ...games.skull.state import Phase
from ...games.skull.view import View
from ..table.scene import Scene
from ..table.stage import Plaque, stage
from ..text import say, say_n, sentences, series
from . import discs
from .wording import DISCS, count_discs, count_points, owned, word_action, word_event


def status(view: View) -> str:
    return say_n(
        "Round {number} · {n} disc on the table",
        "Round {number} · {n} discs on the table",
        view.on_table,
        number=view.round_number,
    )


def render(scene: Scene[View]) -> Node:
    places = [(_plaque(scene, seat), _stack(scene, seat)) for seat in range(len(scene.seats))]
    return stage(scene, places, _centre(scene))


def _plaque(scene: Scene[View], seat: int) -> Plaque:
    view, player = scene.view, scene.view.players[seat]
    said = say("passed") if player.passed else say("bid {n}", n=player.bid) if player.bid else ""
    said = said if player.discs else say("out")
    owns = count_discs(owned(player))
    starts = seat == view.starter and view.phase in (Phase.FIRST_DISCS, Phase.LAY)
    summary = (
        count_points(player.points),
        owns,
        say("{n} face down", n=len(player.face_down)),
        said,
    )
    return Plaque(
        name=scene.names[seat],
        figure=said,
        tally=owns,
        summary=series(summary),
        pips=(player.points, POINTS_TO_WIN),
        tag=say("last chance") if player.last_chance else say("starts") if starts else "",
        active=seat == scene.actor or view.turn.seats == (seat,),
        out=not player.discs,
    )


def _stack(scene: Scene[View], seat: int) -> Node:
    view, player = scene.view, scene.view.players[seat]
    key = f"{view.round_number}-{seat}"
    pile = [
        span(".disc", id=f"disc-{key}-{n}", style=f"--height:{n}", data_from=f"plaque-{seat}")[
            discs.face(known) if known else discs.back(seat)
        ]
        for n, known in enumerate(player.face_down)
    ]
    size = len(pile) > 1 and span(".pile-size", aria_hidden="true")[len(pile)]
    flip = Flip(seat)
    may_turn = flip in scene.legal
    return div(".discs", style=f"--piles:{bool(pile) + len(player.turned)}")[
        bool(pile)
        and span(".pile", id=f"pile-{key}")[
            pile,
            size,
            may_turn and scene.move(flip, ".turner.inviting", aria_label=word_action(flip, scene)),
        ],
        (
            span(
                id=f"turned-{key}-{n}",
                class_=["disc turned", {"fatal": disc is Disc.SKULL}],
                role="img",
                aria_label=DISCS[disc].name(),
            )[discs.face(disc)]
            for n, disc in enumerate(player.turned)
        ),
    ]


def _centre(scene: Scene[View]) -> Node:
    view = scene.view
    if standing := _standing(scene):
        return p(".big")[standing[0]], p[standing[1]]
    if view.skull_owner is None:
        return p("#verdict.big.staged")[say("All flowers")], p[word_event(view.history[-1], scene)]
    told = view.history[-1:] if view.phase is Phase.LOSE else view.history[-2:]
    story = sentences(*(word_event(event, scene) for event in told))
    return p("#verdict.big.staged.grim")[say("Skull!")], p[story]


def _standing(scene: Scene[View]) -> tuple[str, str] | None:
    """How the round stands, in a large line and a small one, until its challenge has ended."""
    view, names = scene.view, scene.names
    match view.phase:
        case Phase.FIRST_DISCS:
            return say("Round {number}", number=view.round_number), say("Everyone lays one disc")
        case Phase.LAY:
            return count_discs(view.on_table), say("No bid yet")
        case Phase.BID:
            bidder = next(s for s, each in enumerate(view.players) if each.bid == view.high_bid)
            return say("Bid: {n}", n=view.high_bid), say_n(
                "by {name}, of {n} disc",
                "by {name}, of {n} discs",
                view.on_table,
                name=names[bidder],
            )
        case Phase.CHALLENGE:
            turned = say("{n} of {bid}", n=view.turned, bid=view.high_bid)
            return turned, say("flowers turned by {name}", name=names[view.active])
    return None
