"""Keeping score through the pad's HTML."""

import random
from dataclasses import replace

import pytest

from skull.features.pad.keeper import ENTRIES_TO_END
from skull.games.skull_king import RULESETS, Suit
from skull.people.seats import Seat
from skull.storage.format.codec import encode
from skull.storage.format.saves import LONGEST_LOG, read_save
from tests.dom import parse
from tests.fakes import Tablet
from tests.features.pad.support import (
    BIDS,
    FIRST,
    FIVES,
    LEVEL,
    ONCE,
    chosen,
    enter,
    foot,
    is_enabled,
    opened,
    texts,
    totals,
)
from tests.games.scripted import EXPANSION
from tests.pads import CURRENT, pad_save, round_of
from tests.saves import EVERYTHING
from tests.stores import saves_in
from tests.ui.text import pseudo


def join(tablet):
    tablet.tap("menu")
    tablet.tap("add-player")


def test_set_up_offers_todays_box_to_people_only_and_remembers_its_own_table():
    tablet = Tablet()
    tablet.tap("keep-score")
    assert (tablet.screen, tablet.route) == ("setup", "pad")
    assert not tablet.find("solo-setup")
    assert "omputer" not in tablet.text
    tablet.app.typed("name/0", "Oma")
    tablet.tap("start")
    save = tablet.app.screen.save
    assert (tablet.screen, tablet.route, tablet.awake) == ("pad", f"game/{save.id}", True)
    assert (save.pad, save.rules) == (True, encode(CURRENT))
    tablet.back()
    assert (tablet.screen, tablet.awake) == ("home", False)
    tablet.tap("game", "skull-king")
    assert tablet.find("name")[0]["value"] != "Oma"
    assert Tablet(tablet.storage, "pad").find("name")[0]["value"] == "Oma"


def test_nine_sit_down_to_a_pad_with_the_expansion_and_it_opens_again():
    tablet = Tablet(route="pad")
    tablet.app.typed("add-on/expansion", "on")
    while len(tablet.find("name")) < 9:
        tablet.tap("add-player")
    tablet.tap("start")
    enter(tablet, "bid", *[0] * 8, 1)
    again = Tablet(tablet.storage, tablet.route)
    assert again.app.screen.save.rules == encode(replace(CURRENT, **EXPANSION))
    assert chosen(again, "bid")[-1] == "8:1"


def test_a_round_is_the_bids_and_then_the_tricks():
    tablet = opened()
    assert texts(tablet, ".facts") == ["leads", "", "deals"]
    assert foot(tablet) == "Tap each player’s bid"
    enter(tablet, "bid", 2, 0)
    assert foot(tablet) == "2 of 5 tricks bid Still to enter: Chidi"
    assert not is_enabled(tablet, "next")
    tablet.tap("bid", "2:1")
    assert foot(tablet) == "3 of 5 tricks bid Underbid by 2"
    tablet.tap("next")
    assert chosen(tablet, "won") == []
    assert foot(tablet) == "Tap the tricks each player won Start with those who missed"
    assert texts(tablet, ".called") == ["Bid 2", "Bid 0", "Bid 1"]
    assert texts(tablet, ".facts") == ["leads", "", ""]
    enter(tablet, "won", 2, 0, 3)
    assert (foot(tablet), totals(tablet)) == ("5 of 5 tricks", ["40", "50", "−20"])
    tablet.tap("next")
    assert texts(tablet, ".facts .duty") == ["deals", "leads"]
    assert tablet.spoken[-1] == "Ana deals, and Ben leads."


def test_the_last_players_tricks_are_offered_and_moving_on_takes_them():
    tablet = opened(*BIDS, "won 1 0 2")
    assert not is_enabled(tablet, "next")
    tablet.tap("won", "2:3")
    assert (foot(tablet), texts(tablet, ".offered")) == (
        "5 of 5 tricks That leaves 0 for Ben",
        ["0"],
    )
    assert chosen(tablet, "won") == ["0:2", "2:3"]
    tablet.tap("next")
    assert totals(tablet) == ["40", "50", "−20"]


