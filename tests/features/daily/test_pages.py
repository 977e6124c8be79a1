"""Dates, the week, challenges, and what the last page says."""

import time

import pytest

from skull.features.daily.challenge import Challenge, read_challenge, route_of
from skull.features.daily.dates import date_at, streak
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.features.daily.playing import (
    TODAY,
    begun,
    days_ago,
    finished,
    play,
    rush,
    set_clock,
    stored,
    visit,
)


def test_home_leads_to_todays_deal_and_looking_uses_no_try():
    tablet = Tablet()
    tablet.tap("do", "go", arg="daily")
    assert (tablet.screen, stored(tablet)) == ("daily", None)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_last_page_gives_both_games_as_they_were_played(language):
    tablet = finished(language=language)
    day, page = stored(tablet), parse(tablet.html)

    def numbers(selector):
        return [int(text.replace("\N{MINUS SIGN}", "-")) for text in page.texts(selector)]

    by_round = zip(day.save.scores, day.captain.scores, strict=True)
    assert numbers("#rounds td strong") == [line[0] for pair in by_round for line in pair]
    yours, captains = (sum(line[0] for line in each.scores) for each in (day.save, day.captain))
    assert numbers("#duel strong") == [yours, captains]
    assert (
        page.texts("#week li strong")[-1].replace("\N{MINUS SIGN}", "-") == f"{yours - captains:+}"
    )
    totals = enumerate(map(sum, zip(*day.save.scores, strict=True)))
    hooks = {each["data-total"] for each in tablet.find("total")}
    assert hooks == {f"{seat}:{total}" for seat, total in totals}


def test_the_captain_has_finished_before_the_player_and_the_week_does_not_tell():
    tablet = begun()
    assert stored(tablet).captain.is_over
    visit(tablet, f"daily/{days_ago(1)}")
    assert parse(tablet.html).texts("#week li strong")[-1] == "…"


@pytest.mark.parametrize(
    ("detail", "words"),
    [
        (days_ago(-1), "tomorrow’s deal"),
        (days_ago(-2), "not out yet"),
        ("9999-12-31", "not out yet"),
        (days_ago(400), "marked as late"),
        ("0001-01-01", "marked as late"),
        *(
            (text, "names no day")
            for text in ("2026-02-30", "20260101", "2026-W01-1", "/", "x" * 9999)
        ),
    ],
    ids=lambda value: str(value)[:12],
)
def test_which_dates_open(detail, words):
    assert words in Tablet(route=f"daily/{detail}").text


def test_today_is_the_devices_own_date(monkeypatch):
    dates = []
    with monkeypatch.context() as patch:
        for zone in "AAA+11", "BBB-13":
            patch.setenv("TZ", zone)
            time.tzset()
            dates.append(str(date_at(1_800_000_000_000)))
    time.tzset()
    assert dates == ["2027-01-14", "2027-01-15"]


def test_a_game_that_runs_past_midnight_keeps_its_date_and_is_in_time():
    tablet = Tablet(route="daily")
    set_clock(tablet, TODAY, 23, 59)
    tablet.tap("next")
    set_clock(tablet, days_ago(-1), 0, 1)
    tablet.app.navigation.reopen()
    tablet.wait()
    assert not stored(rush(tablet)).is_late
    assert stored(tablet, days_ago(-1)) is None


def test_a_page_that_lay_open_overnight_moves_on_to_the_new_day():
    tablet = Tablet(route="daily")
    set_clock(tablet, days_ago(-1))
    play(tablet, until=lambda each: each.screen == "table")
    assert (tablet.route, stored(tablet)) == (f"daily/{days_ago(-1)}", None)


def test_a_game_that_is_left_for_days_is_late():
    tablet = begun()
    set_clock(tablet, days_ago(-2))
    assert "Played late." in rush(tablet).text


def test_a_streak_counts_days_in_time_and_waits_for_today():
    tablet = rush(Tablet(route=f"daily/{days_ago(1)}"))
    assert parse(tablet.html).texts("#week .day-number")[-2] == "late"
    rush(visit(tablet, "daily"))
    rush(visit(tablet, f"daily/{days_ago(-1)}"))
    days = tablet.app.stores.store.days
    assert [streak(days, days_ago(-ahead)) for ahead in range(4)] == [1, 2, 2, 0]
    set_clock(tablet, days_ago(-2))
    assert "2 days in a row" in visit(tablet, "daily").text


