"""Whole apps pairing and playing through their HTML."""

import json
import random
from dataclasses import replace

import pytest

from skull.phones.direct.codes import read_code, write_code
from skull.phones.direct.servers import Server
from skull.phones.protocol.envelope import CodeKind
from skull.phones.protocol.messages import VERSION
from tests.phones.network import WIFI, Venue, enabled, play_to_end
from tests.saves import fresh_save, played

KING = fresh_save("skull-king", 3, schedule=(2,))


@pytest.fixture
def venue():
    return Venue()


@pytest.fixture
def host(venue):
    return venue.device(KING)


@pytest.fixture
def phone(venue):
    return venue.device()


def in_version(text, kind, version):
    return write_code(read_code(text, kind), version)


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_phones_shared_seats_and_a_computer_finish_a_game_in_a_storm(venue, game):
    rules = {"schedule": (1, 2)} if game == "skull-king" else {}
    host = venue.device(fresh_save(game, 5, bots=(4,), **rules))
    phones = [host.pair(venue.device(), seat) for seat in (1, 3)]
    venue.network.storm()
    play_to_end(host, *phones)
    assert {entry[0] for entry in host.table.save.log} == set("*01234")
    assert [phone.moves for phone in phones] == [host.moves] * 2


def test_a_table_with_every_seat_on_a_phone_shows_no_hand(venue, host):
    phones = [host.pair(venue.device(), seat) for seat in range(3)]
    shown, show = [], host.show
    host.show = lambda html, *rest: (shown.append(html), show(html, *rest))
    play_to_end(host, *phones)
    assert shown
    assert not any("data-private" in html for html in shown)


def test_the_invitation_has_the_only_way_on_and_covers_the_hosts_hand(venue, phone):
    host = venue.device(KING)
    host.tap("next")
    assert host.is_private
    link = host.invite(1)
    assert link.startswith("https://example.org/skull/#join/SKI")
    assert (len(host.find("next")), host.is_private) == (1, False)
    assert "only on this device" not in host.text


def test_a_phone_starts_covered_since_it_is_being_shown_to_the_table(host, phone):
    host.pair(phone, 1)
    assert (phone.screen, phone.is_private, phone.awake) == ("table", False, True)
    assert "Invite" not in host.text


def test_the_stored_nickname_is_offered_and_can_be_declined(venue, phone):
    host = venue.device(fresh_save("skull", names=("Ana", "Player 2", "Player 3")))
    other = venue.device()
    for device, name in ((phone, "Zoë"), (other, "Yan")):
        device.app.stores.settings.set("nickname", name)
    host.pair(phone, 1)
    code = other.answer(host.invite(2))
    assert other.find("field", "nickname")[0]["value"] == "Yan"
    other.app.typed("nickname", "")
    host.paste(code)
    assert [seat.name for seat in host.table.seats] == ["Ana", "Zoë", "Player 3"]
    assert other.app.stores.settings.get("nickname", "") == "Yan"


def test_a_wrong_used_or_cut_off_answer_says_which_and_the_right_one_works(venue, host, phone):
    first = host.invite(0)
    used, too_late = (venue.device().answer(first) for _ in range(2))
    host.paste(used)
    stranger = venue.device().answer(venue.device(KING).invite(1))
    link = host.invite(1)
    code = phone.answer(link)
    for text, complaint in {
        " ": "no code yet",
        "hello": "not an answer",
        link: "That is an invitation",
        code[:-9]: "cut off",
        too_late: "already used",
        stranger: "another table",
        in_version(code, CodeKind.ANSWER, VERSION + 1): "Update this device",
        in_version(code, CodeKind.ANSWER, VERSION - 1): "Update the phone",
    }.items():
        host.paste(text)
        assert complaint in host.text
        assert text.strip() == "" or f">{text}<" not in host.html.replace(f">{link}<", "", 1)
    host.paste(code)
    assert phone.screen == "table"


