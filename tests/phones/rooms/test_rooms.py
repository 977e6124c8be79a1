"""Whole apps in a room, through their HTML."""

import json
import random
from dataclasses import replace

import pytest

from skull.phones.protocol import phone_link
from skull.phones.protocol.messages import VERSION
from skull.phones.rooms.admission import KEPT_MS, stored_room
from tests.phones.network import Device, enabled, play_to_end
from tests.phones.rooms.brokers import RoomDevice, RoomVenue
from tests.phones.screens.test_lobby import in_lobby, seat_of, start
from tests.saves import fresh_save

KING = fresh_save("skull-king", 4, bots=(3,), schedule=(2,))
TWO = ("wss://one.example.org", "wss://two.example.org")


@pytest.fixture
def venue():
    return RoomVenue()


def on_offer(phone):
    return [int(each["data-take-seat"]) for each in phone.find("take-seat")]


def arrives(venue, link):
    phone = venue.device()
    phone.visit(link)
    phone.wait()
    return phone


def show_room(host):
    host.tap("menu")
    host.tap("do", "show-room")


def can_bid(host, phone):
    before, seat = host.table.moves, seat_of(phone)
    if not phone.is_private:
        phone.tap("next")
    phone.move(enabled(phone, "move")[0])
    return any(entry.startswith(f"{seat} ") for entry in host.table.save.log[before:])


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_a_room_finishes_a_game_in_a_storm(venue, game):
    rules = {"schedule": (1, 2)} if game == "skull-king" else {}
    host, _, phones = venue.gathered(fresh_save(game, 4, bots=(3,), **rules))
    venue.network.storm()
    play_to_end(host, *phones)
    assert [phone.moves for phone in phones] == [host.moves] * 2


def test_the_relay_is_named_before_anything_is_sent_to_it(venue):
    host = venue.device(KING)
    host.tap("menu")
    assert "go through relay.example.org. It can see" in host.text
    assert ("pw" not in host.text, host.clients) == (True, [])
    host.tap("open-room")
    assert host.find("room-link")
    assert "go through relay.example.org" in arrives(venue, host.drawn).text


def test_a_site_with_no_relay_offers_no_room_and_explains_a_link_to_one(venue):
    link, plain = venue.device(KING).open_room(), Device(venue, save=KING)
    plain.tap("menu")
    assert "room" not in plain.html.partition('role="dialog"')[2].lower()
    plain.visit(link)
    assert "link to a room" in plain.text


def test_a_room_from_the_menu_offers_each_persons_seat_until_the_table_says_otherwise(venue):
    host = venue.device(KING)
    phone = arrives(venue, link := host.open_room())
    assert on_offer(phone) == [0, 1, 2]
    host.admit(venue.device().ask_for(link, 1))
    host.tap("do", "keep-here", arg="0")
    assert on_offer(phone) == [2]
    assert "Ben Joined" in host.text
    assert "Choosing a seat" in host.text
    phone.tap("take-seat")
    host.admit(phone)
    assert (seat_of(phone), in_lobby(host)) == (2, False)


def test_a_room_from_set_up_offers_only_the_phone_seats(venue):
    host = start(venue.device(), "skull", Ben="phone", Dana="phone")
    assert ("It can see" in host.text, host.clients) == (True, [])
    host.tap("next")
    assert on_offer(arrives(venue, host.drawn)) == [1, 3]


def test_of_two_guests_who_tap_one_seat_the_second_is_offered_the_rest(venue):
    host = start(venue.device(), "skull", Ben="phone", Dana="phone")
    host.tap("next")
    phones = [arrives(venue, host.drawn) for _ in range(2)]
    for phone in phones:
        phone.touch(phone.find("take-seat", "1")[0])
    venue.wait(3000)
    assert (seat_of(phones[0]), on_offer(phones[1])) == (1, [3])
    assert enabled(phones[1], "take-seat")
    assert "no longer free" in phones[1].text


def test_a_seat_that_the_table_takes_back_is_not_on_offer_again(venue):
    host, link, (ben,) = venue.gathered(KING, (1,))
    host.give_seat(1, "here")
    assert (on_offer(arrives(venue, link)), ben.screen) == ([0, 2], "standby")


