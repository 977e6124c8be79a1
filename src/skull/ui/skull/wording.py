"""Skull in sentences."""

from itertools import takewhile

from ...games.game import Event, Refusal
from ...games.skull import actions, events
from ...games.skull.discs import Disc
from ...games.skull.rules import POINTS_TO_WIN
from ...games.skull.view import SeatView, View
from ..table.scene import Scene
from ..text.formats import count

Table = Scene[View]

DISCS = {Disc.FLOWER: "flower", Disc.SKULL: "skull", Disc.LAST_CHANCE: "Last Chance flower"}


def owned(player: SeatView) -> int:
    """The Last Chance disc is only borrowed."""
    return player.discs - player.last_chance


def word_setup_refusal(refusal: Refusal) -> str:
    return "Skull needs {} to {} players.".format(*refusal.data)


def word_action(action: actions.Action, scene: Table) -> str:
    match action:
        case actions.Lay(disc):
            return f"Lay the {DISCS[disc]}"
        case actions.Lose(disc):
            return f"Give up the {DISCS[disc]}"
        case actions.Bid(discs):
            return f"Bid {discs}"
        case actions.Flip(seat):
            return f"Turn {scene.names[seat]}’s top disc"
        case actions.NameStarter(seat):
            return f"Let {scene.names[seat]} start"
        case _:
            return "Pass"


def word_event(event: Event, scene: Table) -> str:
    names = scene.names
    match event:
        case events.RoundBegan(number, starter):
            return f"Round {number}: {names[starter]} starts."
        case events.Laid(seat):
            return f"{names[seat]} lays a disc."
        case events.Raised(seat, bid):
            return f"{names[seat]} bids {bid}."
        case events.Passed(seat):
            return f"{names[seat]} passes."
        case events.Flipped(seat, owner, disc):
            whose = "their own" if seat == owner else f"{names[owner]}’s"
            return f"{names[seat]} turns {whose} {DISCS[disc]}."
        case events.Scored(seat, points):
            prize = "a second point, and the game" if points == POINTS_TO_WIN else "a point"
            return f"Only flowers: {names[seat]} wins {prize}."
        case events.DiscLost(seat, 0):
            return f"{names[seat]} has no disc left, and is out."
        case events.DiscLost(seat, left, chosen):
            how = "gives up a disc in secret" if chosen else "loses a disc at random"
            return f"{names[seat]} {how}, and has {count(left, 'disc')} left."
        case events.LastChanceGiven(seat):
            # It is told before its round has begun, where "this round" would mean the last one.
            before = takewhile(lambda earlier: earlier != event, scene.view.history)
            number = 1 + sum(isinstance(earlier, events.RoundBegan) for earlier in before)
            return f"{names[seat]} holds the Last Chance flower for round {number}."
    return ""
