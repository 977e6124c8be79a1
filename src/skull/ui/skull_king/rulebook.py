"""The rules in force, written from the `Rules` object so that they cannot drift."""

from collections.abc import Iterator

from htpy import Node, div, h3, li, ol, p, ul

from ...games.skull_king.cards import Ability, Card
from ...games.skull_king.deck import build_deck
from ...games.skull_king.rules import FULL_TABLE, FULL_TABLE_HAND, Rules, Scoring
from ...games.skull_king.scoring import ALLIANCE_POINTS, CANNONBALL_POINTS, RASCAL_POINTS
from ..text import Phrase, listed, say, sentences
from .abilities import word_rule
from .cards import strip
from .names import SUITS
from .options import word_schedule


def render(rules: Rules) -> Node:
    extras, bonuses = list(_extra_cards(rules)), [li[text] for text in _bonuses(rules)]
    return div(".rulebook")[
        p[say("Each round, bid how many tricks you will win, then try to win exactly that many.")],
        h3[say("A round")],
        ul[(li[text] for text in _round(rules))],
        h3[say("Following suit")],
        _shown(" ".join(f"{suit}-{rules.top_rank}" for suit in SUITS), *_following(rules)),
        h3[say("Who wins the trick: the first that applies")],
        ol[(li[each] for each in _ladder(rules))],
        bool(extras) and [h3[say("More cards")], extras],
        h3[say("Scoring")],
        ul[(li[text] for text in _scoring(rules))],
        bool(bonuses) and [h3[say("Bonuses, for the trick’s winner")], ul[bonuses]],
    ]


def _shown(cards: str, *text: str) -> Node:
    return div(".shown")[strip(map(Card.parse, cards.split())), p[sentences(*text)]]


def _round(rules: Rules) -> Iterator[str]:
    rounds, deck = word_schedule(rules.schedule), len(build_deck(rules))
    yield say("The game is {rounds}, from a deck of {n}.", rounds=rounds, n=deck)
    if rules.max_players == FULL_TABLE and max(rules.schedule) > FULL_TABLE_HAND:
        yield say(
            "Up to {players} may play; so many never hold more than {cards} cards.",
            players=FULL_TABLE,
            cards=FULL_TABLE_HAND,
        )
    yield say("Everyone bids in secret, from {n} up. The bids show together.", n=rules.lowest_bid)
    yield sentences(
        say("The seat after the dealer leads."),
        say("Each trick’s winner leads the next.")
        if rules.winner_leads
        else say("They lead every trick."),
        say("The deal passes clockwise."),
    )
    if rules.ghost:
        yield say(
            "Two players are joined by the ghost, which neither bids nor scores. It plays second,"
            " by turning its top card whatever the suit; its Tigress is an Escape."
        )
        if rules.winner_leads:
            yield say("When the ghost wins it leads, and whoever opened the round plays second.")
    yield sentences(
        say("The highest total wins."),
        say("A tie for first plays another round.")
        if rules.tie_break
        else say("A tie is a shared win."),
    )


def _following(rules: Rules) -> Iterator[str]:
    suits = listed(name() for name in SUITS.values())
    yield say("{suits} each run from 1 to {n}.", suits=suits, n=rules.top_rank)
    if rules.specials_any_time:
        yield say(
            "The first number card sets the suit, and if you hold that suit you must play it or a"
            " special card."
        )
    else:
        yield say(
            "The first number card sets the suit, and if you hold that suit you must play it (not"
            " even a special card will do)."
        )
    if rules.character_frees_suit:
        yield say(
            "A Pirate, Mermaid or Skull King played before any number leaves no suit to follow."
        )


def _ladder(rules: Rules) -> Iterator[Node]:
    yield _shown(
        "mermaid skull-king",
        say("The first Mermaid, if the King is in the trick, unless a Pirate is there too.")
        if rules.king_wins_three_way
        else say("The first Mermaid, if the King is in the trick, Pirates or not."),
    )
    yield _shown("skull-king", say("The Skull King."))
    yield _shown("pirate", say("The first Pirate."))
    yield _shown("mermaid", say("The first Mermaid."))
    if rules.trump:
        yield _shown(
            f"{rules.trump}-2", say("The highest trump: {suit}.", suit=SUITS[rules.trump]())
        )
    plain = next(suit for suit in SUITS if suit is not rules.trump)
    yield _shown(f"{plain}-12", say("The highest card of the led suit."))
    yield _shown("escape", say("The first Escape, if there is nothing else."))


