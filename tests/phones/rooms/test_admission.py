"""Who gets a seat, and who has to ask the table for it."""

import json
from dataclasses import replace

import pytest

from skull.people.names import YOU
from skull.people.seats import Seat
from skull.phones.protocol.envelope import ROOM, CodeKind, wrap
from skull.phones.rooms.address import read_address
from skull.storage.format.saves import write_save
from tests.phones.rooms.brokers import RoomVenue
from tests.phones.rooms.test_rooms import KING, arrives, on_offer, show_room
from tests.phones.screens.test_lobby import in_lobby, seat_of, set_up, start


@pytest.fixture
def venue():
    return RoomVenue()


def overhear(phone):
    """All that the phone is told from now on."""
    heard, side = [], phone.app.screen._context.side
    hear = side.heard
    side.heard = lambda message: (heard.append(type(message).__name__), hear(message))
    return heard


def with_phones(venue, names, **players):
    host = start(venue.device(), "skull", names, **players)
    host.tap("open-room")
    return host, host.drawn


def unnamed_phones(venue):
    host = venue.device()
    set_up(host, "skull", ("Ana",))
    for seat in (1, 2):
        host.app.typed(f"bot/{seat}", "phone")
    host.tap("start")
    host.tap("open-room")
    return host, host.drawn


def names_at(host):
    return [seat.name for seat in host.table.seats]


def give_back(phone):
    phone.tap("menu")
    phone.tap("give-back")


@pytest.mark.parametrize("where", ["lobby", "game", "menu"])
def test_a_seat_that_was_played_at_the_table_goes_to_a_phone_only_on_its_yes(venue, where):
    host = venue.device(KING)
    phone = arrives(venue, host.open_room())
    if where != "lobby":
        host.app.escape()
    if where == "menu":
        host.tap("menu")
    heard, before = overhear(phone), host.table.save
    phone.app.typed("nickname", "Dora")
    phone.tap("take-seat", "0")
    venue.wait(20_000)
    assert "Dora (guest 1) asks for Ana’s seat" in host.text
    assert "The game would count for Ana" in host.text
    assert "Waiting for the table to say yes" in phone.text
    assert (host.table.save, "Update" in heard) == (before, False)
    host.tap("admit")
    assert (seat_of(phone), names_at(host)[0], host.find("admit")) == (0, "Ana", [])


def test_a_no_reaches_the_phone_once_and_for_all_and_it_may_ask_again(venue):
    host = venue.device(KING)
    phone = venue.device().ask_for(host.open_room(), 1)
    venue.network.repeat, venue.network.delay = 1, 3000
    host.tap("refuse")
    venue.wait(10_000)
    assert ("The table said no" in phone.text, host.find("admit")) == (True, [])
    phone.tap("take-seat", "2")
    venue.wait(5000)
    assert "asks for Chidi’s seat" in host.text


def test_a_double_tap_on_yes_admits_one_phone(venue):
    host = venue.device(KING)
    link = host.open_room()
    first, rival, third = (venue.device().ask_for(link, seat) for seat in (1, 1, 2))
    for _ in range(2):
        host.touch(*host.find("admit"))
    host.wait()
    assert (seat_of(first), "no longer free" in rival.text) == (1, True)
    assert ("Guest 3 asks for Chidi’s seat" in host.text, third.screen) == (True, "join")


def test_a_request_outlasts_a_reload_of_the_table_and_can_be_withdrawn(venue):
    host = venue.device(KING)
    phone = venue.device().ask_for(host.open_room(), 1)
    host = host.reloaded()
    venue.wait(5000)
    assert host.find("admit")
    phone.tap("do", "give-back")
    assert (host.find("admit"), on_offer(phone)) == ([], [0, 1, 2])


def test_back_withdraws_a_request_and_stays_in_the_room(venue):
    host = venue.device(KING)
    phone = venue.device().ask_for(host.open_room(), 1)
    phone.back()
    assert (host.find("admit"), on_offer(phone)) == ([], [0, 1, 2])


def test_the_question_about_removing_a_phone_takes_the_focus_and_gives_it_back(venue):
    host, *_ = venue.gathered(KING, (1,))
    show_room(host)
    for tapped, focused in ("ask-to-remove", "keep-phone"), ("keep-phone", "ask-to-remove"):
        host.tap("do", tapped)
        assert [each.get("data-do") for each in host.find("focus")] == [focused]


def test_a_lost_phones_seat_goes_to_another_only_on_a_yes(venue):
    host, link = with_phones(venue, ("Ana", "Ben"), Ben="phone")
    lost = venue.device().ask_for(link, 1)
    assert (seat_of(lost), on_offer(arrives(venue, link))) == (1, [])
    lost.unplug()
    venue.wait(10_000)
    spare = venue.device().ask_for(link, 1)
    assert spare.screen == "join"
    assert seat_of(host.admit(spare)) == 1


def test_a_wrong_seat_can_be_given_back_and_then_both_seats_need_a_yes(venue):
    host, link = with_phones(venue, ("Ana", "Ben", "Chidi"), Ben="phone", Chidi="phone")
    give_back(chidi := venue.device().ask_for(link, 1))
    host = host.reloaded()
    venue.wait(3000)
    chidi.tap("take-seat", "2")
    assert "It has had Ben’s seat" in host.text
    host.admit(chidi)
    ben = venue.device().ask_for(link, 1)
    assert ben.screen == "join"
    assert (seat_of(host.admit(ben)), seat_of(chidi)) == (1, 2)


