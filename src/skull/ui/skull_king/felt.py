"""The public table: each seat's bid and tricks, and the trick in play."""

from functools import lru_cache

from htpy import Node, div, p, span
from markupsafe import Markup

from ...games.skull_king.cards import Ability
from ...games.skull_king.state import Phase, Trick
from ...games.skull_king.view import View
from ..table.scene import Scene
from ..table.stage import Plaque, stage
from ..text import number, say, say_n, series, signed
from . import cards
from .names import SUITS, card_name, who
from .outcomes import last_outcome
from .wording import bids_against_tricks

MOST_PIPS = 5
MOST_IN_FAN = 5


def status(view: View) -> str:
    where = _round(view)
    if view.phase is Phase.BID:
        how = say_n("{n} card each", "{n} cards each", view.hand_size)
    else:
        how = bids_against_tricks(_bids(view), view.hand_size)
    return f"{where} · {how}"


def render(scene: Scene[View]) -> Node:
    view = scene.view
    trick = view.trick or (view.tricks[-1] if view.tricks else None)
    places = [(_plaque(scene, s), _slot(scene, s, trick)) for s in range(len(view.players))]
    return stage(scene, places, _centre(scene))


def is_scored(view: View) -> bool:
    return view.phase in (Phase.DEAL, Phase.OVER)


def _round(view: View) -> str:
    rounds = len(view.rules.schedule)
    if view.round_number > rounds:
        return say("Tie-break")
    return say("Round {number} of {rounds}", number=view.round_number, rounds=rounds)


def _bids(view: View) -> int:
    return sum(player.bid or 0 for player in view.players)


def _plaque(scene: Scene[View], seat: int) -> Plaque:
    view, name = scene.view, who(scene, seat)
    bid, won = view.players[seat].bid, view.players[seat].tricks_won
    if seat == len(scene.seats):
        tricks = say_n("{n} trick", "{n} tricks", won)
        return Plaque(name, "", tricks, tricks, tag=_tag(view, seat), badge="ghost")
    if bid is None:
        tally = said = say("to bid") if seat in view.turn.seats else say("has bid")
    else:
        tally = say("{n} of {bid}", n=won, bid=bid)
        said = say("won {n} of a bid of {bid}", n=won, bid=bid)
    total = number(view.totals[seat])
    return Plaque(
        name=name,
        figure=total,
        tally=tally,
        summary=series((say("{total} points", total=total), said)),
        pips=(won, bid) if bid is not None and max(won, bid) <= MOST_PIPS else (0, 0),
        tag=_tag(view, seat),
        active=seat == scene.actor or view.turn.seats == (seat,),
    )


def _tag(view: View, seat: int) -> str:
    if is_scored(view):
        gains = [signed(s.total) if s.total else say("no points") for s in view.sheet[-1].scores]
        return gains[seat] if seat < len(gains) else ""
    stake = view.players[seat].stake
    tags = (
        say("leads") if seat == _leader(view) else "",
        say("deals") if seat == view.dealer else "",
        say("stake {points}", points=stake) if stake else "",
    )
    return " · ".join(filter(None, tags))


def _leader(view: View) -> int | None:
    """None when no trick is left to lead, and while Rosie has yet to name the leader."""
    if len(view.tricks) == view.hand_size or view.ability is Ability.ROSIE:
        return None
    return view.order[0]


def _slot(scene: Scene[View], seat: int, trick: Trick | None) -> Node:
    view, player = scene.view, scene.view.players[seat]
    played = _played(view, trick, seat) if trick and seat in trick.seats else None
    on_last_card = view.phase is Phase.PLAY and not view.turn.private
    if on_last_card and seat == scene.actor and scene.open is None:
        label = say("Play {name}’s last card", name=who(scene, seat))
        button = scene.control(
            scene.taps.only_move, look=".card.inviting", data_move=True, aria_label=label
        )
        return played, button[cards.back()]
    if played:
        return played
    if view.phase is Phase.BID:
        sealed = seat not in view.turn.seats and seat < len(scene.seats)
        shown = min(view.hand_size, MOST_IN_FAN)
        return _fan(f"dealt-{view.round_number}-{seat}", shown, sealed=sealed)
    if not trick and player.bid is not None:
        token = span(".bid-token", id=f"bid-{seat}", aria_hidden="true")
        return token[player.bid]
    return None


def _played(view: View, trick: Trick, seat: int) -> Node:
    at, finished = trick.seats.index(seat), view.trick is None
    card, winning = trick.cards[at], trick.result.winner == at
    taker = "centre" if trick.winner is None else f"plaque-{trick.winner}"
    label = card_name(card)
    if winning and finished:
        label = say("{card}, won the trick", card=label)
    elif winning:
        label = say("{card}, winning", card=label)
    return span(
        id=f"card-{view.round_number}-{len(view.tricks) - finished}-{seat}",
        class_=["card", {"winning": winning, "beaten": finished and not winning}],
        role="img",
        aria_label=label,
        data_from=f"plaque-{seat}",
        data_to=finished and taker,
    )[cards.face(card)]


@lru_cache(maxsize=16)
def _fan(key: str, shown: int, *, sealed: bool) -> Markup:
    backs = (
        span(".card", id=f"{key}-{n}", style=f"--lean:{n - (shown - 1) / 2}", data_from="centre")[
            cards.back()
        ]
        for n in range(shown)
    )
    return Markup(div(class_=["fan", {"sealed": sealed}], aria_hidden="true")[backs])


def _centre(scene: Scene[View]) -> Node:
    view = scene.view
    if view.trick:
        led = (
            say("{suit} were led", suit=SUITS[view.suit]())
            if view.suit
            else say("No suit to follow")
        )
        at = view.trick.result.winner
        if at is None:
            return p[led], p(".headline")[say("As it stands, nobody wins")]
        name, card = who(scene, view.trick.seats[at]), card_name(view.trick.cards[at])
        return p[led], p(".headline")[say("{name}’s {card} is winning", name=name, card=card)]
    if view.tricks:
        headline, why = last_outcome(scene)
        return p(".headline")[headline], p[why]
    if view.phase is Phase.BID:
        bids_in = len(scene.seats) - len(view.turn.seats)
        return p(".big")[_round(view)], p[
            say("{n} of {seats} bids are in", n=bids_in, seats=len(scene.seats))
        ]
    big = p("#bids-shown.big.staged")[bids_against_tricks(_bids(view), view.hand_size)]
    return big, p[_mood(_bids(view) - view.hand_size)]


def _mood(overbid: int) -> str:
    if overbid > 0:
        return say_n("{n} trick too few to go round", "{n} tricks too few to go round", overbid)
    if overbid < 0:
        return say_n("{n} trick that nobody wants", "{n} tricks that nobody wants", -overbid)
    return say("Everyone could be right")
