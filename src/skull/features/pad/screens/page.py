"""One round of the pad: the bar, the players' rows, their count and the way on."""

from typing import NamedTuple

from htpy import Node, div, footer, h1, header, label, li, main, nav, p, small, span, strong, ul

from ....games.skull_king.deck import monsters
from ....games.skull_king.pad import Round, would_end
from ....games.skull_king.pad.entries import Dealer, End
from ....ui.text import listed, say, say_as, say_n
from ....ui.widgets.controls import chooser, control
from ....ui.widgets.icons import icon
from .places import places
from .rows import row
from .scene import Scene, SheetName, Step, Topic

_EARLIER = "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}"
_LATER = "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"
MOST_NAMED = 2
FEW_PLAYERS, MANY_PLAYERS = 3, 6
"""So many fit on a phone with two lines of text above their numbers, and so many with one."""
ROOM_TO_WRAP = {Step.BIDS: 3, Step.TRICKS: 4}
"""So many fit with two lines of numbers each. The bids have the ranking above them."""


def render(scene: Scene, badge: Node, *, inert: bool) -> Node:
    round_ = scene.round
    states = {
        "correcting": scene.is_correction,
        "bidding": scene.step is Step.BIDS,
        "roomy": len(round_.lines) <= ROOM_TO_WRAP[scene.step],
        "long-table": len(round_.lines) > FEW_PLAYERS,
        "crowded": len(round_.lines) > MANY_PLAYERS,
    }
    return div("#pad", inert=inert, class_=["pad", states])[
        _bar(scene, badge),
        main[
            # A new id for each step, so that its list starts at the top.
            ul(".pad-rows", id=f"rows-{round_.number}-{scene.step}")[
                _notice(scene), [row(scene, line) for line in round_.lines]
            ],
        ],
        _foot(scene, inert=inert),
    ]


def dealer_chooser(scene: Scene) -> Node:
    def set_dealer(seat: int) -> None:
        scene.taps.enter(Dealer(seat))

    players = [(seat, scene.names[seat]) for seat in scene.pad.open.players]
    field = chooser(set_dealer, choices=players, chosen=scene.pad.open.dealer)
    return label(".option")[strong[say("Who deals?")], field]


def _bar(scene: Scene, badge: Node) -> Node:
    round_, open_sheet = scene.round, scene.taps.open_sheet

    def turn(number: int, words: str, arrow: str) -> Node:
        return control(
            scene.taps.turn_to,
            number,
            look=".square",
            steady=True,
            disabled=not scene.pad.has_round(number),
            aria_label=words,
        )[arrow]

    return header(".bar")[
        div(".pad-round")[
            turn(round_.number - 1, say("The round before"), _EARLIER),
            div[
                h1(tabindex="-1", data_focus=True)[say("Round {number}", number=round_.number)],
                _which_round(scene, badge),
            ],
            turn(round_.number + 1, say("The round after"), _LATER),
        ],
        nav(aria_label=say("Score pad"))[
            control(scene.taps.propose, Topic.CARDS, look=".tool.dealt", aria_haspopup="dialog")[
                icon("tricks"), span[say_n("{n} card", "{n} cards", round_.cards)]
            ],
            control(open_sheet, SheetName.SCORES, look=".tool")[
                icon("scroll"), span[say("Scores")]
            ],
            control(open_sheet, SheetName.MENU, look=".tool", data_menu=True)[
                icon("menu"), span[say("Menu")]
            ],
        ],
    ]


def _which_round(scene: Scene, badge: Node) -> Node:
    if scene.is_correction:
        return small(".duty")[say("Correcting")]
    rounds = len(scene.pad.rules.schedule)
    of_all = scene.pad.has_rounds_left and say_as("under “Round 3”", "of {n}", n=rounds)
    return small[span(".of-all")[of_all], badge and (" ", badge)]


def _notice(scene: Scene) -> Node:
    pad = scene.pad
    if scene.is_correction or scene.step is Step.TRICKS:
        return None
    if not pad.scored:
        return li(".aside")[dealer_chooser(scene)]
    if pad.has_rounds_left:
        return li(".aside")[places(scene)]
    why = say("The lead is shared, so this round breaks the tie.")
    return li(".aside.option")[
        span[why if pad.is_tied else say("There is no longer a tie to break.")],
        control(scene.taps.enter, End())[
            say("Share the win") if pad.is_tied else say("End the game")
        ],
    ]