def test_a_tap_on_a_number_is_never_shielded_even_straight_after_moving_on():
    tablet = opened(*FIRST[:3])
    tablet.touch(tablet.find("next")[0])
    assert tablet.shielded
    for seat in range(3):
        tablet.touch(tablet.find("won", f"{seat}:1")[0])
        assert not tablet.shielded
    assert chosen(tablet, "won") == ["0:1", "1:1", "2:1"]


@pytest.mark.parametrize(
    ("changes", "won", "words"),
    [
        ({}, (3, 3, 1), "2 tricks too many 7 of 5 tricks"),
        ({}, (1, 1, 2), "1 trick too few 4 of 5 tricks"),
        ({"kraken": True}, (1, 1, 2), "4 of 5 tricks 1 was discarded"),
        ({"kraken": True}, (1, 1, 1), "1 trick too few 3 of 5 tricks"),
        ({}, (1, 1), "2 of 5 tricks The ghost won 3"),
        ({"white_whale": True}, (1, 1), "2 of 5 tricks 3 went to neither player"),
    ],
)
def test_tricks_that_do_not_add_up_are_questioned_and_can_be_overruled(changes, won, words):
    log = round_of(1, *((1, n) for n in won))[:-1]
    tablet = opened(*log, "play", rules=replace(FIVES, **changes), seats=len(won))
    assert foot(tablet) == words
    tablet.tap("next")
    if "too" in words:
        assert texts(tablet, "h1") == ["Round 1"]
        tablet.tap("do", "overrule")
    assert texts(tablet, "h1") == ["Round 2"]


def test_a_bonus_is_struck_out_on_a_missed_bid_and_pays_once_that_is_corrected():
    tablet = opened(*FIRST[:-1], "play")
    tablet.tap("do", "bonuses", arg="2")
    tablet.tap("do", "enter", arg="took 1 2 black-14 1")
    tablet.app.escape()
    assert texts(tablet, ".pad-rows s") == ["bonus +20"]
    tablet.tap("do", "bonuses", arg="0")
    assert not is_enabled(tablet, "do", "enter", arg="took 1 0 black-14 1")
    assert texts(tablet, ".pad-tile")[-1].endswith("Chidi")
    tablet.app.escape()
    tablet.tap("do", "rebid", arg="2")
    tablet.tap("bid", "2:3")
    assert totals(tablet)[2] == "80"


@pytest.mark.parametrize(
    ("ruleset", "offered"),
    [
        ("standard", ["King takes a Pirate+30"]),
        (
            "2013",
            ["King takes a Pirate+30", "King takes Scary Mary+30", "Mermaid takes the King+50"],
        ),
    ],
)
def test_only_what_the_rules_pay_for_is_offered(ruleset, offered):
    tablet = opened("bid 1 0 0", "bid 1 1 0", "play", rules=RULESETS[ruleset], seats=2)
    tablet.tap("do", "bonuses", arg="0")
    options = parse(tablet.html).all(".pad-bonuses .option")[:-1]
    assert [each.children[1].text for each in options] == offered
    assert not texts(tablet, ".pad-tile")


def on_offer(tablet, seat):
    tablet.tap("do", "bonuses", arg=str(seat))
    entries = (each["data-arg"] for each in tablet.find("do", "enter") if "disabled" not in each)
    found = {entry.split()[3] for entry in entries if entry.startswith("took")}
    tablet.app.escape()
    return found


EXTRAS = {f"{suit}-{rank}-extra" for suit in Suit for rank in (7, 8)}


@pytest.mark.parametrize(
    ("cards", "more"),
    [
        ("expansion", EXTRAS),
        ("first_mate", {"first-mate-by-king", "first-mate-by-mermaid"}),
        ("locker plank volley", set()),
        ("kraken stingray", set()),
        ("locker kraken stingray", {"kraken-by-locker", "stingray-by-locker"}),
    ],
)
def test_each_card_of_the_expansion_brings_only_its_own_bonuses(cards, more):
    rules = replace(FIVES, **dict.fromkeys(cards.split(), True))
    assert on_offer(opened(*BIDS, rules=rules), 0) == on_offer(opened(*BIDS), 0) | more