def test_a_phone_says_what_is_wrong_with_an_invitation(host, phone):
    link = host.invite(1)
    host.paste(phone.answer(link))
    for text, complaint in {
        link[:-5]: "cut off",
        link: "already used",
        f"#join/{in_version(link, CodeKind.INVITATION, VERSION + 1)}": "Update this phone",
        f"#join/{in_version(link, CodeKind.INVITATION, VERSION - 1)}": "Update the table",
    }.items():
        phone.visit(text)
        assert complaint in phone.text
        assert not phone.find("answer-code")


def test_an_invitation_stays_open_while_another_is_sent(venue, host, phone):
    link = host.invite(1)
    host.pair(venue.device(), 2)
    host.invite(1)
    host.paste(phone.answer(link))
    assert phone.screen == "table"


def test_both_codes_can_be_scanned_and_the_camera_then_stops(host, phone):
    link = host.invite(1)
    phone.tap("do", "go", arg="join")
    phone.tap("scan")
    phone.camera.see("https://example.org/menu")
    assert "not an invitation" in phone.text
    phone.camera.see(link)
    phone.wait()
    host.camera.see(phone.drawn)
    host.wait()
    assert (phone.screen, phone.camera, host.camera) == ("table", None, None)


def test_the_camera_stops_when_the_lobby_closes_and_explains_a_refusal(host):
    host.invite(1)
    host.camera.fail()
    assert "camera did not start" in host.text
    host.tap("scan")
    host.app.escape()
    assert host.camera is None


def test_a_pairing_that_cannot_connect_says_so_on_both_devices_within_20_seconds(
    venue, host, phone
):
    venue.network.passable = False
    host.pair(phone, 1)
    venue.wait(18_000)
    assert "Ben’s phone has not connected" in host.text
    assert all("same Wi-Fi" in device.text for device in (host, phone))
    assert host.table.save.seats == KING.seats
    venue.network.passable = True
    host.paste(phone.answer(host.drawn))
    assert phone.screen == "table"


def test_a_device_with_no_address_says_so_and_tries_again_with_the_camera_allowed(
    venue, host, phone
):
    link = host.invite(1)
    venue.network.candidates = ""
    host.app.escape()
    host.tap("menu")
    host.tap("invite", arg="2")
    host.camera.fail()
    phone.visit(link)
    assert all("no network address" in device.text for device in (host, phone))
    venue.network.candidates = WIFI
    for device in (host, phone):
        device.tap("do", "allow-camera")
    assert host.find("invite-link")
    assert phone.find("answer-code")


def test_without_webrtc_both_ways_in_explain_themselves(host, phone):
    link = host.invite(1)
    host.has_webrtc = phone.has_webrtc = False
    host.tap("menu")
    host.tap("invite", arg="2")
    phone.visit(link)
    assert all("no WebRTC" in device.text for device in (host, phone))


def test_a_table_on_localhost_with_no_camera_says_what_to_do_instead(host):
    host.address, host.has_camera = "http://localhost:3456/", False
    host.invite(1)
    assert "only on this device" in host.text
    assert "paste the code" in host.text
    assert not host.find("scan")


def test_back_leaves_the_servers_for_the_lobby_and_then_that_for_the_table(host):
    host.invite(1)
    host.tap("do", "servers")
    host.back()
    assert host.find("invite-link")
    host.back()
    assert (host.screen, host.find("invite-link")) == ("table", [])


def test_servers_are_used_only_once_the_table_names_them(venue, host, phone):
    phone.answer(host.invite(1))
    assert host.peers[-1].servers == phone.peers[-1].servers == ()
    host.tap("do", "servers")
    host.app.typed("ice-servers", "turn:127.0.0.1")
    host.tap("next")
    assert "needs a user name" in host.text
    host.app.typed("ice-servers", "turn:127.0.0.1 ana secret")
    host.tap("next")
    phone.answer(host.drawn)
    servers = (Server("turn:127.0.0.1", "ana", "secret"),)
    assert host.peers[-1].servers == phone.peers[-1].servers == servers
    assert "None of your servers answered" in host.text
    assert "through turn:127.0.0.1" in phone.text


