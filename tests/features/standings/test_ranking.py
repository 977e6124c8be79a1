"""The share of rivals beaten, who is a rival, and the games that a place takes."""

import random
from fractions import Fraction

import pytest

from skull.features.standings.careers import careers_in, games_needed, ranked, rivalries
from skull.features.standings.people import people_of, players_in
from skull.people.crew import Crew, Member
from tests.features.standings.support import (
    id_of,
    page_of,
    random_results,
    result,
    rows,
    taken_over,
)
from tests.ui.screens.club.test_merging import merge

DAY = "2026-05-01"
NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def in_order(*names):
    return result(DAY, {name: -at for at, name in enumerate(names)})


def shares(tablet):
    """Each row's place, name and share."""
    return [" ".join(row.split()[:3]) for row in rows(tablet)]


def test_second_of_eight_counts_for_more_than_second_of_three(standings):
    table = shares(standings(in_order(*NAMES), in_order("Ivy", "Jo", "Kim")))
    assert {"3 Ben 86%", "6 Jo 50%"} <= set(table)


def test_a_tie_is_half(standings):
    tablet = standings(result(DAY, {"Ana": 9, "Ben": 9, "Cy": 0}))
    assert shares(tablet) == ["1 Ana 75%", "1 Ben 75%", "3 Cy 0%"]
    assert "Ranked by the share of rivals beaten, with a tie as half." in tablet.text


def test_always_second_of_six_is_above_one_win_and_four_last_places(standings):
    rest = NAMES[2:6]
    lost = [in_order(*rest[n:], *rest[:n], "Ana") for n in range(4)]
    games = [in_order(each.players[0], "Ben", *each.players[1:]) for each in lost]
    table = shares(standings(in_order("Ana", "Ben", *rest), *games))
    assert (table[0], table[-1]) == ("1 Ben 80%", "6 Ana 20%")


def test_one_lucky_game_gets_no_place_and_the_screen_says_what_one_takes(standings):
    regulars = [in_order("Ana", "Ben") for _ in range(20)]
    tablet = standings(*regulars, in_order("Cy", "Ben", "Ana"))
    assert shares(tablet) == ["1 Ana 91%", "2 Ben 5%", "– Cy 100%"]
    assert "with a tie as half, among those with at least 5 games." in tablet.text
    assert page_of(tablet).texts(".ranks small") == ["4 more games for a place"]


@pytest.mark.parametrize(("games", "needed"), [(1, 1), (2, 2), (3, 2), (4, 3), (8, 5), (30, 5)])
def test_a_place_takes_more_than_half_the_most_games_and_never_more_than_five(games, needed):
    assert games_needed(careers_of([in_order("Ana", "Ben") for _ in range(games)])) == needed


def test_shares_that_read_the_same_share_a_place(standings):
    games = [in_order("Ana", "Ben") for _ in range(50)] + [
        in_order("Ben", "Ana") for _ in range(51)
    ]
    assert shares(standings(*games)) == ["1 Ben 50%", "1 Ana 50%"]


def test_a_computer_in_somebodys_seat_is_a_rival_though_nobody_is_credited(standings):
    tablet = standings(in_order(taken_over("Ben", 90), "Ana", "Cy"))
    assert shares(tablet) == ["1 Ana 50%", "2 Cy 0%"]
    assert "Computers count as rivals." in tablet.text


def test_leaving_a_pad_spares_no_loss_but_whoever_played_no_round_is_no_rival(standings):
    tablet = standings(result(DAY, {"Ana": 9, "Ben": 5, "Cy": 1, "Di": 0}, played=[10, 10, 2, 0]))
    assert shares(tablet) == ["1 Ana 100%", "2 Ben 50%", "3 Cy 0%"]


def test_two_merged_seats_are_one_rival_in_the_better_place(standings):
    tablet = standings(in_order("Ana", "Jon", "Ben", "John"))
    merge(tablet.storage, "Jon", "John")
    assert shares(tablet.reloaded()) == ["1 Ana 100%", "2 John 50%", "3 Ben 0%"]


def test_somebody_whose_only_rival_was_merged_into_them_has_no_share(standings):
    tablet = standings(in_order("Jon", "John"))
    merge(tablet.storage, "Jon", "John")
    assert shares(tablet.reloaded()) == ["1 John –"]


def test_a_game_that_was_ended_early_counts_by_its_places(standings):
    tablet = standings(in_order("Ana", "Ben", "Cy")._replace(ended_early=True))
    assert shares(tablet) == ["1 Ana 100%", "2 Ben 50%", "3 Cy 0%"]


def careers_of(results, merges=()):
    crew = Crew(Member(id_of(name), name) for name in NAMES)
    crew = crew.updated(crew.find(id_of(gone)).linked(id_of(kept), 1) for gone, kept in merges)
    return careers_in(results, people_of(players_in(results), crew))


@pytest.mark.parametrize("seed", range(20))
def test_any_table_is_even_agrees_with_head_to_head_and_follows_its_rule(seed):
    rng = random.Random(seed)
    results = random_results(rng.randint(1, 25), NAMES, seed)
    careers = careers_of(results, [rng.sample(NAMES, 2)] * (seed % 2))
    everyone = careers.values()
    assert sum(each.half_points for each in everyone) == sum(each.rivals for each in everyone)
    for person, career in careers.items():
        met = rivalries(person, careers)
        beaten = sum(2 * each.ahead + each.level for each in met)
        assert career.beaten == (beaten, 2 * sum(each.games for each in met))
    needed = games_needed(careers)
    table = ranked(careers, needed)
    placed = [row for row in table if row.place]
    assert placed == table[: len(placed)] == [row for row in table if row.career.games >= needed]
    exact = [Fraction(*row.career.beaten) for row in placed if row.career.rivals]
    assert exact == sorted(exact, reverse=True)
    assert table[0].career.games > 1 or all(each.games == 1 for each in everyone)
