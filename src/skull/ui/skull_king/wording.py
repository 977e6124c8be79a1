"""Skull King in sentences: cards, tricks, refusals and events."""

from ...games.game import Event, Refusal
from ...games.skull_king import actions, events
from ...games.skull_king.cards import Ability, Card, Special, Suit
from ...games.skull_king.state import Trick
from ...games.skull_king.tricks import Reason
from ...games.skull_king.view import View
from ..table.scene import Scene
from ..text.formats import count, listed, sentence
from .bonuses import word_bonus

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
    Ability.BENDT: "draw two undealt cards, or the only one, then discard as many",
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
    Reason.WHALE_HIGHEST_NUMBER: "under the White Whale the first highest number wins, in any suit",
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


def trick_outcome(scene: Table, at: int) -> tuple[str, str]:
    """A headline for this round's finished trick `at`, and the reason for it."""
    trick = scene.view.tricks[at]
    why = _why(trick), _earlier_monster(trick)
    if trick.result.winner is None:
        headline, sequel = "Nobody wins", [_next_lead(scene, at)]
    else:
        winner, card = trick.seats[trick.result.winner], trick.cards[trick.result.winner]
        headline = f"{who(scene, winner)}’s {card_name(card)} wins"
        sequel = [word_bonus(scene.view, at), _alliance(scene, trick)]
    return headline, " ".join(filter(None, (*why, *sequel)))


def last_outcome(scene: Table) -> tuple[str, str]:
    return trick_outcome(scene, len(scene.view.tricks) - 1)


def _why(trick: Trick) -> str:
    reason = trick.result.reason
    if reason is Reason.SKULL_KING and any(card.role is Special.MERMAID for card in trick.cards):
        return "With a Pirate there, the King beats a Mermaid."
    return f"{sentence(_WHY[reason])}."


def _earlier_monster(trick: Trick) -> str:
    monsters = [c for c in trick.cards if c.special in (Special.KRAKEN, Special.WHITE_WHALE)]
    return f"The earlier {card_name(monsters[0])} is only an Escape." if len(monsters) == 2 else ""


def _next_lead(scene: Table, at: int) -> str:
    view, leader = scene.view, scene.view.tricks[at].next_leader
    if not view.rules.winner_leads or at + 1 == view.hand_size:
        return ""
    if leader == len(scene.seats):
        return "The lead goes to the ghost."
    return f"The lead goes to {who(scene, leader)}."


def _alliance(scene: Table, trick: Trick) -> str:
    allies = listed(who(scene, trick.seats[at]) for at in trick.result.allies)
    return f"Loot allies {allies} with the winner." if allies else ""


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
        case events.TrickEnded(trick) if trick in scene.view.tricks[-1:]:
            return ". ".join(last_outcome(scene))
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
