"""What a change would do, read off the pad before it and the pad after."""

from collections.abc import Iterator

from htpy import Node, li, p, span, strong, ul

from ....games.skull_king.pad import Pad, Round
from ....ui.text import listed, number, say, say_n
from ....ui.text.people import won_by
from ....ui.widgets.icons import crest
from .scene import Scene

_ARROW = "\N{RIGHTWARDS ARROW}"


def effects(scene: Scene, after: Pad) -> Node:
    pairs = enumerate(zip(_totals(scene.pad), _totals(after), strict=True))
    totals = [
        li[crest(scene.looks[seat]), difference(scene.names[seat], number(old), number(new))]
        for seat, (old, new) in pairs
        if old != new
    ]
    return (
        [p[note] for note in _notes(scene, after)],
        p[say("These totals change:") if totals else say("Nobody’s total changes.")],
        bool(totals) and ul(".pad-differences.totals")[totals],
    )


def difference(what: str, old: str, new: str) -> Node:
    words = say("from {old} to {new}", old=old, new=new)
    return span(".who")[what], span(role="img", aria_label=words)[old, f" {_ARROW} ", strong[new]]


def _totals(pad: Pad) -> list[int]:
    """As the rows show them, with whatever the open round has scored so far."""
    so_far = pad.open.record(pad.seats).scores
    return [total + (0 if pad.is_over else so_far[at].total) for at, total in enumerate(pad.totals)]


def _notes(scene: Scene, after: Pad) -> Iterator[str]:
    before, names = scene.pad, scene.names
    lines = zip(before.open.lines, after.open.lines, strict=True)
    if wiped := [new.seat for old, new in lines if (old.bid, old.won) != (new.bid, new.won)]:
        yield say(
            "Some figures no longer fit. Enter them again for {names}.",
            names=listed(names[seat] for seat in wiped),
        )
    rounds = list(zip((*before.scored, before.open), (*after.scored, after.open), strict=True))
    if miscounted := [new.number for old, new in rounds if _stops_adding_up(old, new)]:
        yield say_n(
            "The tricks of round {numbers} then do not add up.",
            "The tricks of rounds {numbers} then do not add up.",
            len(miscounted),
            numbers=listed(map(str, miscounted)),
        )
    if any(_bonuses(new) < _bonuses(old) for old, new in rounds if new.rules != old.rules):
        yield say("Bonuses that the new rules do not have are removed.")
    if after.winners and after.winners != before.winners:
        result = won_by([names[seat] for seat in after.winners])
        yield say("The result changes: {result}.", result=result)
    if before.is_over and not after.is_over:
        yield say("The game carries on, and has no result until it ends again.")


def _stops_adding_up(old: Round, new: Round) -> bool:
    return new.is_complete and bool(new.surplus) and not old.surplus


def _bonuses(round_: Round) -> int:
    others = (bool(each) for at in round_.lines for each in (at.stake, at.harry, at.cannonball))
    return len(round_.alliances) + sum(len(line.captures) for line in round_.lines) + sum(others)
