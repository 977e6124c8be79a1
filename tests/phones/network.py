"""An in-memory network that drops, repeats and delays messages, and the devices on it."""

import json
import random
import re
from types import SimpleNamespace

from skull.phones.direct.sdp import read_sdp
from skull.phones.protocol.messages import Hello
from skull.phones.protocol.phone_game import LastMove
from skull.phones.protocol.phone_link import Entrance
from skull.phones.protocol.phone_side import PhoneSide
from skull.phones.protocol.table_side import TableSide
from skull.phones.wiring import DirectPairing
from skull.storage.stores.settings import Settings
from tests.fakes import ManualClock, MemoryStorage, Tablet
from tests.saves import open_table
from tests.stores import spare_crew

SDP = (
    "v=0\r\nm=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n{candidates}"
    "a=ice-ufrag:{ufrag}\r\na=ice-pwd:Zm9v+YmFy/0123456789abcd\r\n"
    f"a=fingerprint:sha-256 {bytes(range(200, 232)).hex(':').upper()}\r\n"
)
WIFI = "a=candidate:1 1 udp 2113937151 192.168.1.20 50000 typ host generation 0\r\n"


class Network:
    def __init__(self, seed=0):
        self.clock, self.rng = ManualClock(), random.Random(seed)
        self.drop = self.repeat = self.delay = 0
        self.candidates, self.passable = WIFI, True
        self.peers = {}

    def storm(self):
        self.drop, self.repeat, self.delay = 0.25, 0.25, 3000

    def carry(self, text, to):
        copies = 0 if self.rng.random() < self.drop else 1 + (self.rng.random() < self.repeat)
        for _ in range(copies):
            self.clock.later(self.rng.uniform(0, self.delay), lambda: to.receive(text))


class Peer:
    idle_beats = 1

    def __init__(self, network, run=lambda task: task(), servers=()):
        self.network, self.run, self.servers = network, run, servers
        self.ufrag = f"u{len(network.peers):03}"
        network.peers[self.ufrag] = self
        self.other = None
        self.closed = self.asleep = False
        self.sent, self.received = [], []
        self.on_open = self.on_close = self.on_message = lambda *_: None

    def soon(self, task):
        self.network.clock.later(0, lambda: self.closed or self.run(task))

    def offer(self, done):
        self.soon(lambda: done(SDP.format(ufrag=self.ufrag, candidates=self.network.candidates)))

    def answer(self, offer, done):
        assert read_sdp(offer).ufrag in self.network.peers
        self.offer(done)

    def accept(self, answer):
        if self.network.passable:
            self.connect(self.network.peers[read_sdp(answer).ufrag])

    def connect(self, other):
        self.other, other.other = other, self
        other.soon(lambda: other.on_open())

    def check(self):
        pass

    def send(self, text):
        self.sent.append(text)
        if self.other and not (self.closed or self.asleep):
            self.network.carry(text, self.other)

    def receive(self, text):
        if not (self.closed or self.asleep):
            self.received.append(text)
            self.run(lambda: self.on_message(text))

    def close(self):
        self.closed = True
        if self.other and not self.asleep:
            self.other.soon(lambda: self.other.on_close())


class InvitedTo(Entrance):
    def __init__(self, seat):
        self.seat = seat

    def invited_seat(self, table):
        return self.seat


class Party:
    """A table and its phones, with no screens."""

    def __init__(self, save, seats=(1, 2), seed=0):
        self.network, self.table = Network(seed), open_table(save)
        self.side = TableSide(
            self.network.clock,
            Settings(MemoryStorage(), MemoryStorage()),
            spare_crew(),
            lambda _: False,
        )
        self.side.serve(self.table)
        self.phones = {seat: self.join(seat, f"phone-{seat}") for seat in seats}

    def join(self, invited, secret, name=""):
        near, far = Peer(self.network), Peer(self.network)
        near.connect(far)
        self.side.connect(near, InvitedTo(invited))
        phone = PhoneSide(
            far, self.network.clock, Hello("", secret, name), LastMove(), changed=lambda: None
        )
        phone.peer = far
        self.wait()
        return phone

    def wait(self, milliseconds=10):
        self.network.clock.advance(milliseconds)

    def say(self, seat, message):
        """As the seat's phone, but past its own checks."""
        self.phones[seat].peer.send(message if isinstance(message, str) else json.dumps(message))
        self.wait()

    def last_update(self, seat):
        messages = map(json.loads, reversed(self.phones[seat].peer.received))
        return next(body for kind, body in messages if kind == "Update")


class Device(Tablet):
    """A whole app, and pairing's `Adapter` for it."""

    address, has_webrtc, has_camera = "https://example.org/skull/", True, True

    def __init__(self, venue, storage=None, route="", save=None, *, tab=None):
        self.venue, self.peers, self.camera = venue, [], None
        super().__init__(storage, route, save, tab=tab)
        venue.devices.append(self)

    def pairing(self, services):
        return DirectPairing(services, self)

    def run(self, task):
        self.app.loop.run(task)

    def peer(self, servers):
        self.peers.append(Peer(self.venue.network, self.run, servers))
        return self.peers[-1]

    def draw_qr(self, text, done):
        self.app.loop.later(0, lambda: done("qr.gif"))

    def ask_for_camera(self, done):
        self.app.loop.later(0, done)

    def scan(self, video_id, front, viewer):
        """The camera waits for permission until the test says `allow` or `fail`."""
        self.camera = SimpleNamespace(
            allow=lambda: self.run(viewer.camera_started),
            see=lambda text: self.run(lambda: viewer.camera_saw(text)),
            fail=lambda: self.run(viewer.camera_failed),
        )
        return lambda: setattr(self, "camera", None)

    def wait(self, milliseconds=500):
        self.venue.wait(milliseconds)

    def visit(self, link):
        self.history.visit(link.partition("#")[2])
        self.app.address_changed()
        self.wait()

    def invite(self, seat):
        self.app.escape()
        self.tap("menu")
        self.tap("invite", arg=str(seat))
        return self.drawn

    @property
    def drawn(self):
        """The link or the code that the screen shows."""
        (text,) = re.findall(r'id="pair-out"[^>]*>([^<]*)<', self.html)
        return text

    def answer(self, link):
        self.visit(link)
        assert self.find("answer-code"), self.text
        return self.drawn

    def paste(self, code):
        self.app.typed("code", code)
        self.tap("next")

    def pair(self, phone, seat):
        self.paste(phone.answer(self.invite(seat)))
        return phone

    def unplug(self):
        self.venue.devices.remove(self)
        for peer in self.peers:
            peer.close()

    def reloaded(self):
        self.unplug()
        again = type(self)(self.venue, self.storage, tab=self.tab)
        again.wait()
        return again


class Venue:
    kind = Device

    def __init__(self, seed=0):
        self.network, self.devices = Network(seed), []

    def device(self, save=None):
        device = self.kind(self, save=save)
        self.wait(500)
        return device

    def wait(self, milliseconds):
        for _ in range(milliseconds // 50):
            for clock in (self.network.clock, *(device.clock for device in self.devices)):
                clock.advance(50)


def enabled(device, *hook):
    return [each for each in device.find(*hook) if "disabled" not in each]


def play_to_end(host, *phones):
    rng = random.Random(1)
    for _ in range(2000):
        playing = [device for device in (*phones, host) if device.screen != "game-over"]
        if not playing:
            return
        for device in playing:
            ways_on = [each for each in enabled(device, "next") if each["data-do"] != "bring-here"]
            if controls := ways_on or enabled(device, "move"):
                device.move(rng.choice(controls))
        host.wait()
    raise AssertionError("the game did not end")
