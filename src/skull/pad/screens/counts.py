"""What the foot of the pad says of a round's bids and tricks."""

from typing import NamedTuple

from ...games.skull_king.pad import Round
from ...ui.text import listed, say, say_n
from .scene import Scene, Step


class Count(NamedTuple):
    headline: str
    detail: str = ""
    look: str = ""


def count(scene: Scene) -> Count:
    return _bids(scene) if scene.step is Step.BIDS else _tricks(scene)


def word_surplus(round_: Round) -> str:
    if round_.surplus > 0:
        return say_n("{n} trick too many", "{n} tricks too many", round_.surplus)
    return say_n("{n} trick too few", "{n} tricks too few", -round_.surplus)


def word_entered(round_: Round) -> str:
    entered = round_.tricks_entered
    return say_n("{won} of {n} trick", "{won} of {n} tricks", round_.cards, won=entered)


def _bids(scene: Scene) -> Count:
    round_ = scene.round
    total = sum(line.bid or 0 for line in round_.lines)
    headline = say_n(
        "{bids} bid for {n} trick", "{bids} bid for {n} tricks", round_.cards, bids=total
    )
    if missing := [line.seat for line in round_.lines if line.bid is None]:
        return Count(headline, _still_to_enter(scene, missing))
    if total == round_.cards:
        return Count(headline, say("As many as there are"))
    over = total - round_.cards
    return Count(
        headline, say("Overbid by {n}", n=over) if over > 0 else say("Underbid by {n}", n=-over)
    )


def _tricks(scene: Scene) -> Count:
    round_, entered = scene.round, word_entered(scene.round)
    missing = [line.seat for line in round_.lines if line.won is None]
    if round_.surplus > 0 or (round_.surplus and not missing):
        return Count(word_surplus(round_), entered, "fault")
    if round_.rest:
        seat, left = round_.rest
        return Count(entered, say("That leaves {n} for {name}", n=left, name=scene.names[seat]))
    if missing:
        return Count(entered, _still_to_enter(scene, missing))
    return Count(entered, _word_unclaimed(round_), "credit")


def _still_to_enter(scene: Scene, seats: list[int]) -> str:
    if len(seats) > 2:
        return say_n("{n} player to go", "{n} players to go", len(seats))
    return say("Missing: {names}", names=listed(scene.names[seat] for seat in seats))


def _word_unclaimed(round_: Round) -> str:
    rules, left = round_.rules, round_.cards - round_.tricks_entered
    if not left:
        return ""
    if not rules.ghost:
        return say_n("{n} was discarded", "{n} were discarded", left)
    if rules.kraken or rules.white_whale:
        return say_n("{n} went to neither player", "{n} went to neither player", left)
    return say_n("The ghost won {n}", "The ghost won {n}", left)
