"""A game that "You" played on another device is yours only if you say so."""

import json
from dataclasses import replace

import pytest

from skull.people.names import YOU
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.features.practice.practising import at_practice, backup_of, imported, overbid, puzzles
from tests.saves import NAMES


def played_on_a_device(game_id, name=YOU):
    save = replace(overbid(names=(name, *NAMES[1:])), id=game_id, seed="1")
    return Tablet(save=replace(save, seats=tuple(replace(s, colour="sky") for s in save.seats)))


def taken(text, storage, *, as_mine=False):
    tablet = imported(text, storage)
    if waiting := tablet.app.stores.transfers.waiting:
        waiting.is_claimed = as_mine
        tablet.tap("next")
    return tablet


def games_charted(tablet):
    words = parse(at_practice(tablet.storage).html).texts(".trends p")[0]
    return int(words.removeprefix("Charted after 3 games. So far: ").removesuffix("."))


@pytest.fixture(scope="module")
def friends_file():
    return backup_of(played_on_a_device("theirs").storage)


@pytest.fixture
def mine():
    return played_on_a_device("mine").storage


def test_a_friends_game_is_somebodys_on_every_screen(friends_file, mine):
    tablet = taken(friends_file, mine)
    assert games_charted(tablet) == 1
    for route in ("history", "standings"):
        shown = Tablet(tablet.storage, route).text
        assert "Somebody" in shown
        assert "You" in shown
    assert not puzzles(Tablet(tablet.storage, "review/theirs"))
    assert puzzles(Tablet(tablet.storage, "review/mine"))


def test_nor_is_it_the_owners(friends_file):
    assert games_charted(taken(friends_file, MemoryStorage(nickname='"Zoe"'))) == 0


def test_so_is_one_from_before_there_was_a_you(mine):
    old = backup_of(played_on_a_device("theirs", "Player 1").storage)
    assert games_charted(taken(old, mine)) == 1


def test_so_is_a_result_without_its_game(friends_file, mine):
    tablet = taken(json.dumps(json.loads(friends_file) | {"games": []}), mine)
    assert (len(tablet.app.stores.library.results()), games_charted(tablet)) == (2, 1)


def test_it_stays_somebodys_when_this_device_is_restored(friends_file, mine):
    restored = imported(backup_of(taken(friends_file, mine).storage))
    assert (len(restored.app.stores.library.results()), games_charted(restored)) == (2, 1)


def test_your_own_game_stays_yours_when_a_friend_sends_it_back(mine):
    friend = taken(backup_of(mine), played_on_a_device("theirs").storage)
    assert games_charted(taken(backup_of(friend.storage), mine)) == 1


def test_your_own_backup_asks_nothing(mine):
    assert "nothing new" in imported(backup_of(mine), mine).text


@pytest.mark.parametrize("was_declined", [False, True])
def test_a_game_that_you_claim_is_yours(friends_file, mine, was_declined):
    if was_declined:
        mine = taken(friends_file, mine).storage
    tablet = taken(friends_file, mine, as_mine=True)
    assert "Imported 1 game." in tablet.text
    assert games_charted(tablet) == 2
    assert puzzles(Tablet(tablet.storage, "review/theirs"))


def test_playing_a_friends_game_again_seats_you(friends_file, mine):
    tablet = Tablet(taken(friends_file, mine).storage, "game/theirs")
    tablet.tap("do", "rematch")
    (begun,) = tablet.app.stores.library.in_progress()
    assert begun.seats[0].name == YOU


def test_a_friends_unfinished_game_is_not_yours_to_replace(mine):
    begun = Tablet(route="solo/skull")
    tablet = Tablet(taken(backup_of(begun.storage), mine).storage, "solo/skull")
    assert (tablet.screen, len(tablet.app.stores.library.in_progress())) == ("table", 2)