def test_a_guest_watches_the_public_table_through_a_reload_and_may_then_sit(venue):
    host, link, phones = venue.gathered(KING, (1,))
    guest = arrives(venue, link)
    guest.tap("watch")
    guest = guest.reloaded()
    venue.wait(1000)
    assert can_bid(host, phones[0])
    assert (guest.screen, guest.moves, guest.find("move"), guest.find("next")) == (
        "table",
        host.moves,
        [],
        [],
    )
    assert guest.app.screen.game.view(None) == host.table.view(None)
    assert "Hide tips" not in guest.text
    guest.tap("do", "stop-watching")
    assert on_offer(guest) == [0, 2]


def test_a_watcher_sees_a_game_to_its_end_and_never_a_hand(venue):
    host, link, phones = venue.gathered(fresh_save("skull"))
    guest = arrives(venue, link)
    guest.tap("watch")
    shown, show = [], guest.show
    guest.show = lambda html, *rest: (shown.append(html), show(html, *rest))
    play_to_end(host, guest, *phones)
    assert shown
    assert not any("data-private" in html for html in shown)


def test_a_guest_in_the_wrong_seat_can_be_sent_back_to_choose(venue):
    host, _, (chidi,) = venue.gathered(KING, (1,))
    show_room(host)
    host.tap("do", "ask-to-remove")
    host.tap("do", "unseat")
    chidi.tap("take-seat", "2")
    host.admit(chidi)
    assert (seat_of(chidi), host.table.away) == (2, (1,))


def test_a_seat_that_the_table_takes_back_stays_there_in_the_next_game(venue):
    host, link, _ = venue.gathered(KING)
    guest = host.admit(venue.device().ask_for(link, 0))
    host.give_seat(0, "here")
    show_room(host)
    assert "Ana Here, with a phone in reserve" in host.text
    start(host, "skull", ("Ana", "Ben", "Chidi", "Dana"))
    assert (host.table.here, guest.screen) == ((0,), "join")


def test_a_nickname_names_only_a_seat_that_had_no_name(venue):
    host = start(venue.device(), "skull", ("Ana", "Ben"))
    link = host.open_room()
    for seat, name in ((1, "Zoë"), (2, "Yan")):
        host.admit(venue.device().ask_for(link, seat, name))
    for table in (host.table, (host := host.reloaded()).table):
        credited = [host.app.stores.crew.crew.find(seat.member) for seat in table.seats]
        assert [seat.name for seat in table.seats] == ["Ana", "Ben", "Yan", "Player 4"]
        assert [member and member.name for member in credited] == ["Ana", "Ben", "Yan", None]


def test_a_hand_can_be_hidden_and_shown_during_an_outage(venue):
    host, _, (ben, _) = venue.gathered(KING)
    venue.broker.stop()
    assert not can_bid(host, ben)
    ben.tap("do", "hide")
    assert not ben.is_private
    ben.tap("do", "show")
    assert (ben.is_private, enabled(ben, "move")) == (True, [])


def test_a_phone_whose_tab_was_closed_is_offered_its_table_on_the_home_screen(venue):
    _, _, (ben, _) = venue.gathered(KING)
    ben.unplug()
    again = RoomDevice(venue, ben.storage)
    (back,) = (each for each in again.find("do", "go") if each["data-arg"].startswith("join/"))
    again.touch(back)
    venue.wait(1000)
    assert seat_of(again) == 1
    again.visit("#")
    assert "Back to the table" not in again.text


def test_a_closed_room_keeps_out_only_newcomers(venue):
    host, link, (ben,) = venue.gathered(KING, (1,))
    onlooker = arrives(venue, link)
    show_room(host)
    host.app.typed("locked", "on")
    host, ben, onlooker = host.reloaded(), ben.reloaded(), onlooker.reloaded()
    late = arrives(venue, link)
    assert (seat_of(ben), on_offer(onlooker)) == (1, [0, 2])
    assert ("closed to newcomers" in late.text, "Ana" in late.text) == (True, False)
    show_room(host)
    host.app.typed("locked", "")
    venue.wait(500)
    assert on_offer(late) == [0, 2]


def test_ending_the_room_tells_its_guests_and_leaves_the_relay(venue):
    host, link, (ben,) = venue.gathered(KING, (1,))
    show_room(host)
    for _ in range(2):
        host.tap("do", "end-room")
    venue.wait(2000)
    assert ("The room has ended" in ben.text, venue.broker.clients) == (True, [])
    host.tap("open-room")
    assert host.drawn != link
    ben.visit(host.drawn)
    ben.wait()
    assert seat_of(ben) == 1


