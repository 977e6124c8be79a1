"""A table that changes its mind: another hand size, one more round, other rules."""

from dataclasses import replace
from random import Random

import pytest

from skull.games.skull_king import RULESETS, Scoring
from skull.games.skull_king.deck import build_deck
from skull.games.skull_king.pad import accepting, apply, check, parse_entry
from skull.games.skull_king.pad.entries import NewRules
from skull.games.skull_king.pad_tally import terms
from skull.games.steps import finish
from skull.storage.format.codec import encode
from skull.storage.replay import result_of
from tests.fakes import Tablet
from tests.features.pad.support import (
    BIDS,
    FIRST,
    FIVES,
    LEVEL,
    ONCE,
    chosen,
    is_enabled,
    opened,
    texts,
    totals,
)
from tests.games.scripted import EXPANSION
from tests.pads import CURRENT, pad_save, replay, round_of
from tests.saves import EVERYTHING

SECOND = round_of(2, (1, 1), (0, 0), (3, 4))
THIRD = round_of(3, (1, 1), (0, 0), (4, 4))


def pad(*log, rules=FIVES, seats=3):
    return replay(rules, seats, log)


def refusal(*log, **table):
    return check(pad(*log[:-1], **table), parse_entry(log[-1])).code


def propose(tablet, topic):
    tablet.tap("menu")
    tablet.touch(tablet.find("do", "propose")[["cards", "rules", "cards", "extra"].index(topic)])
    tablet.wait()


def set_rules(tablet, **fields):
    propose(tablet, "rules")
    tablet.tap("do", "house-rules")
    for field, text in fields.items():
        tablet.app.typed(f"rule/{field}", text)
    tablet.tap("next")


def effects(tablet):
    return texts(tablet, ".pad-effects p") + texts(tablet, ".pad-effects li")


def test_eight_players_who_deal_nine_cards_from_the_74_card_deck_get_90_for_a_zero():
    rules = replace(CURRENT, kraken=True, white_whale=True, loot=True)
    assert len(build_deck(rules)) == 74
    eight = (entry for n in range(1, 9) for entry in round_of(n, (n, n), *[(0, 0)] * 7))
    tablet = opened(*eight, rules=rules, seats=8)
    assert texts(tablet, ".dealt") == ["8 cards"]
    tablet.tap("do", "propose")
    assert texts(tablet, ".pad-numbers button")[-1] == "9"
    tablet.tap("do", "cards", arg="9")
    assert "A bid of 0 then wins or loses 90." in tablet.text
    tablet.tap("next")
    for seat, bid in enumerate((9, *[0] * 7)):
        tablet.tap("bid", f"{seat}:{bid}")
    tablet.tap("next")
    tablet.tap("next")
    tablet = tablet.reloaded()
    assert tablet.app.screen.save.scores[7:] == ((160, *[80] * 7), (180, *[90] * 7))
    assert texts(tablet, ".dealt") == ["8 cards"]


def test_a_hand_is_any_size_that_the_deck_can_deal():
    assert refusal("cards 1 9", seats=8) == refusal("cards 1 0") == "out-of-range"
    assert pad("cards 1 23").open.cards == pad("cards 1 23", seats=2).open.cards == 23
    assert refusal("cards 1 24", seats=2) == "out-of-range"
    assert pad("cards 1 10", "join 7 0", seats=8).open.cards == 8


def test_a_smaller_hand_says_whose_figures_go_and_undo_brings_them_back():
    tablet = opened(*BIDS, "won 1 1 0")
    propose(tablet, "cards")
    assert not is_enabled(tablet, "next")
    tablet.tap("do", "cards", arg="1")
    assert effects(tablet) == [
        "Some figures no longer fit. Enter them again for Ana.",
        "These totals change:",
        "Ben50 → 10",
    ]
    assert tablet.app.screen.save.log == (*BIDS, "won 1 1 0")
    tablet.tap("next")
    assert chosen(tablet, "bid") == ["1:0", "2:1"]
    tablet = tablet.reloaded()
    tablet.tap("menu")
    tablet.tap("do", "undo")
    assert tablet.reloaded().app.screen.keeper.pad == pad(*BIDS, "won 1 1 0")


