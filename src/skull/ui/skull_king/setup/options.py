"""Skull King's part of set-up: the rulesets, the rounds, the house rules and its refusals."""

import re
from collections.abc import Iterator

from ....games.game import Refusal
from ....games.skull_king.cards import SPECIALS, TIGRESS, Suit
from ....games.skull_king.deck import largest_hand
from ....games.skull_king.rules import (
    EXPANSION_FIELDS,
    EXPANSION_PRICES,
    FULL_TABLE,
    FULL_TABLE_HAND,
    SCHEDULES,
    Rules,
    Scoring,
    one_to,
)
from ...table.game_screens import AddOn, Length, Option, OptionGroup, Ruleset
from ...text import Phrase, number, say, say_as, say_n, sentences
from .. import fan
from ..words.names import CARD_WORDS, PRICE_WORDS, card_name, suit_name

_HAND_SIZES = re.compile(r"[1-9][0-9]?(?: [1-9][0-9]?)*")
_SEPARATORS = re.compile(r"[\s,.;–-]+")

RULESETS = {
    "standard": Ruleset(
        Phrase("Simple"),
        Phrase("No trump; bonuses always pay"),
        lambda: fan("green 9", "pirate", "skull-king"),
    ),
    "current": Ruleset(
        Phrase("Today’s box"),
        Phrase("Black is trump; seats eight"),
        lambda: fan("skull-king", "black 14", "tigress"),
        AddOn(
            Phrase("With the Expansion"),
            Phrase("19 more cards, and a ninth seat"),
            EXPANSION_FIELDS,
        ),
    ),
    "2013": Ruleset(
        Phrase("First edition, 2013"),
        Phrase("Numbers to 13; fewer bonuses"),
        lambda: fan("skull-king", "yellow 13", "black 13"),
    ),
}


def word_schedule(schedule: tuple[int, ...]) -> str:
    rounds, first, last = say_n("{n} round", "{n} rounds", len(schedule)), schedule[0], schedule[-1]
    if set(schedule) == {first}:
        return say_n("{rounds} of {n} card", "{rounds} of {n} cards", first, rounds=rounds)
    if schedule == tuple(range(first, first + len(schedule))):
        return say("{rounds}: {first} to {last} cards", rounds=rounds, first=first, last=last)
    return say("{rounds}: {sizes}", rounds=rounds, sizes="-".join(map(str, schedule)))


def _schedules(rules: Rules, players: int) -> tuple[tuple[object, str], ...]:
    longest = max(10, largest_hand(rules, players))
    schedules = dict.fromkeys((*map(one_to, one_to(longest)), *SCHEDULES, rules.schedule))
    return tuple((schedule, word_schedule(schedule)) for schedule in schedules if schedule)


def _dealt(rules: Rules, players: int) -> tuple[int, ...]:
    return tuple(rules.hand_size(number, players) for number in one_to(len(rules.schedule)))


def word_largest_hand(players: int, cards: int) -> str:
    return say(
        "With {players} players, no hand is larger than {cards} cards.",
        players=players,
        cards=cards,
    )


def _describe(rules: Rules, players: int) -> str:
    if not (dealt := _dealt(rules, players)):
        return ""
    cap = say("Eight players hold {most} cards at most.", most=FULL_TABLE_HAND)
    if rules.expansion or players > FULL_TABLE:
        cap = word_largest_hand(players, max(dealt))
    rounds = say_as("the rounds of a game", "{rounds}.", rounds=word_schedule(dealt))
    return sentences(rounds, cap if dealt != rules.schedule else "")


def _read(text: str) -> tuple[int, ...] | None:
    sizes = _SEPARATORS.sub(" ", text).strip()
    return tuple(map(int, sizes.split())) if _HAND_SIZES.fullmatch(sizes) else None


LENGTH: Length[Rules] = Length(
    field="schedule",
    usual={
        "short": (Phrase("Short"), one_to(5)),
        "half": (Phrase("Half"), (2, 4, 6, 8, 10)),
        "full": (Phrase("Full"), one_to(10)),
    },
    others=_schedules,
    describe=_describe,
    own_label=Phrase("Or your own: the cards in each round"),
    own_help=Phrase("Give a number from 1 to 99 for each round, such as 3 5 7."),
    write=lambda rules: " ".join(map(str, rules.schedule)),
    read=_read,
)


def moves_each(rules: Rules, players: int) -> int:
    return sum(size + 1 + rules.cannonball for size in _dealt(rules, players))