def test_the_week_pages_back_to_any_day():
    tablet = Tablet(route="daily")
    tablet.tap("do", "week", arg="1")
    tablet.tap("do", "day", arg=str(days_ago(13)))
    assert tablet.route == f"daily/{days_ago(13)}"


def test_a_shared_link_challenges_a_friend_on_the_same_cards_and_spoils_nothing():
    tablet = rush(Tablet(MemoryStorage(nickname='"Zoë/ #1"'), "daily"))
    tablet.shares_text, score = True, stored(tablet).summary.score
    tablet.tap("share")
    tablet.tap("do", "send")
    title, marks, _, link = tablet.downloads["text"].split("\n")
    assert title.startswith("Skull King, the deal of")
    assert marks[3:].replace("\N{MINUS SIGN}", "-") == f" My score: {score}"
    assert tablet.find("result-link")[0]["value"] == link

    friend = Tablet(route=link.partition("#")[2])
    assert "Zoë/ #1 challenges you to beat" in friend.text
    rush(visit(visit(friend, ""), "daily"))
    assert "You scored the same." in friend.text


@pytest.mark.parametrize(
    "text", ["ten", "15", "1010", "-220", "\u0661\u0660", "10/a/b", "10/" + "a" * 300]
)
def test_a_challenge_that_cannot_be_read_still_opens_the_deal(text):
    tablet = Tablet(route=f"daily/{TODAY}/{text}")
    assert tablet.screen == "daily"
    assert "cannot be read" in tablet.text


@pytest.mark.parametrize(
    ("written", "name"),
    [("%E2%80%AEAna%00", "Ana"), ("a" * 21, ""), ("Player%200", ""), ("%E2%80%8B", "")],
)
def test_a_name_in_a_link_is_held_to_the_rules_for_names(written, name):
    assert read_challenge(f"10/{written}") == Challenge(10, name)


def test_a_name_in_a_link_is_only_text():
    tablet = Tablet(route=f"daily/{TODAY}/10/%3Cb%20id=x%3E{{score}}")
    assert parse(tablet.html).one("#challenge").children == [
        "<b id=x>{score} challenges you to beat 10."
    ]


def test_a_name_that_would_make_the_link_too_long_is_left_out():
    assert route_of(TODAY, Challenge(10, "👩‍👩‍👧" * 20)) == f"daily/{TODAY}/10"


@pytest.mark.parametrize("ending", ["110/You", "110/", "110.", "110/you/"])
def test_a_link_that_names_nobody_or_ends_a_sentence_is_a_friends(ending):
    assert "A friend challenges you to beat 110." in Tablet(route=f"daily/{TODAY}/{ending}").text


def test_each_day_keeps_its_own_challenge():
    tablet = Tablet(route=route_of(TODAY, Challenge(110, "Ana B.")))
    visit(tablet, f"daily/{days_ago(1)}/50/Ben")
    assert "Ana B. challenges you to beat 110." in visit(tablet, "daily").text
    assert "Ben challenges you to beat 50." in visit(tablet, f"daily/{days_ago(1)}").text


def test_tomorrows_deal_joins_the_week_once_it_is_begun():
    tablet, tomorrow = Tablet(route="daily"), days_ago(-1)
    assert "No result yet." not in tablet.text
    visit(tablet, f"daily/{tomorrow}").tap("next")
    assert "No result yet." in visit(tablet, "daily").text


def test_a_nickname_that_is_given_afterwards_goes_into_the_link():
    tablet = Tablet(MemoryStorage(finished().storage, nickname='"Zoe"'), "daily")
    tablet.tap("share")
    assert tablet.find("result-link")[0]["value"].endswith("/Zoe")


def test_the_result_leads_to_practice():
    tablet = finished()
    tablet.tap("do", "go", arg="review/practice")
    assert tablet.screen == "practice"


def test_the_same_play_ends_the_same_in_another_language_and_under_a_name():
    here = stored(rush(Tablet(route="daily")))
    there = stored(rush(Tablet(MemoryStorage(nickname='"Ana"'), "daily", language="de")))
    assert (here.save.log, here.captain.log) == (there.save.log, there.captain.log)