def test_a_player_with_no_trick_is_offered_the_lockers_bounty_alone():
    tablet = opened(*FIRST[:-1], "play", rules=replace(FIVES, **EXPANSION))
    assert on_offer(tablet, 1) == {"stingray-by-locker"}
    tablet.tap("do", "bonuses", arg="1")
    tablet.tap("do", "enter", arg="took 1 1 stingray-by-locker 1")
    tablet.app.escape()
    assert totals(tablet)[1] == "70"


def test_an_extra_8_is_struck_out_beside_a_bonus_that_a_miss_keeps():
    rules = replace(FIVES, bonuses_need_exact_bid=False, **EXPANSION)
    took = "took 1 2 black-14 1", "took 1 2 green-8-extra 1"
    tablet = opened(*FIRST[:-1], "play", *took, rules=rules)
    assert texts(tablet, ".facts .credit") == ["bonus +20"]
    assert texts(tablet, ".facts s") == ["bonus +5"]


def test_an_earlier_round_is_corrected_and_back_returns_to_the_present():
    tablet = opened(*FIRST, *round_of(2, (1, 1), (2, 2), (2, 2)), "bid 3 0 4")
    tablet.tap("do", "round", arg="2")
    tablet.tap("do", "round", arg="1")
    assert (texts(tablet, "h1"), totals(tablet)) == (["Round 1"], ["40", "50", "−20"])
    enter(tablet, "won", 2, 2, 1)
    tablet.back()
    assert (totals(tablet), chosen(tablet, "bid")) == (["60", "−10", "60"], ["0:4"])


def test_a_correction_after_the_end_changes_the_winner_but_not_the_date():
    tablet = opened(*FIRST[:-1], "play", rules=ONCE)
    tablet.tap("next")
    assert (tablet.screen, texts(tablet, "h1")) == ("game-over", ["Ben wins"])
    (before,) = tablet.app.stores.library.results()
    tablet.wait(86_400_000)
    for do, arg in ("sheet", "scores"), ("detail", "1"), ("round", "1"), ("rebid", "2"):
        tablet.tap("do", do, arg=arg)
    tablet.tap("bid", "2:3")
    tablet.tap("next")
    assert (tablet.screen, texts(tablet, "h1")) == ("game-over", ["Chidi wins"])
    (after,) = tablet.app.stores.library.results()
    assert (after.winners, after.ended_at) == ((2,), before.ended_at)


def test_somebody_joins_where_they_sit_and_enters_the_crew():
    tablet = opened(*FIRST)
    join(tablet)
    tablet.app.typed("newcomer", " BEN ")
    assert "already has that name" in tablet.text
    assert not is_enabled(tablet, "do", "add")
    tablet.app.typed("newcomer", "<Oma>")
    tablet.app.typed("after", "0")
    tablet.tap("do", "add")
    assert texts(tablet.reloaded(), ".pad-who .who") == ["Ana", "<Oma>", "Ben", "Chidi"]
    assert tablet.app.stores.crew.crew.named("<Oma>").id == tablet.app.screen.save.seats[3].member


def test_back_from_the_question_about_a_removed_person_keeps_the_typed_name():
    tablet = opened(*FIRST)
    crew = tablet.app.stores.crew
    crew.remove(*crew.enrol([Seat("Oma")]))
    join(tablet)
    tablet.app.typed("newcomer", "Oma")
    tablet.tap("do", "add")
    assert "was removed from the Club" in tablet.text
    tablet.back()
    assert tablet.find("field", "newcomer")[0]["value"] == "Oma"
    tablet.back()
    assert (tablet.screen, texts(tablet, ".sheet"), len(totals(tablet))) == ("pad", [], 3)


