"""The rules in force, written from the `Rules` object so that they cannot drift."""

from collections.abc import Iterator

from htpy import Node, div, h3, li, ol, p, ul

from ...games.skull_king.cards import Card
from ...games.skull_king.deck import build_deck
from ...games.skull_king.rules import FULL_TABLE, FULL_TABLE_HAND, Rules, Scoring
from ...games.skull_king.scoring import ALLIANCE_POINTS, CANNONBALL_POINTS, RASCAL_POINTS
from ..text.formats import listed
from .cards import strip
from .options import word_schedule
from .wording import ABILITIES, SUITS


def render(rules: Rules) -> Node:
    extras, bonuses = list(_extra_cards(rules)), list(_bonuses(rules))
    return div(".rulebook")[
        p["Each round, bid how many tricks you will win, then try to win exactly that many."],
        h3["A round"],
        ul[(li[text] for text in _round(rules))],
        h3["Following suit"],
        _shown(" ".join(f"{suit}-{rules.top_rank}" for suit in SUITS), " ".join(_following(rules))),
        h3["Who wins the trick: the first that applies"],
        ol[(li[each] for each in _ladder(rules))],
        bool(extras) and [h3["More cards"], extras],
        h3["Scoring"],
        ul[(li[text] for text in _scoring(rules))],
        bool(bonuses) and [h3["Bonuses, for the trick’s winner"], ul[(li[b] for b in bonuses)]],
    ]


def _shown(cards: str, text: str) -> Node:
    return div(".shown")[strip(map(Card.parse, cards.split())), p[text]]


def _round(rules: Rules) -> Iterator[str]:
    yield f"The game is {word_schedule(rules.schedule)}, from a deck of {len(build_deck(rules))}."
    if rules.max_players == FULL_TABLE and max(rules.schedule) > FULL_TABLE_HAND:
        yield f"Up to {FULL_TABLE} may play; so many never hold more than {FULL_TABLE_HAND} cards."
    yield f"Everyone bids in secret, from {rules.lowest_bid} up. The bids show together."
    later = (
        "Each trick’s winner leads the next." if rules.winner_leads else "They lead every trick."
    )
    yield f"The seat after the dealer leads. {later} The deal passes clockwise."
    if rules.ghost:
        yield (
            "Two players are joined by the ghost, which neither bids nor scores. It plays second,"
            " by turning its top card whatever the suit; its Tigress is an Escape."
        )
        if rules.winner_leads:
            yield "When the ghost wins it leads, and whoever opened the round plays second."
    tie = "A tie for first plays another round." if rules.tie_break else "A tie is a shared win."
    yield f"The highest total wins. {tie}"


def _following(rules: Rules) -> Iterator[str]:
    yield f"{listed(SUITS.values())} each run from 1 to {rules.top_rank}."
    yield "The first number card sets the suit, and if you hold that suit you must play it"
    yield "or a special card." if rules.specials_any_time else "(not even a special card will do)."
    if rules.character_frees_suit:
        yield "A Pirate, Mermaid or Skull King played before any number leaves no suit to follow."


def _ladder(rules: Rules) -> Iterator[Node]:
    pirate = "unless a Pirate is there too" if rules.king_wins_three_way else "Pirates or not"
    yield _shown("mermaid skull-king", f"The first Mermaid, if the King is in the trick, {pirate}.")
    yield _shown("skull-king", "The Skull King.")
    yield _shown("pirate", "The first Pirate.")
    yield _shown("mermaid", "The first Mermaid.")
    if rules.trump:
        yield _shown(f"{rules.trump}-2", f"The highest trump: {SUITS[rules.trump]}.")
    plain = next(suit for suit in SUITS if suit is not rules.trump)
    yield _shown(f"{plain}-12", "The highest card of the led suit.")
    yield _shown("escape", "The first Escape, if there is nothing else.")


def _extra_cards(rules: Rules) -> Iterator[Node]:
    if rules.tigress:
        yield _shown(
            "tigress", "Play the Tigress as a Pirate or as an Escape; she is then that card."
        )
    lead = " Whoever would have won without it leads." if rules.winner_leads else ""
    if rules.kraken:
        yield _shown(
            "kraken", f"Nobody wins the trick, and after it there is no suit to follow.{lead}"
        )
    if rules.white_whale:
        fourteens_pay = rules.top_rank == 14 and (rules.fourteen or rules.black_fourteen)
        bonus = "Only 14s pay a bonus." if fourteens_pay else "No bonus is paid."
        yield _shown(
            "white-whale",
            "No special card can win: the highest number does, whatever its suit, the earlier on a"
            f" tie. {bonus} Played before any number, it leaves no suit to follow."
            f" With no number at all, nobody wins.{lead}",
        )
    if rules.kraken and rules.white_whale:
        yield _shown(
            "kraken white-whale", "When they meet, the later acts and the earlier is an Escape."
        )
    if rules.loot:
        yield _shown(
            "loot",
            f"An Escape that allies you with the trick’s winner: {ALLIANCE_POINTS} each if you both"
            " make your bids. Left out with two players.",
        )
    if rules.abilities:
        yield p["Win a trick with a Pirate to use its ability; on a round’s last, only Harry’s."]
        if rules.tigress:
            yield p["The Tigress has no ability."]
        for ability, power in ABILITIES.items():
            yield _shown(f"pirate:{ability}", f"{ability.title()}: {power}.")


def _scoring(rules: Rules) -> Iterator[str]:
    if rules.scoring is Scoring.RASCAL:
        yield f"Any bid is worth {RASCAL_POINTS} for each card dealt, plus your bonuses."
        yield "You get all of that if exact, half if off by one, and otherwise nothing."
        if rules.cannonball:
            yield (
                "Once the bids show, you may secretly load the cannonball instead:"
                f" {CANNONBALL_POINTS} a card plus bonuses if exact, and otherwise nothing."
            )
        return
    yield f"An exact bid scores {rules.trick_points} a trick."
    yield f"A miss loses {rules.miss_points} for each trick over or under."
    if rules.zero_bids:
        yield f"A bid of 0 wins {rules.zero_bid_points} for each card dealt, or loses as much."
    when = (
        "only with an exact bid" if rules.bonuses_need_exact_bid else "even when the bid is missed"
    )
    yield f"Bonuses count {when}."


def _bonuses(rules: Rules) -> Iterator[str]:
    tigress = ", and an escaping Tigress" * (rules.tigress and rules.king_takes_escaped_tigress)
    fourteens = rules.top_rank == 14
    prices = {
        f"each Pirate that the King takes{tigress}": rules.king_takes_pirate,
        "each Mermaid that the King takes": rules.king_takes_mermaid * rules.king_wins_three_way,
        "taking the King with a Mermaid": rules.mermaid_takes_king,
        "each Mermaid that a Pirate takes": rules.pirate_takes_mermaid,
        "each 14 of Parrots, Chests or Maps": rules.fourteen * fourteens,
        "the 14 of Flags": rules.black_fourteen * fourteens,
    }
    return (f"{points} for {deed}." for deed, points in prices.items() if points)
