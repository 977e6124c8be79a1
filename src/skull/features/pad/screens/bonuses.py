"""The sheet that asks what else happened to one player in a round. The rules give the prices."""

from collections.abc import Mapping, Sequence

from htpy import Node, div, h3, output, p, small, span, strong

from ....games.skull_king.abilities import STAKES
from ....games.skull_king.captures import CAPTURES, Capture, price
from ....games.skull_king.cards import TIGRESS
from ....games.skull_king.pad import Entry, Line
from ....games.skull_king.pad.entries import Allied, Cannonball, Harry, Staked, Took
from ....games.skull_king.pad.state import is_bounty
from ....games.skull_king.scoring import ALLIANCE_POINTS, CANNONBALL_POINTS
from ....ui.skull_king.table.cards import face, picture
from ....ui.skull_king.words.names import PRICE_WORDS, is_first_edition
from ....ui.text import Phrase, say, signed
from ....ui.widgets.controls import pressed, setting, switch
from ....ui.widgets.icons import crest, tint
from .adjustment import Adjustment
from .rows import summary
from .scene import Scene

_NO_CARDS = Phrase("A player who won no trick took no cards.")
_ONLY_BOUNTIES = Phrase("The cards below pay only a trick’s winner.")


def render(scene: Scene, adjustment: Adjustment) -> Node:
    seat = adjustment.seat
    line, rules = scene.round.line(seat), scene.round.rules
    paying = [capture for capture in CAPTURES if price(capture, rules)]
    numbers = [each for each in paying if not each.taker]
    ranks = sorted({each.taken.rank or 0 for each in numbers}, reverse=True)
    bounties = _bounties(scene, line, list(filter(is_bounty, paying)))
    no_trick = _ONLY_BOUNTIES if bounties else _NO_CARDS
    return div(class_=["pad-bonuses", tint(scene.looks[seat])])[
        summary(scene, line),
        rules.cannonball and _cannonball(scene, line),
        # With no trick, the Locker is all that can be tapped, so it comes first.
        line.won == 0 and (bounties, p(".muted")[no_trick()]),
        [_tiles(scene, line, [each for each in numbers if each.taken.rank == n]) for n in ranks],
        [_capture(scene, line, each) for each in paying if each.taker and not is_bounty(each)],
        line.won != 0 and bounties,
        rules.abilities and (_stake(scene, line), _harry(scene, line)),
        rules.loot and _alliances(scene, seat),
        adjustment.render(line.adjustment),
    ]


def _may_win(scene: Scene, line: Line, entry: Entry) -> bool:
    """For what only a trick's winner can have."""
    return line.won != 0 and scene.allows(entry)


def _bounties(scene: Scene, line: Line, monsters: Sequence[Capture]) -> Node:
    if not monsters:
        return None
    title = PRICE_WORDS[monsters[0].field].title()
    return div(".bounties", role="group", aria_label=title)[
        strong[title], _tiles(scene, line, monsters)
    ]


def _tiles(scene: Scene, line: Line, captures: Sequence[Capture]) -> Node:
    """For cards of which the deck has one each."""
    return div(".pad-tiles")[(_tile(scene, line, each) for each in captures)]


def _tile(scene: Scene, line: Line, capture: Capture) -> Node:
    has, card = capture in line.captures, capture.taken
    entry = Took(scene.round.number, line.seat, capture, int(not has))
    others = (each for each in scene.round.lines if each is not line)
    holder = next((scene.names[each.seat] for each in others if capture in each.captures), "")
    may_take = scene.allows(entry) if is_bounty(capture) else _may_win(scene, line, entry)
    return scene.control(
        entry,
        ".pad-tile",
        disabled=not (has or may_take),
        aria_pressed=pressed(has),
    )[picture(card, scene.round.rules), span[holder or signed(price(capture, scene.round.rules))]]


def _capture(scene: Scene, line: Line, capture: Capture) -> Node:
    rules, count = scene.round.rules, line.captures.count(capture)
    title = PRICE_WORDS[capture.field].title()
    if capture.taken == TIGRESS:
        is_mary = is_first_edition(rules)
        title = say("King takes Scary Mary") if is_mary else say("King takes the Tigress")
    fewer, more = (Took(scene.round.number, line.seat, capture, count + n) for n in (-1, 1))
    words = span[strong[title], small[signed(price(capture, rules))]]
    return div(".option", role="group", tabindex="-1", aria_label=title)[
        span(".card")[face(capture.taken, rules=rules)],
        words,
        _counter(scene, count, fewer, more, may_add=_may_win(scene, line, more)),
    ]


def _alliances(scene: Scene, seat: int) -> Node:
    round_ = scene.round

    def alliance(ally: int) -> Node:
        count, name = round_.alliances_of(seat, ally), scene.names[ally]
        fewer, more = (Allied(round_.number, seat, ally, count + n) for n in (-1, 1))
        title = say("Loot alliance with {name}", name=name)
        return div(".option", role="group", tabindex="-1", aria_label=title)[
            crest(scene.looks[ally]),
            span[strong[name]],
            _counter(scene, count, fewer, more, may_add=scene.allows(more)),
        ]

    terms = say("{points} each if both bids are exact.", points=signed(ALLIANCE_POINTS))
    return (
        div[h3[say("Loot alliances")], small(".muted")[terms]],
        [alliance(ally) for ally in round_.players if ally != seat],
    )


def _counter(scene: Scene, count: int, fewer: Entry, more: Entry, *, may_add: bool) -> Node:
    return div(".pad-keys")[
        scene.control(fewer, disabled=not count, aria_label=say("One fewer"))["−"],
        output[count],
        scene.control(more, disabled=not may_add, aria_label=say("One more"))["+"],
    ]


def _stake(scene: Scene, line: Line) -> Node:
    choices = {points: Staked(scene.round.number, line.seat, points) for points in STAKES}
    about = say("Won on an exact bid, else lost.")
    return _choice(scene, line, say("The Rascal’s stake"), about, choices, line.stake)


def _harry(scene: Scene, line: Line) -> Node:
    choices = {change: Harry(scene.round.number, line.seat, change) for change in (-1, 0, 1)}
    return _choice(scene, line, say("Harry"), say("Changes the bid."), choices, line.harry)


def _choice(
    scene: Scene, line: Line, title: str, about: str, choices: Mapping[int, Entry], chosen: int
) -> Node:
    """0 is for an ability that was not used."""

    def choice(figure: int, entry: Entry) -> Node:
        is_open = figure in (0, chosen) or _may_win(scene, line, entry)
        words = signed(figure) if min(choices) < 0 else figure
        button = scene.control(entry, disabled=not is_open, aria_pressed=pressed(figure == chosen))
        return button[words]

    return div(".option", role="group", aria_label=title)[
        span[strong[title], small[about]], div(".pad-keys")[map(choice, choices, choices.values())]
    ]


def _cannonball(scene: Scene, line: Line) -> Node:
    def set_cannonball(fired: bool) -> None:
        scene.taps.enter(Cannonball(scene.round.number, line.seat, int(fired)))

    about = say("{points} a card if exact, else nothing.", points=CANNONBALL_POINTS)
    return setting(say("Cannonball"), about, switch(set_cannonball, on=line.cannonball))