def test_somebody_leaves_and_comes_back_to_their_total():
    tablet = opened(*FIRST)
    tablet.tap("menu")
    tablet.tap("do", "leave", arg="1")
    assert not is_enabled(tablet, "do", "leave", arg="0")
    assert totals(tablet) == ["40", "−20"]
    tablet.tap("do", "come-back", arg="1")
    assert totals(tablet) == ["40", "50", "−20"]


@pytest.mark.parametrize("seat", range(4))
def test_whoever_comes_back_sits_where_they_sat(seat):
    second = round_of(2, (1, 1), (1, 1), (1, 1), (2, 2))
    tablet = opened(*FIRST, "join 3 0", *second, f"leave {seat}", seats=4)
    tablet.tap("menu")
    tablet.tap("do", "come-back", arg=str(seat))
    assert "Ana Dana Ben Chidi" in " ".join(texts(tablet, ".pad-who .who") * 2)


def test_nobody_leaves_or_joins_while_a_round_is_under_way():
    tablet = opened(*FIRST[:-1], "play")
    tablet.tap("menu")
    assert "This round is under way." in tablet.text
    assert not is_enabled(tablet, "do", "leave", arg="1")
    assert not is_enabled(tablet, "add-player")


def test_a_ninth_name_does_not_fit_even_in_an_empty_seat():
    tablet = opened("leave 7", seats=8)
    tablet.tap("menu")
    assert "A pad has room for 8 names in all." in tablet.text
    assert is_enabled(tablet, "do", "come-back")
    assert not is_enabled(tablet, "add-player")


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        (RULESETS["standard"], "Every seat is taken"),
        (replace(CURRENT, schedule=(11,)), "The deck cannot deal 11 cards to one more player."),
    ],
)
def test_the_menu_says_why_nobody_can_join(rules, why):
    tablet = opened(rules=rules, seats=6)
    tablet.tap("menu")
    assert why in tablet.text
    assert not is_enabled(tablet, "add-player")


@pytest.mark.parametrize(("entered", "rounds"), [(4, 1), (5, 2), (6, 2)])
def test_ending_early_counts_the_open_round_only_if_it_is_whole(entered, rounds):
    tablet = opened(*FIRST, *round_of(2, (1, 1), (2, 2), (2, 2))[:entered])
    tablet.tap("menu")
    assert f"End the game after round {rounds}" in tablet.text
    tablet.tap("do", "end")
    assert (tablet.screen, len(tablet.app.screen.save.scores)) == ("game-over", rounds)
    tablet.tap("do", "resume")
    assert texts(tablet, "h1") == [f"Round {rounds + 1}"]
    assert tablet.app.stores.library.results() == []


@pytest.mark.parametrize(
    ("entries", "tie_break", "words"),
    [
        (FIRST[:-1], True, "Final scores"),
        (LEVEL[:-1], True, "Next round"),
        (LEVEL[:-2], True, "Next round"),
        (LEVEL[:-1], False, "Final scores"),
    ],
)
def test_final_scores_are_promised_only_if_they_follow(entries, tie_break, words):
    tablet = opened(*entries, "play", rules=replace(ONCE, tie_break=tie_break))
    assert texts(tablet, ".pad-foot .primary") == [words]
    tablet.tap("next")
    assert (tablet.screen == "game-over") == (words == "Final scores")


def test_a_tie_offers_another_round_or_a_shared_win():
    tablet = opened(*LEVEL, rules=ONCE)
    assert "this round breaks the tie" in tablet.text
    tablet.tap("do", "enter", arg="end")
    assert texts(tablet, "h1") == ["Ana and Ben share the win"]
    tablet.tap("do", "resume")
    assert texts(tablet, "h1") == ["Round 2"]
    assert "no longer a tie" in opened(*LEVEL, "bid 1 0 1", rules=ONCE).text


