"""A whole table pairs in one lobby, and its phones follow their people."""

import random

import pytest

from skull.phones.direct.codes import read_code
from skull.phones.protocol.envelope import CodeKind
from tests.phones.network import WIFI, Venue, enabled, play_to_end
from tests.saves import fresh_save

KING = fresh_save("skull-king", 3, schedule=(1,))
NAMES = ("Ana", "Ben", "Chidi", "Dana")
HIDDEN = WIFI.replace("192.168.1.20", "1f4712db-ea17-4bcf-a596-105139dfd8bf.local")


@pytest.fixture
def venue():
    return Venue()


def set_up(host, game, names=NAMES, **players):
    """`players` says who plays which name."""
    host.visit(f"#setup/{game}")
    for at, name in enumerate(names):
        host.app.typed(f"name/{at}", name)
        if name in players:
            host.app.typed(f"bot/{at}", players[name])


def start(host, game, names=NAMES, **players):
    set_up(host, game, names, **players)
    host.tap("start")
    return host


def scan_in(host, phone):
    """Nobody touches the table."""
    host.camera.see(phone.answer(host.drawn))
    host.wait()
    return phone


def seat_of(phone):
    return phone.app.screen.game.here[0]


def in_lobby(host):
    return 'id="lobby"' in host.html


@pytest.fixture
def party(venue):
    host = start(venue.device(), "skull", Ben="phone", Dana="phone")
    return host, scan_in(host, venue.device()), scan_in(host, venue.device())


def test_start_opens_a_lobby_that_takes_each_guest_with_no_tap_on_the_table(venue):
    host = start(venue.device(), "skull-king", Ben="phone", Chidi="phone", Dana="phone")
    links = set()
    for seat in (1, 2, 3):
        assert f"{NAMES[seat]}, scan this" in host.text
        assert (host.camera is not None, host.is_private) == (True, False)
        links.add(host.drawn)
        assert seat_of(scan_in(host, venue.device())) == seat
    assert (len(links), in_lobby(host), host.camera, host.table.away) == (3, False, None, ())


def test_the_next_invitation_shows_while_the_last_phone_is_still_connecting(venue):
    host = start(venue.device(), "skull", Ben="phone", Chidi="phone")
    venue.network.passable = False
    scan_in(host, venue.device())
    assert "Chidi, scan this" in host.text
    assert "Ben Connecting…" in host.text


def test_a_game_with_no_phones_has_no_lobby_and_fetches_no_pairing(venue):
    host = venue.device()
    host.pairing = None
    start(host, "skull")
    assert (in_lobby(host), "did not download" in host.text) == (False, False)


def test_if_pairing_does_not_download_the_game_still_opens(venue):
    host = venue.device()
    host.load_part = lambda _part, done: done(False)
    start(host, "skull", Ben="phone")
    assert (host.screen, "did not download" in host.text) == ("table", True)
    del host.load_part
    host.tap("do", "accept-news")
    assert in_lobby(host)


def test_the_answer_to_any_open_invitation_is_accepted(venue):
    host = start(venue.device(), "skull", Ben="phone", Chidi="phone")
    host.tap("do", "choose", arg="2")
    code = (chidi := venue.device()).answer(host.drawn)
    host.tap("do", "choose", arg="1")
    host.paste(f"Here you go: {code} thanks!")
    assert (seat_of(chidi), "Ben, scan this" in host.text) == (2, True)


@pytest.mark.parametrize("nickname", ["Chidi", "Zoë"])
def test_an_invitation_is_to_its_seat_and_its_person_whatever_the_nickname(venue, nickname):
    host, phone = start(venue.device(), "skull", Ben="phone", Chidi="phone"), venue.device()
    ben = host.table.seats[1].member
    phone.app.stores.settings.set("nickname", nickname)
    assert seat_of(scan_in(host, phone)) == 1
    assert (host.table.seats[1].name, host.table.seats[1].member) == ("Ben", ben)


def test_a_phone_that_stays_before_the_camera_draws_no_complaint(venue):
    host = start(venue.device(), "skull", Ben="phone", Chidi="phone")
    code = venue.device().answer(host.drawn)
    for _ in range(2):
        host.camera.see(code)
        host.wait()
    assert 'role="alert"' not in host.html


def test_a_seat_can_be_played_here_after_all(venue):
    host = start(venue.device(), "skull", Ben="phone")
    host.tap("do", "keep-here")
    assert (in_lobby(host), host.table.here) == (False, (0, 1, 2, 3))


def test_computers_wait_while_the_lobby_is_open(venue):
    host = start(venue.device(), "skull", Ana="normal", Ben="phone")
    before = host.moves
    venue.wait(5000)
    assert host.moves == before
    host.tap("next")
    venue.wait(5000)
    assert host.moves > before


def test_the_menu_and_the_rules_open_over_the_lobby(venue):
    host = start(venue.device(), "skull", Ben="phone")
    link = host.drawn
    host.tap("menu")
    host.back()
    assert host.drawn == link
    host.back()
    assert (host.screen, in_lobby(host), host.camera) == ("table", False, None)


def test_after_a_reload_the_same_lobby_brings_everyone_back_in_any_order(party):
    host, ben, dana = party
    host = host.reloaded()
    assert all("You dropped out" in phone.text for phone in (ben, dana))
    assert [seat_of(scan_in(host, phone)) for phone in (dana, ben)] == [3, 1]
    assert not in_lobby(host)


