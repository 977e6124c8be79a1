"""Two names that turn out to be one person."""

import random
from dataclasses import replace

import pytest

from skull.people.crew import Crew, id_for
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.saves import fresh_save, played
from tests.text.pseudo import NAMES, bare_words, pseudo_locale
from tests.ui.test_crew import (
    crew_of,
    export,
    import_into,
    open_person,
    released_store,
    remove,
    rename,
    start,
    wins,
)
from tests.ui.test_setup import typed_names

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
    tablet.tap("do", "same-as", arg=id_for(other))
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
    assert (tablet.screen, len(crew_of(storage))) == ("crew", 4)
    merge(storage, "Jon", "John")
    assert sorted(crew_of(storage)) == ["Ana", "Ben", "John"]
    assert wins(storage) == MERGED


def test_either_name_can_be_kept_and_the_device_stays_its_owners():
    storage = two_spellings()
    storage["nickname"] = '"John"'
    tablet = ask_to_merge(storage, "Jon", "John")
    tablet.tap("do", "keep", arg=id_for("Jon"))
    tablet.tap("do", "really-merge")
    assert sorted(crew_of(storage)) == ["Ana", "Ben", "Jon"]
    assert "You are Jon" in Tablet(storage).text


def test_two_who_sat_in_one_game_are_queried_and_then_count_once_in_it():
    storage = released_store(won_by("Jon", "John", "Ben", id_="a"))
    tablet = ask_to_merge(storage, "Jon", "John")
    assert "They sat in 1 game together" in tablet.text
    tablet.tap("do", "really-merge")
    assert wins(storage) == {"John": "1 1", "Ben": "0 1"}
    assert sorted(parse(Tablet(storage, "game/a").html).texts(".who")) == ["Ben", "John", "Jon"]


def test_two_who_were_left_seated_take_one_seat():
    storage = start(MemoryStorage(), "Jon", "Ana", "John").storage
    merge(storage, "Jon", "John")
    assert typed_names(Tablet(storage, "setup/skull")) == ["John", "Ana", "", ""]


@pytest.mark.parametrize("target", [MemoryStorage, two_spellings])
def test_a_backup_carries_it_even_to_a_device_that_lists_both(target):
    here, there = two_spellings(), target()
    crew_of(there)
    merge(here, "Jon", "John")
    import_into(there, export(here))
    assert wins(there) == MERGED


def test_an_older_backup_does_not_part_them():
    storage = two_spellings()
    older = export(storage)
    merge(storage, "Jon", "John")
    import_into(storage, older)
    assert wins(storage) == MERGED


def test_removing_the_spare_name_elsewhere_does_not_remove_the_person():
    here, there = two_spellings(), two_spellings()
    merge(here, "Jon", "John")
    tablet = Tablet(there, "crew")
    tablet.wait(60_000)
    remove(tablet, "Jon")
    import_into(here, export(there))
    assert sorted(crew_of(here)) == ["Ana", "Ben", "John"]


@pytest.mark.parametrize("taps", [["save"], ["remove-person", "really-remove"]])
def test_a_second_tabs_sheet_on_the_spare_name_cannot_touch_the_person(taps):
    storage = two_spellings()
    other = open_person(Tablet(storage, "crew"), "Jon")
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


def test_however_two_devices_merge_rename_and_swap_backups_nobody_is_lost_or_parted():
    names = ["A", "B", "C", "D", "E"]
    for seed in range(200):
        rng, crews, pairs = random.Random(seed), (Crew(), Crew()), ([], [])
        for crew in crews:
            for name in names:
                crew.enrol(name, None, 0)
        for now in range(1, 12):
            at = rng.randrange(2)
            crew, people = crews[at], rng.choices(crews[at].records, k=2)
            if rng.random() < 0.3 and people[0] != people[1]:
                crew.unite(*people, now)
                pairs[at].append([each.id for each in people])
            elif rng.random() < 0.5:
                crew.edit(replace(people[0], name=f"{rng.choice(names)}{at}"), now)
            else:
                crew.merge(crews[1 - at].records)
                pairs[at].extend(pairs[1 - at][:])
            ids = [each for member in crew.records for each in member.ids]
            assert len(ids) == len(set(ids))
            assert set(ids) >= set(map(id_for, names))
            assert all(crew.find(one) == crew.find(other) for one, other in pairs[at])
            assert Crew(crew.records).records == crew.records


def test_every_word_comes_from_the_catalogue():
    with pseudo_locale():
        tablet = open_person(Tablet(released_store(won_by(*NAMES[:3], id_="a")), "crew"), NAMES[0])
        for tap, arg in (("merge", None), ("same-as", id_for(NAMES[1])), ("really-merge", None)):
            tablet.tap("do", tap, arg=arg)
            assert bare_words(tablet.html, *tablet.spoken) == []
