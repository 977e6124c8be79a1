import re
from dataclasses import fields, replace

import pytest

from skull.games import GAMES, game_named
from skull.ui.table.blurb import blurb
from skull.ui.table.game_screens import screens_for
from tests.dom import parse
from tests.fakes import Tablet


def setting_up(game="skull-king", players=4, tablet=None):
    tablet = tablet or Tablet()
    tablet.tap("game", game)
    while len(tablet.find("name")) < players:
        tablet.tap("add-player")
    return tablet


def names(tablet):
    return [seat.name for seat in tablet.table.seats]


def can_start(tablet):
    return "disabled" not in tablet.find("start")[0]


@pytest.mark.parametrize("game", GAMES)
def test_set_up_starts_as_it_stands_with_people_in_every_seat(game):
    tablet = setting_up(game)
    tablet.tap("start")
    assert (tablet.screen, tablet.table.here, tablet.awake) == ("table", (0, 1, 2, 3), True)
    assert tablet.table.view(None).rules == game_named(game).rulesets["standard"]


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_the_rules_can_be_set_and_has_help(game):
    rulesets, screens = game_named(game).rulesets, screens_for(game)
    add_ons = [each.add_on.fields for each in screens.rulesets.values() if each.add_on]
    tables = [*rulesets.values()]
    tables += [replace(tables[0], **dict.fromkeys(each, True)) for each in add_ons]
    offered = {each[0] for each in add_ons} | ({screens.length.field} if screens.length else set())
    for rules in tables:
        house = [option for group in screens.house_rules(rules) for option in group.options]
        assert len({option.field for option in house}) == len(house)
        for option in house:
            assert option.help
            assert getattr(rules, option.field) in (dict(option.choices) or (True, False))
            offered.add(option.field)
    assert offered == {each.name for each in fields(tables[0])}


def test_the_last_table_is_remembered():
    tablet = setting_up()
    tablet.app.typed("name/0", " Zoë ")
    tablet.app.typed("name/1", "Ben")
    tablet.tap("do", "raise", arg="1")
    tablet.tap("do", "remove", arg="3")
    tablet.tap("do", "house-rules")
    tablet.app.typed("rule/kraken", "on")
    tablet.tap("do", "ruleset", arg="2013")
    tablet.tap("start")
    again = setting_up(players=3, tablet=Tablet(tablet.storage))
    again.tap("start")
    assert names(again) == ["Ben", "Zoë", "Player 3"]
    rules = again.table.view(None).rules
    assert (rules.kraken, rules.top_rank) == (True, 13)
    assert again.table.save.seed != tablet.table.save.seed


@pytest.mark.parametrize(("name", "message"), [(" ANA", "already has"), ("x" * 21, "too long")])
def test_a_bad_name_gets_a_message_and_holds_the_start(name, message):
    tablet = setting_up()
    tablet.app.typed("name/0", "ana")
    tablet.app.typed("name/2", name)
    assert message in tablet.text
    assert [each["id"] for each in tablet.find("name") if "aria-invalid" in each] == ["name-2"]
    assert not can_start(tablet)


@pytest.mark.parametrize(
    ("players", "changes", "message"),
    [
        (7, {}, "seat 2 to 6"),
        (7, {"max_players": "8"}, "9 each at most"),
        (4, {"cannonball": "on"}, "needs Rascal scoring"),
    ],
)
def test_a_table_that_cannot_be_played_is_explained(players, changes, message):
    tablet = setting_up(players=players)
    tablet.tap("do", "house-rules")
    for field, value in changes.items():
        tablet.app.typed(f"rule/{field}", value)
    assert message in tablet.text
    assert not can_start(tablet)


def test_solo_plays_against_the_computer_and_leaves_the_remembered_table_alone():
    tablet = setting_up()
    tablet.tap("solo-setup")
    tablet.tap("start")
    assert [seat.bot for seat in tablet.table.seats] == [None, "normal", "normal", "normal"]
    assert len(set(names(tablet))) == 4
    again = setting_up(tablet=Tablet(tablet.storage))
    again.tap("start")
    assert again.table.here == (0, 1, 2, 3)


@pytest.mark.parametrize("text", ["{", "[]", '{"seats": [], "ruleset": "x", "rules": {"a": 1}}'])
def test_a_damaged_memory_of_the_last_table_gives_the_usual_one(text):
    tablet = Tablet()
    tablet.storage["table:skull"] = text
    assert can_start(setting_up("skull", tablet=tablet))


def typed_names(tablet):
    return [each["value"] for each in tablet.find("name")]


def test_a_reload_keeps_what_was_typed_and_chosen():
    tablet = setting_up(players=5)
    tablet.app.typed("name/1", "Be")
    tablet.app.typed("bot/2", "hard")
    tablet.tap("do", "ruleset", arg="current")
    assert without_focus(tablet.reloaded().html) == without_focus(tablet.html)


def without_focus(html):
    return html.replace(" data-focus", "")


def focused(tablet):
    """The control that is marked for the keyboard's focus."""
    (control,) = tablet.find("focus")
    assert "disabled" not in control
    return control.get("aria-label") or control.get("data-do")


