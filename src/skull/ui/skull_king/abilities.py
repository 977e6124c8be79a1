"""The Pirates' abilities in sentences."""

from typing import NamedTuple

from ...games.skull_king.abilities import STAKES
from ...games.skull_king.cards import Ability
from ...games.skull_king.events import AbilityUsed
from ...games.skull_king.view import View
from ..table.scene import Scene
from ..text import Phrase, either
from .names import who


class _Words(NamedTuple):
    rule: Phrase
    power: Phrase
    used: Phrase


_ABILITIES = {
    Ability.ROSIE: _Words(
        Phrase("Rosie: name who leads the next trick."),
        Phrase("Name who leads the next trick."),
        Phrase("{name} gives the lead to {choice}."),
    ),
    Ability.BENDT: _Words(
        Phrase("Bendt: draw two undealt cards, or the only one, then discard as many."),
        Phrase("Draw two undealt cards, or the only one, then discard as many."),
        Phrase("{name} has drawn and discarded."),
    ),
    Ability.RASCAL: _Words(
        Phrase("Rascal: stake {stakes} points on making the bid."),
        Phrase("Stake {stakes} points on making your bid."),
        Phrase("{name} stakes {choice}."),
    ),
    Ability.JUANITA: _Words(
        Phrase("Juanita: see the undealt cards."),
        Phrase("See the undealt cards."),
        Phrase("{name} has seen the undealt cards."),
    ),
    Ability.HARRY: _Words(
        Phrase("Harry: move the bid up or down by one, or keep it."),
        Phrase("Move your bid up or down by one, or keep it."),
        Phrase("{name} now bids {choice}."),
    ),
}


def word_rule(ability: Ability) -> str:
    return _ABILITIES[ability].rule(stakes=either(map(str, STAKES)))


def word_power(ability: Ability) -> str:
    return _ABILITIES[ability].power(stakes=either(map(str, STAKES)))


def word_used(event: AbilityUsed, scene: Scene[View]) -> str:
    choice = who(scene, event.choice) if event.ability is Ability.ROSIE else event.choice
    return _ABILITIES[event.ability].used(name=who(scene, event.seat), choice=choice)
