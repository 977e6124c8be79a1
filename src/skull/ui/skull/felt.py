"""The public table: each seat's stack, discs and points, and how the round stands."""

from htpy import Node, div, p, span

from ...games.skull.actions import Flip
from ...games.skull.discs import Disc
from ...games.skull.rules import POINTS_TO_WIN
from ...games.skull.state import Phase
from ...games.skull.view import View
from ..table.stage import Plaque, stage
from ..text.formats import count
from . import discs
from .wording import DISCS, Table, owned, word_action, word_event


def status(view: View) -> str:
    return f"Round {view.round_number} · {count(view.on_table, 'disc')} on the table"


def render(scene: Table) -> Node:
    places = [(_plaque(scene, seat), _stack(scene, seat)) for seat in range(len(scene.seats))]
    return stage(scene, places, _centre(scene))


def _plaque(scene: Table, seat: int) -> Plaque:
    view, player = scene.view, scene.view.players[seat]
    said = "passed" if player.passed else f"bid {player.bid}" if player.bid else ""
    said = said if player.discs else "out"
    owns = count(owned(player), "disc")
    starts = seat == view.starter and view.phase in (Phase.FIRST_DISCS, Phase.LAY)
    summary = (count(player.points, "point"), owns, f"{len(player.face_down)} face down", said)
    return Plaque(
        name=scene.names[seat],
        figure=said,
        tally=owns,
        summary=", ".join(filter(None, summary)),
        pips=(player.points, POINTS_TO_WIN),
        tag="last chance" if player.last_chance else "starts" * starts,
        active=seat == scene.actor or view.turn.seats == (seat,),
        out=not player.discs,
    )


def _stack(scene: Table, seat: int) -> Node:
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
                aria_label=DISCS[disc],
            )[discs.face(disc)]
            for n, disc in enumerate(player.turned)
        ),
    ]


def _centre(scene: Table) -> Node:
    view, names = scene.view, scene.names
    match view.phase:
        case Phase.FIRST_DISCS:
            return p(".big")[f"Round {view.round_number}"], p["Everyone lays one disc"]
        case Phase.LAY:
            return p(".big")[count(view.on_table, "disc")], p["No bid yet"]
        case Phase.BID:
            bidder = next(s for s, each in enumerate(view.players) if each.bid == view.high_bid)
            return p(".big")[f"Bid: {view.high_bid}"], p[
                f"by {names[bidder]}, of {view.on_table} discs"
            ]
        case Phase.CHALLENGE:
            return p(".big")[f"{view.turned} of {view.high_bid}"], p[
                f"flowers turned by {names[view.active]}"
            ]
    if view.skull_owner is None:
        return p("#verdict.big.staged")["All flowers"], p[word_event(view.history[-1], scene)]
    told = view.history[-1:] if view.phase is Phase.LOSE else view.history[-2:]
    story = " ".join(word_event(event, scene) for event in told)
    return p("#verdict.big.staged.grim")["Skull!"], p[story]
