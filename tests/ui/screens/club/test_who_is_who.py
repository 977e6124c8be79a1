"""What an import asks, and what each answer does."""

import json
from dataclasses import replace

import pytest

from skull.people.seats import Seat
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.ui.screens.club.test_crew import (
    crew_of,
    export,
    id_of,
    import_into,
    open_person,
    owner_of,
    released_store,
    remove,
    rename,
    start,
    wins,
)
from tests.ui.screens.club.test_merging import GAME, copy_of, merge, separate, won_by
from tests.ui.screens.test_setup import typed_names
from tests.ui.text.pseudo import NAMES, bare_words, pseudo_locale


def device(*people, game="a", is_old=False, **settings):
    """Whose one game was won by the first of three."""
    if is_old:
        storage = released_store(won_by(*people, id_=game), **settings)
        Tablet(storage, "crew")
        return storage
    storage = released_store(**settings)
    seats = list(start(storage, *people).table.seats[:3])
    seats.insert(GAME.winners[0], seats.pop(0))
    for begun in storage.names("game:"):
        del storage[f"game:{begun}"]
    Tablet(storage, save=replace(GAME, id=game, seats=tuple(seats)))
    return storage


def later(storage):
    tablet = Tablet(storage, "crew")
    tablet.wait(60_000)
    return tablet


def asking(storage, content):
    tablet = Tablet(storage, "history")
    tablet.choose_file(content)
    tablet.wait()
    return tablet


def proposed(tablet):
    rows = parse(tablet.html).all(".stranger")
    chosen = (
        (row, each) for row in rows for each in row.all("option") if "selected" in each.attributes
    )
    return {row.one("strong").text: option.text for row, option in chosen}


def winners(storage):
    return sorted(name for name, figures in wins(storage).items() if not figures.startswith("0"))


old_and_new = pytest.mark.parametrize("is_old", [False, True])


@old_and_new
@pytest.mark.parametrize("is_reversed", [False, True])
def test_a_win_stays_with_the_one_who_was_renamed_and_both_people_remain(is_old, is_reversed):
    a = device("Sam", "Ana", "Ben", is_old=is_old)
    b = device("Cy", "Sam", "Samantha", game="b", is_old=is_old)
    rename(later(a), "Sam", "Samantha")
    here, there = (a, b) if is_reversed else (b, a)
    import_into(here, export(there))
    assert sorted(crew_of(here)) == ["Ana", "Ben", "Cy", "Sam", "Samantha"]
    assert (wins(here)["Samantha"], wins(here)["Sam"]) == ("1 2", "0 1")


@old_and_new
def test_another_devices_tom_and_ann_leave_this_ones_alone(is_old):
    a = device("Tom", "Ann", "Ben", is_old=is_old)
    rename(later(a), "Tom", "Old Tom")
    remove(later(a), "Ann")
    for owner in "Tom", "Ann":
        b = device("Cy", "Tom", "Ann", game="b", is_old=is_old, nickname=owner)
        import_into(b, export(a))
        assert owner_of(b) == owner
        assert sorted(crew_of(b)) == ["Ann", "Ben", "Cy", "Old Tom", "Tom"]
        assert winners(b) == ["Cy", "Old Tom"]


def test_nothing_changes_until_it_is_answered_and_it_asks_once():
    here, content = device("Cy", "Michael", "Ana"), export(device("Mike", "Ana", "Ben", game="b"))
    Tablet(here, "history")
    before = dict(here)
    tablet = asking(here, content)
    assert proposed(tablet) == {"Mike": "Somebody new", "Ana": "Ana", "Ben": "Somebody new"}
    tablet.back()
    assert (tablet.screen, "Nothing was imported." in tablet.text) == ("history", True)
    assert here == before
    tablet.tap("do", "go-home")
    assert "Nothing was imported." not in tablet.text

    tablet = asking(here, content)
    tablet.app.typed(tablet.find("field")[0]["data-field"], id_of(here, "Michael"))
    tablet.tap("next")
    assert "Imported 1 game. 1 person joined" in tablet.text
    assert wins(here) == {"Cy": "1 1", "Michael": "1 2", "Ana": "0 2", "Ben": "0 1"}
    assert "Already here: 1." in asking(here, content).text
    separate(here, "Michael")
    assert winners(here) == ["Cy", "Mike"]
    assert "Already here: 1." in asking(here, content).text


