"""What a phone in a room costs its broker, and how soon it is back after a mishap."""

import random
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.speed.browser import tablet
from e2e.brokers import Aedes, site_with
from e2e.driver import CONTROLS, is_over, open_app, resume, step, wait_for
from e2e.hosting import Site
from e2e.pairing import open_room, take_seat
from tests.phones.rooms.brokers import RoomVenue
from tests.saves import fresh_save, random_move

SEATS = 6
IDLE_SECONDS = 240
HUMAN_MOVE_MS = 8000
FRAMING_BYTES = 13
"""The most that MQTT and a WebSocket add to a packet's topic and payload."""


class Figures(NamedTuple):
    game_bytes: int
    idle_per_minute: float
    returns: dict[str, list[float]]
    giving_up: float


def in_a_browser(playwright, trials):
    """One room lies idle while another plays, since neither is timed until the mishaps."""
    with _room(playwright) as (host, phone, broker, packets):
        with _room(playwright) as (_, idler, _, idle_packets):
            idler.wait_for_timeout(10_000)
            before, began = len(idle_packets), time.monotonic()

            rng = random.Random(1)
            while not is_over(phone):
                step(phone, rng)
            game_bytes = sum(packets)

            idler.wait_for_timeout(1000 * max(0, began + IDLE_SECONDS - time.monotonic()))
            idle = (len(idle_packets) - before) * 60 / (time.monotonic() - began)

        wait_for(host, "table")
        host.tap("[data-next]")
        host.get_by_role("button", name="Play again").tap()
        wait_for(phone, "table")
        returns, giving_up = _mishaps(host, phone, broker, trials)
        return Figures(game_bytes, idle, returns, giving_up)


@contextmanager
def _room(playwright):
    """A table, its one phone, their broker, and the lengths of the phone's packets."""
    with (
        TemporaryDirectory() as folder,
        Aedes() as broker,
        Site(site_with([broker.url], Path(folder))) as site,
        tablet(playwright) as one,
        tablet(playwright) as other,
    ):
        host, phone, packets = one.new_page(), other.new_page(), []
        phone.on("websocket", lambda socket: _record(socket, packets))
        open_app(host, site.url)
        resume(host, fresh_save("skull-king", SEATS, bots=range(1, SEATS)))
        take_seat(phone, open_room(host), 0, host)
        yield host, phone, broker, packets


def bytes_at_a_human_pace():
    """The app's own code on a simulated clock and broker. Each update is then acknowledged."""
    venue, rng = RoomVenue(), random.Random(1)
    host, _, (phone,) = venue.gathered(fresh_save("skull-king", SEATS), (0,))
    while phone.screen != "game-over":
        moves = host.table.moves
        if 0 in host.table.view(None).turn.seats or host.table.view(None).winners:
            phone.step(rng)
        else:
            host.run(lambda: random_move(host.table, rng))
        venue.wait(HUMAN_MOVE_MS if host.table.moves > moves else 0)
    packets = [packet for client in phone.clients for packet in client.traffic]
    return sum(len(topic) + len(payload) + FRAMING_BYTES for topic, payload in packets)


def _record(socket, packets):
    """Notes each MQTT packet's length. A broker may send one in several WebSocket frames."""

    def follow(event):
        stream = bytearray()

        def take(frame):
            stream.extend(frame)
            while length := _first_packet(stream):
                packets.append(length)
                del stream[:length]

        socket.on(event, take)

    follow("framesent")
    follow("framereceived")


def _first_packet(stream):
    """Its length, or 0 until all of it is there."""
    remaining = 0
    for at, byte in enumerate(stream[1:5]):
        remaining |= (byte & 0x7F) << 7 * at
        if byte < 0x80:
            length = 2 + at + remaining
            return length if length <= len(stream) else 0
    return 0


def _mishaps(host, phone, broker, trials):
    """A reload is timed from when Python answers, since the start has its own measure."""
    returns, giving_up = {}, []
    for _ in range(trials):
        for name, page in (("a phone's reload", phone), ("the table's reload", host)):
            page.reload()
            page.wait_for_selector("body:not([data-screen=loading])")
            returns.setdefault(name, []).append(_seconds_until_back(host, phone))
        broker.stop()
        began = time.monotonic()
        for page in (host, phone):
            page.wait_for_selector("#reach")
        giving_up.append(time.monotonic() - began)
        host.wait_for_selector(".tag.alarm")
        broker.start()
        returns.setdefault("the broker's restart", []).append(_seconds_until_back(host, phone))
    return returns, max(giving_up)


def _seconds_until_back(host, phone):
    began = time.monotonic()
    host.wait_for_selector(".plaque")
    host.wait_for_selector(".tag.alarm", state="detached")
    phone.wait_for_selector("#reach", state="detached")
    phone.wait_for_selector(CONTROLS)
    return time.monotonic() - began