def _foot(scene: Scene, *, inert: bool) -> Node:
    (headline, detail, look), round_ = _count(scene), scene.round
    is_whole = round_.is_complete or bool(scene.offer)
    way_on = control(
        scene.taps.move_on,
        look=".primary",
        data_next=not inert,
        disabled=not (round_.has_every_bid if scene.step is Step.BIDS else is_whole),
        aria_keyshortcuts="Enter",
    )
    return footer(".pad-foot")[
        p(role="status")[strong(class_=look)[headline], " ", small[detail]], way_on[_way_on(scene)]
    ]


def _way_on(scene: Scene) -> Node:
    if scene.is_correction:
        return say("Done")
    if scene.step is Step.BIDS:
        return say("Bids are in")
    then = say("Final scores") if would_end(scene.pad) else say("Next round")
    if not scene.offer or scene.round.rest:
        return then
    is_everyone = len(scene.waiting) == len(scene.round.lines)
    made = say("All made their bid") if is_everyone else say("The rest made their bid")
    return span[made], " ", small[then]


class Count(NamedTuple):
    headline: str
    detail: str = ""
    look: str = ""


def _count(scene: Scene) -> Count:
    return _bids(scene) if scene.step is Step.BIDS else _tricks(scene)


def word_surplus(round_: Round) -> str:
    if round_.surplus > 0:
        return say_n("{n} trick too many", "{n} tricks too many", round_.surplus)
    return say_n("{n} trick too few", "{n} tricks too few", -round_.surplus)


def _bids(scene: Scene) -> Count:
    round_ = scene.round
    if len(scene.waiting) == len(round_.lines):
        return Count(say("Tap each player’s bid"))
    total = sum(line.bid or 0 for line in round_.lines)
    headline = say_n(
        "{bids} of {n} trick bid", "{bids} of {n} tricks bid", round_.cards, bids=total
    )
    if scene.waiting:
        return Count(headline, _word_waiting(scene))
    if total > round_.cards:
        return Count(headline, say("Overbid by {n}", n=total - round_.cards))
    if total < round_.cards:
        return Count(headline, say("Underbid by {n}", n=round_.cards - total))
    return Count(headline, say("Everyone could be right"))


def _tricks(scene: Scene) -> Count:
    round_ = scene.round
    if len(scene.waiting) == len(round_.lines) and not scene.offer:
        return Count(say("Tap the tricks each player won"), say("Start with those who missed"))
    if scene.offer and not round_.rest:
        return _if_made(scene)
    won = round_.tricks_entered
    entered = say_n("{won} of {n} trick", "{won} of {n} tricks", round_.cards, won=won)
    if round_.surplus > 0 or (round_.surplus and not scene.waiting):
        return Count(word_surplus(round_), entered, "fault")
    if round_.rest:
        seat, left = round_.rest
        return Count(entered, say("That leaves {n} for {name}", n=left, name=scene.names[seat]))
    if scene.waiting:
        return Count(entered, _word_waiting(scene))
    return Count(entered, _word_unclaimed(round_, won), "credit")


def _if_made(scene: Scene) -> Count:
    round_ = scene.round
    won = round_.tricks_entered + sum(scene.offer.values())
    total = say("That makes {won} of {n}", won=won, n=round_.cards)
    return Count(total, _word_unclaimed(round_, won) or say("Any bonuses first"))


def _word_waiting(scene: Scene) -> str:
    seats = scene.waiting
    if len(seats) > MOST_NAMED:
        return say_n("{n} player to go", "{n} players to go", len(seats))
    return say("Still to enter: {names}", names=listed(scene.names[seat] for seat in seats))


def _word_unclaimed(round_: Round, won: int) -> str:
    rules, left = round_.rules, round_.cards - won
    if not left:
        return ""
    if not rules.ghost:
        return say_n("{n} was discarded", "{n} were discarded", left)
    if monsters(rules):
        return say_n("{n} went to neither player", "{n} went to neither player", left)
    return say_n("The ghost won {n}", "The ghost won {n}", left)
