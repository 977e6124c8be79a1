"""Records and averages compare only games of the same scoring and the same number of tricks."""

from skull.features.standings.screens import skull_king as king_figures
from skull.games.tally import Terms
from skull.ui.skull_king.setup import options
from tests.features.standings.support import (
    one_to,
    page_of,
    records_by_kind,
    result,
    rows,
    stats,
    visit,
)

FULL, HALF = one_to(10), Terms("classic", "standard", 5, 30)
RULE = "Scores are compared only between games with the same scoring and the same number of"


def game(day, score, terms, **more):
    more = {"rounds": terms.rounds if terms else 10, "best_round": [score // 5, 0]} | more
    return result(f"2026-05-{day:02}", {"Ana": score, "Ben": 0}, terms=terms, **more)


def figures(tablet):
    return {
        kind: [figure for figure, _, _ in cards.values()]
        for kind, cards in records_by_kind(tablet).items()
    }


def test_five_rounds_of_15_tricks_and_of_30_have_their_own_records_and_averages(standings):
    tablet = standings(game(1, 100, one_to(5)), game(2, 50, one_to(5)), game(3, 300, HALF))
    assert figures(tablet) == {
        "5 rounds, 15 tricks Classic scoring (Simple)": ["100", "20"],
        "5 rounds, 30 tricks Classic scoring (Simple)": ["300", "60"],
    }
    ana = visit(tablet, "Ana")
    assert stats(ana)["Average score"] == "75.0, over 15 tricks"
    assert rows(ana, ".by-kind") == ["2 75.0 100", "1 300.0 300"]
    assert RULE in tablet.text
    assert RULE in ana.text


def test_rascal_and_classic_scores_are_never_averaged(standings):
    tablet = standings(game(1, 550, FULL._replace(scoring="rascal")), game(2, 330, FULL))
    assert figures(tablet) == {
        "10 rounds, 55 tricks Classic scoring (Simple)": ["330", "66"],
        "10 rounds, 55 tricks Rascal scoring (Simple)": ["550", "110"],
    }
    ana = visit(tablet, "Ana")
    assert rows(ana, ".by-kind") == ["1 330.0 330", "1 550.0 550"]
    assert "played most: 10 rounds, 55 tricks · Classic scoring (Simple)." in ana.text


def test_each_set_of_house_points_is_told_apart_and_every_kind_can_be_reached(standings):
    points = ("current", "ffffffff", "2013", "00000000")
    tablet = standings(
        *(game(n, 10, FULL._replace(points=each)) for n, each in enumerate(points, 1))
    )
    assert len(records_by_kind(tablet)) == 3
    tablet.tap("do", "all-records")
    assert page_of(tablet).texts(".kind h3 small") == [
        f"Classic scoring ({name})"
        for name in ("House rules 2", "First edition, 2013", "Today’s box", "House rules 1")
    ]


def test_rulesets_are_named_as_in_set_up():
    in_set_up = {key: ruleset[0]() for key, ruleset in options.RULESETS.items()}
    in_set_up["current-expansion"] = "Today’s box with the Expansion"
    assert {key: name() for key, name in king_figures.RULESETS.items()} == in_set_up


def test_a_game_won_in_a_tie_break_counts_among_those_of_its_length(standings):
    tablet = standings(game(1, 200, FULL), game(2, 400, FULL, rounds=11))
    assert figures(tablet) == {"10 rounds, 55 tricks Classic scoring (Simple)": ["400", "80"]}
    assert "A tie-break does not change a game’s length." in tablet.text
    assert stats(visit(tablet, "Ana"))["Average score"] == "300.0, over 55 tricks"


def test_a_result_whose_terms_are_not_known_is_a_win_but_is_compared_with_nothing(standings):
    tablet = standings(game(1, 900, None), game(2, 800, None), game(3, 200, FULL))
    assert rows(tablet)[0].startswith("1 Ana 100% 3 3 ")
    assert figures(tablet) == {"10 rounds, 55 tricks Classic scoring (Simple)": ["200", "40"]}
    ana = visit(tablet, "Ana")
    assert rows(ana, ".by-kind") == ["1 200.0 200"]
    for page in tablet, ana:
        assert "2 older games are left out of that: their scoring is not known." in page.text