def test_only_a_change_that_nothing_has_followed_is_undone():
    assert refusal("undo") == refusal("cards 1 3", "bid 1 0 1", "undo") == "not-now"
    assert refusal("cards 1 3", "cards 1 4", "undo", "undo") == "not-now"
    assert pad(*FIRST, "rules 1 scoring=rascal", "undo") == pad(*FIRST)
    assert pad(*FIRST, "extra 3", "undo", rules=ONCE).winners == (1,)


def test_a_scored_round_takes_another_size_only_if_its_figures_fit():
    assert refusal(*FIRST, "cards 1 2") == "more-tricks"
    tablet = opened(*FIRST)
    tablet.tap("do", "round", arg="1")
    tablet.tap("do", "propose")
    tablet.tap("do", "cards", arg="6")
    assert effects(tablet)[0] == "The tricks of round 1 then do not add up."
    tablet.tap("next")
    tablet.back()
    assert "This round has 6 tricks, but the players’ tricks add up to 5." in tablet.text
    assert totals(tablet) == ["40", "60", "−20"]


def test_a_round_is_added_after_the_last():
    tablet = opened(*FIRST, rules=ONCE)
    tablet.tap("do", "propose")
    tablet.tap("do", "cards", arg="7")
    assert effects(tablet)[0] == "The game carries on, and has no result until it ends again."
    tablet.tap("next")
    assert (texts(tablet, "h1"), texts(tablet, ".dealt")) == (["Round 2"], ["7 cards"])
    assert (texts(tablet, ".pad-round small"), totals(tablet)) == (["of 2"], ["40", "50", "−20"])
    assert tablet.app.stores.library.results() == []


def test_a_round_that_is_added_days_later_and_undone_leaves_the_date_that_is_shared():
    tablet = opened(*FIRST[:-1], "play", rules=ONCE)
    tablet.tap("next")
    (before,) = tablet.app.stores.library.results()
    tablet.wait(86_400_000)
    tablet.tap("do", "propose")
    tablet.tap("next")
    tablet.tap("menu")
    tablet.tap("do", "undo")
    (after,) = tablet.app.stores.library.results()
    assert tablet.app.screen.save.ended_at == after.ended_at == before.ended_at


def test_an_added_round_keeps_its_size_and_so_does_a_tie_break_after_it():
    zeros = [(0, 0)] * 8
    log = "extra 9", *round_of(1, *zeros), *round_of(2, *zeros)
    kept = pad(*log, rules=replace(EVERYTHING, schedule=(5,), tie_break=True), seats=8)
    assert ([each.cards for each in kept.sheet], kept.open.cards) == ([5, 9], 9)


def test_a_round_added_in_a_tie_break_follows_it():
    kept = pad(*LEVEL, "bid 2 0 1", "extra 2", *SECOND, rules=ONCE)
    assert (kept.is_over, kept.rules.schedule, kept.open.cards) == (False, (5, 5, 2), 2)


def test_no_round_is_added_to_a_game_that_was_cut_short_or_has_forty():
    assert refusal(*FIRST, "end", "extra 5") == "not-now"
    assert refusal(*["extra 1"] * 38) == "schedule"


def test_earlier_rounds_keep_their_scores_and_are_corrected_and_explained_by_their_own_rules():
    tablet = opened(*FIRST)
    set_rules(tablet, trick_points="30", kraken="on")
    assert texts(tablet, ".pad-differences li") == ["Krakenoff → on", "Exact bid20 → 30"]
    assert effects(tablet) == ["Nobody’s total changes."]
    tablet.tap("next")
    log = tablet.app.screen.save.log
    assert log[-1] == "rules 2 kraken=true trick_points=30"
    tablet = opened(*log, *SECOND, "bid 1 2 3")
    assert tablet.app.screen.save.scores == ((40, 50, 60), (30, 50, -10))
    for at, price in ("1", 20), ("2", 30):
        tablet.tap("do", "sheet", arg="scores")
        tablet.tap("do", "detail", arg=at)
        assert f"{price} a trick" in texts(tablet, ".reasons li")[0]


def test_rescoring_shows_whose_totals_change_before_it_is_done():
    tablet = opened(*FIRST, *SECOND)
    set_rules(tablet, scoring="rascal")
    tablet.app.typed("first-round", "1")
    assert effects(tablet) == ["These totals change:", "Ana60 → 100", "Chidi−30 → 25"]
    assert totals(tablet) == ["60", "100", "−30"]
    tablet.back()
    tablet.tap("next")
    tablet.tap("next")
    assert totals(tablet.reloaded()) == ["100", "100", "25"]


