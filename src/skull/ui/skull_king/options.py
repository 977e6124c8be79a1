"""Skull King's part of set-up: the rulesets, and every field of `Rules`."""

from ...games.skull_king.deck import largest_hand
from ...games.skull_king.rules import SCHEDULES, Rules, Scoring, one_to
from ..table.game_screens import Option
from ..text.formats import count
from .wording import SUITS

SECONDS_A_MOVE = 8

RULESETS = {
    "standard": ("Standard", "The simplest, for a first game: no trump, and bonuses always count."),
    "current": ("Current", "For owners of today’s box: black is trump, the Tigress, up to eight."),
    "2013": ("2013", "For owners of the first edition: numbers to 13, trump, fewer bonuses."),
}


def _points(field: str, label: str, help_: str, least: int = 0) -> Option:
    return Option(field, label, help_, tuple((n, str(n)) for n in range(least, 101, 10)))


HOUSE_RULES = {
    "Table": (
        Option(
            "winner_leads", "The winner leads", "Off: the seat after the dealer leads every trick."
        ),
        Option("zero_bids", "Bids of 0", "Off: everyone must bid at least 1."),
        Option(
            "king_wins_three_way",
            "The King wins a three-way",
            "When King, Mermaid and Pirate meet. Off: the Mermaid wins.",
        ),
        Option(
            "tie_break",
            "Tie-break round",
            "A tie for first plays another round. Off: it is shared.",
        ),
        Option("ghost", "The ghost", "Two players get a third hand, which plays by itself."),
        Option(
            "max_players",
            "Most players",
            "Eight never hold more than 8 cards.",
            ((6, "6"), (8, "8")),
        ),
    ),
    "Cards": (
        Option("tigress", "Tigress", "Played as a Pirate or as an Escape."),
        Option("kraken", "Kraken", "Destroys the trick: nobody wins it."),
        Option("white_whale", "White Whale", "No special card can win: the highest number does."),
        Option(
            "loot", "Loot", "Two Escapes that ally you with the winner. Left out with two players."
        ),
        Option(
            "abilities", "Pirate abilities", "Each Pirate has a power, used when it wins a trick."
        ),
        Option(
            "top_rank", "Highest number", "In each of the four suits.", ((13, "13"), (14, "14"))
        ),
    ),
    "Following suit": (
        Option("trump", "Trump", "Beats the other three suits.", ((None, "None"), *SUITS.items())),
        Option(
            "specials_any_time", "Special cards at any time", "Even while holding the led suit."
        ),
        Option(
            "character_frees_suit",
            "A character frees the suit",
            "Played before any number, it leaves no suit to follow. Off: the first number sets it.",
        ),
    ),
    "Scoring": (
        Option(
            "scoring",
            "Scoring",
            "Rascal: 10 a card dealt if exact, half if one off, otherwise nothing.",
            ((Scoring.CLASSIC, "Classic"), (Scoring.RASCAL, "Rascal")),
        ),
        Option(
            "cannonball",
            "Cannonball",
            "With Rascal scoring, a secret choice of 15 a card or nothing.",
        ),
        _points("trick_points", "Exact bid", "For each trick, in classic scoring.", 10),
        _points("miss_points", "Missed bid", "Lost for each trick off, in classic scoring.", 10),
        _points(
            "zero_bid_points", "Bid of 0", "Won or lost for each card, in classic scoring.", 10
        ),
    ),
    "Bonuses": (
        Option(
            "bonuses_need_exact_bid",
            "Bonuses need an exact bid",
            "In classic scoring. Off: they always count.",
        ),
        _points("king_takes_pirate", "King takes a Pirate", "For each one."),
        Option(
            "king_takes_escaped_tigress",
            "An escaping Tigress pays too",
            "To the King, as a Pirate would.",
        ),
        _points(
            "king_takes_mermaid",
            "King takes a Mermaid",
            "Possible only if the King wins a three-way.",
        ),
        _points(
            "mermaid_takes_king", "Mermaid takes the King", "Pirates in that trick pay nobody."
        ),
        _points("pirate_takes_mermaid", "Pirate takes a Mermaid", "For each one."),
        _points("fourteen", "A 14", "For each of Parrots, Chests or Maps in a trick won."),
        _points("black_fourteen", "The black 14", "For the 14 of Flags in a trick won."),
    ),
}


def main_options(rules: Rules, players: int) -> tuple[Option, ...]:
    longest = max(10, largest_hand(rules, players))
    schedules = dict.fromkeys((*map(one_to, range(1, longest + 1)), *SCHEDULES, rules.schedule))
    choices = tuple((schedule, word_schedule(schedule)) for schedule in schedules)
    return (Option("schedule", "Rounds", "And the cards dealt in each.", choices),)


def word_schedule(schedule: tuple[int, ...]) -> str:
    rounds, first, last = count(len(schedule), "round"), schedule[0], schedule[-1]
    if set(schedule) == {first}:
        return f"{rounds} of {count(first, 'card')}"
    if schedule == tuple(range(first, first + len(schedule))):
        return f"{rounds}: {first} to {last} cards"
    return f"{rounds}: {'-'.join(map(str, schedule))}"


def minutes(rules: Rules, players: int) -> int:
    choices = 1 + rules.cannonball
    moves = sum(rules.hand_size(n + 1, players) + choices for n in range(len(rules.schedule)))
    exact = moves * players * SECONDS_A_MOVE / 60
    return max(2, round(exact)) if exact < 10 else 5 * round(exact / 5)