def test_a_row_is_dropped_in_its_new_place_and_keeps_the_focus():
    tablet = setting_up()
    for at, name in enumerate("ABCD"):
        tablet.app.typed(f"name/{at}", name)
    tablet.app.typed("place/0", "2")
    assert (typed_names(tablet), focused(tablet)) == (list("BCAD"), "Move player 3 up")
    assert tablet.spoken[-1] == "A is now in seat 3."
    tablet.tap("do", "raise", arg="0")
    assert (typed_names(tablet), focused(tablet)) == (list("CADB"), "Move player 4 up")


def test_after_a_removal_the_focus_is_on_the_row_that_took_its_place():
    tablet = setting_up(players=5)
    for row, then in ((1, "Remove player 2"), (3, "Remove player 3"), (1, "Move player 2 up")):
        tablet.tap("do", "remove", arg=str(row))
        assert focused(tablet) == then


def test_a_new_seats_name_takes_the_focus_once():
    tablet = setting_up()
    tablet.touch(tablet.find("add-player")[0])
    assert focused(tablet) == "Name of player 5"
    tablet.wait()
    tablet.tap("do", "house-rules")
    assert tablet.find("focus")[0]["tag"] == "h1"


def test_the_focus_returns_to_the_control_that_opened_a_sheet():
    tablet = setting_up()
    tablet.tap("do", "read")
    tablet.app.escape()
    assert focused(tablet) == "read"
    tablet.tap("do", "edit", arg="2")
    tablet.app.escape()
    assert focused(tablet) == "Change Player 3’s name, colour or crest"


def test_computers_have_names_and_crests_that_move_with_them():
    tablet = setting_up()
    tablet.app.typed("name/0", "Barnacle")
    for _ in range(3):
        tablet.tap("do", "add-computer")
    tablet.app.typed("place/3", "1")
    tablet.tap("start")
    assert [(seat.name, seat.crest) for seat in tablet.table.seats[1:]] == [
        ("Gully", "lighthouse"),
        ("Cutlass", "hook"),
        ("Doubloon", "compass"),
    ]
    assert len({seat.colour for seat in tablet.table.seats}) == 4


def test_eight_computers_stay_apart_when_one_is_given_anothers_name():
    tablet = setting_up(players=8)
    tablet.tap("do", "ruleset", arg="current")
    for _ in range(8):
        tablet.tap("do", "add-computer")
    tablet.app.typed("name/7", "Barnacle")
    tablet.tap("start")
    assert len(set(names(tablet))) == len({seat.crest for seat in tablet.table.seats}) == 8


def minutes_shown(tablet):
    return int(re.search(r"About (\d+) minute", tablet.text)[1])


@pytest.mark.parametrize("game", GAMES)
def test_the_minutes_at_home_are_those_of_four_people_and_computers_are_quicker(game):
    tablet = setting_up(game)
    for_four = minutes_shown(tablet)
    assert for_four == blurb(game).minutes
    tablet.tap("add-player")
    assert minutes_shown(tablet) > for_four
    for _ in range(3):
        tablet.tap("do", "add-computer")
    assert minutes_shown(tablet) < for_four


@pytest.mark.parametrize(
    ("length", "schedule"), [("short", (1, 2, 3, 4, 5)), ("half", (2, 4, 6, 8, 10))]
)
def test_a_length_says_its_minutes_beforehand_and_outlasts_a_change_of_ruleset(length, schedule):
    tablet = setting_up()
    (offer,) = (each for each in parse(tablet.html).all(".segment") if each["data-arg"] == length)
    tablet.tap("do", "length", arg=length)
    assert offer.one("small").text == f"{minutes_shown(tablet)} min"
    tablet.tap("do", "ruleset", arg="2013")
    tablet.tap("start")
    assert tablet.table.view(None).rules.schedule == schedule


def test_eight_players_are_shown_their_cap_on_the_even_schedule():
    tablet = setting_up(players=7)
    tablet.tap("do", "ruleset", arg="current")
    tablet.tap("do", "other-length")
    tablet.app.typed("rule/schedule", str((2, 2, 4, 4, 6, 6, 8, 8, 10, 10)))
    assert parse(tablet.html).one("#rounds").text == "10 rounds: 2-2-4-4-6-6-8-8-10-10."
    tablet.tap("add-player")
    assert parse(tablet.html).one("#rounds").text == (
        "10 rounds: 2-2-4-4-6-6-8-8-8-8. Eight players hold 8 cards at most."
    )


@pytest.mark.parametrize("text", ["3 1 12", "3-1-12", " 3, 1, 12,", "3.1.12"])
def test_a_schedule_of_ones_own_is_played_and_remembered(text):
    tablet = setting_up()
    tablet.tap("do", "other-length")
    tablet.app.typed("own-length", text)
    again = tablet.reloaded()
    assert again.find("field", "own-length")[0]["value"] == "3 1 12"
    again.tap("start")
    assert again.table.view(None).rules.schedule == (3, 1, 12)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((text, "from 1 to 99") for text in ("", "0", "three", "1 ²", "9" * 5000)),
        ("18", "17 each at most"),
        ("1 " * 41, "1 to 40 rounds"),
    ],
    ids=lambda text: text[:8],
)
def test_a_schedule_that_cannot_be_played_holds_the_start_until_another_is_chosen(text, message):
    tablet = setting_up()
    tablet.tap("do", "other-length")
    tablet.app.typed("own-length", text)
    assert (message in tablet.text, can_start(tablet)) == (True, False)
    tablet.tap("do", "length", arg="full")
    assert can_start(tablet)
