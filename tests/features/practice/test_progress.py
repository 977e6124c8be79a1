"""Progress says only what the number of games supports."""

from dataclasses import replace

import pytest

from skull.features.review.practice import positions, sitting
from skull.features.review.practice.progress import Played, costliest_habit, promotion
from skull.games.steps import finish
from skull.storage.format.practice import ALONE, Reviewed
from skull.storage.format.saves import write_save
from skull.storage.replay import result_of
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.features.daily.playing import finished, stored
from tests.features.practice.practising import KING, at_practice, puzzles, reviewed, store
from tests.saves import fresh_save, played

RESULT = finish(result_of(KING))
OVER, UNDER = ("overbid", 20), ("underbid", 20)


def games(*mistakes):
    return [Reviewed(str(n), "skull-king", ALONE, n, 10, each) for n, each in enumerate(mistakes)]


def result(n, *, exact=0, won=False, level="easy", computer_share=0):
    you, rival, _ = RESULT.players
    mine = RESULT.tallies[0]._replace(rounds=10, exact_bids=exact, place=1 if won else 2)
    players = you._replace(computer_share=computer_share), *[rival._replace(bot=level)] * 3
    tallies = mine, *[RESULT.tallies[1]] * 3
    return RESULT._replace(id=f"g{n}", deal=n, ended_at=n + 1, players=players, tallies=tallies)


def page(results=(), reviews=(), tablet=None):
    tablet = tablet or Tablet()
    for each in results:
        tablet.app.stores.library.store_result(each)
    for each in reviews:
        store(tablet).reviewed.put(each)
    return at_practice(tablet.storage)


def test_two_games_make_no_chart():
    tablet = page([result(0), result(1)], games((OVER,) * 3, (OVER,) * 3))
    assert not parse(tablet.html).all(".chart")
    assert "habit" not in tablet.text
    assert "Charted after 3 games. So far: 2." in tablet.text


def test_the_figures_are_of_the_persons_own_games():
    results = [result(n, exact=n + 4) for n in range(3)] + [result(9, computer_share=60)]
    shown = parse(page(results, games((OVER,), (), (OVER, ("", 5)))).html)
    assert shown.texts("#practice-skull-king h3") == ["Exact bids: 50%", "Cost of mistakes: 1.5"]
    assert len(shown.all(".chart")) == 2


@pytest.mark.parametrize(
    ("mistakes", "habit"),
    [
        ([(OVER, OVER), (OVER, UNDER), ()], ("overbid", 3, 60)),
        ([(OVER, OVER, OVER), (), ()], None),
        ([(OVER,), (OVER,), ()], None),
        ([(OVER, UNDER)] * 3, None),
        ([(OVER,), (OVER,), (OVER, ("underbid", 90))], None),
    ],
)
def test_a_habit_recurs_and_costs_more_than_any_other(mistakes, habit):
    assert costliest_habit(games(*mistakes)) == habit


def test_the_habit_leads_to_puzzles_of_its_kind():
    tablet = reviewed(KING)
    puzzle = puzzles(tablet)[-1]
    store(tablet).puzzles.put(replace(puzzle, habit="early-winner"))
    tablet = page(reviews=games(*[(("early-winner", 900),)] * 3), tablet=tablet)
    assert "Costliest habit: Spending a winner too early" in tablet.text
    tablet.tap("do", "habit")
    tablet.wait()
    assert tablet.app.screen.position.save.log == puzzle.save().log[:-1]


@pytest.mark.parametrize(
    ("wins", "level", "offer"),
    [
        ("WWLWLW", "easy", ["Ready for normal computers?"]),
        ("WWWW", "normal", ["Ready for hard computers?"]),
        ("WWW", "easy", []),
        ("WWWWLLWL", "easy", []),
        ("WWWWWW", "hard", []),
    ],
)
def test_the_next_level_is_offered_after_four_wins_in_six(wins, level, offer):
    results = [result(n, won=each == "W", level=level) for n, each in enumerate(wins)]
    assert parse(page(results).html).texts(".next-level strong") == offer


def test_the_offer_leads_to_the_solo_set_up_at_that_level():
    tablet = page([result(n, won=True, level="normal") for n in range(4)])
    tablet.touch(parse(tablet.html).one(".next-level button").attributes)
    tablet.tap("start")
    assert [seat.bot for seat in tablet.table.seats] == [None, *["hard"] * 3]


def test_a_daily_deal_is_a_game_to_review_and_to_chart():
    tablet = finished()
    save = stored(tablet).save
    tablet = page([result(0, exact=5), result(1, exact=5)], tablet=tablet)
    exact = 10 + sum(line[0] > 0 for line in save.scores)
    assert f"Exact bids: {round(100 * exact / 23)}%" in tablet.text
    assert [each["data-arg"] for each in tablet.find("do", "review")] == [save.id]