def _extra_cards(rules: Rules) -> Iterator[Node]:
    if rules.tigress:
        text = say("Play the Tigress as a Pirate or as an Escape; she is then that card.")
        yield _shown("tigress", text)
    yield from _monsters(rules)
    if rules.loot:
        text = say(
            "An Escape that allies you with the trick’s winner: {points} each if you both make your"
            " bids. Left out with two players.",
            points=ALLIANCE_POINTS,
        )
        yield _shown("loot", text)
    if rules.abilities:
        yield p[
            say("Win a trick with a Pirate to use its ability; on a round’s last, only Harry’s.")
        ]
        if rules.tigress:
            yield p[say("The Tigress has no ability.")]
        for ability in Ability:
            yield _shown(f"pirate:{ability}", word_rule(ability))


def _monsters(rules: Rules) -> Iterator[Node]:
    lead = say("Whoever would have won without it leads.") if rules.winner_leads else ""
    if rules.kraken:
        text = say("Nobody wins the trick, and after it there is no suit to follow.")
        yield _shown("kraken", text, lead)
    if rules.white_whale:
        fourteens_pay = rules.top_rank == 14 and (rules.fourteen or rules.black_fourteen)
        yield _shown(
            "white-whale",
            say(
                "No special card can win: the highest number does, whatever its suit, the earlier"
                " on a tie."
            ),
            say("Only 14s pay a bonus.") if fourteens_pay else say("No bonus is paid."),
            say("Played before any number, it leaves no suit to follow."),
            say("With no number at all, nobody wins."),
            lead,
        )
    if rules.kraken and rules.white_whale:
        text = say("When they meet, the later acts and the earlier is an Escape.")
        yield _shown("kraken white-whale", text)


def _scoring(rules: Rules) -> Iterator[str]:
    if rules.scoring is Scoring.RASCAL:
        yield say(
            "Any bid is worth {points} for each card dealt, plus your bonuses.",
            points=RASCAL_POINTS,
        )
        yield say("You get all of that if exact, half if off by one, and otherwise nothing.")
        if rules.cannonball:
            yield say(
                "Once the bids show, you may secretly load the cannonball instead: {points} a card"
                " plus bonuses if exact, and otherwise nothing.",
                points=CANNONBALL_POINTS,
            )
        return
    yield say("An exact bid scores {points} a trick.", points=rules.trick_points)
    yield say("A miss loses {points} for each trick over or under.", points=rules.miss_points)
    if rules.zero_bids:
        yield say(
            "A bid of 0 wins {points} for each card dealt, or loses as much.",
            points=rules.zero_bid_points,
        )
    if rules.bonuses_need_exact_bid:
        yield say("Bonuses count only with an exact bid.")
    else:
        yield say("Bonuses count even when the bid is missed.")


def _bonuses(rules: Rules) -> Iterator[str]:
    fourteens = rules.top_rank == 14
    pirates = (
        Phrase("{points} for each Pirate that the King takes, and an escaping Tigress.")
        if rules.tigress and rules.king_takes_escaped_tigress
        else Phrase("{points} for each Pirate that the King takes.")
    )
    mermaids = rules.king_takes_mermaid * rules.king_wins_three_way
    prices = (
        (pirates, rules.king_takes_pirate),
        (Phrase("{points} for each Mermaid that the King takes."), mermaids),
        (Phrase("{points} for taking the King with a Mermaid."), rules.mermaid_takes_king),
        (Phrase("{points} for each Mermaid that a Pirate takes."), rules.pirate_takes_mermaid),
        (Phrase("{points} for each 14 of Parrots, Chests or Maps."), rules.fourteen * fourteens),
        (Phrase("{points} for the 14 of Flags."), rules.black_fourteen * fourteens),
    )
    return (words(points=points) for words, points in prices if points)