def test_the_lobby_says_that_the_room_has_ended_and_can_take_its_seats_back(venue):
    host, _, _ = venue.gathered(KING, (1,))
    show_room(host)
    host.tap("do", "end-room")
    assert "The room has ended" not in host.text
    host.tap("do", "end-room")
    assert "The room has ended" in host.text
    host.tap("do", "keep-here", arg="1")
    assert (host.table.here, in_lobby(host)) == ((0, 1, 2), False)


def test_back_calls_off_the_ending_of_a_room_and_stays_in_the_lobby(venue):
    host, _, _ = venue.gathered(KING, (1,))
    show_room(host)
    host.tap("do", "end-room")
    host.back()
    assert (in_lobby(host), "End it for everybody?" in host.text) == (True, False)


def lose_network(device):
    device.go_offline()
    device.wait(90_000)
    device.come_online()
    return device


def restart_broker(device):
    device.venue.broker.stop()
    device.wait(30_000)
    device.venue.broker.start()
    return device


@pytest.mark.parametrize("mishap", [RoomDevice.reloaded, lose_network, restart_broker])
@pytest.mark.parametrize("victim", [0, 1], ids=["table", "phone"])
@pytest.mark.parametrize("idle", [0, 21_300])
def test_everyone_is_back_within_five_seconds_with_no_tap(venue, mishap, victim, idle):
    host, _, phones = venue.gathered(KING)
    devices = [host, *phones]
    venue.wait(idle)
    devices[victim] = mishap(devices[victim])
    venue.wait(4000)
    host, ben, chidi = devices
    assert (host.table.away, in_lobby(host), seat_of(ben), seat_of(chidi)) == ((), False, 1, 2)
    assert not any('id="reach"' in device.html for device in devices)
    assert can_bid(host, ben)


def test_a_socket_that_dies_unannounced_is_found_out_by_the_next_move(venue):
    host, _, (ben, _) = venue.gathered(KING)
    ben.clients[-1].is_dead = True
    assert not can_bid(host, ben)
    assert "Sending…" in ben.text
    venue.wait(7000)
    assert sum(entry.startswith("1 bid") for entry in host.table.save.log) == 1


def test_a_phone_that_closes_is_soon_shown_as_away(venue):
    host, _, (ben, _) = venue.gathered(KING)
    ben.unplug()
    venue.wait(9000)
    assert host.table.away == (1,)


def test_with_two_brokers_losing_either_loses_nothing():
    venue, rng = RoomVenue(brokers=TWO), random.Random(1)
    host, _, phones = venue.gathered(KING)
    for broker in venue.brokers.values():
        broker.stop()
        for _ in range(3):
            for device in (host, *phones):
                device.step(rng)
                assert (host.table.away, 'id="reach"' in device.html) == ((), False)
            assert [phone.moves for phone in phones] == [host.moves] * 2
        broker.start()
        venue.wait(1500)
    play_to_end(host, *phones)


def test_if_no_broker_answers_both_sides_say_so_in_ten_seconds_and_pair_directly():
    venue = RoomVenue(brokers=TWO)
    for broker in venue.brokers.values():
        broker.stop()
    host, phone = venue.device(KING), venue.device()
    phone.visit(host.open_room())
    venue.wait(8000)
    for device in (host, phone):
        assert "no answer from one.example.org and two.example.org" in device.text
    host.tap("do", "pair-directly")
    phone.tap("do", "go", arg="join")
    phone.paste(host.drawn)
    host.paste(phone.drawn)
    assert phone.screen == "table"


def test_an_outage_in_mid_game_is_reported_on_both_sides_in_ten_seconds(venue):
    host, _, (ben, _) = venue.gathered(KING)
    venue.broker.stop()
    venue.wait(10_000)
    for device in (host, ben):
        assert "no answer from relay.example.org" in device.text
        assert "Pair directly" in device.text


