import json
from dataclasses import fields
from itertools import accumulate

import pytest

from skull.games import GAMES, game_named
from skull.ui.registry import screens_for
from skull.ui.screens.home import first_paint
from tests.fakes import MemoryStorage, Tablet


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


def test_the_first_paint_is_the_home_screen_with_its_field_not_yet_live():
    assert first_paint().replace(" disabled", "") in Tablet().html.replace(
        ' data-field="nickname"', ""
    )


@pytest.mark.parametrize("game", GAMES)
def test_set_up_starts_as_it_stands_with_people_in_every_seat(game):
    tablet = setting_up(game)
    tablet.tap("start")
    assert (tablet.screen, tablet.table.here, tablet.awake) == ("table", (0, 1, 2, 3), True)
    assert tablet.table.view(None).rules == game_named(game).rulesets["standard"]


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_the_rules_can_be_set_and_has_help(game):
    rulesets, screens = game_named(game).rulesets, screens_for(game)
    house = [option for group in screens.house_rules() for option in group.options]
    for rules in rulesets.values():
        options = [*screens.main_options(rules, 4), *house]
        assert sorted(each.field for each in options) == sorted(f.name for f in fields(rules))
        for option in options:
            assert option.help
            assert getattr(rules, option.field) in (dict(option.choices) or (True, False))


def test_the_last_table_is_remembered():
    tablet = Tablet()
    tablet.app.typed("nickname", " Zoë ")
    setting_up(tablet=tablet)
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


def test_one_tap_plays_against_the_computer_and_leaves_the_remembered_table_alone():
    tablet = setting_up()
    tablet.tap("solo")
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


def test_a_new_nickname_fills_a_remembered_blank_seat():
    tablet = setting_up()
    tablet.tap("start")
    tablet.back()
    tablet.app.typed("nickname", "Zoë")
    setting_up(tablet=tablet).tap("start")
    assert names(tablet)[0] == "Zoë"


def typed_names(tablet):
    return [each["value"] for each in tablet.find("name")]


def type_nickname(tablet, old, new):
    """Key by key, as a browser reports it."""
    for text in (*(old[:n] for n in range(len(old))[::-1]), *accumulate(new)):
        tablet.app.typed("nickname", text)


def test_a_reload_keeps_what_was_typed_and_chosen():
    tablet = setting_up(players=5)
    tablet.app.typed("name/1", "Be")
    tablet.app.typed("bot/2", "hard")
    tablet.tap("do", "ruleset", arg="current")
    assert tablet.reloaded().html == tablet.html


@pytest.mark.parametrize("released", [False, True])
def test_the_nicknames_seat_follows_a_change_of_nickname(released):
    tablet = Tablet()
    type_nickname(tablet, "", "Ana")
    setting_up(tablet=tablet).app.typed("name/1", "An")
    tablet.tap("do", "raise", arg="1")
    tablet.back()
    if released:
        table = json.loads(tablet.storage["table:skull-king"])
        del table["nickname"]
        tablet.storage["table:skull-king"] = json.dumps(table)
    type_nickname(tablet, "Ana", "Zoë")
    assert typed_names(setting_up(tablet=tablet)) == ["An", "Zoë", "", ""]


def test_an_overlong_nickname_is_not_saved_in_part():
    tablet = Tablet(MemoryStorage(nickname='"Ana"'))
    type_nickname(tablet, "Ana", "Bartholomew the Unready")
    assert "too long" in tablet.text
    assert tablet.reloaded().find("field", "nickname")[0]["value"] == "Ana"
