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
    earned: Phrase
    used: Phrase


_ABILITIES = {
    Ability.ROSIE: _Words(
        Phrase("Rosie: name who leads the next trick."),
        Phrase("Rosie won the trick: name who leads the next trick."),
        Phrase("{name} gives the lead to {choice}."),
    ),
    Ability.BENDT: _Words(
        Phrase("Bendt: draw two undealt cards, or the only one, then discard as many."),
        Phrase(
            "Bendt won the trick: draw two undealt cards, or the only one, then discard as many."
        ),
        Phrase("{name} has drawn and discarded."),
    ),
    Ability.RASCAL: _Words(
        Phrase("Rascal: stake {stakes} points on making the bid."),
        Phrase("Rascal won the trick: stake {stakes} points on making the bid."),
        Phrase("{name} stakes {choice}."),
    ),
    Ability.JUANITA: _Words(
        Phrase("Juanita: see the undealt cards."),
        Phrase("Juanita won the trick: see the undealt cards."),
        Phrase("{name} has seen the undealt cards."),
    ),
    Ability.HARRY: _Words(
        Phrase("Harry: move the bid up or down by one, or keep it."),
        Phrase("Harry won the trick: move the bid up or down by one, or keep it."),
        Phrase("{name} now bids {choice}."),
    ),
}


def word_rule(ability: Ability) -> str:
    return _ABILITIES[ability].rule(stakes=either(map(str, STAKES)))


def word_earned(ability: Ability) -> str:
    return _ABILITIES[ability].earned(stakes=either(map(str, STAKES)))


def word_used(event: AbilityUsed, scene: Scene[View]) -> str:
    choice = who(scene, event.choice) if event.ability is Ability.ROSIE else event.choice
    return _ABILITIES[event.ability].used(name=who(scene, event.seat), choice=choice)