def test_phones_follow_into_another_game_even_if_the_table_reloads_between(venue):
    host = start(venue.device(), "skull", Ben="phone")
    host.tap("next")
    ben = venue.device().ask_for(host.drawn, 1)
    host.visit("#")
    host = host.reloaded()
    assert host.clients == []
    start(host, "skull-king", ("Ben", "Ana", "Chidi", "Dana"), Ben="phone", Ana="here")
    venue.wait(3000)
    assert (seat_of(ben), in_lobby(host), ben.app.screen.game.game_name) == (0, False, "skull-king")


def test_a_game_without_the_rooms_phones_does_not_contact_the_relay(venue):
    host, *_ = venue.gathered(KING)
    host.visit("#")
    host = host.reloaded()
    host.visit("#solo/skull")
    assert host.clients == []


def test_a_room_lapses_a_day_after_its_last_use(venue):
    host, *_ = venue.gathered(KING)
    host.visit("#")
    host = host.reloaded()
    host.clock.time += KEPT_MS + 60_000
    host.tap("resume")
    assert (host.clients, in_lobby(host)) == ([], True)


def test_a_room_that_is_played_in_does_not_lapse(venue):
    host, _, (ben, _) = venue.gathered(KING)
    host.clock.time += KEPT_MS
    assert can_bid(host, ben)
    assert stored_room(host.app.stores.settings, host.clock.time + KEPT_MS / 2)


def test_the_menu_of_any_game_shows_a_room_whose_guests_could_watch_it(venue):
    host, link, _ = venue.gathered(KING)
    host.visit("#solo/skull")
    host.tap("menu")
    assert host.drawn == link


def test_a_second_tab_of_the_table_takes_the_room_over(venue):
    host, _, (ben, _) = venue.gathered(KING)
    second = RoomDevice(venue, host.storage, host.route)
    host.app.claimed_elsewhere(second.claimed)
    host.app.storage_changed()
    venue.wait(4000)
    assert (second.table.away, all(client.closed for client in host.clients)) == ((), True)
    assert can_bid(second, ben)


def test_a_second_tab_of_a_phone_takes_the_seat_over(venue):
    host, _, (ben, _) = venue.gathered(KING)
    second = RoomDevice(venue, ben.storage, ben.route)
    ben.app.claimed_elsewhere(second.claimed)
    venue.wait(20_000)
    assert (ben.screen, host.table.away) == ("elsewhere", ())
    assert can_bid(host, second)


def test_a_phone_that_left_finds_its_way_back_from_the_home_screen(venue):
    _, _, (ben, _) = venue.gathered(KING)
    ben.visit("#")
    ben.tap("do", "go", arg="join")
    ben.tap("do", "go-instead")
    ben.wait()
    assert seat_of(ben) == 1


def test_a_room_goes_on_when_neither_side_can_store_anything(venue):
    host, phone = venue.device(KING), venue.device()
    host.storage.failure = phone.storage.failure = "full"
    host.admit(phone.ask_for(host.open_room(), 1))
    host, phone = host.reloaded(), phone.reloaded()
    venue.wait(3000)
    assert can_bid(host, phone)


@pytest.mark.parametrize(("step", "advice"), [(1, "Update this phone"), (-1, "Update the table")])
def test_when_the_table_has_another_release_the_older_one_is_told_to_update(
    venue, monkeypatch, step, advice
):
    host, _, (ben, _) = venue.gathered(KING)
    monkeypatch.setattr(phone_link, "VERSION", VERSION + step)
    host.reloaded()
    venue.wait(3000)
    assert advice in ben.text


def test_no_key_of_a_room_is_in_an_export(venue):
    host, _, (ben, _) = venue.gathered(replace(KING, id="one"))
    room = json.loads(host.storage["room"])
    host.app.stores.transfers.export_all()
    venue.wait(2000)
    (backup,) = host.downloads.values()
    ((_, told),) = json.loads(ben.storage["phone-secrets"])["pairs"]
    ((_, key),) = json.loads(host.storage["phone-keys"])["pairs"][:1]
    for secret in (*room["keys"].values(), room["secret"], room["end_token"], told, key):
        assert secret not in backup


def test_an_idle_phone_exchanges_at_most_four_messages_in_any_minute(venue):
    host, _, (ben, _) = venue.gathered(KING)
    venue.wait(15_000)
    counts = []
    for _ in range(40):
        counts.append(len(ben.clients[-1].traffic))
        venue.wait(10_000)
    assert 0 < max(late - early for early, late in zip(counts, counts[6:], strict=False)) <= 4
    assert host.table.away == ()