def test_a_guest_who_gives_an_unnamed_seat_back_takes_their_name_with_them(venue):
    host, link = unnamed_phones(venue)
    give_back(dora := venue.device().ask_for(link, 1, "Dora"))
    dora.tap("take-seat", "2")
    assert "The game would count for Dora" in host.text
    host.admit(dora)
    assert (names_at(host)[1:3], host.table.seats[1].member) == (["Player 2", "Dora"], "")


def test_guests_who_named_themselves_are_the_same_people_after_a_reload_in_the_other_game(venue):
    host, link = unnamed_phones(venue)
    dora, eli = (venue.device().ask_for(link, *each) for each in ((1, "Dora"), (2, "Eli")))
    people = {seat.name: seat.member for seat in host.table.seats}
    host = host.reloaded()
    host.visit("#setup/skull-king")
    for at, name in ((1, ""), (2, "Dora"), (1, "Eli")):
        host.app.typed(f"name/{at}", name)
    host.tap("start")
    venue.wait(3000)
    assert {seat.name: seat.member for seat in host.table.seats} == people
    assert (seat_of(eli), seat_of(dora), in_lobby(host)) == (1, 2, False)


def test_a_phone_does_not_follow_a_seats_number(venue):
    host, link = unnamed_phones(venue)
    phone = venue.device().ask_for(link, 1)
    start(host, "skull-king", ())
    assert on_offer(phone) == [1, 2]


def test_a_phone_follows_its_person_through_a_merge(venue):
    host, link = unnamed_phones(venue)
    dora, store = venue.device().ask_for(link, 1, "Dora"), host.app.stores.crew
    store.merge(*store.enrol([Seat("Dorothea")]), store.crew.named("Dora"))
    start(host, "skull-king", ())
    assert names_at(host)[seat_of(dora)] == "Dorothea"


def test_the_host_of_a_solo_game_is_not_you_to_anybody_else(venue):
    host = venue.device()
    host.visit("#solo/skull")
    guest = venue.device().ask_for(host.open_room(), 0)
    assert ("asks for Player 1’s seat" in host.text, names_at(host)[0]) == (True, YOU)
    assert "asked for Player 1’s seat" in guest.text
    host.tap("refuse")
    guest.app.typed("nickname", "Dora")
    host.pair(guest, 1)
    assert names_at(host)[:2] == ["Player 1", "Dora"]


def shut_out(host):
    show_room(host)
    host.tap("do", "ask-to-remove")
    host.tap("do", "shut-out")


@pytest.mark.parametrize("way", ["link", "button"])
def test_a_removed_phone_may_ask_again_and_sees_nothing_of_the_game_until_a_yes(venue, way):
    host, link, (ben,) = venue.gathered(KING, (1,))
    ben.tap("next")
    shut_out(host)
    assert ("removed this phone" in ben.text, ben.is_private) == (True, False)
    assert not link.endswith(ben.route)
    ben.visit(link) if way == "link" else ben.tap("do", "ask-again")
    ben.wait()
    assert (ben.find("watch"), "Guest 1 Removed" in host.text) == ([], True)
    ben.tap("take-seat", "1")
    assert ben.screen == "join"
    assert seat_of(host.admit(ben)) == 1


def test_the_lobby_tells_guests_apart_and_can_let_in_one_who_is_locked_out(venue):
    host, link, (ben,) = venue.gathered(KING, (1,))
    nameless, named = arrives(venue, link), arrives(venue, link)
    assert named.html.index('id="nickname"') < named.html.index("data-take-seat")
    named.app.typed("nickname", "Dora")
    shut_out(host)
    host.app.typed("locked", "on")
    ben.visit(link)
    venue.wait(3000)
    for phone, row in ((nameless, "Guest 2"), (named, "Dora (guest 3)"), (ben, "Guest 1")):
        assert f"sees you as {row}" in phone.text
        assert f"{row} {'Locked out' if phone is ben else 'Choosing a seat'}" in host.text
    host.tap("do", "let-in")
    assert on_offer(ben) == [0, 1, 2]


def test_a_guest_keeps_their_number_when_the_table_reloads_and_nobody_else_gets_it(venue):
    host, link, _ = venue.gathered(KING, ())
    gone, second, also_gone = (arrives(venue, link) for _ in range(3))
    gone.unplug()
    also_gone.unplug()
    host = host.reloaded()
    venue.wait(3000)
    assert "sees you as Guest 4" in arrives(venue, link).text
    second.tap("take-seat", "1")
    assert "sees you as Guest 2" in second.text
    assert "Guest 2 asks for" in host.text


def test_a_phone_is_known_again_whether_it_comes_by_the_room_or_directly(venue):
    host, link, (ben,) = venue.gathered(KING, (1,))
    assert seat_of(host.pair(ben, 2)) == 1
    ben.visit(link)
    ben.wait()
    assert seat_of(ben) == 1


def test_a_phone_from_before_credentials_were_for_one_table_is_back_by_its_room_key(venue):
    host, link, (ben,) = venue.gathered(KING, (1,))
    save, address, old = host.table.save, read_address(link), "0123456789abcdef" * 2
    room, visit = json.loads(host.storage["room"]), json.loads(ben.storage["room-visit"])
    del room["end_token"], host.storage["phone-keys"], ben.storage["phone-secrets"]
    room["regulars"][0][1] = old
    visit["code"] = wrap(CodeKind.INVITATION, ROOM + address.public + address.secret, 3)
    seats = (save.seats[0], replace(save.seats[1], guest=old), *save.seats[2:])
    host.storage[f"game:{save.id}"] = write_save(replace(save, seats=seats))
    host.storage["room"], ben.storage["room-visit"] = json.dumps(room), json.dumps(visit)
    host, ben = host.reloaded(), ben.reloaded()
    venue.wait(3000)
    assert (seat_of(ben), host.table.seats[1].guest) == (1, old)
