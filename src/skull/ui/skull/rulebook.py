"""The rules in force, written from the `Rules` object so that they cannot drift."""

from htpy import Node, div, h3, li, ol, p, ul

from ...games.skull.discs import FULL_SET, Disc
from ...games.skull.rules import Rules
from .discs import picture


def render(rules: Rules) -> Node:
    after_failure = (
        "the challenger starts, or the skull’s owner if the challenger is out"
        if rules.challenger_restarts
        else "the skull’s owner starts"
    )
    own_skull = (
        "names who starts" if rules.loser_names_starter else "leaves the start to the next player"
    )
    return div(".rulebook")[
        div(".shown")[
            div(".strip")[map(picture, FULL_SET)],
            p["You own three flowers and a skull. Win two challenges, or be the last with a disc."],
        ],
        h3["A round"],
        ol[
            li["Everyone lays one disc face down."],
            li["In turn, lay another or open the bidding. With no disc in hand, you must bid."],
            li[
                "A bid is how many flowers you will turn without meeting a skull. Once there is"
                " one, nobody lays: each player raises, or passes for the round."
            ],
            li["Bidding ends when all others have passed, or at a bid of every disc on the table."],
            li["The high bidder turns discs from the top: their own stack first, then any others."],
        ],
        h3["How it ends"],
        ul[
            li["Only flowers: the challenger wins a point, and starts the next round."],
            li[
                "A skull: the challenger loses a disc for good, at random if the skull was"
                " another’s and by choice if it was their own. Nobody else learns which."
            ],
            li[f"After a skull, {after_failure}."],
            li[f"A player with no discs is out. One put out by their own skull {own_skull}."],
        ],
        rules.last_chance
        and div(".shown")[
            div(".strip")[picture(Disc.LAST_CHANCE)],
            p[
                "Last Chance: a player who falls to one disc gets an extra flower for the next"
                " round only, which everyone can recognise. Failing a challenge in that round puts"
                " them out."
            ],
        ],
    ]
