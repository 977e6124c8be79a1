"""The numbers behind `Forecast` and `Lookahead`, tuned by playing them against three `normal`."""

from dataclasses import dataclass

from ...games.skull_king import Rules

TUNED_RIVALS, TUNED_CARDS = 3, 10
"""The table that they were tuned for, and its largest hand."""


@dataclass(frozen=True)
class Judgement:
    """Amounts of tricks are in hundredths, and factors per cent."""

    # A card's power, as a factor of its strength.
    plain_power: int = 66
    trump_power: int = 136
    character_power: int = 141
    escape_power: int = -4
    """An amount."""

    # A card's risk.
    plain_risk: int = 88
    """Of the highest number. It falls to none for the lowest, by the power `risk_curve`."""
    risk_curve: int = 85
    guard: int = 36
    """How much each lower card of its suit in the hand divides a plain card's risk."""
    trump_risk: int = 69
    top_trump_risk: int = 112
    character_risk: int = 61
    escape_risk: int = -50
    void_risk: int = -11
    """For each suit that the hand lacks."""

    # The margin against too few tricks, beyond the power less the need.
    short_margin: int = 156
    short_if_wanted: int = -12
    """For each trick that the others still want."""
    short_if_leading: int = 48
    short_doubt: int = 58

    # The margin against too many, beyond the need less the risk.
    over_margin: int = 45
    over_if_wanted: int = 34
    over_if_leading: int = -52
    over_doubt: int = 34
    over_doubt_a_card: int = 11

    # How much a winning card fears each seat to come that wants a trick, and each that does not.
    plain_fear: int = 62
    trump_fear: int = 496
    character_fear: int = 946
    fear_of_ducking: int = 61

    # What else a play is worth, in points.
    bonus: int = 420
    """A factor. It also stands for what a rival might have made of the same cards."""
    off_the_bid: int = -2
    """For each trick, once the bid is lost."""
    keeping_the_king: int = 15
    feeding: int = -6
    """Leaving the trick to a rival who wants it."""
    spoiling: int = 5
    """Leaving it to one who has just enough."""
    spoiling_zero: int = 6
    """The same for a bid of 0, for each card dealt."""
    baiting_zero: int = 1
    """Being overtaken when nobody to come wants to, and one has bid 0. For each card dealt."""


WITHOUT_TRUMPS = Judgement()
WITH_TRUMPS = Judgement(
    plain_power=62,
    character_power=114,
    escape_power=15,
    plain_risk=66,
    risk_curve=167,
    guard=41,
    character_risk=83,
    escape_risk=-70,
    void_risk=-10,
    short_margin=96,
    short_if_wanted=-7,
    short_if_leading=20,
    short_doubt=30,
    over_margin=46,
    over_if_wanted=25,
    over_if_leading=-12,
    over_doubt=26,
    over_doubt_a_card=12,
    plain_fear=100,
    character_fear=1338,
    fear_of_ducking=73,
    bonus=85,
    off_the_bid=-3,
    keeping_the_king=9,
    feeding=-2,
    spoiling=9,
    spoiling_zero=1,
)


def judgement_for(rules: Rules) -> Judgement:
    return WITH_TRUMPS if rules.trump else WITHOUT_TRUMPS
