"""The ways into a lesson and out of it, and what is remembered."""

from dataclasses import replace

import pytest

from skull.features.learn.courses import course_for
from skull.games import GAMES, opaque_game
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.features.learn import learner
from tests.games.scripted import EXPANSION
from tests.ui.text.pseudo import bare_words, pseudo_locale


def finish(tablet, pick=0):
    return list(
        learner.take_quiz(tablet) if tablet.screen == "quiz" else learner.take(tablet, pick)
    )


def ticked(tablet):
    return [bool(row.all(".tick")) for row in parse(tablet.html).all("ol li")]


@pytest.mark.parametrize(("game", "ruleset"), [("skull", "published"), ("skull-king", "current")])
def test_each_lesson_leads_to_the_next_and_the_last_to_a_solo_game_by_its_rules(game, ruleset):
    tablet = Tablet()
    tablet.tap("do", "go", arg="learn")
    tablet.tap("do", "go-instead", arg=f"learn/{game}")
    tablet.tap("do", "ruleset", arg=ruleset)
    stored = set(tablet.storage)
    for lesson in course_for(game).lessons:
        tablet.tap("next")
        assert tablet.route == f"learn/{game}/{lesson.name}"
        finish(tablet, pick=-1)
        assert learner.coach(tablet).text.startswith("Lesson complete!")
    assert set(tablet.storage) == stored
    tablet.tap("next")
    rules = opaque_game(game).rulesets[ruleset]
    in_force = rules.for_players(4) if game == "skull-king" else rules
    assert (tablet.table.view(None).rules, tablet.table.is_solo) == (in_force, True)
    tablet.back()
    assert (tablet.screen, all(ticked(tablet))) == ("learn", True)


def test_only_a_finished_lesson_is_ticked_and_the_first_other_is_offered():
    tablet = learner.opened("skull-king", "2013", "tricks")
    finish(tablet)
    tablet.tap("next")
    learner.make(tablet, "play pirate")
    tablet = Tablet(tablet.storage, "learn/skull-king")
    assert ticked(tablet) == [True, False, False, False, False, False]
    assert tablet.find("next")[0]["data-arg"] == "learn/skull-king/characters"
    assert tablet.find("arg", "2013")[0]["aria-pressed"] == "true"


def test_the_expansions_lesson_stands_apart_and_ends_in_a_solo_game_with_all_its_cards():
    tablet = learner.opened("skull-king", "2013", "expansion")
    finish(tablet)
    tablet.tap("next")
    rules = replace(opaque_game("skull-king").rulesets["current"], **EXPANSION)
    assert (tablet.table.view(None).rules, tablet.table.is_solo) == (rules.for_players(4), True)
    tablet.back()
    assert tablet.find("arg", "2013")[0]["aria-pressed"] == "true"
    assert tablet.find("next")[0]["data-arg"] == "learn/skull-king/tricks"
    tablet.tap("do", "ruleset", arg="current")
    assert not any(ticked(tablet))
    assert parse(tablet.html).all("ul .tick")
    assert not tablet.find("field")


def test_each_ruleset_has_its_own_ticks():
    tablet = learner.opened("skull", "standard", "trap")
    finish(tablet)
    tablet.tap("do", "lessons")
    tablet.tap("do", "ruleset", arg="published")
    assert not any(ticked(tablet))
    tablet.tap("next")
    finish(tablet)
    tablet = Tablet(tablet.storage, "learn/skull")
    assert ticked(tablet) == [True, False, False, False]
    tablet.tap("do", "ruleset", arg="standard")
    assert ticked(tablet) == [False, False, True, False]


def test_ticks_from_an_earlier_release_belong_to_the_ruleset_stored_with_them():
    stored = '{"ruleset":"published","finished":["bluff","flowers"]}'
    tablet = Tablet(MemoryStorage({"learn:skull": stored}), "learn/skull")
    tablet.tap("do", "ruleset", arg="standard")
    assert not any(ticked(tablet))
    tablet.tap("do", "ruleset", arg="published")
    assert ticked(tablet) == [True, False, False, True]