def test_rounds_before_an_earlier_change_take_that_too_and_the_preview_lists_it():
    tablet = opened(*FIRST, "rules 2 trick_points=30")
    set_rules(tablet, kraken="on")
    assert texts(tablet, ".pad-differences li") == ["Krakenoff → on"]
    tablet.app.typed("first-round", "1")
    assert texts(tablet, ".pad-differences li") == [
        "Krakenoff → on",
        "Exact bid20 → 30",
        "Ana40 → 60",
    ]


def test_taking_the_kraken_out_of_earlier_rounds_names_those_that_lost_a_trick_to_it():
    short = (entry for n in (1, 2) for entry in round_of(n, (2, 2), (2, 2), (0, 0)))
    tablet = opened(*short, rules=replace(FIVES, kraken=True))
    set_rules(tablet, kraken="")
    assert effects(tablet) == ["Nobody’s total changes."]
    tablet.app.typed("first-round", "1")
    assert effects(tablet)[0] == "The tricks of rounds 1 and 2 then do not add up."


def test_rescoring_a_finished_pad_says_that_the_winner_changes_and_can_be_undone():
    tablet = opened(*FIRST, rules=ONCE)
    for do, arg in ("sheet", "scores"), ("detail", "1"), ("round", "1"):
        tablet.tap("do", do, arg=arg)
    set_rules(tablet, trick_points="30")
    assert effects(tablet)[0] == "The result changes: Ana wins."
    tablet.tap("next")
    assert [each.winners for each in tablet.app.stores.library.results()] == [(0,)]
    tablet.tap("do", "undo")
    assert [each.winners for each in tablet.app.stores.library.results()] == [(1,)]
    assert (tablet.screen, tablet.find("do", "undo")) == ("game-over", [])


def test_bonuses_that_the_new_rules_lack_are_removed_with_a_warning():
    rules = replace(FIVES, loot=True, abilities=True)
    tablet = opened(*FIRST[:-1], "play", "loot 1 0 1 1", "stake 1 0 10", rules=rules)
    set_rules(tablet, loot="", abilities="")
    assert effects(tablet)[0] == "Bonuses that the new rules do not have are removed."
    tablet.tap("next")
    assert totals(tablet) == ["40", "50", "−20"]


def test_rules_that_this_table_cannot_play_are_refused_with_the_reason():
    tablet = opened(seats=7)
    set_rules(tablet, max_players="6")
    assert (effects(tablet), is_enabled(tablet, "next")) == (["These rules seat 6 at most."], False)
    seven = *round_of(1, *[(0, 0)] * 7), "leave 6"
    assert refusal(*seven, "rules 1 max_players=6", seats=7) == "earlier-round"
    assert pad(*seven, "rules 2 max_players=6", seats=7).rules.max_players == 6
    assert refusal("rules 1 cannonball=true") == "cannonball-needs-rascal"
    assert refusal("rules 1 fourteen=1001") == "out-of-range"
    assert refusal("rules 2 kraken=true") == refusal("rules 0") == "not-now"


def test_cards_that_were_dealt_stay_dealt_under_new_rules():
    tens = replace(CURRENT, schedule=(10, 10))
    entry = NewRules.between(tens, replace(tens, **EXPANSION), 1)
    kept = pad(*round_of(1, *[(0, 0)] * 8), str(entry), rules=tens, seats=8)
    assert (kept.totals, kept.open.cards) == ((80,) * 8, 10)


@pytest.mark.parametrize(
    "text",
    [
        *("rules", "rules x", "rules 1 kraken", "rules 1 kraken=on", "rules 1 kraken=1"),
        *("rules 1 schedule=5", "rules 1 nothing=1", "rules 1 trump=red", "rules 1 fourteen=true"),
        *("rules 1 loot=true kraken=true", "rules 1 loot=true loot=true", "rules 1 loot==true"),
        *("cards 1", "extra", "undo 1"),
    ],
)
def test_a_change_has_one_spelling(text):
    with pytest.raises(ValueError, match="is not an action"):
        parse_entry(text)


def test_every_rule_can_be_written_and_read():
    for rules in *RULESETS.values(), replace(EVERYTHING, **EXPANSION):
        entry = NewRules.between(CURRENT, rules, 1)
        assert parse_entry(str(entry)) == entry
        assert pad(str(entry)).rules == replace(rules, schedule=FIVES.schedule)


