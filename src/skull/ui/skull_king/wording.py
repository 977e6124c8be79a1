"""Skull King in sentences: cards, tricks, refusals and events."""

from ...games.game import Event, Refusal
from ...games.skull_king import actions, events
from ...games.skull_king.cards import Ability, Card, Special, Suit
from ...games.skull_king.state import Trick
from ...games.skull_king.tricks import Reason
from ...games.skull_king.view import View
from ..scene import Scene
from ..words import count, listed, sentence, signed

Table = Scene[View]

GHOST = "The ghost"
SUITS = {Suit.GREEN: "Parrots", Suit.YELLOW: "Chests", Suit.PURPLE: "Maps", Suit.BLACK: "Flags"}
SPECIALS = {
    Special.ESCAPE: "Escape",
    Special.LOOT: "Loot",
    Special.KRAKEN: "Kraken",
    Special.WHITE_WHALE: "White Whale",
    Special.MERMAID: "Mermaid",
    Special.TIGRESS: "Tigress",
    Special.PIRATE: "Pirate",
    Special.SKULL_KING: "Skull King",
}
ABILITIES = {
    Ability.ROSIE: "name who leads the next trick",
    Ability.BENDT: "draw two undealt cards, then discard as many",
    Ability.RASCAL: "stake 0, 10 or 20 points on making the bid",
    Ability.JUANITA: "see the undealt cards",
    Ability.HARRY: "move the bid up or down by one, or keep it",
}
_WHY = {
    Reason.MERMAID_TAKES_KING: "a Mermaid takes the Skull King",
    Reason.SKULL_KING: "he beats every other card in it",
    Reason.FIRST_PIRATE: "the first Pirate beats Mermaids and numbers",
    Reason.FIRST_MERMAID: "the first Mermaid beats every number",
    Reason.HIGHEST_TRUMP: "the highest trump",
    Reason.HIGHEST_OF_SUIT: "the highest card of the led suit",
    Reason.ONLY_ESCAPES: "everyone escaped, so the first card wins",
    Reason.WHALE_HIGHEST_NUMBER: "under the White Whale, special cards and suits count for"
    " nothing, and the first of the highest numbers wins",
    Reason.KRAKEN: "the Kraken destroys the trick",
    Reason.WHALE_NO_NUMBER: "under the White Whale only a number can win, and none was played",
}


def who(scene: Table, seat: int) -> str:
    return scene.names[seat] if seat < len(scene.names) else GHOST


def card_name(card: Card) -> str:
    if card.special is None:
        return f"{card.rank} of {SUITS[card.suit or Suit.GREEN]}"
    if card.declared:
        return f"Tigress as {SPECIALS[card.declared]}"
    return f"Pirate {card.ability.title()}" if card.ability else SPECIALS[card.special]


def trick_outcome(trick: Trick, scene: Table) -> tuple[str, str]:
    """A headline, and the reason for it."""
    result, why = trick.result, sentence(_WHY[trick.result.reason]) + "."
    monsters = [c for c in trick.cards if c.special in (Special.KRAKEN, Special.WHITE_WHALE)]
    if len(monsters) == 2:
        why += f" The earlier {card_name(monsters[0])} is only an Escape."
    if result.winner is None:
        ends_the_round = scene.view.tricks[scene.view.hand_size - 1 :] == (trick,)
        if scene.view.rules.winner_leads and not ends_the_round:
            why += f" The lead goes to {who(scene, trick.next_leader).replace(GHOST, 'the ghost')}."
        return "Nobody wins", why
    winner, card = trick.seats[result.winner], trick.cards[result.winner]
    if result.reason is Reason.SKULL_KING and any(c.role is Special.MERMAID for c in trick.cards):
        why = "At this table the King beats a Mermaid when a Pirate is there too."
    if result.bonuses and winner < len(scene.seats):
        why += f" Bonus {signed(sum(bonus.points for bonus in result.bonuses))}."
    if result.allies:
        allies = listed(who(scene, trick.seats[at]) for at in result.allies)
        why += f" Loot allies {allies} with the winner."
    return f"{who(scene, winner)}’s {card_name(card)} wins", why


def bids_against_tricks(bids: int, tricks: int) -> str:
    return f"{bids} bid for {count(tricks, 'trick')}"


def word_refusal(refusal: Refusal) -> str:
    suit = SUITS[Suit(str(refusal.data[0]))]
    if refusal.code == "no-special":
        return f"You hold {suit}, and these rules allow no special card instead."
    return f"{suit} were led and you hold one, so you must follow suit."


def word_setup_refusal(refusal: Refusal) -> str:
    return {
        "players": "These rules seat {0} to {1}. Choose Current, or raise “Most players” under"
        " House rules.",
        "deck-too-small": "The deck cannot deal {0} cards to so many: {1} each at most. Choose"
        " other rounds.",
        "cannonball-needs-rascal": "The cannonball needs Rascal scoring. Change one of them under"
        " House rules.",
        "top-rank": "Number cards must go up to 13 or 14.",
        "schedule": "A game needs 1 to {0} rounds.",
        "no-points": "Bids must be worth some points.",
    }[refusal.code].format(*refusal.data)


def word_action(action: actions.Action, scene: Table) -> str:
    match action:
        case actions.Play(card):
            return f"Play the {card_name(card)}"
        case actions.Discard(card):
            return f"Discard the {card_name(card)}"
        case actions.Bid(tricks):
            return f"Bid {tricks}"
        case actions.Load(cannonball):
            return "Load the cannonball" if cannonball else "Keep the usual scoring"
        case actions.NameLeader(seat):
            return f"Let {who(scene, seat)} lead"
        case actions.Stake(points):
            return f"Stake {points}"
        case _:
            return "Finish looking"


def word_event(event: Event, scene: Table) -> str:
    match event:
        case events.Dealt(number, cards):
            return f"Round {number}: {count(cards, 'card')} each."
        case events.Sealed(seat):
            return f"{who(scene, seat)} has chosen."
        case events.BidsShown(bids):
            each = listed(f"{who(scene, seat)} {bid}" for seat, bid in enumerate(bids))
            return f"The bids: {each}. {bids_against_tricks(sum(bids), scene.view.hand_size)}."
        case events.Played(seat, card):
            return f"{who(scene, seat)} plays the {card_name(card)}."
        case events.TrickEnded(trick):
            return ". ".join(trick_outcome(trick, scene))
        case events.AbilityUsed(seat, ability, choice):
            return f"{who(scene, seat)} {_used(ability, choice, scene)}."
        case events.RoundScored(number):
            totals = (f"{who(scene, s)} {total}" for s, total in enumerate(scene.view.totals))
            return f"After round {number}: {listed(totals)}."
    return ""


def _used(ability: Ability, choice: int, scene: Table) -> str:
    return {
        Ability.ROSIE: f"gives the lead to {who(scene, choice)}",
        Ability.BENDT: "has drawn and discarded",
        Ability.RASCAL: f"stakes {choice}",
        Ability.JUANITA: "has seen the undealt cards",
        Ability.HARRY: f"now bids {choice}",
    }[ability]