def test_a_namesake_who_is_somebody_new_gets_a_number_and_does_not_take_it_home():
    here, there = device("Cy", "Tom", "Ana"), device("Tom", "Ben", "Dee", game="b")
    tablet = asking(here, export(there))
    tablet.app.typed(tablet.find("field")[0]["data-field"], "")
    assert "so it becomes Tom 2" in tablet.text
    tablet.tap("next")
    assert winners(here) == ["Cy", "Tom 2"]
    tablet = asking(there, export(here))
    assert (proposed(tablet)["Tom"], "Rename" in tablet.text) == ("Somebody new", False)


@pytest.mark.parametrize(
    ("renames", "expected"),
    [
        ([("Sam", "Sam K"), ("Sammy", "Sam")], ["Sam K", "Sam", "Ana"]),
        ([("Sam", "x"), ("Sammy", "Sam"), ("x", "Sammy")], ["Sammy", "Sam", "Ana"]),
    ],
)
def test_renames_that_pass_a_name_on_all_arrive(renames, expected):
    here = copy_of(there := device("Sam", "Sammy", "Ana"))
    for old, new in renames:
        rename(later(there), old, new)
    tablet = asking(here, export(there))
    assert f"Rename Sam to {expected[0]}" in tablet.text
    tablet.tap("next")
    assert (crew_of(here), winners(here)) == (expected, expected[:1])


def test_a_rename_and_a_merge_that_are_turned_down_are_not_made_or_asked_again():
    here = copy_of(there := device("Sam", "Jon", "John"))
    rename(later(there), "Sam", "Samuel")
    merge(there, "Jon", "John")
    tablet = asking(here, export(there))
    assert "Merge Jon into John" in tablet.text
    for at in 0, 1:
        tablet.app.typed(f"change/{at}", "")
    tablet.tap("next")
    assert crew_of(here) == ["Sam", "Jon", "John"]
    assert not asking(here, export(there)).find("next")


def joined_here(storage, *names):
    for name in names:
        Tablet(storage).app.stores.crew.enrol([Seat(name)])
    return storage


def switches(tablet):
    return ["checked" in each for each in tablet.find("field") if each["tag"] == "input"]


def test_a_merge_joins_the_person_whom_the_same_file_separates_and_not_their_old_whole():
    there = joined_here(device("Sam", "Ana", "Ben"), "Samantha", "Sammy")
    merge(there, "Sam", "Samantha")
    here = copy_of(there)
    separate(there, "Samantha")
    merge(there, "Sammy", "Sam")
    tablet = asking(here, export(there))
    assert parse(tablet.html).texts(".option strong") == [
        "Separate Sam from Samantha",
        "Merge Sammy into Sam",
    ]
    people = ["Sam · 1 game", "Samantha · 0 games", "Sammy · 0 games", "Sam · 1 game"]
    assert parse(tablet.html).texts(".option .merged") == people
    tablet.tap("next")
    assert Tablet(here).app.stores.crew.crew.records == Tablet(there).app.stores.crew.crew.records


def test_a_separation_of_namesakes_says_who_gets_a_number():
    there, other = device("Tom", "Ana", "Ben"), device("Tom", "Cy", "Dee", game="b")
    import_into(there, export(other))
    here = copy_of(there)
    separate(there, "Tom")
    assert "so it becomes Tom 2" in asking(here, export(there)).text


