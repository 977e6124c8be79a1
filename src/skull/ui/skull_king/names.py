"""What Skull King's cards and seats are called."""

from ...games.skull_king.cards import Ability, Card, Special, Suit
from ...games.skull_king.view import View
from ..table.scene import Scene
from ..text import Phrase, PhraseAs, say, say_as

SUITS = {
    Suit.GREEN: Phrase("Parrots"),
    Suit.YELLOW: Phrase("Chests"),
    Suit.PURPLE: Phrase("Maps"),
    Suit.BLACK: Phrase("Flags"),
}
SPECIALS = {
    Special.ESCAPE: Phrase("Escape"),
    Special.LOOT: Phrase("Loot"),
    Special.KRAKEN: Phrase("Kraken"),
    Special.WHITE_WHALE: Phrase("White Whale"),
    Special.MERMAID: Phrase("Mermaid"),
    Special.TIGRESS: Phrase("Tigress"),
    Special.PIRATE: Phrase("Pirate"),
    Special.SKULL_KING: Phrase("Skull King"),
}
_THE_SPECIALS = {
    Special.ESCAPE: PhraseAs("played or taken", "the Escape"),
    Special.LOOT: PhraseAs("played or taken", "the Loot"),
    Special.KRAKEN: PhraseAs("played or taken", "the Kraken"),
    Special.WHITE_WHALE: PhraseAs("played or taken", "the White Whale"),
    Special.MERMAID: PhraseAs("played or taken", "the Mermaid"),
    Special.TIGRESS: PhraseAs("played or taken", "the Tigress"),
    Special.PIRATE: PhraseAs("played or taken", "the Pirate"),
    Special.SKULL_KING: PhraseAs("played or taken", "the Skull King"),
}
PIRATES = {
    Ability.ROSIE: Phrase("Rosie"),
    Ability.BENDT: Phrase("Bendt"),
    Ability.RASCAL: Phrase("Rascal"),
    Ability.JUANITA: Phrase("Juanita"),
    Ability.HARRY: Phrase("Harry"),
}


def who(scene: Scene[View], seat: int) -> str:
    return scene.names[seat] if seat < len(scene.names) else say("The ghost")


def card_name(card: Card) -> str:
    if card.suit:
        return say("{rank} of {suit}", rank=card.rank, suit=SUITS[card.suit]())
    if card.declared:
        as_pirate = card.declared is Special.PIRATE
        return say("Tigress as Pirate") if as_pirate else say("Tigress as Escape")
    if card.ability:
        return say("Pirate {name}", name=PIRATES[card.ability]())
    assert card.special
    return SPECIALS[card.special]()


def the_card(card: Card) -> str:
    """With its article, as the object of a verb. Both may depend on the card."""
    if card.suit:
        suit = SUITS[card.suit]()
        return say_as("played or taken", "the {rank} of {suit}", rank=card.rank, suit=suit)
    if card.ability:
        return say_as("played or taken", "the Pirate {name}", name=PIRATES[card.ability]())
    if card.declared is Special.PIRATE:
        return say_as("played or taken", "the Tigress as Pirate")
    if card.declared:
        return say_as("played or taken", "the Tigress as Escape")
    assert card.special
    return _THE_SPECIALS[card.special]()


def card_title(card: Card) -> str:
    """The word or two that fit on a special card's face."""
    if card.declared:
        return say("as Pirate") if card.declared is Special.PIRATE else say("as Escape")
    if card.ability:
        return PIRATES[card.ability]()
    return say("Whale") if card.special is Special.WHITE_WHALE else card_name(card)
