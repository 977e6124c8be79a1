"""A mistake becomes its maker's puzzle, is answered on the table, returns, and retires."""

import re
from dataclasses import replace

import pytest

from skull.features.review.analysis import decisions
from skull.features.review.practice import sitting
from skull.features.review.skull import judge as judge_skull
from skull.features.review.skull.wording import MISTAKES
from skull.features.review.skull_king import judge
from skull.features.review.skull_king.wording import explanation
from skull.games import GAMES
from skull.games.skull_king import GAME
from skull.games.steps import finish
from skull.storage.format.compression import compress
from skull.storage.format.practice import ALONE
from skull.storage.format.saves import write_save
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.features.practice.practising import (
    KING,
    at_practice,
    choose,
    overbid,
    puzzles,
    reviewed,
    store,
)
from tests.saves import NAMES, fresh_save, played
from tests.ui.text.pseudo import bare_words, pseudo_locale

THE_BID = finish(decisions(GAME, KING, 0))[0]


@pytest.fixture(scope="module")
def with_one_puzzle():
    tablet = reviewed(KING)
    for puzzle in puzzles(tablet):
        if puzzle.habit not in ("overbid", "missed-zero"):
            store(tablet).puzzles.remove(puzzle.id)
    return dict(tablet.storage)


@pytest.fixture
def storage(with_one_puzzle):
    return MemoryStorage(with_one_puzzle)


@pytest.fixture(scope="module")
def best():
    return finish(judge(THE_BID)).best


def at_the_puzzle(storage, days_later=0):
    tablet = at_practice(storage, days_later=days_later)
    tablet.tap("do", "practise")
    tablet.wait()
    return tablet


def test_each_mistake_is_one_puzzle_however_often_the_game_is_reviewed():
    tablet = reviewed(KING)
    found = puzzles(tablet)
    assert len(found) == len(tablet.app.screen.findings.mistakes) > 0
    assert {each.person for each in found} == {ALONE}
    assert puzzles(tablet.reloaded()) == found
    tablet.tap("practise")
    assert tablet.screen == "practice"
    assert f"Practise {len(found)}" in tablet.text


def test_puzzles_go_to_whoever_made_the_mistake_and_never_to_a_computer():
    tablet = reviewed(overbid(names=NAMES, bots=(2,)))
    tablet.tap("do", "whose", arg="2")
    assert not puzzles(tablet)
    assert not tablet.find("practise")
    tablet.tap("do", "whose", arg="0")
    crew = tablet.app.stores.crew.crew
    assert {crew.find(each.person).name for each in puzzles(tablet)} == {"Ana"}
    tablet.tap("practise")
    tablet.tap("do", "whose", arg=crew.named("Ben").id)
    assert not tablet.find("do", "practise")


def test_the_reviews_bar_leads_to_practice_too():
    tablet = reviewed(KING)
    tablet.touch(parse(tablet.html).all(".bar button")[0].attributes)
    tablet.wait()
    assert tablet.screen == "practice"


def test_more_than_four_people_are_chosen_from_a_list():
    game = fresh_save("skull-king", 5, schedule=(1,))
    tablet = at_practice(Tablet(save=played(game)).storage)
    ben = tablet.app.stores.crew.crew.named("Ben").id
    assert not tablet.find("do", "whose")
    tablet.app.typed("person", ben)
    assert tablet.route == f"review/practice/{ben}"


def test_what_a_computer_did_in_a_persons_seat_is_no_puzzle_and_no_progress():
    tablet = reviewed(replace(KING, swaps=((0, 0), (0, THE_BID.index + 1))))
    assert all(len(each.save().log) > THE_BID.index + 1 for each in puzzles(tablet))
    assert not finish(store(tablet).reviewed.all())


def test_it_is_the_moment_as_it_was_seen_and_outlives_its_game(storage):
    Tablet(storage).app.stores.library.delete(KING.id, with_result=True)
    tablet = at_the_puzzle(storage)
    assert tablet.app.screen.game.view(0) == THE_BID.view
    assert {each["data-move"] for each in tablet.find("move")} == set(map(str, THE_BID.view.legal))
    assert not tablet.find("do", "hint")


def test_the_other_hands_change_nothing_on_the_page(storage, best):
    def pages():
        tablet = at_the_puzzle(MemoryStorage(storage))
        before = tablet.html
        choose(tablet, best)
        return before, tablet.html

    (puzzle,) = puzzles(tablet := Tablet(storage))
    usual, save = pages(), puzzle.save()
    at = next(at for at, entry in enumerate(save.log) if entry.startswith("* deal "))
    words = save.log[at].split()  # "* deal", the first seat's four cards, and the others.
    log = (*save.log[:at], " ".join((*words[:6], *words[:5:-1])), *save.log[at + 1 :])
    store(tablet).puzzles.put(
        replace(puzzle, position=compress(write_save(replace(save, log=log))))
    )
    assert log != save.log
    assert pages() == usual


