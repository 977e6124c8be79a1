"""A table and three phones in a room, through a real broker on which somebody listens in."""

import random
from contextlib import contextmanager

import pytest
from paho.mqtt.client import CallbackAPIVersion, Client
from playwright.sync_api import expect

from e2e.brokers import BROKER, HOST, site_with
from e2e.driver import moves, open_app, resume, safest, stored_save, wait_for
from e2e.hosting import Site
from e2e.pairing import PHONE, all_present, open_room, play_together, take_seat
from e2e.test_layout import SIZES
from e2e.test_pairing import assert_accessible
from tests.saves import fresh_save

pytestmark = pytest.mark.usefixtures("hurried")

NAMES = ("Anastasia", "Benedetto", "Chidiebere", "Danielle")
GAMES = {
    "skull": (fresh_save("skull", 4, names=NAMES), safest),
    "skull-king": (
        fresh_save("skull-king", 4, names=NAMES, schedule=(1, 1)),
        random.Random(1).choice,
    ),
}


@pytest.fixture
def broker():
    with BROKER() as running:
        yield running


@pytest.fixture
def new_phone(new_context):
    def new_page():
        page = new_context().new_page()
        page.set_viewport_size(PHONE)
        return page

    return new_page


@contextmanager
def listening_in(broker):
    """Yields all that crosses the broker, and a function that sends it again among noise."""
    record, rng = [], random.Random(1)
    client = Client(CallbackAPIVersion.VERSION2, transport="websockets")
    client.reconnect_delay_set(1, 1)
    client.on_connect = lambda *_: client.subscribe("skull/#")
    client.on_message = lambda _client, _data, each: record.append((each.topic, each.payload))

    def send_again():
        packets = list(dict.fromkeys(record))
        topics = {topic for topic, _ in packets}
        noise = [(topic, rng.randbytes(size)) for topic in topics for size in (1, 90, 100_000)]
        damaged = [(topic, payload[:-1]) for topic, payload in packets]
        for topic, payload in (*noise, *damaged, *packets):
            sent = client.publish(topic, payload)
        sent.wait_for_publish()

    client.connect(HOST, broker.port)
    client.loop_start()
    try:
        yield record, send_again
    finally:
        client.disconnect()
        client.loop_stop()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.stored
def test_a_room_plays_to_the_end_through_reloads_a_restart_and_a_replay(
    page, new_phone, broker, tmp_path, game
):
    (save, choose), host, phones = GAMES[game], page, [new_phone() for _ in range(3)]
    pages = (host, *phones)

    def play(count):
        target = moves(host) + count
        play_together(pages, choose, until=lambda: moves(host) >= target)

    folder = site_with([broker.url], tmp_path, unpacked=True)
    with Site(folder) as site, listening_in(broker) as (record, replay):
        open_app(host, site.url)
        resume(host, save)
        link = open_room(host)
        for seat, phone in enumerate(phones, 1):
            take_seat(phone, link, seat, host)
        host.tap("[data-next]")
        play(4)

        before = stored_save(host).log
        for reloaded in (phones[0], host):
            reloaded.reload()
            all_present(*pages)
        replay()
        host.wait_for_timeout(3000)
        all_present(*pages)
        assert stored_save(host).log == before
        play(3)

        broker.stop()
        for each in pages:
            expect(each.locator("#reach")).to_contain_text("no answer from 127.0.0.1")
        broker.start()
        all_present(*pages)
        play_together(pages, choose)

    assert {entry[0] for entry in stored_save(host).log} == set("*0123")
    assert [seat.on_phone for seat in stored_save(host).seats] == [False, True, True, True]
    seen = b"".join(topic.encode() + payload for topic, payload in record)
    assert len(record) > 100
    assert not [word for word in (*NAMES, "winners", "action") if word.encode() in seen]


def test_a_host_on_a_phone_keeps_its_guest_when_one_of_two_brokers_goes(
    new_phone, broker, tmp_path
):
    host, guest, (save, choose) = new_phone(), new_phone(), GAMES["skull"]
    with BROKER() as other, Site(site_with([broker.url, other.url], tmp_path)) as site:
        sockets = []
        host.on("websocket", sockets.append)
        open_app(host, site.url)
        resume(host, save)
        host.tap("[data-menu]")
        expect(host.get_by_role("dialog")).to_contain_text(f"127.0.0.1:{other.port}. It can see")
        assert sockets == []
        host.tap("[data-open-room]")
        guest.goto(host.input_value("[data-room-link]"))
        expect(guest.locator("[data-take-seat]")).to_have_text(list(NAMES))
        for each in (host, guest):
            assert_accessible(each)
        for width, height in SIZES:
            host.set_viewport_size({"width": width, "height": height})
            expect(host.locator(".qr")).to_be_in_viewport(ratio=1)
        guest.tap('[data-take-seat="1"]')
        expect(host.locator("[data-admit]")).to_be_in_viewport(ratio=1)
        for each in (host, guest):
            assert_accessible(each)
        host.tap("[data-admit]")
        wait_for(guest, "table")
        host.tap("[data-next]")

        broker.stop()
        target = moves(host) + 5
        play_together((host, guest), choose, until=lambda: moves(host) >= target)
        all_present(host, guest)
        assert any(entry.startswith("1 ") for entry in stored_save(host).log)

        host.tap("[data-menu]")
        for name in ("Show the code, and who is in", "End the room", "End it for everybody?"):
            host.get_by_role("button", name=name).tap()
        has_ended = guest.get_by_role("heading", name="The room has ended")
        expect(has_ended).to_be_visible()
        host.close()
        guest.reload()
        expect(has_ended).to_be_visible()
