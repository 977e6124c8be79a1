"""One person's page, against results worked by hand and a plain count."""

from statistics import mean

from tests.fakes import Tablet
from tests.features.standings.support import (
    by_the_calendar,
    computer,
    id_of,
    page_of,
    random_results,
    result,
    rows,
    stats,
    unnamed,
    visit,
)
from tests.ui.screens.club.test_merging import merge


def heights(tablet):
    """For each plot, each point's height above the foot, in thousandths."""
    lines = page_of(tablet).all("polyline")
    return [[1000 - int(at.split(",")[1]) for at in line["points"].split()] for line in lines]


def test_skull_king_worked_by_hand(standings):
    tablet = standings(
        result("2026-05-01", {"Ana": 200, "Ben": 100}, exact_bids=[7, 0], zeros_bid=[3, 0]),
        result("2026-05-02", {"Ana": -50, "Ben": -50, unnamed(3): 0}, zeros_made=[2, 0, 0]),
        result("2026-05-03", {"Ana": 50, "Ben": 60, computer("Tar"): 0}, exact_bids=[3, 0, 0]),
        result("2026-05-04", {"Ana": 400, "Cy": 0}, rounds=5, exact_bids=[4, 0]),
        result("2026-05-05", {"Ana": 900, "Ben": 0}, played=[5, 10]),
    )
    tablet.tap("do", "go", arg=f"standings/{id_of('Ana')}")
    assert stats(tablet) == {
        "Rivals beaten": "64%, 4.5 of 7",
        "Wins": "3, in 5 games",
        "Win rate": "60%, 3 of 5",
        "Average score": "66.7, over 55 tricks",
        "Best score": "200, over 55 tricks",
        "Exact bids": "35%, 14 of 40",
        "Zeros made": "67%, 2 of 3",
    }
    assert rows(tablet, ".rivals") == ["Ben 2 1 1", "Cy 1 0 0", "Tar 1 0 0"]
    assert rows(tablet, ".by-kind") == ["3 66.7 200", "1 400.0 400"]
    assert "Scores leave out 1 game that was joined late or left early." in tablet.text
    assert heights(tablet) == [[1000, 0, 400], [0, 334, 334, 334, 667, 1000]]
    assert page_of(tablet).texts(".dates span")[:2] == ["1 May 2026", "3 May 2026"]


def test_skull_worked_by_hand(standings):
    figures = {"bluffs": [4, 1], "bluffs_worked": [1, 1], "challenges": [3, 2]}
    tablet = standings(
        result("2026-05-01", {"Ana": 2, "Ben": 1}, game="skull", challenges_won=[2, 1], **figures),
        result("2026-05-02", {"Ana": 1, "Ben": 2}, game="skull", played=[6, 10], bluffs=[1, 0]),
    )
    assert stats(visit(tablet, "Ana")) == {
        "Rivals beaten": "50%, 1 of 2",
        "Wins": "1, in 2 games",
        "Win rate": "50%, 1 of 2",
        "Average score": "1.5, in 2 games",
        "Best score": "2, in 2 games",
        "Bluffs that worked": "20%, 1 of 5",
        "Challenges won": "67%, 2 of 3",
    }


def test_a_hundred_games_agree_with_a_plain_count(standings):
    names = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
    results = random_results(100, names)
    games = [{p.name: t for p, t in zip(r.players, r.tallies, strict=True)} for r in results]
    table = standings(*results)
    for name in names:
        tablet, own = visit(table, name), [game[name] for game in games if name in game]
        scores, shown = [tally.score for tally in own if tally.rounds == 10], stats(tablet)
        assert shown["Wins"] == f"{sum(tally.won for tally in own)}, in {len(own)} games"
        assert shown["Average score"] == f"{mean(scores):.1f}, over 55 tricks"
        assert shown["Best score"] == f"{max(scores)}, over 55 tricks"
        made, bid = sum(t.zeros_made for t in own), sum(t.zeros_bid for t in own)
        assert shown["Zeros made"].endswith(f" {made} of {bid}")
        for rival in set(names) - {name}:
            leads = [g[name].score - g[rival].score for g in games if name in g and rival in g]
            counts = sum(n > 0 for n in leads), leads.count(0), sum(n < 0 for n in leads)
            assert " ".join(map(str, (rival, *counts))) in rows(tablet, ".rivals")


def test_somebody_who_only_ever_joined_late_has_no_average(standings):
    tablet = visit(standings(result("2026-05-01", {"Ana": 9, "Ben": 0}, played=[2, 10])), "Ana")
    assert list(stats(tablet)) == ["Rivals beaten", "Wins", "Win rate", "Exact bids", "Zeros made"]


def test_a_merged_persons_old_address_leads_to_them_and_they_are_not_their_own_rival(standings):
    tablet = standings(result("2026-05-01", {"John": 10, "Jon": 30, "Ben": 20}))
    merge(tablet.storage, "Jon", "John")
    tablet = visit(tablet, "Jon")
    assert page_of(tablet).one("h1").text == "John"
    assert stats(tablet)["Best score"] == "30, over 55 tricks"
    assert rows(tablet, ".rivals") == ["Ben 1 0 0"]


def test_the_choice_follows_to_a_person_and_the_button_returns_past_any_rivals(standings):
    standings(result("2026-05-01", {"Ana": 2, "Ben": 1}))
    tablet = Tablet()
    for route in ("club", f"standings/{id_of('Ana')}", f"standings/{id_of('Ben')}"):
        tablet.tap("do", "go", arg=route)
    by_the_calendar(tablet, "month")
    assert "No games to show for Ben." in tablet.text
    tablet.tap("do", "club")
    assert "No games to show for this month." in tablet.text
    tablet.back()
    assert tablet.screen == "home"


def test_an_unknown_address_says_so_and_leads_on():
    tablet = Tablet(route="standings/<nobody>")
    assert "not in this device’s Club" in tablet.text
    tablet.tap("do", "club")
    assert tablet.route == "standings"
