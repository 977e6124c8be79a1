"""The public table: each seat's bid and tricks, and the trick in play."""

from htpy import Node, div, p, span

from ...games.skull_king.state import Phase, Trick
from ...games.skull_king.view import View
from ..stage import Place, pips, stage
from ..words import count, number, signed
from . import cards
from .wording import SUITS, Table, bids_against_tricks, card_name, trick_outcome, who

MOST_PIPS = 5
MOST_IN_FAN = 5


def status(view: View) -> str:
    rounds = len(view.rules.schedule)
    where = f"Round {view.round_number} of {rounds}" if view.round_number <= rounds else "Tie-break"
    if view.phase is Phase.BID:
        return f"{where} · {count(view.hand_size, 'card')} each"
    return f"{where} · {bids_against_tricks(_bids(view), view.hand_size)}"


def render(scene: Table) -> Node:
    view = scene.view
    trick = view.trick or (view.tricks[-1] if view.tricks else None)
    places = [_place(scene, seat, trick) for seat in range(len(view.players))]
    return stage(scene, places, _centre(scene))


def is_scored(view: View) -> bool:
    return view.phase in (Phase.DEAL, Phase.OVER)


def _bids(view: View) -> int:
    return sum(player.bid or 0 for player in view.players)


def _place(scene: Table, seat: int, trick: Trick | None) -> Place:
    view, player = scene.view, scene.view.players[seat]
    slot, won = _slot(scene, seat, trick), player.tricks_won
    tags = [
        "leads" * (seat == view.order[0] and not is_scored(view)),
        "deals" * (seat == view.dealer),
        f"stake {player.stake}" * bool(player.stake),
    ]
    tag = " · ".join(filter(None, tags))
    if seat == len(scene.seats):
        tricks = count(won, "trick")
        return Place(who(scene, seat), "", tricks, tricks, slot, tag, badge="ghost")
    total, waiting = number(view.totals[seat]), seat in view.turn.seats
    facts: Node
    if player.bid is None:
        facts = said = "to bid" if waiting else "has bid"
    else:
        said = f"won {won} of a bid of {player.bid}"
        marks = pips(won, player.bid) if max(won, player.bid) <= MOST_PIPS else None
        facts = [marks, span(".tally")[f"{won} of {player.bid}"]]
    if is_scored(view):
        gained = view.sheet[-1].scores[seat].total
        tag = signed(gained) if gained else "no points"
    active = seat == scene.actor or view.turn.seats == (seat,)
    return Place(
        who(scene, seat), total, facts, f"{total} points, {said}", slot, tag, active=active
    )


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
        return _fan(view, seat)
    if not trick and player.bid is not None:
        token = span(".bid-token", id=f"bid-{seat}", aria_hidden="true")
        return token[player.bid]
    return None


def _played(view: View, trick: Trick, seat: int) -> Node:
    at, finished = trick.seats.index(seat), view.trick is None
    card, winning = trick.cards[at], trick.result.winner == at
    taker = "centre" if trick.winner is None else f"plaque-{trick.winner}"
    return span(
        id=f"card-{view.round_number}-{len(view.tricks) - finished}-{seat}",
        class_=["card", {"winning": winning, "beaten": finished and not winning}],
        role="img",
        aria_label=card_name(card) + ", winning" * winning,
        data_from=f"plaque-{seat}",
        data_to=finished and taker,
    )[cards.face(card)]


def _fan(view: View, seat: int) -> Node:
    shown = min(view.hand_size, MOST_IN_FAN)
    sealed = seat not in view.turn.seats and seat < len(view.totals)
    return div(class_=["fan", {"sealed": sealed}], aria_hidden="true")[
        (
            span(
                ".card",
                id=f"dealt-{view.round_number}-{seat}-{n}",
                style=f"--lean:{n - (shown - 1) / 2}",
                data_from="centre",
            )[cards.back()]
            for n in range(shown)
        )
    ]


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
        headline, why = trick_outcome(view.tricks[-1], scene)
        return p(".headline")[headline], p[why]
    if view.phase is Phase.BID:
        bids_in = len(scene.seats) - len(view.turn.seats)
        return p(".big")[status(view).partition(" · ")[0]], p[
            f"{bids_in} of {len(scene.seats)} bids are in"
        ]
    over = _bids(view) - view.hand_size
    mood = (
        f"{count(abs(over), 'trick')} {'too few to go round' if over > 0 else 'that nobody wants'}"
    )
    big = p("#bids-shown.big.staged")[bids_against_tricks(_bids(view), view.hand_size)]
    return big, p[mood if over else "Everyone could be right"]