def test_playing_again_seats_those_who_stayed():
    tablet = opened(*FIRST, "join 3 0", "leave 1", "end", seats=4)
    tablet.tap("do", "rematch")
    assert (tablet.screen, texts(tablet, ".pad-who .who")) == ("pad", ["Ana", "Dana", "Chidi"])


def test_the_result_is_shared_as_a_games_is():
    tablet = opened(*FIRST, "end")
    tablet.tap("share")
    tablet.tap("do", "share-picture")
    assert "Ben wins! Ben: 50, Ana: 40, Chidi: −20." in tablet.text


def test_another_tabs_entry_is_never_overwritten():
    first = opened()
    first.second_tab().tap("bid", "0:1")
    first.tap("bid", "0:2")
    assert first.screen != "pad"
    assert chosen(first.reloaded(), "bid") == ["0:1"]


def test_a_full_store_is_reported_and_a_reload_loses_nothing():
    tablet = opened()
    tablet.storage.failure = "full"
    tablet.tap("bid", "0:1")
    assert "Storage is full" in tablet.text
    assert chosen(tablet.reloaded(), "bid") == ["0:1"]


def test_a_pad_that_another_tab_deleted_can_be_brought_back():
    tablet = opened("bid 1 0 1")
    home = Tablet(tablet.storage)
    home.tap("do", "delete")
    home.tap("do", "really-delete")
    tablet.app.storage_changed()
    tablet.wait()
    tablet.tap("do", "restore")
    assert chosen(tablet, "bid") == ["0:1"]


def test_a_damaged_pad_is_kept_and_says_so():
    tablet = Tablet(save=replace(pad_save(FIRST, 3, FIVES), scores=((1, 2, 3),)))
    assert "Its scores do not match" in tablet.text
    assert read_save(tablet.storage["game:pad-1"]).log == tuple(FIRST)


def test_a_backup_carries_a_pad_to_another_device():
    here, there = opened(*FIRST, "join 3 1", "bid 2 3 4", seats=4), Tablet(route="history")
    here.tap("menu")
    here.tap("do", "export-one")
    (backup,) = here.downloads.values()
    there.choose_file(backup.encode())
    there.wait()
    assert chosen(Tablet(there.storage, "game/pad-1"), "bid") == ["3:4"]


def test_home_and_history_call_a_pad_a_pad():
    assert texts(Tablet(opened(*FIRST).storage), ".save-text strong") == ["Score pad: round 2 of 3"]
    history = Tablet(opened(*FIRST, "end").storage, "history")
    assert texts(history, ".save-text strong") == ["Score pad: Ben wins"]


@pytest.mark.parametrize("seats", [2, 3])
def test_any_taps_are_saved_and_every_word_is_in_the_catalogue(seats):
    rng, rules = random.Random(seats), replace(EVERYTHING, schedule=(1, 2))
    ways_out = {"go-home", "export-one", "rematch", "share", "sheet rules"}
    with pseudo.pseudo_locale():
        tablet, seen = Tablet(save=pad_save((), seats, rules, names=pseudo.NAMES)), set()
        for taps in range(600):
            if taps >= 120 and "game-over" in seen:
                break
            controls = [
                each
                for each in tablet.find("do")
                if "disabled" not in each
                and not {each["data-do"], f"{each['data-do']} {each.get('data-arg')}"} & ways_out
            ]
            veil = [each.get("class") for each in controls]
            controls = controls[veil.index("veil-edge") :] if "veil-edge" in veil else controls
            wanted = [
                each for each in controls if {"data-next", "data-bid", "data-won"} & set(each)
            ]
            tablet.touch(rng.choice(wanted if wanted and rng.random() < 0.7 else controls))
            tablet.wait()
            assert pseudo.bare_words(tablet.html, *tablet.spoken[-1:]) == []
            seen.add(tablet.screen)
        assert tablet.reloaded().app.screen.keeper.pad == tablet.app.screen.keeper.pad
    assert seen == {"pad", "game-over"}


