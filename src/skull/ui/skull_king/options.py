"""Skull King's part of set-up: the rulesets, the rounds, and what stands in the way."""

from ...games.game import Refusal
from ...games.skull_king.deck import largest_hand
from ...games.skull_king.rules import SCHEDULES, Rules, one_to
from ..table.game_screens import Blurb, Option
from ..text import Phrase, say, say_n

SECONDS_A_MOVE = 8

RULESETS = {
    "standard": Blurb(
        Phrase("Standard"),
        Phrase("The simplest, for a first game: no trump, and bonuses always count."),
    ),
    "current": Blurb(
        Phrase("Current"),
        Phrase("For owners of today’s box: black is trump, the Tigress, up to eight."),
    ),
    "2013": Blurb(
        Phrase("2013"),
        Phrase("For owners of the first edition: numbers to 13, trump, fewer bonuses."),
    ),
}


def main_options(rules: Rules, players: int) -> tuple[Option, ...]:
    longest = max(10, largest_hand(rules, players))
    schedules = dict.fromkeys((*map(one_to, range(1, longest + 1)), *SCHEDULES, rules.schedule))
    choices = tuple((schedule, word_schedule(schedule)) for schedule in schedules)
    return (Option("schedule", say("Rounds"), say("And the cards dealt in each."), choices),)


def word_schedule(schedule: tuple[int, ...]) -> str:
    rounds, first, last = say_n("{n} round", "{n} rounds", len(schedule)), schedule[0], schedule[-1]
    if set(schedule) == {first}:
        return say_n("{rounds} of {n} card", "{rounds} of {n} cards", first, rounds=rounds)
    if schedule == tuple(range(first, first + len(schedule))):
        return say("{rounds}: {first} to {last} cards", rounds=rounds, first=first, last=last)
    return say("{rounds}: {sizes}", rounds=rounds, sizes="-".join(map(str, schedule)))


def minutes(rules: Rules, players: int) -> int:
    choices = 1 + rules.cannonball
    moves = sum(rules.hand_size(n + 1, players) + choices for n in range(len(rules.schedule)))
    exact = moves * players * SECONDS_A_MOVE / 60
    return max(2, round(exact)) if exact < 10 else 5 * round(exact / 5)


def word_setup_refusal(refusal: Refusal) -> str:
    match refusal:
        case Refusal("players", (fewest, most)):
            return say(
                "These rules seat {fewest} to {most}. Choose Current, or raise “Most players” under"
                " House rules.",
                fewest=fewest,
                most=most,
            )
        case Refusal("deck-too-small", (needed, most)):
            return say(
                "The deck cannot deal {needed} cards to so many: {most} each at most. Choose other"
                " rounds.",
                needed=needed,
                most=most,
            )
        case Refusal("cannonball-needs-rascal"):
            return say("The cannonball needs Rascal scoring. Change one of them under House rules.")
        case Refusal("top-rank"):
            return say("Number cards must go up to 13 or 14.")
        case Refusal("schedule", (most,)):
            return say("A game needs 1 to {most} rounds.", most=most)
        case Refusal("no-points"):
            return say("Bids must be worth some points.")
    raise ValueError(refusal)
