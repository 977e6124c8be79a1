"""Two names that turn out to be one person."""

import random
from dataclasses import replace

import pytest

from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.saves import fresh_save, played
from tests.ui.screens.club.test_crew import (
    crew_of,
    edit_person,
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
from tests.ui.screens.test_setup import names, typed_names
from tests.ui.text.pseudo import NAMES, bare_words, pseudo_locale

GAME = played(fresh_save("skull"))


def won_by(winner, *others, id_):
    names = list(others)
    names.insert(GAME.winners[0], winner)
    seats = tuple(replace(seat, name=name) for seat, name in zip(GAME.seats, names, strict=True))
    return replace(GAME, id=id_, seats=seats, saved_at=1_700_000_000_000)


def two_spellings():
    return released_store(
        won_by("Jon", "Ana", "Ben", id_="a"), won_by("John", "Ana", "Ben", id_="b")
    )


def ask_to_merge(storage, one, other):
    tablet = open_person(Tablet(storage, "crew"), one)
    tablet.tap("do", "merge")
    tablet.tap("do", "same-as", arg=id_of(storage, other))
    return tablet


def merge(storage, gone, kept):
    ask_to_merge(storage, gone, kept).tap("do", "really-merge")


MERGED = {"John": "2 2", "Ana": "0 2", "Ben": "0 2"}


def test_nothing_changes_until_it_is_confirmed_and_then_the_past_follows():
    storage = two_spellings()
    tablet = ask_to_merge(storage, "Jon", "John")
    assert "Jon and John become one person" in tablet.text
    assert "together" not in tablet.text
    tablet.back()
    assert (tablet.screen, len(crew_of(storage))) == ("person", 4)
    merge(storage, "Jon", "John")
    assert sorted(crew_of(storage)) == ["Ana", "Ben", "John"]
    assert wins(storage) == MERGED


def test_either_name_can_be_kept_and_the_device_stays_its_owners():
    storage = two_spellings()
    storage["nickname"] = '"John"'
    tablet = ask_to_merge(storage, "Jon", "John")
    tablet.tap("do", "keep", arg=id_of(storage, "Jon"))
    tablet.tap("do", "really-merge")
    assert sorted(crew_of(storage)) == ["Ana", "Ben", "Jon"]
    assert owner_of(storage) == "Jon"


def test_two_who_sat_in_one_game_are_queried_and_then_count_once_in_it():
    storage = released_store(won_by("Jon", "John", "Ben", id_="a"))
    tablet = ask_to_merge(storage, "Jon", "John")
    assert "They sat in 1 game together" in tablet.text
    tablet.tap("do", "really-merge")
    assert wins(storage) == {"John": "1 1", "Ben": "0 1"}
    assert sorted(parse(Tablet(storage, "game/a").html).texts(".who")) == ["Ben", "John", "John"]


def test_two_who_were_left_seated_take_one_seat():
    storage = start(MemoryStorage(), "Jon", "Ana", "John").storage
    merge(storage, "Jon", "John")
    assert typed_names(Tablet(storage, "setup/skull")) == ["John", "Ana", "", ""]


def copy_of(storage):
    import_into(other := MemoryStorage(), export(storage))
    return other


def separate(storage, person):
    open_person(Tablet(storage, "crew"), person).tap("do", "split")


@pytest.mark.parametrize("lists_both", [False, True])
def test_a_backup_carries_a_merge_and_its_undoing(lists_both):
    here = two_spellings()
    there, apart = copy_of(here) if lists_both else MemoryStorage(), wins(here)
    merge(here, "Jon", "John")
    import_into(there, export(here))
    assert wins(there) == MERGED
    separate(here, "John")
    import_into(there, export(here))
    assert wins(there) == wins(here) == apart


def test_undoing_it_gives_each_their_own_games_even_one_that_was_played_on_meanwhile():
    storage = start(MemoryStorage(), "Jon", "John", "Ana").storage
    (route,) = (f"game/{each}" for each in storage.names("game:"))
    merge(storage, "Jon", "John")
    tablet = Tablet(storage, route)
    while tablet.moves < 3:
        tablet.step(random.Random(1))
    assert names(tablet)[:2] == ["John", "John"]
    separate(storage, "John")
    assert names(Tablet(storage, route))[:2] == ["Jon", "John"]


def test_somebody_new_can_be_merged_with_somebody_who_was_removed():
    storage = two_spellings()
    john = id_of(storage, "John")
    remove(Tablet(storage, "crew"), "John")
    tablet = open_person(Tablet(storage, "crew"), "Jon")
    tablet.tap("do", "merge")
    tablet.tap("do", "same-as", arg=john)
    tablet.tap("next")
    assert (wins(storage), "John" in crew_of(storage)) == (MERGED, True)


def last_screen(storage, **changes):
    """Of a game between Jon, John and Ana, in which the last seat may have changed."""
    seats = start(storage, "Jon", "John", "Ana").table.seats[:3]
    save = replace(GAME, seats=(*seats[:2], replace(seats[2], **changes)))
    return Tablet(storage, save=save).route


def play_again(storage, route):
    tablet = Tablet(storage, route)
    tablet.tap("do", "rematch")
    return tablet


def test_play_again_seats_the_same_people_at_once():
    tablet = play_again(storage := MemoryStorage(), last_screen(storage))
    assert (tablet.screen, names(tablet)) == ("table", ["Jon", "John", "Ana"])


def test_play_again_seats_two_who_were_merged_once_and_nobody_who_was_removed():
    route = last_screen(storage := MemoryStorage())
    merge(storage, "Jon", "John")
    assert typed_names(play_again(storage, route)) == ["John", "Ana", ""]
    remove(Tablet(storage, "crew"), "Ana")
    assert typed_names(play_again(storage, route)) == ["John", "", ""]


def test_play_again_offers_somebody_the_seat_that_a_computer_took_from_them():
    tablet = play_again(storage := MemoryStorage(), last_screen(storage, bot="hard"))
    assert (tablet.screen, typed_names(tablet)) == ("setup", ["Jon", "John", "Ana"])
    tablet.tap("start")
    assert [seat.bot for seat in tablet.table.seats] == [None] * 3


def test_an_older_backup_does_not_part_them():
    storage = two_spellings()
    older = export(storage)
    merge(storage, "Jon", "John")
    import_into(storage, older)
    assert wins(storage) == MERGED


def test_removing_the_spare_name_elsewhere_does_not_remove_the_person():
    there = copy_of(here := two_spellings())
    merge(here, "Jon", "John")
    tablet = Tablet(there, "crew")
    tablet.wait(60_000)
    remove(tablet, "Jon")
    import_into(here, export(there))
    assert sorted(crew_of(here)) == ["Ana", "Ben", "John"]


@pytest.mark.parametrize("taps", [["save"], ["remove-person", "really-remove"]])
def test_a_second_tabs_sheet_on_the_spare_name_cannot_touch_the_person(taps):
    storage = two_spellings()
    other = edit_person(Tablet(storage, "crew"), "Jon")
    for tap in taps[:-1]:
        other.tap("do", tap)
    merge(storage, "Jon", "John")
    other.tap("do", taps[-1])
    assert not other.app.screen.has_sheet
    assert sorted(crew_of(storage)) == ["Ana", "Ben", "John"]


def test_a_merge_that_another_tab_has_overtaken_is_not_made():
    storage = two_spellings()
    slow = ask_to_merge(storage, "Jon", "Ana")
    merge(storage, "Jon", "John")
    slow.tap("do", "really-merge")
    assert wins(storage) == MERGED


def test_the_spare_name_is_free_for_the_person_to_take():
    storage = two_spellings()
    merge(storage, "Jon", "John")
    rename(Tablet(storage, "crew"), "John", "Jon")
    assert wins(storage)["Jon"] == "2 2"


def test_every_word_comes_from_the_catalogue():
    with pseudo_locale():
        tablet = open_person(Tablet(released_store(won_by(*NAMES[:3], id_="a")), "crew"), NAMES[0])
        other = tablet.app.stores.crew.crew.named(NAMES[1]).id
        for tap, arg in (("merge", None), ("same-as", other), ("really-merge", None)):
            tablet.tap("do", tap, arg=arg)
            assert bare_words(tablet.html, *tablet.spoken) == []