SECOND = round_of(2, (1, 1), (2, 2), (2, 2))
WAYS_FROM_A_CORRECTION = {
    "done": (lambda tablet: tablet.tap("next"), "Round 3"),
    "earlier": (lambda tablet: tablet.tap("do", "round", arg="1"), "Round 1"),
    "later": (lambda tablet: tablet.tap("do", "round", arg="3"), "Round 3"),
    "back": (Tablet.back, "Round 3"),
    "end": (lambda tablet: (tablet.tap("menu"), tablet.tap("do", "end")), "Ben wins"),
    "home": (lambda tablet: (tablet.tap("menu"), tablet.tap("do", "go-home")), None),
}


@pytest.mark.parametrize("way", WAYS_FROM_A_CORRECTION)
def test_a_correction_that_does_not_add_up_is_questioned_however_it_is_left(way):
    leave, heading = WAYS_FROM_A_CORRECTION[way]
    tablet = opened(*FIRST, *SECOND)
    tablet.tap("do", "round", arg="2")
    tablet.tap("won", "0:3")
    for answer in tablet.app.escape, lambda: tablet.tap("do", "overrule"):
        leave(tablet)
        assert "This round has 5 tricks, but the players’ tricks add up to 7." in tablet.text
        assert texts(tablet, "h1") == ["Round 2"]
        answer()
        tablet.wait()
    assert texts(tablet, "h1") == [heading] if heading else tablet.screen == "home"


def test_a_miscount_that_was_accepted_is_not_questioned_in_passing():
    tablet = opened(*FIRST, *SECOND, "won 2 0 3")
    for number in "2", "1":
        tablet.tap("do", "round", arg=number)
    assert texts(tablet, "h1") == ["Round 1"]


def as_shown(tablet):
    return texts(tablet, ".pad-who"), chosen(tablet, "bid"), foot(tablet)


@pytest.mark.parametrize(
    ("leaving", "returning"),
    [("0", "0"), ("2", "2"), ("3", "3"), ("03", "03"), ("03", "30"), ("30", "03"), ("21", "21")],
)
def test_leaving_and_coming_back_in_one_round_changes_nothing(leaving, returning):
    bids = (f"bid 2 {seat} {seat}" for seat in range(4))
    tablet = opened(*FIRST, "join 3 0", *bids, seats=4)
    before = as_shown(tablet)
    for tap, seats in ("leave", leaving), ("come-back", returning):
        tablet.tap("menu")
        for seat in seats:
            tablet.tap("do", tap, arg=seat)
        tablet = Tablet(tablet.storage, "game/pad-1")
    assert as_shown(tablet) == before


def test_a_dealer_who_was_chosen_meanwhile_keeps_the_deal_and_a_later_round_starts_afresh():
    tablet = opened(*FIRST, "bid 2 0 1", "leave 0", "dealer 2")
    later = opened(*FIRST, "bid 2 0 1", "leave 0", *round_of(2, None, (2, 2), (3, 3)))
    for each, bids in (tablet, ["0:1"]), (later, []):
        each.tap("menu")
        each.tap("do", "come-back", arg="0")
        assert (each.app.screen.keeper.pad.open.dealer, chosen(each, "bid")) == (2, bids)


def test_a_full_pad_refuses_an_entry_says_why_and_can_still_be_ended_and_opened():
    begun = (*FIRST, *SECOND[:3], "play", SECOND[3])
    tablet = opened(*begun, *[SECOND[3]] * (LONGEST_LOG - ENTRIES_TO_END - len(begun) - 1))
    tablet.tap("won", "1:2")
    tablet.tap("won", "1:3")
    assert "A pad holds up to 20,000 entries" in tablet.text
    assert chosen(tablet, "won") == ["0:1", "1:2"]
    tablet.tap("do", "end")
    tablet.tap("do", "resume")
    assert (tablet.screen, "This pad is full" in tablet.text) == ("game-over", True)
    (save,) = saves_in(tablet.storage)
    assert (len(save.log), len(save.scores), save.winners) == (LONGEST_LOG, 2, (1,))