@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_phones_follow_their_people_into_the_next_game_of_either_kind(party, game):
    host, ben, dana = party
    start(host, game, ("Dana", "Chidi", "Ana", "Ben"), Chidi="here")
    assert (seat_of(dana), seat_of(ben), host.table.here, in_lobby(host)) == (0, 3, (1, 2), False)


def test_a_guest_who_was_invited_to_an_unnamed_seat_is_in_the_next_game(venue):
    host, phone = start(venue.device(), "skull", ()), venue.device()
    phone.app.stores.settings.set("nickname", "Zoë")
    host.pair(phone, 2)
    start(host, "skull-king", ())
    assert (seat_of(phone), host.table.seats[2].name) == (2, "Zoë")


def test_set_up_can_keep_a_connected_person_at_the_table(party):
    host, ben, dana = party
    start(host, "skull-king", Ben="here")
    assert (host.table.here, seat_of(dana), ben.is_private) == ((0, 1, 2), 3, False)
    assert "No seat is free" in ben.text


def test_a_phone_never_follows_into_a_seat_that_is_now_somebody_elses(party):
    host, ben, _ = party
    start(host, "skull", ("Ana", "Émile", "Chidi", "Dana"), Émile="phone")
    assert (host.table.away, ben.screen) == ((1,), "join")


def test_solo_is_played_here_whatever_the_last_table_was(party):
    host, *_ = party
    set_up(host, "skull", Ana="phone")
    host.tap("solo-setup")
    host.tap("start")
    assert host.table.here == (0,)
    host.visit("#solo/skull")
    assert host.table.here == (0,)


def test_invitations_are_made_again_with_real_addresses_once_the_camera_is_allowed(venue):
    venue.network.candidates = HIDDEN
    host = start(venue.device(), "skull", Ben="phone")
    early, venue.network.candidates = host.drawn, WIFI
    host.camera.allow()
    host.wait()
    (candidate,) = read_code(host.drawn, CodeKind.INVITATION).endpoint.candidates
    assert str(candidate.address) == "192.168.1.20"
    host.paste((phone := venue.device()).answer(early))
    assert seat_of(phone) == 1


def test_a_phone_that_waits_at_a_permission_prompt_still_gets_in(venue):
    host = start(venue.device(), "skull", Ben="phone")
    venue.network.passable = False
    phone = scan_in(host, venue.device())
    venue.wait(60_000)
    host.peers[0].connect(phone.peers[0])
    venue.wait(500)
    assert (seat_of(phone), in_lobby(host)) == (1, False)


def test_a_phone_that_is_reloaded_on_its_answer_says_that_the_old_one_is_dead(venue):
    host, phone = start(venue.device(), "skull", Ben="phone"), venue.device()
    phone.answer(host.drawn)
    assert "no longer works" not in phone.text
    phone = phone.reloaded()
    assert "no longer works" in phone.text
    host.paste(phone.drawn)
    assert seat_of(phone) == 1


def test_an_answer_that_the_browser_gives_up_is_taken_down_and_can_be_made_again(venue):
    host, phone = start(venue.device(), "skull", Ben="phone"), venue.device()
    phone.answer(host.drawn)
    phone.run(phone.peers[-1].on_close)
    assert (phone.find("answer-code"), "expired" in phone.text) == ([], True)
    phone.tap("next")
    host.paste(phone.drawn)
    assert seat_of(phone) == 1


def test_a_reloaded_phone_says_that_it_dropped_out(party):
    assert "You dropped out" in party[1].reloaded().text


def test_back_on_a_phone_asks_first(party):
    host, ben, _ = party
    for _ in range(2):
        ben.back()
        assert ("Leave the table?" in ben.text, host.table.away) == (True, ())
        ben.app.escape()
    ben.back()
    ben.tap("do", "leave")
    assert (ben.screen, host.table.away) == ("home", (1,))


def test_home_on_a_phones_result_asks_first(venue):
    host = venue.device(KING)
    play_to_end(host, phone := host.pair(venue.device(), 1))
    phone.tap("do", "go-home")
    assert (phone.screen, "Leave the table?" in phone.text) == ("game-over", True)


def test_a_phone_sees_the_standings_even_if_the_rematch_has_begun(venue):
    host, rng = venue.device(KING), random.Random(1)
    phone = host.pair(venue.device(), 1)
    while host.screen != "game-over":
        if not host.table.view(None).winners:
            phone.step(rng)
        host.step(rng)
    host.tap("do", "rematch")
    assert "See the result" in phone.text
    phone.tap("next")
    venue.wait(10_000)
    assert (phone.screen, host.table.away) == ("game-over", ())
    phone.tap("next")
    assert (phone.screen, phone.moves) == ("table", host.moves)


def test_a_move_during_an_outage_says_that_it_is_being_sent(party):
    host, ben, _ = party
    ben.tap("next")
    ben.peers[-1].asleep = True
    ben.move(enabled(ben, "move")[0])
    assert "Sending…" in ben.text
    ben.peers[-1].asleep = False
    host.wait(2500)
    assert "Sending…" not in ben.text
    assert host.table.save.log[-1].startswith("1 lay")


def test_only_a_phone_marks_a_seat_as_its_own(party):
    host, ben, dana = party
    marked = [
        [each["id"] for each in device.elements.all if "yours" in each.get("class", "")]
        for device in (host, ben, dana)
    ]
    assert marked == [[], ["plaque-1"], ["plaque-3"]]


def test_there_is_no_hint_while_other_people_play_by_phone(venue):
    host = venue.device(fresh_save("skull", bots=(2,)))
    host.pair(venue.device(), 1)
    host.tap("next")
    assert (host.is_private, host.find("do", "hint")) == (True, [])