def test_a_phone_out_of_reach_offers_no_move_until_it_heals(venue, host, phone):
    host.pair(phone, 1).tap("next")
    phone.peers[-1].asleep = True
    venue.wait(10_000)
    assert "out of reach" in phone.text
    assert "away" in host.text
    assert not enabled(phone, "move")
    phone.peers[-1].asleep = False
    venue.wait(2500)
    assert "away" not in host.text
    assert enabled(phone, "move")


@pytest.mark.parametrize("way", ["bring-here", "give-to-computer", "lobby"])
def test_a_lost_phone_never_stalls_the_game(venue, host, phone, way):
    host.pair(phone, 1)
    phone = phone.reloaded()
    assert phone.screen == "join"
    while not host.find("do", way):
        host.step(random.Random(1))
    assert "Ben’s phone is away" in host.text
    host.tap("do", way)
    if way == "lobby":
        host.paste(phone.answer(host.drawn))
    play_to_end(host, *[phone] * (way == "lobby"))
    assert host.table.save.winners


def test_a_seat_played_at_the_table_goes_back_to_its_phone_from_the_menu(host, phone):
    host.pair(phone, 1).tap("next")
    host.tap("menu")
    host.give_seat(1, "here")
    host.wait()
    assert (phone.screen, phone.is_private) == ("standby", False)
    assert 'value="phone"' in host.html
    host.give_seat(1, "phone")
    host.wait()
    assert phone.screen == "table"


def test_after_the_table_reloads_a_phone_is_told_and_gets_its_own_seat_back(host, phone):
    host.pair(phone, 1)
    host = host.reloaded()
    assert "You dropped out" in phone.text
    host.pair(phone, 2)
    assert "it has Ben’s seat, not Chidi’s" in host.text
    assert "I’m Ben" in phone.text


def test_a_phone_moves_to_another_seat_only_when_the_table_names_that_seat(host, phone):
    host.pair(phone, 1)
    host = host.reloaded()
    host.give_seat(1, "here")
    host.pair(phone, 2)
    assert ("I’m Ben" in phone.text, "Show Chidi’s hand on it instead" in host.text) == (True, True)
    host.tap("do", "move-phone")
    assert ("I’m Chidi" in phone.text, phone.is_private, host.table.here) == (True, False, (0, 1))


@pytest.mark.parametrize("works", [True, False])
def test_copied_is_said_only_if_the_browser_copied(host, works):
    host.can_copy = works
    host.invite(1)
    host.tap("do", "copy")
    assert ("Copied" in host.text, "Copied." in host.spoken) == (works, works)
    assert ("would not copy" in host.text) != works


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_a_deal_from_a_phone_leaves_the_new_hand_on_the_table_covered(venue, game):
    host = venue.device(fresh_save(game))
    ben, chidi = (host.pair(venue.device(), seat) for seat in (1, 2))
    while not enabled(ben, "do", "next"):
        for device in (host, ben, chidi):
            if controls := enabled(device, "do", "show") or enabled(device, "move"):
                device.move(controls[0])
                break
    ben.tap("next")
    assert host.table.view(None).round_number == 2
    assert (host.is_private, ben.is_private) == (False, True)


def test_giving_a_lost_phones_seat_to_a_computer_opens_no_hand(venue, phone):
    host = venue.device(fresh_save("skull", bots=(2,)))
    host.pair(phone, 1).reloaded()
    host.tap("next")
    host.move(host.find("move")[0])
    host.tap("do", "hide")
    host.tap("do", "give-to-computer")
    assert (host.table.seats[1].bot, host.is_private) == ("normal", False)


def test_phones_wait_while_the_table_is_at_home(venue, host, phone):
    host.pair(phone, 1)
    host.tap("menu")
    host.tap("do", "go-home")
    venue.wait(60_000)
    assert "between games" in phone.text
    host.tap("resume")
    assert (phone.screen, host.table.away) == ("table", ())