def test_a_merge_of_two_who_sat_in_one_game_is_proposed_off_with_the_warning():
    here = copy_of(there := device("Sam", "Jon", "John"))
    merge(there, "Jon", "John")
    tablet = asking(here, export(there))
    assert (switches(tablet), "They sat in 1 game together" in tablet.text) == ([False], True)


def test_a_merge_against_an_earlier_answer_is_proposed_off_and_one_among_newcomers_is_not():
    here = device("Michael", "Ana", "Ben")
    there = joined_here(device("Mike", "Cy", "Dee", game="b"), "Cyril")
    import_into(here, export(there))
    import_into(there, export(here))
    merge(there, "Mike", "Michael")
    merge(there, "Cyril", "Cy")
    tablet = asking(here, export(there))
    proposals = zip(parse(tablet.html).texts(".option strong"), switches(tablet), strict=True)
    assert dict(proposals) == {"Merge Mike into Michael": False, "Merge Cyril into Cy": True}
    assert tablet.text.count("was told that these are two people") == 1


@pytest.mark.parametrize(("is_sound", "stays"), [(True, False), (False, True)])
def test_only_a_report_of_trouble_follows_the_player_to_the_next_screen(is_sound, stays):
    tablet = asking(MemoryStorage(), export(device("Sam", "Ana", "Ben")) if is_sound else b"x")
    assert tablet.find("do", "dismiss-news")
    tablet.tap("do", "go-home")
    assert bool(tablet.find("do", "dismiss-news")) == stays


def test_an_exports_report_stays_on_its_screen():
    tablet = Tablet(device("Sam", "Ana", "Ben"), "history")
    tablet.tap("do", "export-all")
    assert "Exported" in tablet.text
    tablet.tap("do", "go-home")
    assert "Exported" not in tablet.text


@pytest.mark.parametrize("undelete", [False, True])
def test_a_game_that_was_deleted_comes_back_only_if_the_player_says_so(undelete):
    content = export(storage := device("Sam", "Ana", "Ben"))
    tablet = Tablet(storage, "history")
    tablet.tap("do", "delete")
    tablet.tap("do", "delete-both")
    question = parse(asking(storage, content).html).one(".import-questions").text
    assert "Bring back 1 game" in question
    assert all(word in question for word in ("Skull with", "Sam", "Ana", "Ben"))
    report = import_into(storage, content, undelete=undelete)
    assert ("Still deleted: 1." in report, winners(storage)) == (not undelete, ["Sam"] * undelete)


def test_a_new_device_takes_the_language_and_the_last_set_up_and_a_friends_does_not():
    old = device("Sam", "Ana", "Ben", nickname="Sam")
    content = json.loads(export(old))
    old["language"] = '"de"'
    assert json.loads(export(old))["settings"] == content["settings"] | {"language": "de"}
    new, friends = MemoryStorage(), device("Cy", "Dee", "Eve", game="b")
    assert "importiert" in import_into(new, export(old))
    assert typed_names(Tablet(new, "setup/skull")) == ["Sam", "Ana", "Ben", ""]
    assert "Imported" in import_into(friends, export(old))
    assert "nickname" not in new


def test_the_questions_wait_for_a_player_who_has_left_history():
    tablet = Tablet(device("Cy", "Dee", "Eve"), "history")
    tablet.choose_file(export(device("Sam", "Ana", "Ben", game="b")))
    tablet.touch(tablet.find("do", "go-home")[0])
    tablet.wait()
    tablet.tap("do", "accept-news")
    tablet.tap("next")
    assert winners(tablet.storage) == ["Cy", "Sam"]


def test_every_word_comes_from_the_catalogue():
    here, there = device(*NAMES[:3]), device(*NAMES[1:4], game="b")
    with pseudo_locale():
        tablet = asking(here, export(there))
        assert bare_words(tablet.html) == []
        tablet.tap("next")
        assert bare_words(open_person(Tablet(here, "crew"), NAMES[1]).html) == []
