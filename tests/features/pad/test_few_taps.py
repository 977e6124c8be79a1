"""What spares the scorekeeper taps: the bids that were made, one row each, the ranking, typing."""

from dataclasses import replace
from random import Random

import pytest

from skull.features.pad.screens.adjustment import read_points
from tests.dom import parse
from tests.features.pad.support import (
    BIDS,
    FIRST,
    FIVES,
    chosen,
    foot,
    is_enabled,
    opened,
    texts,
    totals,
)
from tests.pads import CURRENT, round_of

MOST_TAPS = 110
IN_SIGHT = {"bid": range(7), "won": range(5)}
"""On a phone 390 pixels wide. Any other number takes one more tap."""


def an_evening(seed, players=6, rounds=10):
    """Each round's bids and tricks. Exactly one bid in three is missed, mostly by one."""
    rng = Random(seed)
    missed = set(rng.sample(range(players * rounds), players * rounds // 3))
    for cards in range(1, rounds + 1):
        winners = rng.choices(range(players), [rng.random() for _ in range(players)], k=cards)
        won = [winners.count(seat) for seat in range(players)]
        bids = won.copy()
        for seat in range(players):
            if (cards - 1) * players + seat in missed:
                near = (won[seat] + off for off in (-2, -1, -1, -1, 1, 1, 1, 2))
                bids[seat] = rng.choice([bid for bid in near if 0 <= bid <= cards])
        yield bids, won


@pytest.mark.parametrize("seed", range(5))
def test_ten_rounds_for_six_with_two_bids_in_three_made_take_at_most_110_taps(seed):
    tablet, taps = opened(rules=replace(CURRENT, tie_break=False), seats=6), []
    evening = list(an_evening(seed))
    for bids, won in evening:
        taps += [("bid", f"{seat}:{bid}") for seat, bid in enumerate(bids)]
        taps.append(("next",))
        taps += [("won", f"{seat}:{n}") for seat, n in enumerate(won) if n != bids[seat]]
        taps.append(("next",))
    for tap in taps:
        tablet.tap(*tap)
    sheet = tablet.app.screen.keeper.pad.sheet
    kept = [([s.bid for s in line.scores], [s.tricks for s in line.scores]) for line in sheet]
    assert (tablet.screen, kept) == ("game-over", evening)
    numbers = [(tap[0], int(tap[1].partition(":")[2])) for tap in taps if tap != ("next",)]
    assert len(taps) == 100
    assert len(taps) + sum(n not in IN_SIGHT[hook] for hook, n in numbers) <= MOST_TAPS


def in_play(bids, *entries, **changes):
    called = (f"bid 1 {seat} {bid}" for seat, bid in enumerate(bids))
    return opened(*called, "play", *entries, rules=replace(FIVES, **changes), seats=len(bids))


def test_one_tap_says_that_the_rest_made_their_bid_once_the_tricks_add_up():
    tablet = in_play((2, 0, 1, 1))
    assert not is_enabled(tablet, "next")
    tablet.tap("won", "2:2")
    assert texts(tablet, ".pad-foot .primary") == ["The rest made their bid Next round"]
    assert texts(tablet, ".offered") == ["2", "0", "1"]
    assert foot(tablet) == "That makes 5 of 5 Any bonuses first"
    tablet.tap("next")
    assert (texts(tablet, "h1"), totals(tablet)) == (["Round 2"], ["40", "50", "−10", "20"])


@pytest.mark.parametrize(
    ("bids", "entries", "changes", "offered"),
    [
        ((2, 2, 1), (), {}, "221"),
        ((2, 2, 2), (), {"kraken": True}, ""),
        ((2, 2, 0), (), {}, ""),
        ((2, 2, 0), (), {"kraken": True}, "220"),
        ((2, 1, 0), (), {"kraken": True}, ""),
        ((2, 2, 0, 0), ("took 1 3 kraken-by-locker 1",), {"kraken": True, "locker": True}, ""),
        ((2, 2, 1, 0), ("took 1 3 kraken-by-locker 1",), {"kraken": True, "locker": True}, "2210"),
        ((1, 1), (), {}, "11"),
        ((1, 1), ("won 1 0 3",), {}, "1"),
        ((1, 3), ("won 1 0 3",), {}, ""),
        ((1, 1), (), {"ghost": False}, ""),
        ((2, 1, 1), ("harry 1 1 1",), {"abilities": True}, "221"),
        ((2, 2, 1), ("harry 1 1 1",), {"abilities": True}, ""),
        ((3, 2, 1), ("harry 1 2 -1",), {"abilities": True}, ""),
        ((3, 2, 0), ("took 1 2 black-14 1",), {}, ""),
    ],
)
def test_made_bids_are_offered_only_if_they_can_all_be_true(bids, entries, changes, offered):
    tablet = in_play(bids, *entries, **changes)
    assert "".join(texts(tablet, ".offered")) == offered
    assert is_enabled(tablet, "next") == bool(offered)


def test_the_offer_says_what_became_of_the_other_tricks():
    assert foot(in_play((2, 2, 0), kraken=True)) == "That makes 4 of 5 1 was discarded"
    assert foot(in_play((1, 1))) == "That makes 2 of 5 The ghost won 3"


@pytest.mark.parametrize(("bid", "scored"), [(1, -20), (2, 40), (3, 60)])
def test_the_last_player_made_their_bid_if_the_kraken_can_have_taken_the_other_trick(bid, scored):
    tablet = in_play((0, 0, bid), "won 1 0 1", "won 1 1 1", kraken=True)
    assert ("The rest made their bid" in tablet.text) == (bid == 2)
    tablet.tap("next")
    assert tablet.app.screen.save.scores == ((-50, -50, scored),)


def test_ending_early_never_assumes_that_bids_were_made():
    tablet = opened(*FIRST, *round_of(2, (1, 1), (2, 2), (2, 2))[:3], "play")
    tablet.tap("menu")
    tablet.tap("do", "end")
    assert len(tablet.app.screen.save.scores) == 1


def test_a_bid_is_changed_in_its_row_while_the_others_take_tricks():
    tablet = opened(*BIDS)
    tablet.tap("do", "rebid", arg="1")
    assert (chosen(tablet, "bid"), tablet.find("won", "1:0")) == (["1:0"], [])
    assert tablet.find("bid", "1:2")[0]["aria-keyshortcuts"] == "2"
    tablet.back()
    assert (tablet.screen, tablet.find("bid")) == ("pad", [])
    tablet.tap("do", "rebid", arg="1")
    tablet.tap("bid", "1:2")
    assert (texts(tablet, ".called span"), tablet.find("bid")) == (["2", "2", "1"], [])


def test_the_numbers_that_a_phone_has_no_room_for_are_on_a_sheet_that_one_tap_closes():
    def choose(seat, figure):
        tablet.tap("do", "all-numbers", arg=seat)
        offered = texts(tablet, "#sheet-title") + texts(tablet, ".pad-numbers button")
        tablet.touch(
            [each for each in tablet.find("do", "enter") if each["data-arg"] == figure][-1]
        )
        tablet.wait()
        assert texts(tablet, ".sheet") == []
        return " ".join(offered)

    tablet = in_play((1, 1, 1), zero_bids=False)
    assert choose("1", "won 1 1 5") == "Tricks won: Ben 0 1 2 3 4 5"
    tablet.tap("do", "rebid", arg="1")
    assert choose("1", "bid 1 1 5") == "Bid: Ben 1 2 3 4 5"
    assert (totals(tablet), chosen(tablet, "won")) == (["100"], ["1:5"])


def ranking(tablet):
    return [
        (each.children[0].text.strip(), each.children[1].text, each.children[2].text)
        for each in parse(tablet.html).all(".pad-places li")
    ]


def test_the_ranking_stands_above_the_next_bids_with_who_moved():
    assert ranking(opened(*FIRST)) == [
        ("1", "Ben", "50"),
        ("2", "Ana", "40"),
        ("3", "Chidi", "−20"),
    ]
    second = round_of(2, (0, 1), (0, 1), (3, 3), (0, 0))
    assert ranking(opened(*FIRST, "join 3 2", *second, seats=4)) == [
        ("1", "Dana", "50"),
        ("2 ▲1", "Chidi", "40"),
        ("3 ▼2", "Ben", "0"),
        ("4 ▼2", "Ana", "−10"),
    ]


def adjusting(*entries):
    tablet = opened(*FIRST[:-1], "play", *entries)
    tablet.tap("do", "bonuses", arg="0")
    return tablet


def type_adjustment(tablet, text):
    for end in range(len(text) + 1):
        tablet.app.typed("adjustment", text[:end])


@pytest.mark.parametrize(
    ("text", "total"), [("35", "75"), ("-35", "5"), (" − 35", "5"), ("+1000", "1,040"), ("", "40")]
)
def test_an_adjustment_is_typed(text, total):
    tablet = adjusting("adjust 1 0 5")
    type_adjustment(tablet, text)
    assert (totals(tablet.reloaded())[0], texts(tablet, ".fault")) == (total, [])


@pytest.mark.parametrize("dash", "\u2011\u2013\u2014\uff0d")
def test_any_dash_is_a_minus(dash):
    assert read_points(f"{dash}35") == -35


def test_a_keypad_with_no_minus_can_take_points_away():
    tablet = adjusting()
    type_adjustment(tablet, "35")
    tablet.tap("do", "adjust", arg="-35")
    assert (totals(tablet)[0], tablet.find("field", "adjustment")[0]["value"]) == ("5", "-35")


@pytest.mark.parametrize("text", ["1500", "12.5", "2x", "--3", "1" * 12, "²"])
def test_a_bad_adjustment_says_so_and_leaves_the_old_one(text):
    tablet = adjusting("adjust 1 0 5")
    type_adjustment(tablet, text)
    assert texts(tablet, ".fault") == [
        "Type a whole number from −1000 to 1000. Until then the adjustment stays at +5."
    ]
    assert totals(tablet.reloaded())[0] == "45"