def test_phones_carry_over_to_a_rematch(host, phone):
    play_to_end(host, host.pair(phone, 1))
    host.tap("do", "rematch")
    assert (phone.screen, phone.moves) == ("table", host.moves)
    play_to_end(host, phone)


def test_the_result_stays_on_a_phone_after_the_table_has_gone(host, phone):
    play_to_end(host, host.pair(phone, 1))
    host.tap("do", "go-home")
    host.reloaded()
    assert (phone.screen, "no longer paired" in phone.text) == ("game-over", True)
    phone.tap("do", "go-home")
    assert phone.screen == "home"


def test_a_phone_says_that_a_game_is_friendly_for_as_long_as_it_is(host, phone):
    host.pair(phone, 1)
    host.tap("menu")
    for mark in "on", "", "on":
        host.app.typed("friendly", mark)
        host.wait()
        assert ("Friendly" in phone.text) == bool(mark)
    host.app.escape()
    play_to_end(host, phone)
    assert "A friendly game counts in no standings" in phone.text
    assert not phone.find("field", "friendly")


def test_leaving_hangs_up_and_keeps_the_seat(host, phone):
    host.pair(phone, 1).tap("menu")
    phone.tap("do", "go-home")
    assert (host.table.away, phone.awake) == ((1,), False)


def last_update(phone):
    messages = map(json.loads, reversed(phone.peers[-1].received))
    return next(body for kind, body in messages if kind == "Update")


def test_markup_from_the_table_stays_text(venue, phone):
    host = venue.device(fresh_save("skull-king", names=('<img src="x">', "</p><script>", "Cy")))
    host.pair(phone, 1).tap("next")
    assert "&lt;img src=" in phone.html
    assert "<img" not in phone.html
    assert "<script" not in phone.html


def numbers_and_lists(data):
    """Each place in the data that holds one, as `(container, key)`."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if type(value) in (int, list):
            yield data, key
        if isinstance(value, dict | list):
            yield from numbers_and_lists(value)


@pytest.mark.parametrize(
    "save", [fresh_save("skull"), replace(KING, seed="2")], ids=lambda s: s.game
)
def test_well_typed_nonsense_is_reported_and_does_not_cost_a_phone_its_connection(
    venue, phone, save
):
    host = venue.device(played(save, lambda view: len(view.turn.seats) == 1 and view.turn.private))
    host.pair(phone, 1).tap("do", "show")
    phone.expect_crash = True
    sound, rng, reports = json.dumps(last_update(phone)), random.Random(1), 0
    for serial in range(100, 250):
        update = json.loads(sound) | {"serial": serial}
        for holder, key in rng.sample(
            list(numbers_and_lists([update["public"], update["own"]])), 2
        ):
            holder[key] = [] if isinstance(holder[key], list) else rng.choice((-9, 0, 50))
        phone.peers[-1].receive(json.dumps(["Update", update]))
        reports += phone.screen == "error"
        venue.wait(50)
    phone.peers[-1].receive(json.dumps(["Update", json.loads(sound) | {"serial": 999}]))
    assert reports
    assert (phone.screen, phone.is_private, host.table.away) == ("table", True, ())


def test_a_fault_on_a_phone_is_reported_as_its_own_and_play_carries_on(venue, phone, monkeypatch):
    host = venue.device(KING)
    host.pair(phone, 1)
    phone.expect_crash = True
    with monkeypatch.context() as patch:
        patch.setattr("skull.phones.screens.phone_screen.PhoneScreen.menu", lambda _: 1 / 0)
        phone.tap("menu")
    assert phone.screen == "error"
    assert "ZeroDivisionError" in phone.text
    phone.tap("next")
    assert (phone.screen, host.table.away) == ("table", ())
    assert "This phone plays Ben’s seat" in phone.text
