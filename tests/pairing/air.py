"""An in-memory network that drops, repeats and delays messages, and the devices on it."""

import json
import random
from types import SimpleNamespace

from skull.pairing.direct.sdp import read_sdp
from skull.pairing.protocol.messages import Hello
from skull.pairing.protocol.phone_side import PhoneSide
from skull.pairing.protocol.table_side import TableSide
from skull.pairing.wiring import DirectPairing
from tests.fakes import ManualClock, Tablet
from tests.saves import open_table

SDP = (
    "v=0\r\nm=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n{candidates}"
    "a=ice-ufrag:{ufrag}\r\na=ice-pwd:Zm9v+YmFy/0123456789abcd\r\n"
    f"a=fingerprint:sha-256 {bytes(range(200, 232)).hex(':').upper()}\r\n"
)
WIFI = "a=candidate:1 1 udp 2113937151 192.168.1.20 50000 typ host generation 0\r\n"


class Air:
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
    def __init__(self, air, run=lambda task: task(), servers=()):
        self.air, self.run, self.servers = air, run, servers
        self.ufrag = f"u{len(air.peers):03}"
        air.peers[self.ufrag] = self
        self.other = None
        self.closed = self.asleep = False
        self.sent, self.received = [], []
        self.on_open = self.on_close = self.on_message = lambda *_: None

    def soon(self, task):
        self.air.clock.later(0, lambda: self.closed or self.run(task))

    def offer(self, done):
        self.soon(lambda: done(SDP.format(ufrag=self.ufrag, candidates=self.air.candidates)))

    def answer(self, offer, done):
        assert read_sdp(offer).ufrag in self.air.peers
        self.offer(done)

    def accept(self, answer):
        if self.air.passable:
            self.connect(self.air.peers[read_sdp(answer).ufrag])

    def connect(self, other):
        self.other, other.other = other, self
        other.soon(lambda: other.on_open())

    def send(self, text):
        self.sent.append(text)
        if self.other and not (self.closed or self.asleep):
            self.air.carry(text, self.other)

    def receive(self, text):
        if not (self.closed or self.asleep):
            self.received.append(text)
            self.run(lambda: self.on_message(text))

    def close(self):
        self.closed = True
        if self.other and not self.asleep:
            self.other.soon(lambda: self.other.on_close())


class Party:
    """A table and its phones, with no screens."""

    def __init__(self, save, seats=(1, 2), seed=0):
        self.air, self.table = Air(seed), open_table(save)
        self.side = TableSide(self.air.clock)
        self.side.serve(self.table)
        self.phones = {seat: self.join(seat, f"phone-{seat}") for seat in seats}

    def join(self, invited, id_, secret="secret", name=""):
        near, far = Peer(self.air), Peer(self.air)
        near.connect(far)
        self.side.admit(near, invited, seated=lambda _: None)
        phone = PhoneSide(far, self.air.clock, Hello(id_, secret, name), changed=lambda: None)
        phone.peer = far
        self.wait()
        return phone

    def wait(self, milliseconds=10):
        self.air.clock.advance(milliseconds)

    def say(self, seat, message):
        """As the seat's phone, but past its own checks."""
        self.phones[seat].peer.send(message if isinstance(message, str) else json.dumps(message))
        self.wait()

    def last_update(self, seat):
        messages = map(json.loads, reversed(self.phones[seat].peer.received))
        return next(body for kind, body in messages if kind == "Update")


class Device(Tablet):
    """A whole app, and pairing's `Equipment` for it."""

    address, has_webrtc, has_camera = "https://example.org/skull/", True, True

    def __init__(self, room, storage=None, route="", save=None):
        self.room, self.peers, self.camera = room, [], None
        super().__init__(storage, route, save)
        room.devices.append(self)

    def pairing(self, wiring):
        return DirectPairing(wiring, self)

    def _run(self, task):
        self.app.loop.run(task)

    def peer(self, servers):
        self.peers.append(Peer(self.room.air, self._run, servers))
        return self.peers[-1]

    def draw_qr(self, text, done):
        self.drawn = text
        self.app.loop.later(0, lambda: done("qr.gif"))

    def ask_for_camera(self, done):
        self.app.loop.later(0, done)

    def scan(self, video_id, front, found, failed):
        self.camera = SimpleNamespace(
            see=lambda text: self._run(lambda: found(text)), fail=lambda: self._run(failed)
        )
        return lambda: setattr(self, "camera", None)

    def wait(self, milliseconds=500):
        self.room.wait(milliseconds)

    def visit(self, link):
        self.history.visit(link.partition("#")[2])
        self.app.address_changed()
        self.wait()

    def invite(self, seat):
        self.app.escape()
        self.tap("menu")
        self.tap("invite", arg=str(seat))
        return self.drawn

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
        self.room.devices.remove(self)
        for peer in self.peers:
            peer.close()

    def reloaded(self):
        self.unplug()
        route = self.route
        again = Device(self.room, self.storage)
        again.visit(f"#{route}")
        return again


class Room:
    def __init__(self, seed=0):
        self.air, self.devices = Air(seed), []

    def device(self, save=None):
        device = Device(self, save=save)
        self.wait(500)
        return device

    def wait(self, milliseconds):
        for _ in range(milliseconds // 50):
            for clock in (self.air.clock, *(device.clock for device in self.devices)):
                clock.advance(50)
