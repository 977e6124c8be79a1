"""The public table: each seat's bid and tricks, and the trick in play."""

from functools import lru_cache

from htpy import Node, div, p, span
from markupsafe import Markup

from ...games.skull_king.cards import Ability
from ...games.skull_king.state import Phase, Trick
from ...games.skull_king.view import View
from ..table.stage import Plaque, stage
from ..text.formats import count, number, signed
from . import cards
from .wording import SUITS, Table, bids_against_tricks, card_name, last_outcome, who

MOST_PIPS = 5
MOST_IN_FAN = 5


def status(view: View) -> str:
    where = _round(view)
    if view.phase is Phase.BID:
        return f"{where} · {count(view.hand_size, 'card')} each"
    return f"{where} · {bids_against_tricks(_bids(view), view.hand_size)}"


def render(scene: Table) -> Node:
    view = scene.view
    trick = view.trick or (view.tricks[-1] if view.tricks else None)
    places = [(_plaque(scene, s), _slot(scene, s, trick)) for s in range(len(view.players))]
    return stage(scene, places, _centre(scene))


def is_scored(view: View) -> bool:
    return view.phase in (Phase.DEAL, Phase.OVER)


def _round(view: View) -> str:
    rounds = len(view.rules.schedule)
    return f"Round {view.round_number} of {rounds}" if view.round_number <= rounds else "Tie-break"


def _bids(view: View) -> int:
    return sum(player.bid or 0 for player in view.players)


def _plaque(scene: Table, seat: int) -> Plaque:
    view, name = scene.view, who(scene, seat)
    bid, won = view.players[seat].bid, view.players[seat].tricks_won
    if seat == len(scene.seats):
        tricks = count(won, "trick")
        return Plaque(name, "", tricks, tricks, tag=_tag(view, seat), badge="ghost")
    if bid is None:
        tally = said = "to bid" if seat in view.turn.seats else "has bid"
    else:
        tally, said = f"{won} of {bid}", f"won {won} of a bid of {bid}"
    total = number(view.totals[seat])
    return Plaque(
        name=name,
        figure=total,
        tally=tally,
        summary=f"{total} points, {said}",
        pips=(won, bid) if bid is not None and max(won, bid) <= MOST_PIPS else (0, 0),
        tag=_tag(view, seat),
        active=seat == scene.actor or view.turn.seats == (seat,),
    )


def _tag(view: View, seat: int) -> str:
    if is_scored(view):
        gains = [signed(s.total) if s.total else "no points" for s in view.sheet[-1].scores]
        return gains[seat] if seat < len(gains) else ""
    stake = view.players[seat].stake
    tags = {"leads": seat == _leader(view), "deals": seat == view.dealer, f"stake {stake}": stake}
    return " · ".join(tag for tag, applies in tags.items() if applies)


def _leader(view: View) -> int | None:
    """None when no trick is left to lead, and while Rosie has yet to name the leader."""
    if len(view.tricks) == view.hand_size or view.ability is Ability.ROSIE:
        return None
    return view.order[0]


def _slot(scene: Table, seat: int, trick: Trick | None) -> Node:
    view, player = scene.view, scene.view.players[seat]
    played = _played(view, trick, seat) if trick and seat in trick.seats else None
    on_last_card = view.phase is Phase.PLAY and not view.turn.private
    if on_last_card and seat == scene.actor and scene.open is None:
        label = f"Play {who(scene, seat)}’s last card"
        button = scene.control("only-move", "", ".card.inviting", data_move=True, aria_label=label)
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
    if winning:
        label = f"{label}, won the trick" if finished else f"{label}, winning"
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


def _centre(scene: Table) -> Node:
    view = scene.view
    if view.trick:
        led = f"{SUITS[view.suit]} were led" if view.suit else "No suit to follow"
        at = view.trick.result.winner
        if at is None:
            return p[led], p(".headline")["As it stands, nobody wins"]
        name, card = who(scene, view.trick.seats[at]), card_name(view.trick.cards[at])
        return p[led], p(".headline")[f"{name}’s {card} is winning"]
    if view.tricks:
        headline, why = last_outcome(scene)
        return p(".headline")[headline], p[why]
    if view.phase is Phase.BID:
        bids_in = len(scene.seats) - len(view.turn.seats)
        return p(".big")[_round(view)], p[f"{bids_in} of {len(scene.seats)} bids are in"]
    over = _bids(view) - view.hand_size
    mood = (
        f"{count(abs(over), 'trick')} {'too few to go round' if over > 0 else 'that nobody wants'}"
    )
    big = p("#bids-shown.big.staged")[bids_against_tricks(_bids(view), view.hand_size)]
    return big, p[mood if over else "Everyone could be right"]