@pytest.mark.parametrize(
    ("route", "leads_to"),
    [
        ("learn", "learn/skull"),
        ("learn/chess/trap", "learn/skull"),
        ("learn/skull/quiz", "learn/skull"),
        ("learn/skull-king/zero/more", "learn/skull-king"),
    ],
)
def test_a_route_that_names_no_lesson_leads_to_a_list(route, leads_to):
    tablet = Tablet(route=route)
    assert (tablet.screen, tablet.route) == ("learn", leads_to)


@pytest.mark.parametrize("stored", ["{", "3", '{"ruleset": "gone", "finished": ["gone"]}'])
def test_a_damaged_record_is_a_fresh_start(stored):
    tablet = Tablet(MemoryStorage({"learn:skull": stored}), "learn/skull")
    assert not any(ticked(tablet))
    tablet.tap("next")
    assert finish(tablet)


def test_the_rules_are_those_of_the_last_set_up_until_the_learner_chooses():
    setup = Tablet(route="setup/skull-king")
    setup.tap("do", "ruleset", arg="current")
    assert (
        Tablet(setup.storage, "learn/skull-king/tricks").app.screen.practice.view(None).rules.trump
    )


def test_the_menu_starts_a_lesson_again_and_back_then_leads_to_the_list():
    tablet = learner.opened("skull", "standard", "flowers")
    first = learner.coach(tablet).text
    learner.make(tablet, "lay flower")
    tablet.tap("menu")
    tablet.tap("do", "reopen")
    assert learner.coach(tablet).text == first
    tablet.back()
    assert (tablet.screen, tablet.awake) == ("learn", False)


def test_after_all_lessons_back_leads_home():
    tablet = Tablet()
    tablet.tap("do", "go", arg="learn")
    tablet.tap("next")
    finish(tablet)
    tablet.tap("do", "lessons")
    assert ticked(tablet) == [True, False, False, False]
    tablet.back()
    assert tablet.screen == "home"


def test_a_double_tap_on_continue_skips_nothing():
    tablet = learner.opened("skull", "standard", "trap")
    learner.make(tablet, "lay skull")
    learner.make(tablet, "pass")
    tablet.touch(tablet.find("next")[0])
    tablet.touch(tablet.find("next")[0])
    assert learner.coach(tablet).text.startswith("Caught!")


def test_a_screen_reader_hears_the_rivals_moves_and_then_the_coach():
    tablet = learner.opened("skull", "standard", "trap")
    learner.make(tablet, "lay skull")
    assert "Barnacle bids 1. Cutlass bids 2." in tablet.spoken[-1]
    assert tablet.spoken[-1].endswith(learner.coach(tablet).text)


def test_the_quiz_counts_what_was_right_at_the_first_try():
    tablet = learner.opened("skull-king", "standard", "quiz")
    tablet.tap("do", "guess", arg="0")
    for number, winner in enumerate("11313"):
        if number:
            tablet.tap("next")
        tablet.tap("do", "guess", arg=winner)
    assert "4 of 5 at the first try" in tablet.text


@pytest.mark.parametrize("game", GAMES)
def test_every_word_is_from_the_catalogue(game, monkeypatch):
    show = Tablet.show

    def checked(tablet, html, *rest):
        assert set(bare_words(html, *tablet.spoken[-1:])) <= {"Barnacle", "Cutlass"}
        show(tablet, html, *rest)

    tablet = Tablet(route=f"learn/{game}")
    monkeypatch.setattr(Tablet, "show", checked)
    with pseudo_locale():
        tablet.tap("do", "ruleset", arg="standard")
        for _ in course_for(game).lessons:
            tablet.tap("next")
            assert finish(tablet)
        for extra in course_for(game).extras:
            tablet.back()
            tablet.tap("do", "go", arg=f"learn/{game}/{extra.name}")
            assert finish(tablet)