def test_daily_deals_neither_earn_the_next_level_nor_hide_it():
    daily = [
        result(n, won=True, level="normal")._replace(id=f"daily-2027-01-1{n}") for n in range(6)
    ]
    easy = [result(n, won=True) for n in range(4)]
    assert promotion([Played(each, 0) for each in daily]) is None
    assert promotion([Played(each, 0) for each in daily + easy]).next_level == "normal"


def test_one_round_gives_its_puzzles_and_counts_as_no_reviewed_game():
    save = replace(KING, rules=KING.rules | {"schedule": [4, 4]}, winners=())
    tablet = Tablet(MemoryStorage({f"game:{save.id}": write_save(save)}), f"review/{save.id}/1")
    assert puzzles(tablet)
    assert not finish(store(tablet).reviewed.all())


def test_the_last_game_is_offered_for_review_until_it_has_had_one():
    tablet = at_practice(Tablet(save=KING).storage)
    tablet.tap("do", "review", arg=KING.id)
    assert "Review your last game" not in at_practice(tablet.storage).text


def test_a_friendly_game_gives_its_puzzles_and_counts_for_nothing():
    tablet = page([result(n, won=True) for n in range(4)], tablet=reviewed(KING))
    assert "Charted after 3 reviewed games. So far: 1." in tablet.text
    for game_id in (KING.id, "g0", "g1"):
        tablet.app.stores.library.mark_friendly(game_id, friendly=True)
    shown = parse(at_practice(tablet.storage).html).one("#practice-skull-king")
    assert shown.texts(".trends p") == [
        "Charted after 3 games. So far: 2.",
        "Charted after 3 reviewed games. So far: 0.",
    ]
    assert not shown.all(".next-level")
    assert "due." in shown.text


def test_a_review_of_skull_counts_each_persons_own_mistakes():
    tablet = reviewed(save := played(fresh_save("skull", seed="5")))
    findings = tablet.app.screen.findings
    faults = {seat.name: [] for seat in save.seats}
    for index, verdict in sorted(findings.verdicts.items()):
        if verdict.fault:
            faults[save.seats[findings.move_at(index).seat].name].append((verdict.fault, 1))
    crew = tablet.app.stores.crew.crew
    kept = finish(store(tablet).reviewed.all())
    assert {crew.find(each.person).name: list(each.mistakes) for each in kept} == faults
    assert any(faults.values())
    assert "Review your last game" not in at_practice(tablet.storage).text


def test_skull_charts_challenges_and_mistakes_and_names_the_most_frequent():
    def skull(n, won, challenges):
        game = result(n)
        mine = game.tallies[0]._replace(challenges=challenges, challenges_won=won)
        return game._replace(game="skull", tallies=(mine, *game.tallies[1:]))

    risk = ("needless-risk", 1)
    reviews = [replace(each, game="skull") for each in games((risk, risk), (risk,), (), ())]
    results = [skull(0, 1, 2), skull(1, 0, 0), skull(2, 2, 2), skull(3, 0, 1)]
    shown = parse(page(results, reviews).html).one("#practice-skull")
    assert shown.texts(".trends h3") == ["Challenges won: 60%", "Mistakes per game: 0.8"]
    assert "last 3 games" in shown.text
    assert "Taking a needless risk" in shown.one(".habit").text
    assert "points" not in shown.one(".habit").text


def test_many_reviews_of_one_game_leave_the_others():
    many = [
        replace(each, id=f"s{each.id}", game="skull", played_at=9) for each in games(*[()] * 50)
    ]
    tablet = page(reviews=[*games((), (), ()), *many])
    finish(store(tablet).trim())
    assert sum(each.game == "skull-king" for each in finish(store(tablet).reviewed.all())) == 3


@pytest.mark.parametrize(("habit", "is_found"), [("doomed-bid", True), ("known-skull", False)])
def test_a_computers_puzzle_says_when_it_is_not_of_the_habit(habit, is_found, monkeypatch):
    monkeypatch.setattr(sitting, "token_hex", lambda _: "4")
    monkeypatch.setattr(positions, "GAMES_FOR_A_HABIT", 1)
    tablet = page(reviews=[replace(each, game="skull") for each in games(*[((habit, 1),)] * 3)])
    tablet.tap("do", "sample", arg=f"skull {habit}")
    assert tablet.screen == "table"
    assert ("None of that kind came up" in tablet.text) != is_found