def word_setup_refusal(refusal: Refusal) -> str:
    match refusal:
        case Refusal("players", (_, most)) if most == FULL_TABLE:
            return say("Nine can play only by “Today’s box”, with the Expansion.")
        case Refusal("expansion-needs-trump"):
            return say("The Expansion needs a trump suit. Choose one under “Advanced”.")
        case Refusal("players", (fewest, most)):
            return say(
                "These rules seat {fewest} to {most}. Choose “Today’s box”, which seats eight, or"
                " nine with the Expansion.",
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
            return say("The cannonball needs Rascal scoring. Change one of them under “Advanced”.")
        case Refusal("top-rank"):
            return say("Number cards must go up to 13 or 14.")
        case Refusal("schedule", (most,)):
            return say("A game needs 1 to {most} rounds.", most=most)
        case Refusal("no-points"):
            return say("Bids must be worth some points.")
    raise ValueError(refusal)


def _points(field: str, label: str, help_: str, least: int = 0) -> Option:
    return Option(field, label, help_, tuple((n, str(n)) for n in range(least, 101, 10)))


def _optional_cards(rules: Rules, *, of_the_expansion: bool) -> Iterator[Option]:
    for special, words in CARD_WORDS.items():
        card = SPECIALS[special]
        if words.option and (card.traits.options[0] in EXPANSION_FIELDS) == of_the_expansion:
            yield Option(card.traits.options[0], card_name(card, rules), words.option())


def _expansion(rules: Rules) -> Iterator[OptionGroup]:
    if rules.has_expansion_cards:
        cards = _optional_cards(rules, of_the_expansion=True)
        wild = say("The Monkey and the 0/14s"), say("Left out with two players.")
        yield OptionGroup(say("The Expansion"), (*cards, Option("wild_cards", *wild)))


def _most_players(rules: Rules) -> Iterator[Option]:
    if not rules.expansion:
        help_ = say("With eight, hands stop growing at 8 cards.")
        yield Option("max_players", say("Most players"), help_, ((6, "6"), (8, "8")))


def _prices(rules: Rules) -> Iterator[Option]:
    for field, words in PRICE_WORDS.items():
        if field not in EXPANSION_PRICES:
            yield _points(field, words.title(), words.option())
        elif rules.has_expansion_cards:
            prices = range(-20, 1, 5) if getattr(Rules, field) < 0 else range(0, 61, 5)
            yield Option(
                field, words.title(), words.option(), tuple((n, number(n)) for n in prices)
            )
        if field == "king_takes_pirate":
            yield Option(
                "king_takes_escaped_tigress",
                say("An escaping {card} pays too", card=card_name(TIGRESS, rules)),
                say("To the King, as a Pirate would."),
            )


def house_rules(rules: Rules) -> tuple[OptionGroup, ...]:
    suits = [(suit, suit_name(suit, rules)) for suit in Suit]
    return (
        *_expansion(rules),
        OptionGroup(
            say("Table"),
            (
                Option(
                    "winner_leads",
                    say("The winner leads"),
                    say("Off: the seat after the dealer leads every trick."),
                ),
                Option("zero_bids", say("Bids of 0"), say("Off: everyone must bid at least 1.")),
                Option(
                    "king_wins_three_way",
                    say("The King wins a three-way"),
                    say("When King, Mermaid and Pirate meet. Off: the Mermaid wins."),
                ),
                Option(
                    "tie_break",
                    say("Tie-break round"),
                    say("A tie for first plays another round. Off: it is shared."),
                ),
                Option(
                    "ghost",
                    say("Graybeard, the ghost"),
                    say("Two players get a third hand, which plays by itself."),
                ),
                *_most_players(rules),
            ),
        ),
        OptionGroup(
            say("Cards"),
            (
                *_optional_cards(rules, of_the_expansion=False),
                Option(
                    "abilities",
                    say("Pirate abilities"),
                    say("Each Pirate has one, used when it wins a trick."),
                ),
                Option(
                    "top_rank",
                    say("Highest number"),
                    say("In each suit. With 13, the cards have the names and colours of 2013."),
                    ((13, "13"), (14, "14")),
                ),
            ),
        ),
        OptionGroup(
            say("Following suit"),
            (
                Option(
                    "trump",
                    say("Trump"),
                    say("Beats the other three suits."),
                    ((None, say("None")), *suits),
                ),
                Option(
                    "specials_any_time",
                    say("Special cards at any time"),
                    say("Even while holding the led suit."),
                ),
                Option(
                    "character_frees_suit",
                    say("A character frees the suit"),
                    say(
                        "Played before any number, it leaves no suit to follow. Off: the"
                        " first number sets it."
                    ),
                ),
            ),
        ),
        OptionGroup(
            say("Scoring"),
            (
                Option(
                    "scoring",
                    say("Scoring"),
                    say("Rascal: 10 a card dealt if exact, half if one off, otherwise nothing."),
                    (
                        (Scoring.CLASSIC, say("Classic")),
                        (Scoring.RASCAL, say_as("a way of scoring", "Rascal")),
                    ),
                ),
                Option(
                    "cannonball",
                    say("Cannonball"),
                    say("With Rascal scoring, a secret choice of 15 a card or nothing."),
                ),
                _points(
                    "trick_points", say("Exact bid"), say("For each trick, in classic scoring."), 10
                ),
                _points(
                    "miss_points",
                    say("Missed bid"),
                    say("Lost for each trick off, in classic scoring."),
                    10,
                ),
                _points(
                    "zero_bid_points",
                    say("Bid of 0"),
                    say("Won or lost for each card, in classic scoring."),
                    10,
                ),
            ),
        ),
        OptionGroup(
            say("Bonuses"),
            (
                Option(
                    "bonuses_need_exact_bid",
                    say("Bonuses need an exact bid"),
                    say("In classic scoring. Off: they always count."),
                ),
                *_prices(rules),
            ),
        ),
    )