def test_a_pad_is_compared_only_with_those_that_were_scored_alike():
    def terms_with(*changes, rules=FIVES):
        return terms(pad(*FIRST, *changes, *SECOND, *THIRD, rules=rules))

    plain, rascal = terms_with(), terms_with(rules=replace(FIVES, scoring=Scoring.RASCAL))
    assert terms_with("rules 2 kraken=true") == plain
    assert terms_with("rules 2 scoring=rascal", "rules 2 scoring=classic") == plain
    assert terms(pad(*FIRST, "rules 2 scoring=rascal", "end")) == terms(pad(*FIRST, "end"))
    assert terms_with("rules 1 scoring=rascal") == rascal
    mixed = terms_with("rules 2 scoring=rascal")
    later = terms(pad(*FIRST, *SECOND, "rules 3 scoring=rascal", *THIRD))
    assert (mixed.scoring, len({plain, rascal, mixed, later})) == ("mixed", 4)
    assert terms_with("cards 2 6") == plain._replace(tricks=16)
    assert terms_with("extra 5", "extra 5", rules=ONCE) == plain


def test_a_changed_pad_crosses_in_a_backup_and_plays_again_by_its_latest_rules():
    log = *FIRST, "extra 5", "rules 2 scoring=rascal", "cards 2 6", *SECOND
    here, there = opened(*log[:-1], rules=ONCE), Tablet(route="history")
    here.tap("menu")
    here.tap("do", "export-one")
    (backup,) = here.downloads.values()
    there.choose_file(backup.encode())
    there.wait()
    assert totals(Tablet(there.storage, "game/pad-1")) == ["100", "110", "10"]

    result = finish(result_of(pad_save(log, 3, ONCE)))
    assert (result.terms.scoring, result.terms.rounds, result.terms.tricks) == ("mixed", 2, 11)
    tablet = opened(*log, rules=ONCE)
    tablet.tap("do", "rematch")
    assert tablet.app.screen.save.rules == encode(replace(ONCE, scoring=Scoring.RASCAL))


def test_playing_again_deals_no_more_than_the_latest_deck_can():
    tablet = opened(*FIRST, "rules 2 top_rank=13", "end", rules=replace(CURRENT, schedule=(23, 5)))
    tablet.tap("do", "rematch")
    assert texts(tablet, ".dealt") == ["22 cards"]


def test_home_does_not_call_an_added_round_a_tie_break():
    home = Tablet(opened(*FIRST, "extra 5", rules=ONCE).storage)
    assert texts(home, ".save-text strong") == ["Score pad: round 2"]


@pytest.mark.parametrize("seed", range(20))
def test_any_changes_leave_a_pad_whole_and_earlier_rounds_alone(seed):
    rng, seats = Random(seed), 2 + seed % 7
    first = replace(EVERYTHING, schedule=(2, 9))
    others = *RULESETS.values(), first, replace(first, zero_bids=False, **EXPANSION)
    kept, log = pad(rules=first, seats=seats), []
    for _ in range(40):
        number, seat = kept.open.number, rng.randrange(seats)
        lines = [f"bid {number} {at} {rng.randrange(3)}" for at in range(seats)] + ["play"]
        lines += [f"won {number} {at} {rng.randrange(3)}" for at in range(seats)]
        choices = (
            *(lines, [*map(str, accepting(kept.open)), "next"], ["undo"], ["resume"]),
            *([f"cards {number} {rng.randrange(12)}"], [f"extra {rng.randrange(12)}"]),
            *([f"leave {seat}"], [f"join {seat} 0"], [f"harry {number} {seat} 1"]),
            [str(NewRules.between(kept.rules, rng.choice(others), number))],
        )
        for entry in map(parse_entry, rng.choice(choices)):
            if check(kept, entry) is None:
                before, kept = kept, apply(kept, entry)
                log.append(str(entry))
                assert kept.sheet[: len(before.sheet)] == before.sheet
                assert kept.open.cards <= kept.open.most_cards
                assert all(line.most_tricks <= kept.open.cards for line in kept.open.lines)
                assert kept.open.has_every_bid or not kept.open.is_in_play
    assert pad(*log, rules=first, seats=seats) == kept
