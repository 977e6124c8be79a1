"""A row for each player: who they are, where they stand, and the numbers to choose from."""

from collections.abc import Iterator

from htpy import Node, div, li, s, small, span, strong

from ....games.skull_king.captures import Capture, price
from ....games.skull_king.pad import Line
from ....games.skull_king.pad.entries import Bid, Won
from ....games.skull_king.rules import Rules
from ....games.skull_king.scoring import ABSENT, Adjusted, Score, is_exact
from ....ui.skull_king.table.scores import sign_class
from ....ui.skull_king.words.points import extras
from ....ui.text import number, say, say_as, signed
from ....ui.widgets.controls import control, pressed
from ....ui.widgets.icons import crest, icon, tint
from .scene import Scene, Step


def row(scene: Scene, line: Line) -> Node:
    """The same numbers take the bid and then the tricks. By then the bid stands in front."""
    seat, is_in_play = line.seat, scene.step is Step.TRICKS
    figures = _bids(scene, line) if scene.asks_for_bid(seat) else _tricks(scene, line)
    return li(class_=[tint(scene.looks[seat]), {"rebidding": seat == scene.rebidding}])[
        summary(scene, line),
        div(".pad-keys")[
            is_in_play and _bid(scene, line),
            div(".numbers", role="group", aria_label=word_numbers(scene, seat))[figures],
            _more(scene, seat),
            is_in_play and _bonuses(scene, line),
        ],
    ]


def word_numbers(scene: Scene, seat: int) -> str:
    if scene.asks_for_bid(seat):
        return say("Bid: {name}", name=scene.names[seat])
    return say("Tricks won: {name}", name=scene.names[seat])


def _more(scene: Scene, seat: int) -> Node:
    """The styles show it only where the row has no room for every number."""
    return control(
        scene.taps.all_numbers,
        seat,
        look=".square.more-numbers",
        aria_haspopup="dialog",
        aria_label=say("More numbers: {name}", name=scene.names[seat]),
    )["\N{HORIZONTAL ELLIPSIS}"]


def all_numbers(scene: Scene, seat: int) -> Node:
    """A row's numbers as a sheet. A tap closes it, so these are not steady as the row's are."""
    round_, is_bid = scene.round, scene.asks_for_bid(seat)
    line = round_.line(seat)
    kind, chosen = (Bid, line.bid) if is_bid else (Won, line.won)
    entries = (kind(round_.number, seat, n) for n in range(round_.cards + 1))
    return div(class_=["pad-numbers", tint(scene.looks[seat])])[
        [
            control(
                scene.taps.enter,
                entry,
                look=".square",
                aria_pressed=pressed(entry.tricks == chosen),
            )[entry.tricks]
            for entry in entries
            if scene.allows(entry)
        ]
    ]


def _bid(scene: Scene, line: Line) -> Node:
    name = scene.names[line.seat]
    return control(
        scene.taps.rebid,
        line.seat,
        look=".square.called",
        steady=True,
        aria_expanded=pressed(line.seat == scene.rebidding),
        aria_label=say("Bid {bid}. Change it for {name}", bid=line.bid, name=name),
    )[small[say_as("above the number that a player bid", "Bid")], " ", span[line.bid]]


def summary(scene: Scene, line: Line) -> Node:
    seat, score = line.seat, scene.record.scores[line.seat]
    facts = _before_play(scene, seat) if scene.step is Step.BIDS else _in_play(scene, line)
    has_a_total = scene.round.number > 1 or score != ABSENT
    return div(".pad-who")[
        crest(scene.looks[seat]),
        span(".who")[scene.names[seat]],
        small(".facts")[facts],
        score != ABSENT and small(class_=["gain", sign_class(score.total)])[signed(score.total)],
        has_a_total and strong[number(scene.totals[seat])],
    ]


def _bids(scene: Scene, line: Line) -> Iterator[Node]:
    round_, seat = scene.round, line.seat
    for n in range(round_.rules.lowest_bid, round_.cards + 1):
        yield scene.control(
            Bid(round_.number, seat, n),
            data_bid=f"{seat}:{n}",
            aria_pressed=pressed(n == line.bid),
            aria_keyshortcuts=_key(scene, seat, n),
        )[n]