def test_a_move_is_right_unless_the_review_would_fault_it_and_gets_its_reason(storage):
    for action in THE_BID.view.legal:
        verdict = finish(judge(replace(THE_BID, played=action)))
        said = choose(at_the_puzzle(MemoryStorage(storage)), action)
        assert said.startswith("Not this one." if verdict.mistake else "Right!")
        assert explanation(verdict, NAMES) in said


def test_a_miss_returns_and_three_spaced_successes_retire_it(storage, best):
    def answer(day, action):
        tablet = at_the_puzzle(storage, day)
        choose(tablet, action)
        said = parse(tablet.html).one(".dock-detail").text
        tablet.tap("next")
        return said, bool(tablet.find("do", "practise"))

    assert answer(0, best) == ("It comes back in 1 day.", False)
    assert answer(1, THE_BID.played) == ("This puzzle will come back.", True)
    assert answer(2, best) == ("It comes back in 1 day.", False)
    assert answer(3, best) == ("It comes back in 3 days.", False)
    assert not at_practice(storage, days_later=5).find("do", "practise")
    assert answer(6, best) == ("Solved for good.", False)
    (retired,) = puzzles(Tablet(storage))
    assert retired in puzzles(Tablet(storage, f"review/{KING.id}"))


def test_back_leaves_a_puzzle_unanswered(storage):
    tablet = at_the_puzzle(storage)
    tablet.back()
    tablet.wait()
    assert (tablet.screen, puzzles(tablet)[0].tried_at) == ("practice", 0)
    tablet.back()
    assert tablet.screen == "learn"


def test_one_that_does_not_replay_is_dropped(storage):
    (puzzle,) = puzzles(tablet := Tablet(storage))
    store(tablet).puzzles.put(replace(puzzle, position=puzzle.position[:-20]))
    tablet = at_the_puzzle(storage)
    assert (tablet.screen, puzzles(tablet)) == ("practice", [])


def test_a_move_in_skull_that_could_not_gain_is_a_puzzle():
    tablet = reviewed(played(fresh_save("skull", seed="5")))
    tablet.tap("practise")
    tablet.tap("do", "practise")
    tablet.wait()
    decision = tablet.app.screen.position.decision
    verdict = judge_skull(decision.view, decision.played)
    said = choose(tablet, verdict.better)
    assert said.startswith("Right!")
    assert MISTAKES[verdict.fault]() in said


@pytest.mark.parametrize("game", GAMES)
def test_a_first_puzzle_needs_no_game_and_all_of_it_is_translated(game, monkeypatch):
    monkeypatch.setattr(sitting, "token_hex", lambda _: "4")
    with pseudo_locale():
        tablet = at_practice(MemoryStorage())
        pages, stored = [tablet.html], dict(tablet.storage)
        tablet.tap("do", "sample", arg=f"{game} ")
        tablet.wait()
        pages.append(tablet.html)
        choose(tablet, tablet.app.screen.position.decision.played)
        assert parse(tablet.html).one("#coach").classes == ["coach", "wrong"]
        assert bare_words("".join((*pages, tablet.html))) == []
    assert tablet.storage == stored


def test_what_you_played_is_the_owners_once_the_device_has_one(storage):
    storage["nickname"] = '"Zoe"'
    tablet = at_practice(storage)
    assert "1 puzzle is due." in tablet.text
    assert parse(tablet.html).one(".whose").text == "Zoe"


def test_practice_opens_on_an_owner_who_has_not_played():
    storage = reviewed(overbid(names=NAMES)).storage
    storage["nickname"] = '"Zoe"'
    tablet = at_practice(storage)
    assert "due." not in tablet.text
    assert re.fullmatch(f"Zoe ?{NAMES[0]}", parse(tablet.html).one(".whose").text)


def test_a_wrong_card_is_named_as_a_choice_and_marked_beside_the_best():
    tablet = at_the_puzzle(a_card_puzzle())
    decision = tablet.app.screen.position.decision
    assert "Not this one." in choose(tablet, decision.played)
    assert "You chose: " in tablet.text
    assert "Play the" not in tablet.text
    marked = [tablet.html.count(f" data-{mark}") for mark in ("wrong", "hinted")]
    assert marked == [1, 1]


def a_card_puzzle():
    for seed in "123456789":
        tablet = reviewed(overbid(seed))
        for puzzle in puzzles(tablet):
            if " play " not in puzzle.save().log[-1]:
                store(tablet).puzzles.remove(puzzle.id)
        if puzzles(tablet):
            return tablet.storage
    raise AssertionError("No game had a wrong card.")