def _tricks(scene: Scene, line: Line) -> Iterator[Node]:
    round_, seat = scene.round, line.seat
    bid, offered = line.final_bid, scene.offer.get(seat)
    for n in range(round_.cards + 1):
        yield scene.control(
            Won(round_.number, seat, n),
            ".square" + ".aim" * (n == bid) + ".offered" * (n == offered),
            data_won=f"{seat}:{n}",
            aria_pressed=pressed(n == line.won),
            aria_keyshortcuts=_key(scene, seat, n),
        )[n]


def _key(scene: Scene, seat: int, n: int) -> str | None:
    """A digit on a keyboard goes to a bid being changed, or else to the first missing figure."""
    seats = scene.waiting[:1] if scene.rebidding is None else [scene.rebidding]
    return str(n) if n < 10 and seat in seats else None


def _bonuses(scene: Scene, line: Line) -> Node:
    is_plain = line == Line(line.seat, line.bid, line.won) and not _allied(scene, line.seat)
    return control(
        scene.taps.bonuses,
        line.seat,
        look=".square.coins" if is_plain else ".square.coins.some",
        aria_label=say("Bonuses: {name}", name=scene.names[line.seat]),
    )[icon("loot")]


def _allied(scene: Scene, seat: int) -> set[int]:
    """Everyone in an alliance with the seat, itself included."""
    return {each for pair in scene.round.alliances if seat in pair for each in pair}


def _leads() -> Node:
    return span(".duty")[say_as("a player plays the first card", "leads")]


def _before_play(scene: Scene, seat: int) -> Iterator[Node]:
    round_ = scene.round
    if seat == round_.dealer:
        yield span(".duty")[say_as("a player deals the cards", "deals")]
    if seat == round_.leader:
        yield _leads()
    if round_.number > 1 and (last := scene.pad.sheet[round_.number - 2].scores[seat]) != ABSENT:
        yield span[say("last round {points}", points=signed(last.total))]


def _in_play(scene: Scene, line: Line) -> Iterator[Node]:
    if line.seat == scene.rebidding:
        yield span(".duty")[say("tap the new bid")]
    if line.counted.harry:
        yield span[say("bid {bid} after Harry", bid=line.final_bid)]
    if line.seat == scene.round.leader and len(scene.waiting) == len(scene.round.lines):
        yield _leads()
    if line.cannonball:
        yield span[say("cannonball")]
    taken = sum(price(each, scene.round.rules) for each in line.captures)
    score = scene.record.scores[line.seat]
    if score == ABSENT:
        pending = Adjusted(0, 0, 0, taken, adjustment=line.adjustment)
        yield [span[words] for _, words in extras(pending)]
        return
    yield [span(class_=sign_class(points))[words] for points, words in extras(score)]
    if lost := _forfeited(line, score, scene.round.rules):
        yield _lost(say("bonus {points}", points=signed(lost)))
    if _is_alliance_lost(scene, line.seat):
        yield _lost(say("Loot"))


def _forfeited(line: Line, score: Score, rules: Rules) -> int:
    """What the captures that count for nothing were worth. A halved one counts."""
    counted = line.counted.captures

    def counts(capture: Capture) -> bool:
        survives_a_miss = bool(score.bonus) and not capture.taken.traits.needs_exact_bid
        return capture in counted and (is_exact(score) or survives_a_miss)

    return sum(price(each, rules) for each in line.captures if not counts(each))


def _is_alliance_lost(scene: Scene, seat: int) -> bool:
    scores, allies = scene.record.scores, _allied(scene, seat)
    return bool(allies) and not scores[seat].alliance and ABSENT not in [scores[n] for n in allies]


def _lost(words: str) -> Node:
    """Screen readers pass over a line through text."""
    return s(role="img", aria_label=say("{bonus}: lost", bonus=words))[words]
